"""The games of a run so far, and the figures that they give. None of it needs NumPy."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from itertools import compress
from math import inf
from typing import Any

from fujiwidgets.engine.effects.events import RanOut
from fujiwidgets.engine.game import AnyGame
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import IllegalMove, InputError
from fujiwidgets.lab import intervals, wording
from fujiwidgets.lab.playing import (
    FINGERPRINT,
    BatchResult,
    RunPlan,
    empty_columns,
    fingerprint,
    play_to_end,
)
from fujiwidgets.spec.lab import DECISIONS, UNFINISHED, WINNERS, Figure, WinShare
from fujiwidgets.spec.measures import Measure

LARGEST_BATCH = 50_000
"""A kernel gains nothing from more."""


def read_number(number: object, games: int) -> int:
    """Read the number of one of so many games. A negative number counts from the last."""
    if not games:
        raise InputError("No game was finished.")
    return values.whole(number, "The game's number", -games, games - 1) % games


def replayed(plan: RunPlan, deal: int, moves: str, checksum: int, number: int) -> AnyGame:
    """Return game `number` again from its deal and its moves, unless a user's rule has changed since."""
    with suppress(IllegalMove):
        game = plan.replay(deal, moves)
        if fingerprint(plan, game) == checksum:
            return game
    raise InputError(wording.RULES_CHANGED.format(number=number))


class Run:
    """The results of a plan's games so far, as columns that grow a batch at a time."""

    def __init__(self, plan: RunPlan) -> None:
        self.plan = plan
        self.columns = empty_columns(plan)
        self._scripted: list[tuple[int, BatchResult]] = []

    def __len__(self) -> int:
        # An interrupt can come between two columns.
        return min(map(len, self.columns.values()))

    @property
    def players(self) -> int:
        return len(self.plan.bots)

    def add(self, batch: BatchResult) -> None:
        """Append the results of the next games."""
        if batch.scripts:
            self._scripted.append((len(self), BatchResult({}, batch.scripts)))
        for name, column in self.columns.items():
            column.extend(batch.columns[name])

    def first(self, games: int) -> "Run":
        """Return a copy that holds only the first `games` games."""
        part = Run(self.plan)
        part.columns = {name: column[:games] for name, column in self.columns.items()}
        part._scripted = self._scripted.copy()
        return part

    def game(self, number: object) -> AnyGame:
        """Return one of the run's games, played to its end. A negative number counts from the last."""
        number = read_number(number, len(self))
        for start, batch in reversed(self._scripted):
            if start <= number:
                moves, checksum = batch.script(number - start), self.columns[FINGERPRINT][number]
                return replayed(self.plan, number, moves, checksum, number)
        game = self.plan.start(number)
        if failure := play_to_end(self.plan, number, game):
            raise InputError(f"Game {number} does not play as it did: {failure.cause}")
        return game

    @property
    def findings(self) -> list[str]:
        """A sentence for each way in which the design broke down."""
        games, found = len(self), []
        if unfinished := sum(self.measured(UNFINISHED)):
            moves = min(compress(self.measured(DECISIONS), self.measured(UNFINISHED)))
            found.append(wording.ENDLESS.format(count=unfinished, games=wording.games(games), moves=moves))
        if RanOut.kind in self.columns and (short := sum(map(bool, self.measured(RanOut.kind)))):
            found.append(wording.RAN_OUT.format(count=short, games=wording.games(games)))
        return found

    @property
    def shares(self) -> list[Figure]:
        """The figures that are shares of wins: the team's, or one for each seat."""
        if self.plan.spec.is_cooperative:
            return [WinShare()]
        return [WinShare(seat) for seat in range(self.players)]

    @property
    def measures(self) -> dict[Figure, Measure]:
        return {measure.name: measure for measure in self.plan.measures}

    def is_share(self, figure: Figure) -> bool:
        """Whether a figure's average is shown as a percentage."""
        return isinstance(figure, WinShare) or (figure in self.measures and self.measures[figure].is_share)

    def limits(self, figure: Figure) -> tuple[float, float]:
        """Return the least and the most that a figure can be."""
        if measure := self.measures.get(figure):
            return measure.least, measure.most
        return 0, 1 if isinstance(figure, WinShare) else inf

    def average(self, figure: Figure) -> "intervals.Average":
        """Return a figure's average over the games so far, with its 95% interval."""
        found = intervals.average(Counter(self.measured(figure)), self.is_share(figure))
        return found.within(*self.limits(figure))

    def estimate(self, figure: Figure) -> "intervals.Average":
        """Like `average`, for any figure and any number of games. What they cannot tell is NaN."""
        return intervals.estimate(Counter(self.measured(figure))).within(*self.limits(figure))

    @property
    def events(self) -> list[str]:
        """The kinds of event that have happened."""
        return [kind for kind in self.plan.spec.events if any(self.columns[kind])]

    def measured(self, figure: Figure, games: int | None = None) -> Iterable[Any]:
        """Return a figure's value in each game, or in the first so many. A win is 1 and a loss 0."""
        games = len(self) if games is None else games
        if not isinstance(figure, WinShare):
            return self.columns[figure][:games]
        # A team wins or loses together, so seat 0 stands for it.
        won = [winners >> (figure.seat or 0) & 1 for winners in range(256)]
        return map(won.__getitem__, self.columns[WINNERS][:games])
