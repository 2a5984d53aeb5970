"""The lab: two versions of a game, a guess, and what many games of each show.

The page asks for the games a moment's worth at a time. So it needs no thread, and can always be stopped.
"""

from typing import TYPE_CHECKING, Literal

from fujiwidgets.engine.chance import read_seed
from fujiwidgets.games import find_spec
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.lab import plots
from fujiwidgets.lab import wording as lab_wording
from fujiwidgets.lab.differences import differences
from fujiwidgets.lab.playing import RunPlan, has_kernel
from fujiwidgets.lab.run import Run
from fujiwidgets.screens import wording
from fujiwidgets.screens.routes import CourseRoute
from fujiwidgets.screens.screen import Screen
from fujiwidgets.screens.table.seating import read_seating
from fujiwidgets.screens.table.table import TableHost, TableScreen
from fujiwidgets.spec.game_spec import AnySpec

if TYPE_CHECKING:
    from fujiwidgets.wire.lab import LabFindings, LabProgress, LabView
    from fujiwidgets.wire.replies import ScreenView

MOST_GAMES = 100_000
_SECONDS_AT_A_TIME = 0.15
# A game between strong bots takes seconds.
_BOTS = ("simple", "random")

Guess = Literal["higher", "same", "lower"]


class LabComparison:
    """The two versions of one of the lab's questions, being played."""

    def __init__(
        self, spec: AnySpec, change: object, guess: Guess, bots: str, games: object, seed: int
    ) -> None:
        self.number = values.whole(change, "The change", 0, len(spec.lab.questions) - 1)
        self.change = spec.lab.questions[self.number]
        self.guess = guess
        self.bots = values.one_of(bots, "bot", _BOTS)
        self.games = values.whole(games, "The number of games", 1, MOST_GAMES)
        versions = self.change.before, self.change.before | self.change.after
        self.runs = [Run(RunPlan.read(spec, options, self.bots, seed)) for options in versions]

    @property
    def done(self) -> int:
        return min(map(len, self.runs))

    @property
    def is_running(self) -> bool:
        return self.done < self.games

    def work(self) -> None:
        if failure := min(self.runs, key=len).play_more(self.games, _SECONDS_AT_A_TIME).failure:
            self.games = self.done
            raise InputError(f"Game {failure.number}: {failure.cause}")

    def progress(self) -> "LabProgress":
        return {
            "change": self.number,
            "guess": self.guess,
            "bots": self.bots,
            "games": self.games,
            "done": self.done,
            "running": self.is_running,
            "canGrow": self.games < MOST_GAMES,
        }

    def findings(self) -> "LabFindings":
        runs, labels = [run.first(self.done) for run in self.runs], self.change.labels
        kinds = runs[0].plan.spec.lab.notable_events
        found = differences(runs[0], runs[1], [*kinds, self.change.watch])
        panels = [
            plots.changes([*found.values()], runs[0].shares),
            plots.wins(runs),
            plots.lengths(runs),
            plots.events(runs, kinds),
        ]
        watched = found.pop(self.change.watch)
        return {
            "verdict": watched.verdict,
            "sentence": watched.sentence,
            "others": [{"sentence": other.sentence, "verdict": other.verdict} for other in found.values()],
            "plots": [
                {"title": panel.title, "svg": plots.drawn([panel], labels if place else ())}
                for place, panel in enumerate(panels)
            ],
            "note": f"{lab_wording.BY_LUCK} {lab_wording.SHARED_WINS}",
        }


class LabScreen(Screen):
    def __init__(self, spec: AnySpec, seed: object = None) -> None:
        self.spec = _with_a_lab(spec)
        self.comparison: LabComparison | None = None
        self._table: TableScreen | None = None
        self._seed = None if seed is None else read_seed(seed)

    @property
    def route(self) -> CourseRoute:
        table = self._table
        return CourseRoute(
            "lab", self.spec.name, at_table=bool(table), review=table.review_route if table else None
        )

    def turn_to(self, route: CourseRoute) -> None:
        """Go back from one of its games, or into that game's review. The results stay as they were."""
        if not route.at_table:
            self._table = None
        elif self._table:
            self._table.turn_to(route.review)

    def inner(self) -> Screen | None:
        return self._table

    def on_game(self, game: str) -> None:
        self.spec, self.comparison = _with_a_lab(find_spec(game)), None

    def on_run(self, change: int, guess: Guess, bots: str, games: int) -> None:
        self.comparison = LabComparison(self.spec, change, guess, bots, games, read_seed(self._seed))

    def on_work(self) -> None:
        if self.comparison and self.comparison.is_running:
            self.comparison.work()

    def on_stop(self) -> None:
        comparison = self._begun()
        comparison.games = comparison.done
        self.comparison = comparison if comparison.done else None

    def on_more(self) -> None:
        comparison = self._begun()
        comparison.games = min(MOST_GAMES, 4 * comparison.games)

    def on_again(self) -> None:
        self.comparison = None

    def on_watch(self, version: int, number: int | str) -> None:
        comparison = self._begun()
        version = values.whole(version, "The version", 0, 1)
        number = values.whole(number, "The game number", 1, max(1, comparison.done))
        game = comparison.runs[version].game(number - 1)
        self._title = wording.LAB_GAME.format(number=number, version=comparison.change.labels[version])
        self._table = TableScreen(game, read_seating(game, bots=comparison.bots))
        self._table.replay()

    def on_leave(self) -> None:
        self._table = None

    def view(self) -> "ScreenView":
        if self._table:
            return self._table.view(TableHost(self._title, can_leave=True))
        view: LabView = {
            "screen": "lab",
            "game": self.spec.name,
            "changes": [
                {
                    "question": it.question,
                    "labels": it.labels,
                    "watch": lab_wording.label(self.spec, it.watch),
                }
                for it in self.spec.lab.questions
            ],
            # A game with no kernel is a hundred times as slow.
            "sizes": (20, 1000, 10_000, MOST_GAMES) if has_kernel(self.spec) else (10, 50, 200, 1000),
            "bots": _BOTS,
        }
        if comparison := self.comparison:
            view["run"] = comparison.progress()
            if comparison.done and not comparison.is_running:
                view["found"] = comparison.findings()
        return view

    def _begun(self) -> LabComparison:
        if self.comparison is None:
            raise InputError(wording.NOT_RUN)
        return self.comparison


def _with_a_lab(spec: AnySpec) -> AnySpec:
    if not spec.lab.questions:
        raise InputError(wording.NO_LAB.format(game=spec.title))
    return spec
