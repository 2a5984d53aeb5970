"""The part of a library that a course shows, and where one learner stands in it."""

from collections.abc import Sequence
from dataclasses import dataclass

from fujiwidgets.learner.coursework import Coursework
from fujiwidgets.learner.learner import Learner
from fujiwidgets.learner.mastery import Mastery, Need, mastery_of, needs
from fujiwidgets.lessons.files.library import Library
from fujiwidgets.lessons.lesson import Lesson


@dataclass(eq=False)
class Syllabus:
    """The course's screens share one, so all follow when its library is replaced."""

    units: Sequence[str]
    library: Library
    learner: Learner

    @property
    def lessons(self) -> list[Lesson]:
        return [lesson for lesson in self.library.lessons.values() if lesson.unit in self.units]

    @property
    def coursework(self) -> Coursework:
        return self.learner.coursework(self.library)

    def mastery(self, lesson: Lesson) -> Mastery:
        return mastery_of(lesson, self.coursework.progress(lesson), self.learner.concepts)

    def needs(self) -> list[Need]:
        coursework = self.coursework
        done = (
            (lesson, coursework.progress(lesson)) for lesson in self.lessons if coursework.is_done(lesson)
        )
        return needs(done, self.units, self.learner.concepts)

    def after(self, lesson: Lesson) -> Lesson | None:
        lessons = self.lessons
        later = lessons[lessons.index(lesson) + 1 :] if lesson in lessons else []
        return later[0] if later else None
