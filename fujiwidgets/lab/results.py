"""`Results` and `Comparison`: what `simulate` and `compare` return."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from fujiwidgets.engine.game import AnyGame
from fujiwidgets.engine.speech import percent
from fujiwidgets.games import specs
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError, quoted, unknown
from fujiwidgets.lab import intervals, tables, wording
from fujiwidgets.lab.differences import Difference, differences, shares_risk
from fujiwidgets.lab.measures import is_own
from fujiwidgets.lab.playing import FINGERPRINT
from fujiwidgets.lab.plots import runs as plots
from fujiwidgets.lab.plots.drawing import Panel
from fujiwidgets.lab.plots.showing import Plotted
from fujiwidgets.lab.run import Run
from fujiwidgets.spec.lab import DECISIONS, FIRST, UNFINISHED, WINNERS, Figure
from fujiwidgets.spec.measures import LENGTH, Measure

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Results(Plotted, tables.Tabled):
    """The games of one run. Each array has a row for each game, and is read-only.

    A game may add arrays of its own: Dai Fugō has `scores` and `places`, and Fuji `rounds` and `stamina`.
    """

    _index = "game"

    def __init__(self, run: Run) -> None:
        self._run = run

    def __len__(self) -> int:
        return len(self._run)

    def __repr__(self) -> str:
        run = self._run
        shares = (percent(sum(run.measured(share)) / max(1, len(run)), 1) for share in run.shares)
        summary = f"<Results: {self._games()}, wins {' '.join(shares)}>"
        measures = tables.as_text(
            [(wording.printable(it.shown_name), self._told(it.name)) for it in run.plan.measures]
        )
        return "\n".join([summary, *measures, *run.findings])

    def _games(self) -> str:
        return wording.GAMES_OF.format(games=wording.games(len(self)), game=self._run.plan.spec.title)

    def _told(self, measure: str) -> str:
        average = self._run.estimate(measure)
        return wording.Numbers.suiting([average], self._run.is_share(measure)).with_interval(average)

    def __getattr__(self, name: str) -> "NDArray[np.int32]":
        """Return one of the game's own arrays."""
        # Copying and unpickling ask for special names before there is a run.
        if name.startswith("_"):
            raise AttributeError(wording.NO_SUCH_ATTRIBUTE.format(name=quoted(name)))
        detail = next((detail for detail in self._run.plan.spec.lab.details if detail.name == name), None)
        if detail is None:
            raise AttributeError(self._why_missing(name))
        if not detail.seat_column:
            return self._column(name)
        import numpy as np

        by_seat = np.stack([*map(self._column, detail.columns(self._run.players))], axis=1)
        by_seat.flags.writeable = False
        return by_seat

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *(detail.name for detail in self._run.plan.spec.lab.details)]

    def _why_missing(self, name: str) -> str:
        if any(measure.shown_name == name for measure in self._run.plan.measures):
            return wording.IS_A_MEASURE.format(name=quoted(name))
        others = [it.title for it in specs().values() if any(each.name == name for each in it.lab.details)]
        sentence = wording.NO_SUCH_DETAIL if others else wording.NO_SUCH_ATTRIBUTE
        return sentence.format(game=self._run.plan.spec.title, name=quoted(name), others=" and ".join(others))

    def _column(self, name: str) -> "NDArray[Any]":
        import numpy as np

        column = self._run.columns[name]
        return np.frombuffer(memoryview(column).toreadonly(), column.typecode)[: len(self)]

    @cached_property
    def wins(self) -> "NDArray[np.bool_]":
        """Whether each seat won, with a row for each game and a column for each seat."""
        import numpy as np

        winners = self._column(WINNERS)
        wins = np.stack([winners >> seat & 1 == 1 for seat in range(self._run.players)], axis=1)
        wins.flags.writeable = False
        return wins

    @property
    def decisions(self) -> "NDArray[np.int32]":
        """How many moves each game took."""
        return self._column(DECISIONS)

    @property
    def first(self) -> "NDArray[np.int32]":
        """The seat that moved first."""
        return self._column(FIRST)

    @property
    def unfinished(self) -> "NDArray[np.bool_]":
        """Whether each game was stopped because it seemed endless."""
        return self._column(UNFINISHED).astype(bool)

    @property
    def findings(self) -> list[str]:
        """A sentence for each way in which the design broke down: it did not end, or the cards ran out."""
        return self._run.findings

    @property
    def events(self) -> "dict[str, NDArray[np.int32]]":
        """For each kind of event, how often it happened in each game."""
        return {kind: self._column(kind) for kind in self._run.plan.spec.events}

    @property
    def measures(self) -> "dict[str, NDArray[np.float64]]":
        """For each measure that was asked for, its value in each game."""
        return {measure.shown_name: self._column(measure.name) for measure in self._run.plan.measures}

    @property
    def intervals(self) -> "NDArray[np.float64]":
        """For each seat, the two ends of the 95% interval of its share of wins."""
        import numpy as np

        return np.array([intervals.of_a_share(int(won), len(self)) for won in self.wins.sum(axis=0)])

    def game(self, number: int) -> AnyGame:
        """Return one of the games, played to its end. Games count from 0."""
        return self._run.game(number)

    def _table(self) -> "dict[str, NDArray[Any]]":
        import numpy as np

        seeds = self._run.plan.seeds(range(len(self))).astype(np.int64)
        head: dict[str, NDArray[Any]] = {
            "game": np.arange(len(self)),
            "seed": seeds,
            FIRST: self.first,
            DECISIONS: self.decisions,
        }
        head |= {UNFINISHED: self.unfinished} if self.unfinished.any() else {}
        wins = {f"won_{seat}": won for seat, won in enumerate(self.wins.T)}
        details = {name: self._column(name) for name in self._run.plan.detail_columns}
        table = head | wins | self.events | details
        names = wording.headings(self._run.plan.measures, [*table, UNFINISHED])
        return table | {name: self._column(str(figure)) for figure, name in names.items()}

    def _heading(self) -> list[str]:
        return [f"{self._games()}. {wording.INTERVALS_IN_BRACKETS}", *self.findings]

    def _panels(self) -> list[Panel]:
        return [*plots.overview([self._run]), plots.events(self._run)]


class Comparison(Plotted, Mapping[str, Difference]):
    """A `Difference` for each measure, each seat ("seat 0") or the "team", "decisions", and kind of event."""

    def __init__(self, first: Run, second: Run, paired: bool = True) -> None:
        self._runs, self._is_paired = (first, second), paired
        self._by_figure = differences(first, second, {*first.events, *second.events}, paired)
        self._found = {difference.name: difference for difference in self._by_figure.values()}

    def __getitem__(self, name: str) -> Difference:
        if name not in self._found:
            raise KeyError(" ".join([unknown("figure", name, self._found), *self._not_compared()]))
        return self._found[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._found)

    def __len__(self) -> int:
        return len(self._found)

    def __repr__(self) -> str:
        return "\n".join([*self._heading(), *self._footing()])

    def _compared(self) -> list[Run]:
        """Return the runs, without any games that have no partner."""
        games = min(map(len, self._runs))
        return [run.first(games) if self._is_paired and len(run) > games else run for run in self._runs]

    def _heading(self) -> list[str]:
        findings = (
            wording.IN_VERSION.format(version=version.capitalize(), finding=finding)
            for version, run in zip(wording.VERSIONS, self._runs, strict=True)
            for finding in run.findings
        )
        return [self._how_compared(), *findings, *self._not_compared()]

    def _how_compared(self) -> str:
        first, second = self._compared()
        title, games = first.plan.spec.title, wording.games(len(first))
        if not self._is_paired:
            sentence = wording.NOT_PAIRED if first.plan.seed == second.plan.seed else wording.UNPAIRED
            return sentence.format(first=games, second=wording.games(len(second)), game=title)
        shared = (first.columns.keys() & second.columns.keys()) - {FINGERPRINT}
        is_identical = all(first.columns[name] == second.columns[name] for name in shared)
        return wording.PAIRED.format(games=games, game=title) + f" {wording.IDENTICAL}" * is_identical

    def _not_compared(self) -> list[str]:
        """Return a sentence for the measures that only one run has, and for any that only share a name."""
        first, second = (
            {it.shown_name: it for it in run.plan.measures if it.name not in other.measures}
            for run, other in (self._runs, self._runs[::-1])
        )
        namesakes = [name for name in first if name in second]
        in_one_run = [
            wording.IN_ONE_RUN.format(version=version, names=", ".join(alone))
            for version, names in zip(wording.VERSIONS, (first, second), strict=True)
            if (alone := [name for name in names if name not in namesakes])
        ]
        return in_one_run + [
            wording.NOT_ONE_MEASURE.format(name=name, first=_kind(first[name]), second=_kind(second[name]))
            for name in namesakes
        ]

    def _footing(self) -> list[str]:
        is_corrected = shares_risk(*self._runs, self._is_paired)
        caution = wording.CORRECTED.format(count=len(self)) if is_corrected else wording.BY_LUCK
        return [*map(str, self._worth_telling().values()), caution]

    def _worth_telling(self) -> dict[Figure, Difference]:
        """Return the differences, without the kinds of event whose average has not changed at all."""
        kinds = self._runs[0].plan.spec.events
        told = {key: found for key, found in self._by_figure.items() if found.change or key not in kinds}
        if all(LENGTH in run.plan.measures for run in self._runs):
            del told[DECISIONS]  # It is the same figure.
        return told

    def _panels(self) -> list[Panel]:
        return [plots.changes(self._worth_telling(), self._runs[0]), *plots.overview(self._compared())]


def _kind(measure: Measure) -> str:
    return wording.OWN_FUNCTION if is_own(measure) else wording.BUILT_IN_MEASURE.format(name=measure.name)


def compare(first: Results, second: Results, *, paired: bool = True) -> Comparison:
    """Return how the second run differs from the first.

    paired: whether to compare each game with the one with the same deal, which needs the same seed.
    """
    for results in (first, second):
        if not isinstance(results, Results):
            raise InputError(wording.NOT_RESULTS.format(value=quoted(results)))
    return Comparison(first._run, second._run, values.flag(paired, "paired"))
