"""How the `strong` bot chooses its own later moves in a playout. It is fast, and better than `simple`.

It spends low cards and keeps high ones, flushes those who are nearly out, and joins the nearest ally. The
points were tuned by play against `random` and `simple` bots.
"""

from collections.abc import Sequence
from functools import lru_cache

from fujiwidgets.engine.seats import Seat
from fujiwidgets.games.flush.model.state import HIGHEST_CARD, Card, Counts

_TOP_CARD = -260
_SPARE_COPY = 60
_JOIN, _STRONG_GROUP, _EACH_SEAT_TO_WAIT = 70, 140, -12
_CARRYING_A_LAST_CARD = -170
_FLUSH, _FLUSH_OF_A_LAST_CARD = 33, 206


@lru_cache(maxsize=64)
def _outranks(deck: Counts) -> tuple[int, ...]:
    """For each worth, the percentage of the deck that cannot flush it alone."""
    size = sum(count for _, count in deck)
    return tuple(
        100 * sum(count for card, count in deck if card <= worth) // size for worth in range(HIGHEST_CARD + 1)
    )


class RolloutPolicy:
    """Chooses one seat's cards by giving each points for what it would do at once."""

    def __init__(self, deck: Counts, seat: Seat, players: int, joins: bool = True) -> None:
        self._outranks, self._joins = _outranks(deck), joins
        self._others = [(seat + step) % players for step in range(1, players)]

    def choice(self, hand: Sequence[Card], table: Sequence[Card], sizes: Sequence[int]) -> Card:
        """Return the card with the most points. `sizes` are the sizes of all the hands."""
        joins, outranks = self._joins, self._outranks
        down = [
            (table[seat], table[seat] * (table.count(table[seat]) if joins else 1), sizes[seat], wait)
            for wait, seat in enumerate(self._others)
            if table[seat]
        ]
        best = (-(10**9), 0)
        for card in {*hand}:
            allies = table.count(card) if joins else 0
            worth, points, waited = card * (allies + 1), _TOP_CARD * outranks[card] // 100, not allies
            if allies:
                points += _JOIN + _STRONG_GROUP * outranks[min(worth, HIGHEST_CARD)] // 100
            elif hand.count(card) > 1:
                points += _SPARE_COPY
            for other, its_worth, size, wait in down:
                if other == card:
                    points += (0 if waited else _EACH_SEAT_TO_WAIT * wait) + (
                        0 if size else _CARRYING_A_LAST_CARD * joins
                    )
                    waited = True
                elif its_worth < worth:
                    points += _FLUSH + _FLUSH_OF_A_LAST_CARD // (1 + size)
            best = max(best, (points, card))
        return best[1]
