"""Dai Fugō's `strong` bot: it plays each likely move out, in many deals that fit the view."""

from collections.abc import Sequence
from functools import partial

from fujiwidgets.engine.chance import Chance
from fujiwidgets.engine.events import Event
from fujiwidgets.engine.history import History
from fujiwidgets.engine.seats import Seat
from fujiwidgets.engine.views import rulebook_of
from fujiwidgets.games.daifugo.bots.playout import Playout, covers, plan_of
from fujiwidgets.games.daifugo.bots.simple import (
    COST_OF_A_TURN,
    Strength,
    cost,
    simple_bot,
    strengths,
    strengths_under,
    turns_to_go,
)
from fujiwidgets.games.daifugo.bots.worlds import sample_worlds
from fujiwidgets.games.daifugo.model.cards import JOKER_RANK, cards_in, rank_of
from fujiwidgets.games.daifugo.model.moves import PASS, Move, of_a_rank, shed
from fujiwidgets.games.daifugo.model.state import DaifugoState
from fujiwidgets.games.daifugo.model.view import DaifugoView
from fujiwidgets.games.daifugo.rules.events import Scored, WentOut
from fujiwidgets.games.daifugo.rules.rulebook import titles
from fujiwidgets.games.daifugo.rules.tracking import hand_of
from fujiwidgets.spec.coaching import MOVES_IN_A_HINT, Estimate, estimate_by_playouts, fast_random
from fujiwidgets.spec.search import EngineSearch, Random

PLAYOUTS = 3000
_BRIEF_CANDIDATES = 4
_MOST_CANDIDATES = 10
_MOST_GIFTS = 200
_RIVALS_WHIMS = 0.4
"""The share of a rival's moves in a playout that are random."""
_PRICE_OF_A_PASS = 15
_ENDGAME_CARDS = 7


def strong_bot(view: DaifugoView, moves: Sequence[Move], rng: Chance) -> Move:
    if len(moves) == 1:
        return moves[0]
    candidates = _candidates(view, moves, rng, None)
    return (
        _fast_search(view, candidates, rng, 1, None)[0].move
        if covers(view)
        else _Search(view).best(candidates, rng)
    )


def brief_search_bot(view: DaifugoView, moves: Sequence[Move], rng: Chance) -> Move:
    if len(moves) == 1:
        return moves[0]
    return _Search(view, brief=True).best(_candidates(view, moves, rng, None)[:_BRIEF_CANDIDATES], rng)


def weigh(view: DaifugoView, moves: Sequence[Move], rng: Chance, keep: Move | None) -> list[Estimate[Move]]:
    """Return the coach's estimate for each likely move, best first."""
    search = partial(_fast_search, view) if covers(view) else _Search(view).weigh
    return search(_candidates(view, moves, rng, keep), rng, MOVES_IN_A_HINT, keep)


def plays_for_points(view: DaifugoView) -> bool:
    """Whether a house rule has made some other place score more than the first."""
    rules = rulebook_of(view)
    points = [*map(rules.points, titles(tuple(range(view.players))))] if rules.adjusts("points") else [0]
    return max(points) > points[0]


def settles(view: DaifugoView, event: Event) -> bool | None:
    """Whether an event makes the viewer the next one out, or None if that is still open."""
    if event.kind not in ("out", "score", "fall"):
        return None
    if plays_for_points(view):
        return event.points[view.seat or 0] == max(event.points) if isinstance(event, Scored) else None
    if isinstance(event, WentOut) and event.place:
        return event.seat == view.seat
    if isinstance(event, Scored):
        # Everybody else has fouled, so the last player with cards takes the next place.
        return event.ranking[len(view.out)] == view.seat
    return False if event.seat == view.seat else None


def cards_left(state: DaifugoState) -> list[int]:
    return [hand.bit_count() for hand in state.hands]


def _fast_search(
    view: DaifugoView, moves: Sequence[Move], rng: Chance, finalists: int, keep: Move | None
) -> list[Estimate[Move]]:
    sampled = ((hands, [*map(plan_of, hands)]) for hands in sample_worlds(view, fast_random(rng)))
    return estimate_by_playouts(moves, sampled, Playout(view).score, PLAYOUTS, finalists, keep)


def _candidates(view: DaifugoView, moves: Sequence[Move], rng: Chance, keep: Move | None) -> list[Move]:
    """Return the moves worth trying, with the simple bot's first.

    Of those alike but for suit it takes one, and more if there is room and the rules may care about suits.
    """
    hand, strength = hand_of(view), strengths(view)
    cheapest = sorted((move for move in moves if move.mask), key=lambda move: cost(strength, hand, move))
    wanted = [simple_bot(view, moves, rng), *([PASS] if PASS in moves else []), *cheapest[:_MOST_GIFTS]]

    def likeness(move: Move) -> object:
        return move.kind, move.rank, *map(rank_of, cards_in(move.mask)), turns_to_go(hand ^ move.mask)

    distinct: dict[object, Move] = {}
    for move in wanted:
        distinct.setdefault(likeness(move), move)
    if not covers(view):
        best = [*dict.fromkeys((*distinct.values(), *wanted))][:_MOST_CANDIDATES]
        return best if keep is None or keep in best else [*best, keep]
    chosen = dict([*distinct.items()][:_MOST_CANDIDATES])
    return [*(chosen if keep is None else chosen | {likeness(keep): keep}).values()]


class _Search(EngineSearch[DaifugoState, Move, DaifugoView]):
    def __init__(self, view: DaifugoView, brief: bool = False) -> None:
        super().__init__(view, brief)
        self._strengths: list[Strength] = [
            strengths_under(self.rules, low_wins) for low_wins in (False, True)
        ]
        # The rule of thumb hurries to go out, which is no guide if that is not the aim.
        self._own_whims, self._whims = (1.0, 1.0) if plays_for_points(view) else (0.0, _RIVALS_WHIMS)

    def choose(self, history: History[DaifugoState, Move, DaifugoView], seat: Seat, random: Random) -> Move:
        state = history.states[-1]
        hand, owed, strength = (
            state.hands[seat],
            state.house.owed,
            self._strengths[bool(self.rules.reversed(state.trick))],
        )
        if owed and not self.rules.forbids:
            weakest = sorted(cards_in(hand), key=lambda card: strength(of_a_rank(1 << card)))
            return shed(owed.verb, weakest[: owed.at_once])
        moves, whims = history.legal_moves(seat), self._own_whims if seat == self.seat else self._whims
        if len(moves) == 1 or moves[0].is_shed:
            return moves[0]
        if (pick := random()) < whims:
            return moves[int(pick / whims * len(moves))]

        def price(move: Move) -> int:
            if not (left := hand ^ move.mask):
                return -JOKER_RANK
            if left == hand:
                return _PRICE_OF_A_PASS if hand.bit_count() > _ENDGAME_CARDS else 3 * JOKER_RANK
            splits = move.kind != "run" and left >> 4 * move.rank & 15 > 0
            return strength(move) - len(move.cards) + COST_OF_A_TURN * (splits + move.has_joker)

        return min(moves, key=price)

    def settles(self, event: Event) -> bool | None:
        return settles(self.view, event)

    def cards_left(self, state: DaifugoState) -> list[int]:
        return cards_left(state)
