"""Fuji Flush's `simple` bot."""

from collections.abc import Sequence
from functools import lru_cache
from typing import cast

from fujiwidgets.engine.chance import Chance
from fujiwidgets.engine.playouts import Policy
from fujiwidgets.engine.seats import Seat
from fujiwidgets.engine.views import rulebook_of
from fujiwidgets.games.flush.model.moves import Move, Shed
from fujiwidgets.games.flush.model.state import NO_CARD, Card, Counts, TableCards
from fujiwidgets.games.flush.model.view import FlushView
from fujiwidgets.games.flush.rules.rulebook import FlushRules
from fujiwidgets.spec.bots import POLICIES

# Of 8, 11 and 14, this won most often against random players.
STRONG_CARD = 11
_FEW_BEAT_IT = 0.18
"""Under other rules a card is strong if at most this share of the deck flushes it, as is so of an 11."""


def simple_bot(view: FlushView, moves: Sequence[Move], rng: Chance) -> Move:
    if not view.rules:
        return simple_choice(cast("Sequence[Card]", moves), view.table)
    table = tuple(card or NO_CARD for card in view.table)
    return strengths(view).choice(moves, table, view.to_move or 0)


def _simple_policy(view: FlushView) -> Policy[Move]:
    if not view.rules:
        return lambda turn, moves: simple_choice(cast("Sequence[Card]", moves), turn.table)
    choice = strengths(view).choice
    return lambda turn, moves: choice(moves, turn.table, turn.waiting[0])


POLICIES[simple_bot] = _simple_policy


def simple_choice(hand: Sequence[Card], table: Sequence[Card | None]) -> Card:
    """Return the card that joins the best group, or else the highest if it is strong, or else the lowest."""
    if joiners := [(card * (table.count(card) + 1), card) for card in hand if card in table]:
        return max(joiners)[1]
    highest = max(hand)
    return highest if highest >= STRONG_CARD else min(hand)


class Strengths:
    """How strong each card is under the rules in force, found by setting it against every other."""

    def __init__(self, rules: FlushRules, deck: Counts, players: int) -> None:
        self._rules, empty = rules, (NO_CARD,) * (players - 2)
        self._alone = {card: rules.worth((card, NO_CARD, *empty), 0) for card, _ in deck}
        if rules.adjusts("worth", "flushed"):
            beaters = {
                card: sum(count for other, count in deck if 0 in rules.flushed((card, other, *empty), 1))
                for card, _ in deck
            }
            few = _FEW_BEAT_IT * sum(count for _, count in deck)
            self.strong = {card for card in beaters if beaters[card] <= few}
            order = sorted(beaters, key=lambda card: (-beaters[card], self._alone[card]))
        else:
            order = sorted(self._alone)
            self.strong = {card for card in order if card >= STRONG_CARD}
        self.place = {card: place for place, card in enumerate(order)}
        """Each card's place, from 0 for the weakest."""

    def choice(self, moves: Sequence[Move], table: TableCards, seat: Seat) -> Move:
        """Choose as `simple_choice` does, by these strengths. A gift or a discard is the weakest cards."""
        if isinstance(moves[0], Shed):
            return min(
                cast("Sequence[Shed]", moves), key=lambda shed: sum(map(self.place.__getitem__, shed.cards))
            )
        hand = cast("Sequence[Card]", moves)
        joiners = []
        for card in hand:
            if card in table:
                worth = self._rules.worth((*table[:seat], card, *table[seat + 1 :]), seat)
                if worth > self._alone[card]:
                    joiners.append((worth, card))
        if joiners:
            return max(joiners)[1]
        by_strength = sorted(hand, key=self.place.__getitem__)
        return by_strength[-1] if by_strength[-1] in self.strong else by_strength[0]


_strengths = lru_cache(maxsize=16)(Strengths)


def strengths(view: FlushView) -> Strengths:
    return _strengths(rulebook_of(view), view.deck, view.players)
