"""Dai Fugō's `simple` bot."""

from collections.abc import Sequence

from fujiwidgets.engine.chance import Chance
from fujiwidgets.games.daifugo.model.cards import (
    CARD_OF,
    JOKER_BIT,
    JOKER_RANK,
    TWO,
    Mask,
    cards_in,
    mask_of,
    rank_of,
)
from fujiwidgets.games.daifugo.model.moves import CLUBS, PASS, Move, plays_in, runs_in
from fujiwidgets.games.daifugo.model.state import Trick
from fujiwidgets.games.daifugo.model.view import DaifugoView
from fujiwidgets.games.daifugo.rules.house_rules import HOUSE_RULES
from fujiwidgets.games.daifugo.rules.rulebook import DaifugoRules

# A move costs its strength, from 0 to 13, and this much more for each turn that it adds to going out.
COST_OF_A_TURN = 8
ENDGAME_TURNS = 4
CLOSE_TO_OUT = 3


def simple_bot(view: DaifugoView, moves: Sequence[Move], rng: Chance) -> Move:
    """Go out if possible. Otherwise play the cheapest move, and save the best cards for the endgame."""
    hand = hand_of(view)
    plays = [move for move in moves if move != PASS]
    if not plays:
        return PASS
    if view.phase == "exchange":
        return min(plays, key=lambda gift: cost(view, hand, gift))
    plays = [play for play in plays if not _leads_to_foul(view, hand, play)] or plays
    if last := [play for play in plays if play.mask == hand]:
        return last[0]
    controls = [play for play in plays if _is_control(view, play)]
    if closing := [play for play in controls if turns_to_go(hand ^ play.mask) == 1]:
        return min(closing, key=lambda play: _strength(view, play))

    rivals = [size for seat, size in enumerate(view.hand_sizes) if size and seat != view.seat]
    turns = turns_to_go(hand)
    pressed = turns <= ENDGAME_TURNS or min(rivals) <= CLOSE_TO_OUT
    modest = [play for play in plays if play not in controls and not play.has_joker]
    if view.trick and not pressed:
        modest = [play for play in modest if turns_to_go(hand ^ play.mask) <= turns]
        if not modest:
            return PASS
    return min(modest or plays, key=lambda play: cost(view, hand, play))


def hand_of(view: DaifugoView) -> Mask:
    """Return the viewer's hand as a mask."""
    return mask_of(CARD_OF[code] for code in view.hand)


def cost(view: DaifugoView, hand: Mask, move: Move) -> tuple[int, int]:
    """Return a sort key for what a play or a gift gives up. Of equal cost, the larger move comes first."""
    strength = sum(map(rank_of, cards_in(move.mask))) if move.kind == "give" else _strength(view, move)
    wasted = COST_OF_A_TURN * turns_to_go(hand ^ move.mask)
    # The joker is worth a turn of its own, though it never needs one.
    return wasted + strength + COST_OF_A_TURN * move.has_joker, -len(move.cards)


def _strength(view: DaifugoView, play: Move) -> int:
    return TWO - play.rank if view.reversed and play.rank != JOKER_RANK else play.rank


def _is_control(view: DaifugoView, play: Move) -> bool:
    """Whether a play is almost sure to win the trick."""
    return play.kind != "run" and _strength(view, play) >= TWO


def runs_kept(hand: Mask) -> tuple[list[Move], Mask]:
    """Split a hand into the runs that save a turn, and the other cards. The joker is in neither."""
    rest, kept = hand & ~JOKER_BIT, []
    for run in sorted(runs_in(rest), key=lambda run: -len(run.cards)):
        if run.mask & rest == run.mask and _ranks(rest ^ run.mask) + 1 < _ranks(rest):
            rest ^= run.mask
            kept.append(run)
    return kept, rest


def turns_to_go(hand: Mask) -> int:
    """Estimate how many plays it takes to empty a hand: one for each run, and each rank that is left."""
    runs, rest = runs_kept(hand)
    return max(len(runs) + _ranks(rest), bool(hand))


def _ranks(hand: Mask) -> int:
    return ((hand | hand >> 1 | hand >> 2 | hand >> 3) & CLUBS).bit_count()


def _leads_to_foul(view: DaifugoView, hand: Mask, play: Move) -> bool:
    """Whether it goes out on a foul, or leaves only cards that would."""
    if "forbidden_finish" not in view.rules:
        return False
    rules, trick = DaifugoRules(HOUSE_RULES[name] for name in view.rules), Trick(revolution=view.reversed)
    return all(rules.is_trump(trick, last) for last in plays_in(hand ^ play.mask) or [play])
