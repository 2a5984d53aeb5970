"""The built-in house rules. Each method adjusts the hook of its name in `DaifugoRules`.

`wording.HOUSE_RULES` describes each rule.
"""

from itertools import pairwise

from fujiwidgets.engine.hooks import HouseRule, Rule
from fujiwidgets.engine.seats import Seats
from fujiwidgets.games.daifugo.model.cards import EIGHT, JACK, JOKER_RANK, THREE, TWO, Card
from fujiwidgets.games.daifugo.model.moves import LARGEST_SET, Move, Objection
from fujiwidgets.games.daifugo.model.state import Trick
from fujiwidgets.games.daifugo.rules.recipes import DaifugoRecipe
from fujiwidgets.games.daifugo.text import wording


class Revolution(Rule):
    def starts_revolution(self, usual: bool, play: Move) -> bool:
        return usual or (play.kind == "set" and len(play.cards) == LARGEST_SET)


class JackBack(Rule):
    def reversed(self, usual: bool, trick: Trick) -> bool:
        return usual != any(play.is_of(JACK) for play in trick.plays)


class EightCut(Rule):
    def cut_by(self, usual: str | None, trick: Trick, play: Move, goes_out: bool) -> str | None:
        return "daifugo.eight_cut" if play.is_of(EIGHT) else usual

    def is_trump(self, usual: bool, trick: Trick, play: Move) -> bool:
        return usual or play.is_of(EIGHT)


class SuitLock(Rule):
    def locked_suits(self, usual: str, trick: Trick) -> str:
        for first, second in pairwise(trick.plays):
            if first.suits == second.suits and not first.has_joker and not second.has_joker:
                return first.suits
        return usual


class SpadeThree(Rule):
    def objection(self, usual: Objection | None, trick: Trick, play: Move) -> Objection | None:
        return None if self._answers_joker(trick, play) else usual

    def cut_by(self, usual: str | None, trick: Trick, play: Move, goes_out: bool) -> str | None:
        return "daifugo.spade_three" if self._answers_joker(trick, play) else usual

    def is_trump(self, usual: bool, trick: Trick, play: Move) -> bool:
        return usual or play.cards == ("3S",)

    def _answers_joker(self, trick: Trick, play: Move) -> bool:
        return play.cards == ("3S",) and bool(trick.plays) and trick.plays[-1].rank == JOKER_RANK


class PassLocksOut(Rule):
    def sitting_out(self, usual: Seats, trick: Trick) -> Seats:
        return (*trick.ever_passed, *(seat for seat in usual if seat not in trick.ever_passed))


class NoOverlap(Rule):
    def objection(self, usual: Objection | None, trick: Trick, play: Move) -> Objection | None:
        overlaps = play.kind == "run" and abs(play.rank - trick.plays[-1].rank) < len(play.cards)
        return usual or (Objection.OVERLAP if overlaps else None)


class CapitalFall(Rule):
    def capital_falls(self, usual: bool) -> bool:
        return True


class OneForTwo(Rule):
    def tribute_size(self, usual: int, size: int, top: bool) -> int:
        return min(usual, 1) if top else usual


class ForbiddenFinish(Rule):
    def is_foul(self, usual: bool, trump: bool) -> bool:
        return usual or trump


class PrintedRanks(Rule):
    """The exchange and fouls go by the printed ranks, whatever is strongest."""

    def __init__(self, has_jack_back: bool) -> None:
        self._reversed = JackBack().reversed if has_jack_back else lambda usual, trick: usual

    def tribute(self, usual: list[Card], hand: list[Card], size: int) -> list[Card]:
        return hand[-size:]

    def is_trump(self, usual: bool, trick: Trick, play: Move) -> bool:
        return play.has_joker or play.covers(THREE if self._reversed(trick.revolution, trick) else TWO)


_RULES: dict[str, Rule] = {
    "revolution": Revolution(),
    "jack_back": JackBack(),
    "eight_cut": EightCut(),
    "suit_lock": SuitLock(),
    "spade_three": SpadeThree(),
    "pass_locks_out": PassLocksOut(),
    "no_overlap": NoOverlap(),
    "capital_fall": CapitalFall(),
    "one_for_two": OneForTwo(),
    "forbidden_finish": ForbiddenFinish(),
    "five_skip": DaifugoRecipe({"when": "play", "rank": "5", "then": "skip", "count": "each"}),
    "seven_give": DaifugoRecipe({"when": "play", "rank": "7", "then": "give", "count": "each"}),
    "nine_reverse": DaifugoRecipe({"when": "play", "rank": "9", "then": "reverse"}),
    "ten_discard": DaifugoRecipe({"when": "play", "rank": "10", "then": "discard", "count": "each"}),
}
HOUSE_RULES = {
    name: HouseRule(name, told.text, _RULES[name], f"daifugo.{name}", told.title, name, is_narrated=False)
    for name, told in wording.HOUSE_RULES.items()
}


def printed_ranks(has_jack_back: bool) -> HouseRule:
    """Return the rule that a record of version 1 implies, if its own rules change `strength`."""
    rule = PrintedRanks(has_jack_back)
    return HouseRule(
        "printed_ranks",
        rule.__doc__ or "",
        rule,
        "printed_ranks",
        wording.PRINTED_RANKS,
        None,
        is_narrated=False,
    )
