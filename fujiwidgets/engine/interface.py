"""What a game's rules must provide for `Game` to run them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Generic, Protocol, Self, TypeVar

from fujiwidgets.engine.events import Events
from fujiwidgets.engine.hooks import HouseRule, Report, Rule, Rulebook
from fujiwidgets.engine.seats import Seat, Seats
from fujiwidgets.engine.views import View


class State(Protocol):
    """An immutable position, secrets included."""

    @property
    def waiting(self) -> Seats:
        """The seats that must still act: several in a shared phase, none at the end."""

    @property
    def winners(self) -> Seats: ...


S = TypeVar("S", bound=State)
M = TypeVar("M")
V = TypeVar("V", bound=View)


class Engine(ABC, Generic[S, M, V]):
    """Pure functions from one state to the next."""

    rules: Rulebook

    @abstractmethod
    def __init__(self, changes: Iterable[Rule | HouseRule] = ()) -> None: ...

    def reporting_to(self, report: Report) -> Self:
        """Return a copy, for one move, that calls `report` whenever a house rule changes an answer.

        This engine is shared by all the copies of a game, so it must record nothing itself.
        """
        twin = object.__new__(type(self))
        twin.__dict__ = vars(self) | {"rules": self.rules.reporting_to(report)}
        return twin

    def begin(self, state: S) -> tuple[S, Events]:
        """Whatever happens by itself before the first choice."""
        return state, ()

    @abstractmethod
    def legal_moves(self, state: S, seat: Seat) -> Sequence[M]: ...

    @abstractmethod
    def read_move(self, state: S, seat: Seat | None, move: object) -> tuple[Seat, M]:
        """Who moves (the first seat waiting, if None) and the legal move meant. Raises IllegalMove."""

    @abstractmethod
    def apply(self, state: S, seat: Seat, move: M) -> tuple[S, Events]:
        """Play a legal move."""

    @abstractmethod
    def retrace(self, state: S, made: tuple[Seat, M] | None, events: Events) -> Iterable[S]:
        """The position just after each event of a move made from this state, or of `begin` for None."""

    @abstractmethod
    def view(self, state: S, seat: Seat | None, events: Events) -> V:
        """What a seat may know. The events have been through `Event.seen_by`."""
