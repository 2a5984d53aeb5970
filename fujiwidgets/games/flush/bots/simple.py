"""Fuji Flush's `simple` bot."""

from collections.abc import Sequence

from fujiwidgets.engine.chance import Chance
from fujiwidgets.games.flush.model.state import Card
from fujiwidgets.games.flush.model.view import FlushView

# Of 8, 11 and 14, this won most often against random players.
STRONG_CARD = 11


def simple_bot(view: FlushView, moves: Sequence[Card], rng: Chance) -> Card:
    return simple_choice(moves, view.table)


def simple_choice(hand: Sequence[Card], table: Sequence[Card | None]) -> Card:
    """Return the card that joins the best group, or else the highest if it is strong, or else the lowest."""
    if joiners := [(card * (table.count(card) + 1), card) for card in hand if card in table]:
        return max(joiners)[1]
    highest = max(hand)
    return highest if highest >= STRONG_CARD else min(hand)
