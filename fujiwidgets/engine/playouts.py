"""Whole games between built-in bots, played on the engine's own turns with nothing kept but what happened."""

from collections.abc import Callable, Sequence
from itertools import chain, islice
from typing import Any, Generic

from fujiwidgets.engine.chance import bot_draws
from fujiwidgets.engine.events import Event
from fujiwidgets.engine.hooks import HouseRule
from fujiwidgets.engine.interface import Engine, M, S
from fujiwidgets.engine.records import MOST_MOVES
from fujiwidgets.engine.seats import Seat

Policy = Callable[[Any, Sequence[M]], M]
"""Chooses among the legal moves. It is handed the game's `Mover`, secrets included, in place of a view."""

_DRAWS_AT_ONCE = 32


class Playout(Generic[S, M]):
    """What happened in one game."""

    state: S
    """The last position."""

    def __init__(self, origin: S, first: Seat | None, events: list[Event]) -> None:
        self.origin, self.first, self.events = origin, first, events
        self.moves: list[M] = []
        self.move_count = 0
        self.choices = 0
        """How many moves were not the only legal one."""
        self.standings: list[Sequence[int]] = []
        """If they were asked for, those before the first move and after each."""


class Playouts(Generic[S, M]):
    """Plays games that differ only in their seeds. The moves and events are those that `Game.play` gives.

    No move is checked and no view is made, so it is not for a user's own rule or bot.
    """

    def __init__(
        self, engine: Engine[S, M, Any], deal: Callable[[int], S], policies: Sequence[Policy[M] | None]
    ) -> None:
        """`policies` has one for each seat, or None for the `random` bot."""
        self._applied: list[HouseRule] = []
        self._engine = engine.reporting_to(self._applied.append) if engine.rules.narrates else engine
        self._deal, self._policies = deal, policies

    def play(
        self, seed: int, is_endless: Callable[[Playout[S, M]], bool], with_standings: bool = False
    ) -> Playout[S, M]:
        """Play until the game ends, `is_endless` says so, or it reaches a record's limit."""
        policies, applied, origin = self._policies, self._applied, self._deal(seed)
        mover = self._engine.mover(origin)
        events, waiting = mover.events, mover.waiting
        playout: Playout[S, M] = Playout(origin, waiting[0] if waiting else None, events)
        if with_standings:
            playout.standings.append(mover.standings())
        draws = (bot_draws(seed, start, _DRAWS_AT_ONCE) for start in range(0, MOST_MOVES, _DRAWS_AT_ONCE))
        for draw in islice(chain.from_iterable(draws), MOST_MOVES):
            if not mover.waiting or is_endless(playout):
                break
            seat, moves, start = mover.waiting[0], mover.legal_moves(), len(events)
            if (count := len(moves)) == 1:
                move = moves[0]
            else:
                policy = policies[seat]
                move = policy(mover, moves) if policy else moves[draw * count >> 32]
                playout.choices += 1
            mover.make(seat, move)
            if applied:
                events[start + 1 : start + 1] = self._engine.rules.announcements(applied, seat)
                applied.clear()
            playout.moves.append(move)
            playout.move_count += 1
            if with_standings:
                playout.standings.append(mover.standings())
        playout.state = mover.state_now()
        return playout
