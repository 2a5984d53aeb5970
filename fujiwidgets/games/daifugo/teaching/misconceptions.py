"""What learners wrongly believe about Dai Fugō, each as a rule that the engine can play."""

from fujiwidgets.engine.hooks import Rule
from fujiwidgets.engine.seats import Seat, Seats
from fujiwidgets.engine.speech import card_count
from fujiwidgets.games.daifugo.model.cards import JOKER_RANK, TWO, Card
from fujiwidgets.games.daifugo.model.moves import Move, Objection
from fujiwidgets.games.daifugo.model.state import Trick
from fujiwidgets.games.daifugo.model.view import DaifugoView
from fujiwidgets.games.daifugo.rules.house_rules import PassLocksOut, Revolution
from fujiwidgets.games.daifugo.setup.options import PLAYER_COUNTS
from fujiwidgets.games.daifugo.text import wording
from fujiwidgets.spec.teaching import Misconception, RuleOption


class AceHighest(Rule):
    def strength(self, usual: int, play: Move) -> int:
        return -1 if play.is_of(TWO) else usual


class TiesBeat(Rule):
    def objection(self, usual: Objection | None, trick: Trick, play: Move) -> Objection | None:
        return None if usual is Objection.TIE else usual


class SuitsMatter(Rule):
    def locked_suits(self, usual: str, trick: Trick) -> str:
        return trick.plays[-1].suits if trick.plays and trick.plays[-1].kind != "set" else usual


class MoreCardsWin(Rule):
    def objection(self, usual: Objection | None, trick: Trick, play: Move) -> Objection | None:
        return None if usual is Objection.COUNT and len(play.cards) > len(trick.plays[-1].cards) else usual


class JokerRanksTop(Rule):
    def strength(self, usual: int, play: Move) -> int:
        return JOKER_RANK if play.has_joker else usual


class OnePassEnds(Rule):
    def sitting_out(self, usual: Seats, trick: Trick) -> Seats:
        return tuple(range(PLAYER_COUNTS[-1])) if trick.passed else usual


class OutEndsTrick(Rule):
    def cut_by(self, usual: str | None, trick: Trick, play: Move, goes_out: bool) -> str | None:
        return "daifugo.out" if goes_out else usual


class LastPasserLeads(Rule):
    def leader(self, usual: Seat, trick: Trick, holders: Seats) -> Seat:
        return trick.passed[-1] if trick.passed else usual


class PoorChoose(Rule):
    def tribute(self, usual: list[Card], hand: list[Card], size: int) -> list[Card]:
        return hand[:size]


class RevolutionEnds(Rule):
    def reversed(self, usual: bool, trick: Trick) -> bool:
        began_here = any(Revolution().starts_revolution(False, play) for play in trick.plays)
        return usual if began_here else usual != trick.revolution


class NoRevolution(Rule):
    def starts_revolution(self, usual: bool, play: Move) -> bool:
        return False


class NoCut(Rule):
    def cut_by(self, usual: str | None, trick: Trick, play: Move, goes_out: bool) -> str | None:
        return None if usual == "daifugo.eight_cut" else usual


def _misconception(
    name: str, wrong_rule: Rule, rule: str, *asks: str
) -> tuple[str, Misconception[DaifugoView]]:
    return name, Misconception(wrong_rule, f"daifugo.{rule}", wording.MISCONCEPTIONS[name], asks)


RULE_OPTIONS = {
    "exchange": RuleOption(
        (2, 1),
        "daifugo.exchange",
        wording.USUAL_EXCHANGE,
        lambda sizes: wording.THIS_EXCHANGE.format(*map(card_count, sizes)),
    )
}
MISCONCEPTIONS = dict(
    [
        _misconception("ace-highest", AceHighest(), "rank", "playable"),
        _misconception("ties-beat", TiesBeat(), "follow", "playable"),
        _misconception("suits-matter", SuitsMatter(), "rank", "playable"),
        _misconception("more-cards-win", MoreCardsWin(), "follow", "playable"),
        _misconception("joker-ranks-top", JokerRanksTop(), "joker", "playable"),
        _misconception("pass-locks-out", PassLocksOut(), "pass", "next", "passes"),
        _misconception("one-pass-ends", OnePassEnds(), "trick", "next", "passes"),
        _misconception("out-ends-trick", OutEndsTrick(), "out", "playable", "passes"),
        _misconception("last-passer-leads", LastPasserLeads(), "trick", "next"),
        _misconception("poor-choose", PoorChoose(), "exchange", "gives"),
        _misconception("revolution-ends", RevolutionEnds(), "revolution", "playable"),
        _misconception("no-revolution", NoRevolution(), "revolution", "playable"),
        _misconception("no-cut", NoCut(), "eight_cut", "next"),
    ]
)
