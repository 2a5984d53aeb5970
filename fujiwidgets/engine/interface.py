"""What a game's rules must provide for `Game` to run them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Generic, Protocol, Self, TypeVar

from fujiwidgets.engine.effects.runner import Look
from fujiwidgets.engine.events import Event, Events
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
S_co = TypeVar("S_co", covariant=True)
M = TypeVar("M")
V = TypeVar("V", bound=View)


class Mover(Protocol[S_co, M]):
    """A working copy of a position, on which moves are made one after another with no state in between."""

    waiting: Seats
    events: list[Event]
    """All that has happened on it."""

    def legal_moves(self) -> Sequence[M]:
        """Return the moves of the seat that is waiting."""

    def make(self, seat: Seat, move: M) -> None:
        """Make a legal move, and go on to the next choice."""

    def standings(self) -> Sequence[int]:
        """Return how many cards each seat still has."""

    def state_now(self) -> S_co: ...


class Engine(ABC, Generic[S, M, V]):
    """A game's rules, as pure functions from one state to the next. It is shared, and never changes."""

    rules: Rulebook
    _for_trials: Self | None = None

    @abstractmethod
    def __init__(self, changes: Iterable[Rule | HouseRule] = ()) -> None:
        """Make `rules` from these changes."""

    def reporting_to(self, report: Report) -> Self:
        """Return a copy, for one move, that calls `report` whenever a house rule changes an answer.

        This engine is shared by all the copies of a game, so it must record nothing itself.
        """
        twin = object.__new__(type(self))
        twin.__dict__ = vars(self) | {"rules": self.rules.reporting_to(report)}
        return twin

    def for_trials(self) -> Self:
        """Return an engine on which to try moves, without disturbing a user's rule that keeps notes."""
        if self._for_trials is None:
            trials = self
            if self.rules.has_own:
                trials = type(self)(self.rules.copied_changes())
                trials.rules.prepare_for_trials()
            self._for_trials = trials._for_trials = trials
        return self._for_trials

    def __reduce__(self) -> tuple[type[Self], tuple[tuple[Rule | HouseRule, ...]]]:
        return type(self), (self.rules.changes,)

    def resolve(self, state: S, made: tuple[Seat, M] | None, look: Look) -> tuple[S, Events, list[S] | None]:
        """Do as `apply` does, or for None whatever comes before the first move, with house rules' effects.

        The last item is the state after each event, or None if `retrace` can find those without the rules.
        """
        return (*self.apply(state, *made), None) if made else (state, (), None)

    def mover(self, origin: S) -> Mover[S, M]:
        """Return a new game, ready for its first move, for `Playouts`. No rule may be a user's own."""
        raise NotImplementedError

    @abstractmethod
    def legal_moves(self, state: S, seat: Seat) -> Sequence[M]:
        """Return the distinct moves open to a seat, which may be none."""

    @abstractmethod
    def read_move(self, state: S, seat: Seat | None, move: object) -> tuple[Seat, M]:
        """Return who moves (for None, the first seat waiting) and the move meant. Raise IllegalMove."""

    @abstractmethod
    def apply(self, state: S, seat: Seat, move: M) -> tuple[S, Events]:
        """Play a legal move, and return the new state and the events."""

    @abstractmethod
    def retrace(self, state: S, made: tuple[Seat, M] | None, events: Events) -> Iterable[S]:
        """Return the state just after each event of a move made from this state, or for None the opening."""

    @abstractmethod
    def view(self, state: S, seat: Seat | None, events: Events) -> V:
        """Return what a seat may know. The events have already been through `Event.seen_by`."""
