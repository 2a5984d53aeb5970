"""A lesson, from its first step to its closing page."""

from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.learner.editions import catalogue_of
from fujiwidgets.learner.facts import Reached
from fujiwidgets.learner.learner import Learner
from fujiwidgets.learner.progress import Progress, mark_of
from fujiwidgets.learner.recorders import LessonRecorder
from fujiwidgets.lessons.files.library import Library
from fujiwidgets.lessons.lesson import Lesson
from fujiwidgets.screens import wording
from fujiwidgets.screens.learning.step import StepScreen
from fujiwidgets.screens.screen import Screen


class LessonScreen(Screen):
    """Only its place is its own. All else is read from the record, to which other tabs add too."""

    def __init__(self, lesson: Lesson, library: Library, learner: Learner) -> None:
        self.lesson, self._library, self._learner = lesson, library, learner
        self.at: int = self.progress.at
        self.step: StepScreen | None = None
        self.catch_up()

    @property
    def address(self) -> str:
        return self.lesson.address + (self.step.address if self.step else "")

    @property
    def progress(self) -> Progress:
        return self._learner.coursework(self._library).progress(self.lesson)

    def inner(self) -> Screen | None:
        return self.step

    def follow(self, library: Library) -> None:
        """Go on in the lesson as it is now, at the same step. If its file is gone or broken, stay in it."""
        match = catalogue_of(library).find(catalogue_of(self._library).edition(self.lesson))
        if match is None:
            return
        self.lesson, self._library = match.lesson, library
        if self.step and self.at in match.steps:
            self.at = match.steps[self.at]
            self.step = self.step.follow_edit(self._recorder())
        else:
            self._turn_to(self.progress.at)

    def catch_up(self) -> None:
        """Open the step as the record has it, since it may have been answered elsewhere."""
        self._turn_to(self.at)

    def on_next(self, message: Json) -> None:
        if not self.step or not (self.step.may_go_on or self.at < self.progress.reached):
            raise InputError(wording.ANSWER_FIRST)
        self._turn_to(self.progress.after(self.at))

    def on_step(self, message: Json) -> None:
        self._turn_to(values.whole(message.get("step"), "The step", 0, self.progress.reached))

    def view(self) -> Json:
        lesson, progress = self.lesson, self.progress
        view: Json = {
            "screen": "lesson",
            "game": lesson.steps[min(self.at, len(lesson.steps) - 1)].stage.spec.name,
            "title": lesson.title,
            "objective": lesson.objective,
            "at": self.at,
            "reached": progress.reached,
            "marks": [
                {"kind": mark.kind, "right": mark.right, "hints": mark.hints} for mark in progress.marks
            ],
        }
        if self.step:
            return view | self.step.view()
        shown = {
            mark_of(lesson.steps[step].kind, work).diagnosis: lesson.steps[step].stage.spec
            for step, work in sorted(progress.last_answered.items())
        }
        beliefs = ((spec.name, spec.teaching.misconceptions.get(name or "")) for name, spec in shown.items())
        remember = [
            {"game": game, "text": belief.truth, "rule": belief.rule} for game, belief in beliefs if belief
        ]
        return view | {"remember": remember, "score": progress.score}

    def _recorder(self) -> LessonRecorder:
        return LessonRecorder(self._learner, self._library, self.lesson, self.at)

    def _turn_to(self, at: int) -> None:
        self.at, is_a_step = at, at < len(self.lesson.steps)
        if self.progress.at != at or self._learner.coursework(self._library).latest is not self.lesson:
            edition = self._learner.edition(self.lesson, self._library)
            self._learner.add(Reached(edition=edition, step=at if is_a_step else None))
        self.step = StepScreen(self._recorder()) if is_a_step else None
