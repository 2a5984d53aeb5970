"""The preview: a draft's steps as a learner meets them, with a record that is thrown away."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.learner.learner import Learner
from fujiwidgets.learner.recorders import LessonRecorder
from fujiwidgets.lessons.drafts.document import Document
from fujiwidgets.lessons.drafts.draft import DraftStep
from fujiwidgets.lessons.files.library import Library
from fujiwidgets.lessons.files.step_reader import read_step
from fujiwidgets.lessons.lesson import Lesson
from fujiwidgets.screens.editing import wording
from fujiwidgets.screens.learning.play_step import open_step
from fujiwidgets.screens.screen import Screen

if TYPE_CHECKING:
    from fujiwidgets.wire.learning import LessonView
    from fujiwidgets.wire.table import ReviewView, TableView


def can_preview(document: Document, step: DraftStep) -> bool:
    """A step can be tried before its words are written."""
    checked = document.report.steps[step.key]
    return checked.compiled.step is not None and all(it.field in ("say", "model") for it in checked.problems)


class Preview(Screen):
    def __init__(self, document: Document, at: int, on_turn: Callable[[DraftStep | None], None]) -> None:
        """`on_turn` is given the step to go on to, or None after the last."""
        self._steps, self._at, self._on_turn = document.draft.steps, at, on_turn
        self._title = document.title or wording.UNTITLED
        step, report = self._steps[at], document.report
        checked = report.steps[step.key]
        if not can_preview(document, step):
            raise InputError(wording.MEND_FIRST)
        table = step.table | {it.field: wording.NO_WORDS_YET for it in checked.problems} | {"game": step.game}
        compiled = read_step(table, report.header, checked.previous)
        lesson = Lesson(
            Path(),
            f"{step.game}/preview",
            self._title,
            step.game,
            "",
            (0, 0),
            report.header.aims,
            (),
            (compiled,),
        )
        library = Library({lesson.address: lesson}, ())
        self._screen = open_step(LessonRecorder(Learner(), library, lesson, 0))

    def inner(self) -> Screen:
        return self._screen

    def on_next(self) -> None:
        self._on_turn(next(iter(self._steps[self._at + 1 :]), None))

    def on_step(self, step: int) -> None:
        self._on_turn(self._steps[values.whole(step, "The step", 0, len(self._steps) - 1)])

    def view(self) -> "LessonView | TableView | ReviewView":
        if table := self._screen.table_view(self._title):
            return table
        view: LessonView = {
            "screen": "lesson",
            "game": self._steps[self._at].game,
            "title": self._title,
            "objective": "",
            "at": self._at,
            "reached": len(self._steps),
            "marks": [{"kind": step.kind or "", "right": None, "hints": 0} for step in self._steps],
        }
        return {**view, **self._screen.content()}
