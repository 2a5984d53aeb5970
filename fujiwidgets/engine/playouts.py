"""Whole games between built-in bots, played on the engine's own turns with nothing kept but what happened."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any, Generic

from fujiwidgets.engine.chance import bot_draws
from fujiwidgets.engine.events import Event
from fujiwidgets.engine.hooks import HouseRule
from fujiwidgets.engine.interface import Engine, M, S
from fujiwidgets.engine.seats import Seat

Policy = Callable[[Any, Sequence[M]], M]
"""Chooses among the legal moves. It is handed the game's `Mover`, secrets included, in place of a view."""

_DRAWS_AT_ONCE = 32


@dataclass(slots=True)
class Playout(Generic[S, M]):
    """What happened in one game."""

    first: Seat | None
    moves: list[M]
    events: list[Event]
    choices: int
    """How many moves were not the only legal one."""
    standings: list[Sequence[int]]
    """If they were asked for, those before the first move and after each."""
    state: S
    """The last position."""


class Playouts(Generic[S, M]):
    """Plays games that differ only in their seeds. The moves and events are those that `Game.play` gives.

    No move is checked and no view is made, so it is not for a user's own rule or bot.
    """

    def __init__(
        self,
        engine: Engine[S, M, Any],
        deal: Callable[[int], S],
        policies: Sequence[Policy[M] | None],
        most_moves: Callable[[S], int],
    ) -> None:
        """`policies` has one for each seat, or None for the `random` bot."""
        self._applied: list[HouseRule] = []
        self._engine = engine.reporting_to(self._applied.append) if engine.rules.narrates else engine
        self._deal, self._policies, self._most_moves = deal, policies, most_moves

    def play(self, seed: int, with_standings: bool = False) -> Playout[S, M]:
        """Play until the game ends or has had the most moves that it may."""
        policies, applied, origin = self._policies, self._applied, self._deal(seed)
        mover, most = self._engine.mover(origin), self._most_moves(origin)
        events, first = mover.events, mover.waiting[0] if mover.waiting else None
        made: list[M] = []
        standings, forced = [mover.standings()] if with_standings else [], 0
        draws = (bot_draws(seed, start, _DRAWS_AT_ONCE) for start in range(0, most, _DRAWS_AT_ONCE))
        for draw in islice(chain.from_iterable(draws), most):
            if not mover.waiting:
                break
            seat, moves, start = mover.waiting[0], mover.legal_moves(), len(events)
            if (count := len(moves)) == 1:
                move = moves[0]
                forced += 1
            else:
                policy = policies[seat]
                move = policy(mover, moves) if policy else moves[draw * count >> 32]
            mover.make(seat, move)
            made.append(move)
            if applied:
                events[start + 1 : start + 1] = self._engine.rules.announcements(applied, seat)
                applied.clear()
            if with_standings:
                standings.append(mover.standings())
        return Playout(first, made, events, len(made) - forced, standings, mover.state_now())
