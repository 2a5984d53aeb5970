"""`RACE_MEASURES` for a batch kernel: the same numbers, for thousands of games at once."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from fujiwidgets.engine.batch_chance import Indices
from fujiwidgets.spec.measures import CHOICES, COMEBACK, DEFICIT, FIRST_WINS, LEAD_CHANGES, LENGTH

Cards = NDArray[np.uint8]
"""The standings, with a row for each seat and a column for each game that is still being played."""


class Races:
    """Follows the standings of games that all move in step, a deal at a time."""

    def __init__(self, count: int, players: int) -> None:
        self._bits = (1 << np.arange(players, dtype=np.uint8))[:, None]
        self._totals = np.zeros((2, count), np.int32)
        self._deals: list[tuple[NDArray[Any], list[tuple[Indices, Cards]]]] = []
        """The moves made before each deal, and its games and standings at the start and after each move."""
        self._games, self._tallies = np.arange(count), np.zeros_like(self._totals)

    def begin_deal(self, cards: Cards, moves_made: NDArray[Any]) -> None:
        """Start a deal of every game. From now on the kernel changes `self.cards` as cards come and go."""
        self._add_up()
        count = cards.shape[1]
        self.cards, self._games = np.ascontiguousarray(cards), np.arange(count)
        self._tallies = np.zeros_like(self._totals)
        # The lead is followed until somebody is out, so never into a second deal.
        self._leader, self._is_open = np.zeros(count, np.uint8), np.full(count, not self._deals)
        self._deals.append((moves_made.copy(), [(self._games, self.cards.copy())]))

    def note_move(self, had_a_choice: NDArray[np.bool_] | bool) -> None:
        """Note that each game has made a move, or has finished and had no choice."""
        cards, leader, (choices, lead_changes) = self.cards, self._leader, self._tallies
        choices += had_a_choice
        self._deals[-1][1].append((self._games, cards.copy()))
        # A leader is a seat's bit, or 0 for none.
        fewest = cards.min(axis=0)
        ahead = ((cards == fewest).view(np.uint8) * self._bits).sum(axis=0, dtype=np.uint8)
        is_alone = (ahead & ahead - np.uint8(1) == 0) & self._is_open
        lead_changes += is_alone & (ahead != leader) & (leader != 0)
        leader ^= (leader ^ ahead) * is_alone.view(np.uint8)
        self._is_open &= fewest != 0

    def keep(self, kept: Indices) -> None:
        """Drop all but these columns, as the kernel does with games that have finished."""
        self._add_up()
        self.cards, self._games = self.cards.take(kept, axis=1), self._games.take(kept)
        self._leader, self._is_open = self._leader.take(kept), self._is_open.take(kept)
        self._tallies = np.zeros((2, len(kept)), np.int32)

    def columns(self, lengths: NDArray[Any], winners: NDArray[Any], first: Indices | int) -> dict[str, Any]:
        """Return each measure by name. `winners` has a bit for each row of `cards`, and `first` is a row."""
        self._add_up()
        (choices, lead_changes), cards = self._totals, self._standings_after(lengths // 2)
        most = cards.max(axis=0)
        was_last = ((cards == most) & (winners & self._bits != 0)).any(axis=0)
        deficit = (most - cards.min(axis=0)) * was_last
        return {
            LENGTH.name: lengths,
            CHOICES.name: choices / np.maximum(1, lengths),
            LEAD_CHANGES.name: lead_changes,
            COMEBACK.name: deficit > 0,
            DEFICIT.name: deficit,
            FIRST_WINS.name: winners >> first & 1,
        }

    def _add_up(self) -> None:
        for total, tally in zip(self._totals, self._tallies, strict=True):
            total[self._games] += tally

    def _standings_after(self, moves: NDArray[Any]) -> Cards:
        found = np.zeros((len(self._bits), len(moves)), np.uint8)
        is_left = np.ones(len(moves), bool)
        # The last deal first, since the move that ends a deal leads straight to the next one's hands.
        for before, steps in reversed(self._deals):
            within = np.where(is_left, moves - before, -1)
            is_left &= within < 0
            for step in np.flatnonzero(np.bincount(within[within >= 0])):
                wanted, (games, cards) = np.flatnonzero(within == step), steps[step]
                found[:, wanted] = cards.take(games.searchsorted(wanted), axis=1)
        return found
