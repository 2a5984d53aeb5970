"""Dai Fugō's `strong` bot: it plays each likely move out, in many deals that fit the view."""

from collections.abc import Sequence

from fujiwidgets.engine.chance import Chance
from fujiwidgets.games.daifugo.bots.playout import Playout, plan_of
from fujiwidgets.games.daifugo.bots.simple import cost, hand_of, simple_bot, turns_to_go
from fujiwidgets.games.daifugo.bots.worlds import sample_worlds
from fujiwidgets.games.daifugo.model.cards import cards_in, rank_of
from fujiwidgets.games.daifugo.model.moves import PASS, Move
from fujiwidgets.games.daifugo.model.view import DaifugoView
from fujiwidgets.spec.coaching import MOVES_IN_A_HINT, Estimate, estimate_by_playouts, fast_random

PLAYOUTS = 3000
_MOST_CANDIDATES = 10
_MOST_GIFTS = 200


def strong_bot(view: DaifugoView, moves: Sequence[Move], rng: Chance) -> Move:
    return moves[0] if len(moves) == 1 else _search(view, moves, rng, PLAYOUTS, 1, None)[0].move


def weigh(view: DaifugoView, moves: Sequence[Move], rng: Chance, keep: Move | None) -> list[Estimate[Move]]:
    """Return the coach's estimate for each likely move, best first."""
    return _search(view, moves, rng, PLAYOUTS, MOVES_IN_A_HINT, keep)


def _search(
    view: DaifugoView, moves: Sequence[Move], rng: Chance, effort: int, finalists: int, keep: Move | None
) -> list[Estimate[Move]]:
    sampled = ((hands, [*map(plan_of, hands)]) for hands in sample_worlds(view, fast_random(rng)))
    candidates = _candidates(view, moves, rng, keep)
    return estimate_by_playouts(candidates, sampled, Playout(view).score, effort, finalists, keep)


def _candidates(view: DaifugoView, moves: Sequence[Move], rng: Chance, keep: Move | None) -> list[Move]:
    """Return the moves worth trying, with the simple bot's first. Of those alike but for suit, keep one."""
    hand = hand_of(view)
    cheapest = sorted((move for move in moves if move != PASS), key=lambda move: cost(view, hand, move))
    wanted = [simple_bot(view, moves, rng), *([PASS] if PASS in moves else []), *cheapest[:_MOST_GIFTS]]

    def likeness(move: Move) -> object:
        return move.kind, move.rank, *map(rank_of, cards_in(move.mask)), turns_to_go(hand ^ move.mask)

    distinct: dict[object, Move] = {}
    for move in wanted:
        distinct.setdefault(likeness(move), move)
    chosen = dict([*distinct.items()][:_MOST_CANDIDATES])
    return [*(chosen if keep is None else chosen | {likeness(keep): keep}).values()]
