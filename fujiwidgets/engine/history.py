"""`History`: every position and move of one game, secrets included."""

import weakref
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import Generic, Self

from fujiwidgets.engine.events import Event, Events
from fujiwidgets.engine.hooks import HouseRule, Rule
from fujiwidgets.engine.house_rules import HouseRuleApplied, with_own_rules
from fujiwidgets.engine.interface import Engine, M, S, V
from fujiwidgets.engine.records import GameRecord
from fujiwidgets.engine.seats import Seat, Seats
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json

Watcher = Callable[[bool], None]
"""Called with True after a move, and with False after an undo."""


class History(Generic[S, M, V]):
    """How a game was set up, and all that has happened since. `Game` wraps it for users."""

    def __init__(self, name: str, engine: Engine[S, M, V], origin: S, seed: int, options: Json) -> None:
        self.name, self.engine, self.seed = name, engine, seed
        self.origin = origin
        """The state as it was dealt, before anything happened."""
        self.options = options
        """The game's options, as a record keeps them."""
        self._watchers: list[weakref.WeakMethod[Watcher]] = []
        self.restart()

    def restart(self) -> None:
        """Forget every move, and begin again from the deal."""
        applied: list[HouseRule] = []
        engine = self.engine.reporting_to(applied.append) if self.engine.rules.house_rules else self.engine
        first, events = engine.begin(self.origin)
        self.opening = self._announcing(applied, None, events) if events else events
        """The events that happened automatically before the first move."""
        self.states = [first]
        """The state before each move, and last the present one."""
        self.plies: list[tuple[Seat, M, Events]] = []
        """Each move, with who made it and what it caused."""
        self._logs: dict[Seat | None, tuple[int, Events]] = {}

    @property
    def state(self) -> S:
        """The present state."""
        return self.states[-1]

    @property
    def waiting(self) -> Seats:
        """The seats that must act now."""
        return self.states[-1].waiting

    @property
    def move_count(self) -> int:
        return len(self.plies)

    @property
    def movers(self) -> Seats:
        """The seat that made each move."""
        return tuple(seat for seat, _, _ in self.plies)

    @property
    def keywords(self) -> Json:
        """The keywords that start such a game again, with the user's own rules as objects."""
        return with_own_rules({**self.options}, [house.rule for house in self.engine.rules.house_rules])

    def events(self) -> Iterator[Event]:
        """Iterate over every event so far, secrets included."""
        return chain(self.opening, self.events_since(0))

    def events_since(self, moves: int) -> Iterator[Event]:
        """Iterate over the events that followed the first `moves` moves, secrets included."""
        return (event for _, _, events in self.plies[moves:] for event in events)

    def play(self, move: object, seat: Seat | None) -> Events:
        """Make a move and return its events, with one for each house rule that changed it."""
        state, engine = self.states[-1], self.engine
        applied: list[HouseRule] = []
        if engine.rules.house_rules:
            engine = engine.reporting_to(applied.append)
        seat, legal = engine.read_move(state, seat, move)
        state, events = engine.apply(state, seat, legal)
        if applied:
            events = self._announcing(applied, seat, events)
        self.states.append(state)
        self.plies.append((seat, legal, events))
        if self._watchers:
            self._notify(forward=True)
        return events

    def undo(self) -> None:
        if not self.plies:
            raise InputError("There is no move to undo.")
        self.rewind(len(self.plies) - 1)

    def rewind(self, moves: int) -> None:
        """Take back every move after the first `moves`."""
        if moves < len(self.plies):
            del self.states[moves + 1 :], self.plies[moves:]
            self._logs.clear()
            self._notify(forward=False)

    def change_rules(self, changes: Iterable[Rule]) -> None:
        """Add rule changes, which apply from now on. Copies of this history are not affected."""
        self.engine = type(self.engine)((*self.engine.rules.changes, *changes))

    def redo_last_move(self) -> None:
        """Make the last move again under the present rules, even if they forbid it."""
        seat, move, _ = self.plies[-1]
        self.states[-1], events = self.engine.apply(self.states[-2], seat, move)
        self.plies[-1] = seat, move, events
        self._logs.clear()

    def view(self, seat: Seat | None) -> V:
        """Return what a seat may know now, with every event so far."""
        known, log = self._logs.get(seat) or (0, _seen(self.opening, seat))
        log += tuple(event.seen_by(seat) for _, _, events in self.plies[known:] for event in events)
        self._logs[seat] = len(self.plies), log
        return self.engine.view(self.states[-1], seat, log)

    def views_by_event(self, seat: Seat | None, since: int | None = None) -> Iterator[V]:
        """Yield a seat's view after each event, for animating a game.

        The first view is the one after `since` moves, or for None the deal. Each view holds only the events
        of its own move, up to that moment.
        """
        states = [self.origin, *self.states]
        batches = [(), self.opening, *(events for _, _, events in self.plies)]
        made = [None, *((mover, move) for mover, move, _ in self.plies)]
        first = 0 if since is None else since + 1
        yield self.engine.view(states[first], seat, _seen(batches[first], seat))
        for number in range(first, len(made)):
            before, after, events = states[number], states[number + 1], batches[number + 1]
            if events:
                told = tuple(event for event in events if not isinstance(event, HouseRuleApplied))
                *between, _ = self.engine.retrace(before, made[number], told)
                first_state, *later = *between, after
                seen = _seen(events, seat)
                for count, state in enumerate([first_state] * (1 + len(events) - len(told)) + later, start=1):
                    yield self.engine.view(state, seat, seen[:count])

    def record(self) -> GameRecord:
        """Return the game in its saved form."""
        moves = tuple(
            (None if seat == before.waiting[0] else seat, str(move))
            for before, (seat, move, _) in zip(self.states, self.plies, strict=False)
        )
        return GameRecord(self.name, self.options, self.seed, moves)

    def watch(self, watcher: Watcher) -> None:
        """Call a bound method after each move and each undo, for as long as its object lives."""
        self._watchers = [*self._watchers, weakref.WeakMethod(watcher)]

    def unwatch(self, watcher: Watcher) -> None:
        self._watchers = [reference for reference in self._watchers if reference() != watcher]

    def copy(self) -> Self:
        """Return an independent copy, which has no watchers."""
        twin = object.__new__(type(self))
        vars(twin).update(self.__getstate__())
        return twin

    def __getstate__(self) -> dict[str, object]:
        lists = {"states": self.states.copy(), "plies": self.plies.copy()}
        return {**vars(self), **lists, "_logs": {}, "_watchers": []}

    def _announcing(self, applied: list[HouseRule], seat: Seat | None, events: Events) -> Events:
        """Return a move's events, with one inserted after the first for each house rule that applied."""
        in_order = (house for house in self.engine.rules.house_rules if house in applied)
        return (
            *events[:1],
            *(HouseRuleApplied(seat, house.name, house.text) for house in in_order),
            *events[1:],
        )

    def _notify(self, forward: bool) -> None:
        self._watchers = [reference for reference in self._watchers if reference()]
        for reference in self._watchers:
            if watcher := reference():
                watcher(forward)


def _seen(events: Events, seat: Seat | None) -> Events:
    return tuple(event.seen_by(seat) for event in events)
