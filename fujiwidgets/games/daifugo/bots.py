"""The `simple` way to play Dai Fugō, which is also the table's hint."""

from collections.abc import Sequence

from fujiwidgets.core.chance import Chance
from fujiwidgets.core.kit import Advice
from fujiwidgets.games.daifugo import wording
from fujiwidgets.games.daifugo.cards import (
    CARD_OF,
    JOKER_BIT,
    JOKER_RANK,
    TWO,
    Mask,
    cards_in,
    mask_of,
    rank_of,
)
from fujiwidgets.games.daifugo.house_rules import HOUSE_RULES
from fujiwidgets.games.daifugo.moves import PASS, Move, plays_in
from fujiwidgets.games.daifugo.rules import DaifugoRules
from fujiwidgets.games.daifugo.state import Trick
from fujiwidgets.games.daifugo.view import DaifugoView

# A move costs its strength, from 0 to 13, and this much more for each turn that it adds to going out.
COST_OF_A_TURN = 8
ENDGAME_TURNS = 4
CLOSE_TO_OUT = 3


def simple_bot(view: DaifugoView, moves: Sequence[Move], rng: Chance) -> Move:
    return _choose(view, moves)[0]


def advise(view: DaifugoView, moves: Sequence[Move]) -> Advice[Move]:
    move, reason = _choose(view, moves)
    return Advice(move, wording.ADVICE[reason].format(cards=wording.cards(move.cards) if move.cards else ""))


def _choose(view: DaifugoView, moves: Sequence[Move]) -> tuple[Move, str]:
    hand = mask_of(CARD_OF[code] for code in view.hand)
    plays = [move for move in moves if move != PASS]
    if not plays:
        return PASS, "cannot"
    if view.phase == "exchange":
        return min(
            plays, key=lambda gift: _cost(view, hand, gift, sum(map(rank_of, cards_in(gift.mask))))
        ), "give"
    plays = [play for play in plays if not _leads_to_foul(view, hand, play)] or plays
    if last := [play for play in plays if play.mask == hand]:
        return last[0], "out"
    controls = [play for play in plays if _is_control(view, play)]
    if closing := [play for play in controls if _turns(hand ^ play.mask) == 1]:
        return min(closing, key=lambda play: _strength(view, play)), "close"

    rivals = [size for seat, size in enumerate(view.hand_sizes) if size and seat != view.seat]
    turns = _turns(hand)
    pressed = turns <= ENDGAME_TURNS or min(rivals) <= CLOSE_TO_OUT
    modest = [play for play in plays if play not in controls and not play.has_joker]
    if view.trick and not pressed:
        modest = [play for play in modest if _turns(hand ^ play.mask) <= turns]
        if not modest:
            return PASS, "save"
    best = min(modest or plays, key=lambda play: _cost(view, hand, play, _strength(view, play)))
    if not view.trick:
        return best, "lead"
    if not modest:
        return best, "spend"
    return best, "shed" if _turns(hand ^ best.mask) < turns else "split"


def _cost(view: DaifugoView, hand: Mask, move: Move, strength: int) -> tuple[int, int]:
    wasted = COST_OF_A_TURN * _turns(hand ^ move.mask)
    # The joker is worth a turn of its own, though it never needs one.
    return wasted + strength + COST_OF_A_TURN * move.has_joker, -len(move.cards)


def _strength(view: DaifugoView, play: Move) -> int:
    return TWO - play.rank if view.reversed and play.rank != JOKER_RANK else play.rank


def _is_control(view: DaifugoView, play: Move) -> bool:
    """Whether it all but surely wins the trick."""
    return play.kind != "run" and _strength(view, play) >= TWO


def _turns(hand: Mask) -> int:
    """About how many plays it takes to empty a hand: its runs, then each rank that is left."""
    rest, count = hand & ~JOKER_BIT, 0
    runs = [play for play in plays_in(rest) if play.kind == "run"]
    for run in sorted(runs, key=lambda run: -len(run.cards)):
        if run.mask & rest == run.mask and _ranks(rest ^ run.mask) + 1 < _ranks(rest):
            rest, count = rest ^ run.mask, count + 1
    return max(count + _ranks(rest), bool(hand))


def _ranks(hand: Mask) -> int:
    return len({rank_of(card) for card in cards_in(hand)})


def _leads_to_foul(view: DaifugoView, hand: Mask, play: Move) -> bool:
    """Whether it goes out on a foul, or leaves only cards that would."""
    if "forbidden_finish" not in view.rules:
        return False
    rules, trick = DaifugoRules(HOUSE_RULES[name] for name in view.rules), Trick(revolution=view.reversed)
    return all(rules.is_trump(trick, last) for last in plays_in(hand ^ play.mask) or [play])
