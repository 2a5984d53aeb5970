"""Fuji Flush's `strong` bot: it plays each card a few rounds ahead, in many deals that fit the view."""

from collections.abc import Sequence
from functools import cache

from fujiwidgets.engine.chance import Chance
from fujiwidgets.games.flush.bots.evaluation import own_odds, rival_odds
from fujiwidgets.games.flush.bots.rollout_policy import RolloutPolicy
from fujiwidgets.games.flush.bots.simple import simple_choice
from fujiwidgets.games.flush.bots.worlds import World, read_rivals, sample_worlds
from fujiwidgets.games.flush.model.state import NO_CARD, Card, Cards
from fujiwidgets.games.flush.model.view import FlushView
from fujiwidgets.spec.coaching import MOVES_IN_A_HINT, WIN_SCORE, Estimate, estimate_by_playouts, fast_random

ROUNDS_AHEAD = 2
PLAYOUTS = 2000


def strong_bot(view: FlushView, moves: Sequence[Card], rng: Chance) -> Card:
    return moves[0] if len(moves) == 1 else _search(view, moves, rng, PLAYOUTS, 1, None)[0].move


def weigh(view: FlushView, moves: Sequence[Card], rng: Chance, keep: Card | None) -> list[Estimate[Card]]:
    """Return the coach's estimate for each card, best first."""
    return _search(view, moves, rng, 2 * PLAYOUTS, MOVES_IN_A_HINT, keep)


def _search(
    view: FlushView, moves: Sequence[Card], rng: Chance, effort: int, finalists: int, keep: Card | None
) -> list[Estimate[Card]]:
    rivals = read_rivals(view)
    playout = Playout(view, [rival.is_sensible for rival in rivals])
    usual = playout.rollout_policy.choice(view.hand, playout.table, view.hand_sizes)
    in_order = sorted(moves, key=lambda card: card != usual)
    sampled = sample_worlds(view, rivals, playout.turns, fast_random(rng))
    return estimate_by_playouts(in_order, sampled, playout.score, effort, finalists, keep)


class Playout:
    """A fast copy of the rules, with no events or history, for playing a sampled world on."""

    def __init__(self, view: FlushView, sensible: list[bool]) -> None:
        assert view.seat is not None, "an onlooker makes no moves"
        self.seat, self.players, self.turns = view.seat, view.players, ROUNDS_AHEAD * view.players
        self.table = [card or NO_CARD for card in view.table]
        self.sensible = sensible
        self.joins, self.ties_flush = "no_joining" not in view.rules, "ties_flush" in view.rules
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
                card = simple_choice(hand, table)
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
