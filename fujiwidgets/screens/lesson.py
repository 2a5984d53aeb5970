"""A lesson, from its first step to its closing page."""

from dataclasses import replace

from fujiwidgets.core import values
from fujiwidgets.core.errors import InputError
from fujiwidgets.core.values import Json
from fujiwidgets.lessons.lesson import Lesson
from fujiwidgets.screens import wording
from fujiwidgets.screens.progress import Progress
from fujiwidgets.screens.screen import Screen
from fujiwidgets.screens.steps import StepScreen
from fujiwidgets.screens.store import Store


class LessonScreen(Screen):
    def __init__(self, lesson: Lesson, store: Store, progress: Progress | None = None) -> None:
        self.lesson = lesson
        self.progress = progress or Progress.fresh(lesson)
        self._store = store
        self._turn_to(self.progress.at)

    @property
    def address(self) -> str:
        return self.lesson.address + ("/table" if self.step and self.step.table else "")

    def inner(self) -> Screen | None:
        return self.step

    def handle(self, message: Json) -> Json | None:
        extra = super().handle(message)
        if self.step:
            marks = list(self.progress.marks)
            marks[self.progress.at] = self.step.run.mark
            self.progress = replace(self.progress, marks=tuple(marks))
        return extra

    def on_next(self, message: Json) -> None:
        if not self.step or not self.step.run.may_go_on:
            raise InputError(wording.ANSWER_FIRST)
        self._turn_to(self.progress.at + 1)

    def on_step(self, message: Json) -> None:
        self._turn_to(values.whole(message.get("step"), "The step", 0, self.progress.reached))

    def view(self) -> Json:
        lesson, progress = self.lesson, self.progress
        view: Json = {
            "screen": "lesson",
            "game": lesson.steps[min(progress.at, len(lesson.steps) - 1)].stage.kit.name,
            "title": lesson.title,
            "objective": lesson.objective,
            "at": progress.at,
            "reached": progress.reached,
            "marks": [
                {"kind": mark.kind, "right": mark.right, "hints": mark.hints} for mark in progress.marks
            ],
        }
        if self.step:
            return view | self.step.view()
        shown = {
            mark.diagnosis: step.stage.kit for step, mark in zip(lesson.steps, progress.marks, strict=True)
        }
        beliefs = ((kit.name, kit.misconceptions.get(name or "")) for name, kit in shown.items())
        remember = [
            {"game": game, "text": belief.truth, "rule": belief.rule} for game, belief in beliefs if belief
        ]
        return view | {"remember": remember}

    def _turn_to(self, at: int) -> None:
        self.progress = replace(self.progress, at=at, reached=max(self.progress.reached, at))
        steps = self.lesson.steps
        self.step = StepScreen(steps[at], self.progress.marks[at], self._store) if at < len(steps) else None
