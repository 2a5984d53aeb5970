"""The mutable handle on a game: a start, and the moves made since."""

import weakref
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from typing import Any, ClassVar, Generic, Self, TypeVar

from fujiwidgets.engine.events import Event, Events, View
from fujiwidgets.engine.hooks import Rule
from fujiwidgets.engine.house_rules import Applied, with_own_rules
from fujiwidgets.engine.interface import Engine, M, S, V
from fujiwidgets.engine.records import GameRecord
from fujiwidgets.engine.seats import Seat, Seats, read_seat
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json

Watcher = Callable[[bool], None]


class Game(Generic[S, M, V]):
    """A game in progress. Seats count from 0."""

    _name: ClassVar[str]

    def __init__(self, engine: Engine[S, M, V], start: S, players: int, seed: int, options: Json) -> None:
        self._engine = engine
        self._players = players
        self._seed = seed
        self._options = options
        self._origin = start
        self._house_rules = engine.rules.house_rules
        first, self._opening = engine.begin(start)
        self._opening = (
            self._narrated(None, self._opening) if self._house_rules and self._opening else self._opening
        )
        self._states = [first]
        self._plies: list[tuple[Seat, M, Events]] = []
        self._logs: dict[Seat | None, tuple[int, Events]] = {}
        self._watchers: list[weakref.WeakMethod[Watcher]] = []

    @property
    def players(self) -> int:
        return self._players

    @property
    def seed(self) -> int:
        return self._seed

    @property
    def to_move(self) -> Seat | None:
        """The seat whose turn it is, or None at the end."""
        seats = self._states[-1].waiting
        return seats[0] if seats else None

    @property
    def is_over(self) -> bool:
        return not self._states[-1].waiting

    @property
    def winners(self) -> Seats:
        return self._states[-1].winners

    @property
    def moves(self) -> tuple[M, ...]:
        """Every move made so far."""
        return tuple(move for _, move, _ in self._plies)

    def legal_moves(self, seat: Seat | None = None) -> Sequence[M]:
        """The distinct moves open to a seat, by default the one to move."""
        state = self._states[-1]
        if seat is not None:
            return self._engine.legal_moves(state, read_seat(seat, self._players))
        return self._engine.legal_moves(state, state.waiting[0]) if state.waiting else ()

    def play(self, move: M | str, seat: Seat | None = None) -> Events:
        """Make a move and return what happened. An illegal move raises and changes nothing."""
        state = self._states[-1]
        if seat is not None:
            seat = read_seat(seat, self._players)
        if self._house_rules:
            self._engine.rules.applied.clear()
        seat, legal = self._engine.read_move(state, seat, move)
        state, events = self._engine.apply(state, seat, legal)
        if self._house_rules:
            events = self._narrated(seat, events)
        self._states.append(state)
        self._plies.append((seat, legal, events))
        if self._watchers:
            self._notify(forward=True)
        return events

    def undo(self) -> None:
        """Take back the last move."""
        if not self._plies:
            raise InputError("There is no move to undo.")
        self._states.pop()
        self._plies.pop()
        self._logs.clear()
        self._notify(forward=False)

    def copy(self) -> Self:
        """The same game, free to go its own way."""
        twin = object.__new__(type(self))
        vars(twin).update(self.__getstate__())
        return twin

    __copy__ = copy

    def view(self, seat: Seat | None) -> V:
        """All that a seat may know. `None` gives an onlooker's view."""
        if seat is not None:
            seat = read_seat(seat, self._players)
        known, log = self._logs.get(seat) or (0, _seen(self._opening, seat))
        log += tuple(event.seen_by(seat) for _, _, events in self._plies[known:] for event in events)
        self._logs[seat] = len(self._plies), log
        return self._engine.view(self._states[-1], seat, log)

    def to_json(self) -> str:
        """A record that `fujiwidgets.load` turns back into this game."""
        moves = tuple(
            (None if seat == before.waiting[0] else seat, str(move))
            for before, (seat, move, _) in zip(self._states, self._plies, strict=False)
        )
        return GameRecord(self._name, self._options, self._seed, moves).to_json()

    def __getstate__(self) -> dict[str, Any]:
        lists = {"_states": self._states.copy(), "_plies": self._plies.copy()}
        return {**vars(self), **lists, "_logs": {}, "_watchers": []}

    def __repr__(self) -> str:
        status = f"won by {list(self.winners)}" if self.is_over else f"seat {self.to_move} to move"
        moves = "1 move" if len(self._plies) == 1 else f"{len(self._plies)} moves"
        return f"<{type(self).__name__}: {self._players} players, {moves}, {status}>"

    def _repr_svg_(self) -> str:
        return self.view(self.to_move)._repr_svg_()

    def _narrated(self, seat: Seat | None, events: Events) -> Events:
        """A move's events, with a word from each house rule that had a say in them, after the first."""
        applied = (house for house in self._house_rules if house in self._engine.rules.applied)
        return (events[0], *(Applied(seat, house.name, house.text) for house in applied), *events[1:])

    def _notify(self, forward: bool) -> None:
        self._watchers = [reference for reference in self._watchers if reference()]
        for reference in self._watchers:
            if watcher := reference():
                watcher(forward)


# Screens and lessons need the functions below. They are not methods, so that they stay out of
# the public interface.

AnyGame = Game[Any, Any, Any]
G = TypeVar("G", bound=AnyGame)


def name_of(game: AnyGame) -> str:
    return game._name


def waiting(game: AnyGame) -> Seats:
    seats: Seats = game._states[-1].waiting
    return seats


def movers(game: AnyGame) -> Seats:
    """The seat that made each move."""
    return tuple(seat for seat, _, _ in game._plies)


def move_count(game: AnyGame) -> int:
    return len(game._plies)


def events_since(game: AnyGame, moves: int) -> Iterator[Event]:
    """What has happened after that many moves, secrets included."""
    return (event for _, _, events in game._plies[moves:] for event in events)


def all_events(game: AnyGame) -> Iterator[Event]:
    return chain(game._opening, events_since(game, 0))


def options_of(game: AnyGame) -> Json:
    """The options that start such a game again, with another seed."""
    return with_own_rules(game._options, [house.rule for house in game._house_rules])


def rewound(game: G, moves: int) -> G:
    """A copy as it stood after so many moves."""
    twin = game.copy()
    del twin._states[moves + 1 :], twin._plies[moves:]
    return twin


def under(game: G, changes: Iterable[Rule]) -> G:
    """A copy that goes on from here under changed rules."""
    twin = game.copy()
    twin._engine = type(game._engine)((*game._engine.rules.changes, *changes))
    return twin


def last_move_under(game: G, changes: Iterable[Rule]) -> G:
    """A copy in which the last move is made again under changed rules, even if they forbid it."""
    twin = under(game, changes)
    seat, move, _ = twin._plies[-1]
    twin._states[-1], events = twin._engine.apply(twin._states[-2], seat, move)
    twin._plies[-1] = seat, move, events
    return twin


def begun_under(game: G, changes: Iterable[Rule]) -> G:
    """A copy that starts all over again under changed rules."""
    twin = under(game, changes)
    Game.__init__(twin, twin._engine, game._origin, game.players, game.seed, game._options)
    return twin


def moments(game: AnyGame, seat: Seat | None, since: int | None = None) -> Iterator[View]:
    """A seat's view after `since` moves, or before anything at all, and then after each later event.

    Each view holds only the events of its own move, up to that moment.
    """
    states = [game._origin, *game._states]
    batches = [(), game._opening, *(events for _, _, events in game._plies)]
    made = [None, *((mover, move) for mover, move, _ in game._plies)]
    first = 0 if since is None else since + 1
    yield game._engine.view(states[first], seat, _seen(batches[first], seat))
    for number in range(first, len(made)):
        before, after, events = states[number], states[number + 1], batches[number + 1]
        if events:
            told = tuple(event for event in events if not isinstance(event, Applied))
            *between, _ = game._engine.retrace(before, made[number], told)
            first_state, *later = *between, after
            seen = _seen(events, seat)
            for count, state in enumerate([first_state] * (1 + len(events) - len(told)) + later, start=1):
                yield game._engine.view(state, seat, seen[:count])


def _seen(events: Events, seat: Seat | None) -> Events:
    return tuple(event.seen_by(seat) for event in events)


def watch(game: AnyGame, watcher: Watcher) -> None:
    """Call a method after each move (with True) and each undo (with False), while its object lives."""
    game._watchers = [*game._watchers, weakref.WeakMethod(watcher)]


def unwatch(game: AnyGame, watcher: Watcher) -> None:
    game._watchers = [reference for reference in game._watchers if reference() != watcher]
