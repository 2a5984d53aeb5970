"""Dai Fugō's `simple` bot."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial

from fujiwidgets.engine.chance import Chance
from fujiwidgets.engine.playouts import Policy
from fujiwidgets.engine.views import rulebook_of
from fujiwidgets.games.daifugo.model.cards import (
    JOKER_BIT,
    JOKER_RANK,
    RANKS,
    TWO,
    Mask,
    cards_in,
)
from fujiwidgets.games.daifugo.model.moves import CLUBS, PASS, Move, of_a_rank, plays_in, runs_in
from fujiwidgets.games.daifugo.model.moves import run as run_of
from fujiwidgets.games.daifugo.model.state import Trick
from fujiwidgets.games.daifugo.model.view import DaifugoView
from fujiwidgets.games.daifugo.rules.rulebook import DaifugoRules
from fujiwidgets.games.daifugo.rules.tracking import hand_of
from fujiwidgets.games.daifugo.rules.turn import Turn
from fujiwidgets.spec.bots import POLICIES

# A move costs its strength, from 0 to 13, and this much more for each turn that it adds to going out.
COST_OF_A_TURN = 8
ENDGAME_TURNS = 4
CLOSE_TO_OUT = 3

Strength = Callable[[Move], int]


def simple_bot(view: DaifugoView, moves: Sequence[Move], rng: Chance) -> Move:
    rivals = [size for seat, size in enumerate(view.hand_sizes) if seat != view.seat]
    return _choice(rulebook_of(view), moves, hand_of(view), view.reversed, rivals)


def _simple_policy(view: DaifugoView) -> Policy[Move]:
    rules: DaifugoRules = rulebook_of(view)

    def policy(turn: Turn, moves: Sequence[Move]) -> Move:
        sizes, seat = turn.standings(), turn.waiting[0]
        del sizes[seat]
        return _choice(rules, moves, turn.hands[seat], rules.reversed(turn.trick), sizes)

    return policy


POLICIES[simple_bot] = _simple_policy


def _choice(
    rules: DaifugoRules, moves: Sequence[Move], hand: Mask, low_wins: bool, rivals: list[int]
) -> Move:
    """Go out if possible. Otherwise play the cheapest move, and save the best cards for the endgame.

    `rivals` has the size of each other hand.
    """
    strength, plays = strengths_under(rules, low_wins), [move for move in moves if move.mask]
    if not plays:
        return PASS
    if plays[0].is_shed:
        return min(plays, key=partial(cost, strength, hand))
    if rules.adjusts("is_foul"):
        plays = [play for play in plays if not _leads_to_foul(rules, low_wins, hand, play)] or plays
    controls, modest = [], []
    for play in plays:
        if play.mask == hand:
            return play
        if play.kind != "run" and strength(play) >= TWO:
            controls.append(play)
        elif not play.has_joker:
            modest.append(play)
    if rules.adjusts("cuts"):
        controls += filter(rules.cuts, plays)
    if closing := [play for play in controls if turns_to_go(hand ^ play.mask) == 1]:
        return min(closing, key=strength)

    turns = turns_to_go(hand)
    pressed = turns <= ENDGAME_TURNS or min(filter(None, rivals)) <= CLOSE_TO_OUT
    if not pressed and len(plays) < len(moves):
        modest = [play for play in modest if turns_to_go(hand ^ play.mask) <= turns]
        if not modest:
            return PASS
    plays = modest or plays
    return min(plays, key=partial(cost, strength, hand)) if plays[1:] else plays[0]


def cost(strength: Strength, hand: Mask, move: Move) -> tuple[int, int]:
    """Return a sort key for what a move gives up. Of equal cost, the larger move comes first."""
    spent = (
        sum(strength(of_a_rank(1 << card)) for card in cards_in(move.mask))
        if move.is_shed
        else strength(move)
    )
    wasted = COST_OF_A_TURN * turns_to_go(hand ^ move.mask)
    # The joker is worth a turn of its own, though it never needs one.
    return wasted + spent + COST_OF_A_TURN * move.has_joker, -len(move.cards)


def strengths(view: DaifugoView) -> Strength:
    """Return how strong each play is now."""
    return strengths_under(rulebook_of(view), view.reversed)


@lru_cache(maxsize=32)
def strengths_under(rules: DaifugoRules, low_wins: bool) -> Strength:
    """Return how strong each play is: 12 if no rank beats it, and one less for each that does."""
    if not rules.adjusts("strength"):
        return lambda play: TWO - play.rank if low_wins and play.rank != JOKER_RANK else play.rank

    @cache
    def strength(play: Move) -> int:
        size, sign = len(play.cards), -1 if low_wins and play.rank != JOKER_RANK else 1
        if play.kind == "run":
            peers = [run_of(0, low, size, None) for low in range(len(RANKS) - size + 1)]
        else:
            peers = [of_a_rank((1 << size) - 1 << 4 * rank) for rank in range(len(RANKS))]
        beaters = sum(sign * (rules.strength(peer) - rules.strength(play)) > 0 for peer in peers)
        return len(peers) - 1 - beaters + (play.rank == JOKER_RANK)

    return strength


def runs_kept(hand: Mask) -> tuple[list[Move], Mask]:
    """Split a hand into the runs that save a turn, and the other cards. The joker is in neither."""
    rest, kept = hand & ~JOKER_BIT, []
    if runs := runs_in(rest):
        ranks = _ranks(rest)
        for run in sorted(runs, key=lambda run: -len(run.cards)) if runs[1:] else runs:
            if run.mask & rest == run.mask and (fewer := _ranks(rest ^ run.mask)) + 1 < ranks:
                rest, ranks = rest ^ run.mask, fewer
                kept.append(run)
    return kept, rest


@lru_cache(maxsize=1024)
def turns_to_go(hand: Mask) -> int:
    """Estimate how many plays it takes to empty a hand: one for each run, and each rank that is left."""
    runs, rest = runs_kept(hand)
    return len(runs) + _ranks(rest) or int(hand != 0)


def _ranks(hand: Mask) -> int:
    return ((hand | hand >> 1 | hand >> 2 | hand >> 3) & CLUBS).bit_count()


def _leads_to_foul(rules: DaifugoRules, low_wins: bool, hand: Mask, play: Move) -> bool:
    """Whether it goes out on a foul, or leaves only cards that would."""
    trick = Trick(revolution=low_wins)
    return all(rules.is_trump(trick, last) for last in plays_in(hand ^ play.mask) or [play])
