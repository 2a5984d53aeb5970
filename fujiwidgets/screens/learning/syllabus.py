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

_HOMEWORK = "homework"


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

    @property
    def homework(self) -> list[str]:
        """The addresses in the latest homework link that was opened."""
        return self.learner.store.read(_HOMEWORK, lambda entry: [*map(str, entry["lessons"])]) or []

    def set_homework(self, addresses: list[str]) -> None:
        self.learner.store.write(_HOMEWORK, {"lessons": addresses})

    @property
    def set_lessons(self) -> Sequence[Lesson]:
        """What the teacher has set, in class or with a link."""
        return self.assigned() if self.assigned else [*filter(None, map(self.lesson_at, self.homework))]

    def lesson_at(self, address: str) -> Lesson | None:
        return self.library.lessons.get(address) or self.coursework.renamed(address)

    def after(self, lesson: Lesson) -> Lesson | None:
        """Where to go next: the rest of what the teacher has set, or else on through the course."""
        lessons, set_lessons = self.lessons, self.set_lessons
        later = lessons[lessons.index(lesson) + 1 :] if lesson in lessons else []
        if lesson in set_lessons:
            to_do = [it for it in set_lessons if it is not lesson and not self.coursework.is_done(it)]
            later = to_do or later
        return later[0] if later else None

    def ends_homework(self, lesson: Lesson) -> bool:
        """Whether this lesson is part of a homework link, all of which is now done."""
        set_lessons = () if self.assigned else self.set_lessons
        return lesson in set_lessons and all(map(self.coursework.is_done, set_lessons))


def mastery_view(mastery: Mastery) -> "MasteryView":
    topics = [*dict.fromkeys(map(topic, mastery.doubts))]
    return {
        "latest": mastery.latest,
        "needed": mastery.needed,
        "mastered": mastery.is_mastered,
        "open": topics,
    }
