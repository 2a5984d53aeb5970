"""A game's puzzles: the graded list, or one of them."""

from fujiwidgets.inputs import values
from fujiwidgets.inputs.values import Json
from fujiwidgets.learner.learner import Learner
from fujiwidgets.learner.progress import puzzle_mark
from fujiwidgets.learner.recorders import PuzzleRecorder
from fujiwidgets.lessons import wording
from fujiwidgets.lessons.files.puzzles import grade, shipped_puzzles
from fujiwidgets.screens.learning.step import StepScreen
from fujiwidgets.screens.screen import Screen
from fujiwidgets.spec.game_spec import AnySpec


class PuzzlesScreen(Screen):
    def __init__(self, spec: AnySpec, learner: Learner, number: object = None) -> None:
        self._spec, self._learner = spec, learner
        self._puzzles = shipped_puzzles(spec)
        self._open(
            len(self._puzzles)
            if number is None
            else values.whole(number, "The puzzle's number", 1, len(self._puzzles)) - 1
        )

    @property
    def address(self) -> str:
        within = f"/{self._at + 1}{self.step.address}" if self.step else ""
        return f"puzzles/{self._spec.name}{within}"

    def inner(self) -> Screen | None:
        return self.step

    def on_next(self, message: Json) -> None:
        self._open(self._at + 1)

    def view(self) -> Json:
        view: Json = {"screen": "puzzles", "game": self._spec.name}
        count = len(self._puzzles)
        if self.step:
            return (
                view
                | {"number": self._at + 1, "grade": wording.GRADES[grade(self._at, count)]}
                | self.step.view()
            )
        grades: dict[str, list[Json]] = {}
        for place, puzzle in enumerate(self._puzzles):
            mark = puzzle_mark(self._learner.on_puzzle(self._spec.name, puzzle.key))
            tile = {"number": place + 1, "mark": mark, "cover": self._spec.scene(puzzle.view)}
            grades.setdefault(wording.GRADES[grade(place, count)], []).append(tile)
        return view | {"grades": [{"name": name, "puzzles": tiles} for name, tiles in grades.items()]}

    def _open(self, at: int) -> None:
        self._at = min(at, len(self._puzzles))
        self.step: StepScreen | None = None
        if at < len(self._puzzles):
            self.step = StepScreen(PuzzleRecorder(self._learner, self._puzzles[at]))
