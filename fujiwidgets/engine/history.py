"""`History`: every position and move of one game, secrets included."""

import weakref
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from itertools import chain
from typing import Generic, Self

from fujiwidgets.engine import speech
from fujiwidgets.engine.events import Event, Events, HouseRuleApplied
from fujiwidgets.engine.hooks import HouseRule, Rule
from fujiwidgets.engine.house_rules import with_fresh_rules, with_own_rules
from fujiwidgets.engine.interface import Engine, M, S, V
from fujiwidgets.engine.records import GameRecord
from fujiwidgets.engine.seats import Seat, Seats
from fujiwidgets.inputs.errors import IllegalMove, InputError
from fujiwidgets.inputs.values import Json

Watcher = Callable[[bool], None]
"""Called with True after a move, and with False after an undo."""


class History(Generic[S, M, V]):
    """How a game was set up, and all that has happened since. `Game` wraps it for users."""

    record_version = 1
    """The oldest version of a record that can hold this game."""
    earlier: Events | None = None
    """In a sampled game, what its seat had seen before the sample was dealt."""

    def __init__(self, name: str, engine: Engine[S, M, V], origin: S, seed: int, options: Json) -> None:
        self.name, self.engine, self.seed = name, engine, seed
        self.origin = origin
        """The state as it was dealt, before anything happened."""
        self.options = options
        """The game's options, as a record keeps them."""
        self._watchers: list[weakref.WeakMethod[Watcher]] = []
        self.restart()

    @classmethod
    def sampled(cls, name: str, view: V, state: S, seed: int) -> Self:
        """Return a history that begins in the middle of a game, at a state that fits a view."""
        history = object.__new__(cls)
        history.earlier = view.events
        History.__init__(history, name, view._engine.for_trials(), state, seed, {"players": view.players})
        return history

    def restart(self) -> None:
        """Forget every move, and begin again from the deal."""
        self.opening: Events = ()
        """The events that happened automatically before the first move."""
        self.plies: list[tuple[Seat, M, Events]] = []
        """Each move, with who made it and what it caused."""
        self._logs: dict[Seat | None, tuple[int, Events]] = {}
        self._traces: dict[int, list[S] | None] = {}
        """By the number of moves made. They are kept so that a user's rule is not run again to animate."""
        first = self.origin
        if self.earlier is None:
            applied: list[HouseRule] = []
            first, self.opening, self._traces[0] = self._resolve(
                first, None, applied, self._reporting_to(applied)
            )
            self._logs.clear()
        self.states = [first]
        """The state before each move, and last the present one."""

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
        sources = [house.source for house in self.engine.rules.house_rules]
        return with_fresh_rules(with_own_rules({**self.options}, sources))

    def events(self) -> Iterator[Event]:
        """Iterate over every event so far, secrets included."""
        return chain(self.opening, self.events_since(0))

    def events_since(self, moves: int) -> Iterator[Event]:
        """Iterate over the events that followed the first `moves` moves, secrets included."""
        return (event for _, _, events in self.plies[moves:] for event in events)

    def legal_moves(self, seat: Seat) -> Sequence[M]:
        """Return the moves open to a seat. If house rules forbid them all, the usual ones stand."""
        usual = self.engine.legal_moves(self.states[-1], seat)
        if not self.engine.rules.forbids or len(usual) < 2:
            return usual
        view, allows = self.view(seat), self.engine.rules.allows
        kind: Callable[[list[M]], Sequence[M]] = type(usual)
        return kind([move for move in usual if allows(move, view)]) or usual

    def play(self, move: object, seat: Seat | None) -> Events:
        """Make a move and return its events, with one for each house rule that changed it."""
        state, engine = self.states[-1], self.engine
        if engine.rules.is_plain:
            seat, legal = engine.read_move(state, seat, move)
            state, events = engine.apply(state, seat, legal)
        else:
            applied: list[HouseRule] = []
            engine = self._reporting_to(applied)
            seat, legal = engine.read_move(state, seat, move)
            self._check_allowed(seat, legal)
            state, events, trace = self._resolve(state, (seat, legal), applied, engine)
            self._traces[len(self.plies) + 1] = trace
        self.states.append(state)
        self.plies.append((seat, legal, events))
        if self._watchers:
            self._notify(forward=True)
        return events

    def advance(self, seat: Seat, move: M) -> Events:
        """Make a move that is known to be legal, with no check and no narration. It is for searches."""
        engine = self.engine
        if engine.rules.listeners:
            state, events, _ = engine.resolve(self.states[-1], (seat, move), self._look)
        else:
            state, events = engine.apply(self.states[-1], seat, move)
        self.states.append(state)
        self.plies.append((seat, move, events))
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
            self._traces = {number: trace for number, trace in self._traces.items() if number <= moves}
            self._notify(forward=False)

    def change_rules(self, changes: Iterable[Rule]) -> None:
        """Add rule changes, which apply from now on. Copies of this history are not affected."""
        self.engine = type(self.engine)((*self.engine.rules.changes, *changes))

    def drop_rules(self, dropped: Sequence[HouseRule]) -> None:
        """Go on from here without some house rules. Copies of this history are not affected."""
        self.engine = type(self.engine)(tuple(it for it in self.engine.rules.changes if it not in dropped))

    def redo_last_move(self) -> None:
        """Make the last move again under the present rules, even if they forbid it."""
        seat, move, _ = self.plies[-1]
        self.rewind(len(self.plies) - 1)
        state, events, self._traces[len(self.plies) + 1] = self._resolve(
            self.state, (seat, move), [], self.engine
        )
        self.states.append(state)
        self.plies.append((seat, move, events))

    def view(self, seat: Seat | None) -> V:
        """Return what a seat may know now, with every event so far."""
        return self.engine.view(self.states[-1], seat, self._log(seat))

    def states_during(self, number: int) -> list[S]:
        """Return the state just after each event of a move. Moves count from 1, and 0 is the opening."""
        before, made, events = self.origin, None, self.opening
        if number:
            mover, move, events = self.plies[number - 1]
            before, made = self.states[number - 1], (mover, move)
        told = tuple(event for event in events if type(event) is not HouseRuleApplied)
        *between, _ = self._traces.get(number) or self.engine.retrace(before, made, told)
        first, *later = *between, self.states[number]
        return [first] * (1 + len(events) - len(told)) + later

    def views_by_event(self, seat: Seat | None, since: int | None = None) -> Iterator[V]:
        """Yield a seat's view after each event, for animating a game.

        The first view is the one after `since` moves, or for None the deal. Each view holds only the events
        of its own move, up to that moment.
        """
        states = [self.origin, *self.states]
        batches = [(), self.opening, *(events for _, _, events in self.plies)]
        first = 0 if since is None else since + 1
        yield self.engine.view(states[first], seat, _seen(batches[first], seat))
        for number in range(first, len(self.states)):
            if seen := _seen(batches[number + 1], seat):
                for count, state in enumerate(self.states_during(number), start=1):
                    yield self.engine.view(state, seat, seen[:count])

    def record(self) -> GameRecord:
        """Return the game in its saved form."""
        if self.earlier is not None:
            raise InputError("A sampled game cannot be saved, since no seed deals it. Save the real one.")
        moves = tuple(
            (None if seat == before.waiting[0] else seat, str(move))
            for before, (seat, move, _) in zip(self.states, self.plies, strict=False)
        )
        return GameRecord(self.name, self.options, self.seed, moves, version=self.record_version)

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
        lists = {"states": self.states.copy(), "plies": self.plies.copy(), "_traces": self._traces.copy()}
        return {**vars(self), **lists, "_logs": {}, "_watchers": []}

    def _log(self, seat: Seat | None) -> Events:
        known, log = self._logs.get(seat) or (0, _seen((self.earlier or ()) + self.opening, seat))
        log += tuple([event.seen_by(seat) for _, _, events in self.plies[known:] for event in events])
        self._logs[seat] = len(self.plies), log
        return log

    def _look(self, state: S, events: list[Event]) -> V:
        return self.engine.view(state, None, self._log(None) + _seen(tuple(events), None))

    def _resolve(
        self, state: S, made: tuple[Seat, M] | None, applied: list[HouseRule], engine: Engine[S, M, V]
    ) -> tuple[S, Events, list[S] | None]:
        """Work out a move or the opening, on an engine that reports to `applied`."""
        state, events, trace = engine.resolve(state, made, self._look)
        if applied and events:
            events = self._announcing(applied, made[0] if made else None, events)
        return state, events, trace

    def _reporting_to(self, applied: list[HouseRule]) -> Engine[S, M, V]:
        return self.engine.reporting_to(applied.append) if self.engine.rules.narrates else self.engine

    def _check_allowed(self, seat: Seat, move: M) -> None:
        if self.engine.rules.forbids:
            objecting, view = list[HouseRule](), self.view(seat)
            if not self._reporting_to(objecting).rules.allows(move, view) and move not in self.legal_moves(
                seat
            ):
                raise IllegalMove(speech.FORBIDDEN.format(text=objecting[-1].text), objecting[-1].id)

    def _announcing(self, applied: list[HouseRule], seat: Seat | None, events: Events) -> Events:
        """Return a move's events, with one inserted after the first for each house rule that applied."""
        return events[:1] + self.engine.rules.announcements(applied, seat) + events[1:]

    def _notify(self, forward: bool) -> None:
        self._watchers = [reference for reference in self._watchers if reference()]
        # A user's observer may raise in one widget, and the others must still hear of the move.
        with ExitStack() as calls:
            for watcher in filter(None, (reference() for reference in reversed(self._watchers))):
                calls.callback(watcher, forward)


def _seen(events: Events, seat: Seat | None) -> Events:
    return tuple(event.seen_by(seat) for event in events)
