"""The built-in house rules. Each method adjusts the hook of its name in `DaifugoRules`.

`wording.HOUSE_RULES` describes each rule.
"""

from itertools import pairwise

from fujiwidgets.engine.hooks import Rule
from fujiwidgets.engine.seats import Seats
from fujiwidgets.games.daifugo.model.cards import EIGHT, JACK, JOKER_RANK
from fujiwidgets.games.daifugo.model.moves import LARGEST_SET, Move, Objection
from fujiwidgets.games.daifugo.model.state import Trick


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
        return trick.ever_passed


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


HOUSE_RULES: dict[str, Rule] = {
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
}
