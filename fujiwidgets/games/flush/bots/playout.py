"""A fast copy of Fuji Flush, for playing a sampled world on under the rules that `covers` names."""

from functools import cache

from fujiwidgets.engine.views import rulebook_of
from fujiwidgets.games.flush.bots.evaluation import own_odds, rival_odds
from fujiwidgets.games.flush.bots.rollout_policy import RolloutPolicy
from fujiwidgets.games.flush.bots.simple import simple_choice
from fujiwidgets.games.flush.bots.worlds import World
from fujiwidgets.games.flush.model.state import NO_CARD, Card, Cards
from fujiwidgets.games.flush.model.view import FlushView
from fujiwidgets.games.flush.rules.house_rules import NoJoining, TiesFlush
from fujiwidgets.spec.coaching import WIN_SCORE

ROUNDS_AHEAD = 2
_LARGEST_HAND = 8
"""The position's score is fitted to hands of about the usual size."""


def covers(view: FlushView) -> bool:
    """Whether the fast playout plays by the rules in force."""
    return rulebook_of(view).has_only(TiesFlush, NoJoining) and max(view.hand_sizes) <= _LARGEST_HAND


class Playout:
    """A fast copy of the rules, with no events or history, for playing a sampled world on."""

    def __init__(self, view: FlushView, sensible: list[bool]) -> None:
        assert view.seat is not None, "an onlooker makes no moves"
        self.seat, self.players, self.turns = view.seat, view.players, ROUNDS_AHEAD * view.players
        self.table = [card or NO_CARD for card in view.table]
        self.sensible = sensible
        self.joins, self.ties_flush = not rulebook_of(view).has(NoJoining), rulebook_of(view).has(TiesFlush)
        self.rollout_policy = RolloutPolicy(view.deck, view.seat, view.players, self.joins)
        self._own_odds = cache(lambda hand: own_odds(hand, view.deck, view.players))

    def score(self, world: World, card: Card) -> int:
        """Play a card and a few more rounds in a world, and return the seat's score, up to WIN_SCORE."""
        hands, table = [hand.copy() for hand in world.hands], self.table.copy()
        seat, players, sensible = self.seat, self.players, self.sensible
        # Each card played has its own replacement, so two playouts of one world get the same luck.
        spares = world.pile[self.turns : self.turns + players]
        for turn in range(self.turns):
            hand = hands[seat]
            if seat == self.seat:
                card = self.rollout_policy.choice(hand, table, [*map(len, hands)]) if turn else card
            elif sensible[seat]:
                card = simple_choice(hand, table if self.joins else ())
            else:
                values = sorted({*hand})
                card = values[int(world.random_picks[turn] * len(values))]
            hand.remove(card)
            table[seat], spares[seat] = card, world.pile[turn]
            for other in self.flushed(table, card):
                table[other] = NO_CARD
                hands[other].append(spares[other])
            seat = (seat + 1) % players
            if pushed := table[seat]:
                table[seat] = NO_CARD
                while self.joins and pushed in table:
                    table[table.index(pushed)] = NO_CARD
                if not all(hands) and any(not held and not table[at] for at, held in enumerate(hands)):
                    return 0 if hands[self.seat] or table[self.seat] else WIN_SCORE
        return self._evaluate(hands, table)

    def flushed(self, table: list[Card], card: Card) -> list[int]:
        """Return the seats that the card just played flushes."""
        count = table.count
        if self.joins:
            bar = card * count(card) + self.ties_flush
            return [
                at for at, other in enumerate(table) if other and other != card and other * count(other) < bar
            ]
        return [at for at, other in enumerate(table) if 0 < other < card]

    def _evaluate(self, hands: list[list[Card]], table: list[Card]) -> int:
        hand: Cards = tuple(sorted(hands[self.seat]))
        own = total = self._own_odds(hand)
        for seat, held in enumerate(hands):
            if seat != self.seat:
                total += rival_odds(len(held), table[seat] > 0, self.sensible[seat], self.players)
        return round(WIN_SCORE * own / total)
