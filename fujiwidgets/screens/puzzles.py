"""A game's puzzles: the graded list, or one of them."""

from fujiwidgets.core import values
from fujiwidgets.core.kit import AnyKit
from fujiwidgets.core.values import Json
from fujiwidgets.lessons import wording
from fujiwidgets.lessons.marks import Mark
from fujiwidgets.lessons.puzzles import grade, shipped_puzzles
from fujiwidgets.lessons.runs import DoRun
from fujiwidgets.screens.progress import read_puzzle_marks, write_puzzle_mark
from fujiwidgets.screens.screen import Screen
from fujiwidgets.screens.steps import StepScreen
from fujiwidgets.screens.store import Store


class PuzzlesScreen(Screen):
    def __init__(self, kit: AnyKit, store: Store, number: object = None) -> None:
        self._kit, self._store = kit, store
        self._puzzles = shipped_puzzles(kit)
        self._open(
            len(self._puzzles)
            if number is None
            else values.whole(number, "The puzzle's number", 1, len(self._puzzles)) - 1
        )

    @property
    def address(self) -> str:
        within = f"/{self._at + 1}" + "/table" * bool(self.step.table) if self.step else ""
        return f"puzzles/{self._kit.name}{within}"

    def inner(self) -> Screen | None:
        return self.step

    def handle(self, message: Json) -> Json | None:
        extra = super().handle(message)
        if self.step and isinstance(run := self.step.run, DoRun) and (run.mark.attempts or run.mark.hints):
            unaided = self._is_fresh and run.mark.right and not run.mark.hints
            mark = "unaided" if unaided else "solved" if run.feedback and run.feedback.right else "seen"
            write_puzzle_mark(self._store, self._kit, self._puzzles[self._at].key, mark)
        return extra

    def on_next(self, message: Json) -> None:
        self._open(self._at + 1)

    def view(self) -> Json:
        view: Json = {"screen": "puzzles", "game": self._kit.name}
        count, marks = len(self._puzzles), read_puzzle_marks(self._store, self._kit)
        if self.step:
            return (
                view
                | {"number": self._at + 1, "grade": wording.GRADES[grade(self._at, count)]}
                | self.step.view()
            )
        grades: dict[str, list[Json]] = {}
        for place, puzzle in enumerate(self._puzzles):
            tile = {"number": place + 1, "mark": marks.get(puzzle.key), "cover": self._kit.scene(puzzle.view)}
            grades.setdefault(wording.GRADES[grade(place, count)], []).append(tile)
        return view | {"grades": [{"name": name, "puzzles": tiles} for name, tiles in grades.items()]}

    def _open(self, at: int) -> None:
        self._at = min(at, len(self._puzzles))
        self.step: StepScreen | None = None
        if at < len(self._puzzles):
            puzzle = self._puzzles[at]
            self._is_fresh = puzzle.key not in read_puzzle_marks(self._store, self._kit)
            skill = puzzle.skill if self._is_fresh else None
            self.step = StepScreen(puzzle.step, Mark(puzzle.step.kind), self._store, skill)
