"""A game's puzzles: the graded list, or one of them."""

from itertools import groupby
from typing import TYPE_CHECKING

from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.learner.learner import Learner
from fujiwidgets.learner.progress import puzzle_mark
from fujiwidgets.learner.recorders import PuzzleRecorder
from fujiwidgets.lessons import wording
from fujiwidgets.lessons.files.puzzles import grade, shipped_puzzles
from fujiwidgets.screens.learning.step import StepPage, StepScreen
from fujiwidgets.screens.routes import CourseRoute
from fujiwidgets.screens.wording import NO_PUZZLES
from fujiwidgets.spec.game_spec import AnySpec

if TYPE_CHECKING:
    from fujiwidgets.wire.learning import PuzzleGrade, PuzzleTile
    from fujiwidgets.wire.replies import ScreenView


class PuzzlesScreen(StepPage):
    def __init__(self, spec: AnySpec, learner: Learner, number: object = None) -> None:
        if not spec.teaching.puzzles:
            raise InputError(NO_PUZZLES.format(game=spec.title))
        self._spec, self._learner = spec, learner
        self._puzzles = shipped_puzzles(spec)
        self._open(
            len(self._puzzles)
            if number is None
            else values.whole(number, "The puzzle's number", 1, len(self._puzzles)) - 1
        )

    @property
    def page_route(self) -> CourseRoute:
        return CourseRoute("puzzles", self._spec.name, str(self._at + 1) if self.step else "")

    def on_next(self) -> None:
        self._open(self._at + 1)

    def view(self) -> "ScreenView":
        game, count = self._spec.name, len(self._puzzles)
        if self.step:
            return self.step.table_view() or {
                "screen": "puzzles",
                "game": game,
                "number": self._at + 1,
                "grade": wording.GRADES[grade(self._at, count)],
                "step": self.step.step_view(),
            }
        grades: list[PuzzleGrade] = [
            {"name": wording.GRADES[level], "puzzles": [*map(self._tile, places)]}
            for level, places in groupby(range(count), lambda place: grade(place, count))
        ]
        return {"screen": "puzzles", "game": game, "grades": grades}

    def _tile(self, place: int) -> "PuzzleTile":
        puzzle = self._puzzles[place]
        mark = puzzle_mark(self._learner.work_on_puzzle(self._spec.name, puzzle.key))
        return {"number": place + 1, "mark": mark, "cover": self._spec.scene(puzzle.view)}

    def _open(self, at: int) -> None:
        self._at = min(at, len(self._puzzles))
        self.step: StepScreen | None = None
        if at < len(self._puzzles):
            self.step = StepScreen(PuzzleRecorder(self._learner, self._puzzles[at]))
