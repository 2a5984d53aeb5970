"""What a game offers the lab: measures, and a batch kernel that plays many games at once."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from fujiwidgets.engine.history import History
from fujiwidgets.engine.records import MOST_MOVES
from fujiwidgets.engine.seats import Seat
from fujiwidgets.inputs.values import Json
from fujiwidgets.spec.bots import Bot
from fujiwidgets.spec.measures import CHOICES, LENGTH, Measure, Standings

WINNERS, DECISIONS, FIRST = "winners", "decisions", "first"
"""Some of a run's columns, besides one for each kind of event. WINNERS has a bit for each seat that won."""
UNFINISHED = "unfinished"
"""The column that is 1 for a game that was given up as endless."""


class Kernel(Protocol):
    def __call__(
        self, seeds: Any, trace: list[tuple[Any, Any]] | None, is_measured: bool = False
    ) -> Mapping[str, Any]:
        """Play one game for each seed in an array, all at once, and return an array for each column.

        If it is given a `trace`, it appends to it each step's games and their moves. If `is_measured`, the
        columns include the `measures` of its `LabSpec`. A game that has not ended within a record's limit has
        no winners.
        """


@dataclass(frozen=True, slots=True)
class WinShare:
    """The share of games that one seat wins, or with no seat, that the team wins in a cooperative game."""

    seat: Seat | None = None

    def __str__(self) -> str:
        """Its key in a `Comparison`."""
        return "team" if self.seat is None else f"seat {self.seat}"


Figure = WinShare | str
"""A number for each game: a win, or by its name a column such as DECISIONS, a kind of event or a measure."""


@dataclass(frozen=True, slots=True)
class Detail:
    """A fact about how a game ended that every run keeps, such as the scores."""

    name: str
    """Its attribute on `Results`."""
    of: Callable[[Any], Sequence[int]]
    """Returns its value in each of its columns, from the last state."""
    seat_column: str = ""
    """If it has a value for each seat, what comes before the seat's number in a column's name."""

    def columns(self, players: int) -> list[str]:
        return [f"{self.seat_column}_{seat}" for seat in range(players)] if self.seat_column else [self.name]


@dataclass(frozen=True, slots=True, kw_only=True)
class LabSpec:
    """A game's part in the lab. A game that leaves it empty still runs in `simulate`."""

    notable_events: tuple[str, ...] = ()
    """The kinds of event that a class's tables count."""
    event_names: Mapping[str, str] = field(default_factory=dict)
    """What to call a number of events of each kind, as in "the number of flushed cards"."""
    most_moves: Callable[[Any], int] = lambda origin: MOST_MOVES
    """Returns after how many moves the lab gives a game up, from the state as it was dealt."""
    has_gone_on_too_long: Callable[[History[Any, Any, Any]], bool] = lambda history: False
    """Whether the lab gives a game up sooner than that. Playouts keep no `History`, and do not ask."""
    kernel: Callable[[Json, Sequence[str]], Kernel | None] | None = None
    """Returns a batch kernel for a record's options and some built-in bots, or None if it has none."""
    measures: tuple[Measure, ...] = (LENGTH, CHOICES)
    standings: Callable[[Any], Standings] | None = None
    """Returns each seat's standing in a state."""
    details: tuple[Detail, ...] = ()
    searcher: Bot | None = None
    """A bot that searches briefly, and as hard under any rules. Skill is measured with it."""

    def is_given_up(self, history: History[Any, Any, Any]) -> bool:
        return history.move_count >= self.most_moves(history.origin) or self.has_gone_on_too_long(history)
