"""The part of a library that a course shows, and where one learner stands in it."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from fujiwidgets.games import find_spec
from fujiwidgets.inputs import values
from fujiwidgets.learner.coursework import Coursework
from fujiwidgets.learner.learner import Learner
from fujiwidgets.learner.mastery import Mastery, ReviewItem, mastery_of, review_items, topic
from fujiwidgets.lessons.files.library import Library
from fujiwidgets.lessons.files.reader import units
from fujiwidgets.lessons.lesson import Lesson

if TYPE_CHECKING:
    from fujiwidgets.wire.learning import MasteryView


class Syllabus:
    """The course's screens share one, so all follow when its library is replaced."""

    def __init__(
        self,
        learner: Learner,
        read_library: Callable[[], Library],
        unit: object = None,
        assigned: Callable[[], Sequence[Lesson]] | None = None,
    ) -> None:
        self.learner, self.read_library = learner, read_library
        self.library = read_library()
        name = find_spec(unit).name if isinstance(unit, type) else unit
        self.units = units() if name is None else (values.one_of(name, "game", units()),)
        self.assigned = assigned
        """In a class, gives the lessons that the teacher has set."""

    @property
    def lessons(self) -> list[Lesson]:
        return [lesson for lesson in self.library.lessons.values() if lesson.unit in self.units]

    @property
    def coursework(self) -> Coursework:
        return self.learner.coursework(self.library)

    def mastery(self, lesson: Lesson) -> Mastery:
        return mastery_of(lesson, self.coursework.progress(lesson), self.learner.concepts)

    def review_items(self) -> list[ReviewItem]:
        coursework = self.coursework
        done = (
            (lesson, coursework.progress(lesson)) for lesson in self.lessons if coursework.is_done(lesson)
        )
        return review_items(done, self.units, self.learner.concepts)

    def after(self, lesson: Lesson) -> Lesson | None:
        """The next lesson in the course, if there is one."""
        lessons = self.lessons
        later = lessons[lessons.index(lesson) + 1 :] if lesson in lessons else []
        return later[0] if later else None


def mastery_view(mastery: Mastery) -> "MasteryView":
    topics = [*dict.fromkeys(map(topic, mastery.doubts))]
    return {
        "latest": mastery.latest,
        "needed": mastery.needed,
        "mastered": mastery.is_mastered,
        "open": topics,
    }
