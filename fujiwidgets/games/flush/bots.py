"""The `simple` way to play Fuji Flush, which is also the table's hint."""

from collections.abc import Sequence

from fujiwidgets.core.chance import Chance
from fujiwidgets.core.kit import Advice
from fujiwidgets.games.flush import wording
from fujiwidgets.games.flush.state import Card
from fujiwidgets.games.flush.view import FlushView

# Of 8, 11 and 14, this won most often against random players.
STRONG_CARD = 11


def simple_bot(view: FlushView, moves: Sequence[Card], rng: Chance) -> Card:
    """Join the best group; or else play a strong card; or else swap the weakest."""
    joiners = [card for card in moves if card in view.table]
    if joiners:
        return max(joiners, key=lambda card: (_worth_if_played(view, card), card))
    return max(moves) if max(moves) >= STRONG_CARD else min(moves)


def advise(view: FlushView, moves: Sequence[Card]) -> Advice[Card]:
    card = simple_bot(view, moves, Chance())
    if len(moves) == 1:
        return Advice(card, wording.ADVICE_ONLY)
    if card in view.table:
        partners = [seat for seat, other in enumerate(view.table) if other == card]
        named = wording.owned_cards(partners, view.seat, view.table)
        return Advice(card, wording.ADVICE_JOIN.format(partners=named, worth=_worth_if_played(view, card)))
    if card >= STRONG_CARD:
        return Advice(card, wording.ADVICE_HIGH.format(card=wording.a(card)))
    return Advice(card, wording.ADVICE_LOW.format(card=card))


def _worth_if_played(view: FlushView, card: Card) -> int:
    return card * (view.table.count(card) + 1)
