"""The decisions of Dai Fugō. Each is a hook that a house rule can adjust."""

from collections.abc import Iterable
from typing import ClassVar

from fujiwidgets.engine.hooks import HouseRule, Rule, Rulebook, WholeNumber
from fujiwidgets.engine.house_rules import yes_or_no
from fujiwidgets.engine.seats import Seat, Seats
from fujiwidgets.games.daifugo.model.cards import JOKER_RANK, Card, card_at
from fujiwidgets.games.daifugo.model.moves import Move, Objection, of_a_rank
from fujiwidgets.games.daifugo.model.state import OWN_RULE_CUT, Title, Trick
from fujiwidgets.games.daifugo.text import wording

PLAYERS_FOR_FOUR_TITLES = 5
"""With this many players there are four titles, and with fewer only two."""


_POINTS = {Title.VERY_RICH: 2, Title.RICH: 1}


def titles(ranking: Seats) -> tuple[Title | None, ...]:
    """Return each seat's title, or None, after a deal that ended in this order."""
    rich, poor = [Title.VERY_RICH, Title.RICH], [Title.POOR, Title.VERY_POOR]
    if len(ranking) < PLAYERS_FOR_FOUR_TITLES:
        rich, poor = rich[1:], poor[:1]
    by_place = [*rich, *[None] * (len(ranking) - 2 * len(rich)), *poor]
    return tuple(by_place[ranking.index(seat)] for seat in range(len(ranking)))


class DaifugoRules(Rulebook):
    """The hooks of Dai Fugō, with their usual answers."""

    hooks = (
        "strength",
        "reversed",
        "locked_suits",
        "objection",
        "starts_revolution",
        "cuts",
        "cut_by",
        "sitting_out",
        "leader",
        "is_trump",
        "is_foul",
        "capital_falls",
        "tribute_size",
        "tribute",
        "points",
    )
    public_hooks: ClassVar = {
        "strength": WholeNumber(-999, 999),
        "cuts": yes_or_no,
        "starts_revolution": yes_or_no,
        "tribute_size": WholeNumber(1, 4),
        "points": WholeNumber(-999, 999),
        "allows": yes_or_no,
    }
    public_arguments: ClassVar = {"points": lambda title: (wording.title(title),)}

    def __init__(self, changes: Iterable[Rule | HouseRule] = ()) -> None:
        super().__init__(changes)
        # Only a misconception lets a play follow one of another kind or size.
        self.any_shape_follows = len(self.changes) > len(self.house_rules)
        # The built-in rules that change `objection` concern only runs and the lone joker.
        self.unusual_following = self.adjusts("strength") or (
            self.any_shape_follows and self.adjusts("objection")
        )
        self.suits_lock, self.tricks_reverse = self.adjusts("locked_suits"), self.adjusts("reversed")

    def strength(self, play: Move) -> int:
        """The number that the next play must exceed."""
        return play.rank

    def ladder(self) -> list[int]:
        """The ranks and the joker's, weakest first, as single cards with no revolution."""
        ranks = [*range(JOKER_RANK + 1)]
        if self.adjusts("strength"):
            ranks.sort(key=lambda rank: self.strength(of_a_rank(1 << card_at(rank, 0))))
        return ranks

    def reversed(self, trick: Trick) -> bool:
        """Whether low cards beat high ones."""
        return trick.revolution

    def locked_suits(self, trick: Trick) -> str:
        """The suits that the rest of the trick must keep to, if any."""
        return ""

    def objection(self, trick: Trick, play: Move) -> Objection | None:
        """Why a play cannot follow the last, or None. It needs the same kind and count, and more strength."""
        top = trick.plays[-1]
        if (play.kind == "run") != (top.kind == "run"):
            return Objection.KIND
        if len(play.cards) != len(top.cards):
            return Objection.COUNT
        lead = self.strength(play) - self.strength(top)
        # The lone joker stays highest whichever way the ranks run.
        if JOKER_RANK not in (play.rank, top.rank) and self.reversed(trick):
            lead = -lead
        if lead <= 0:
            return Objection.WEAK if lead else Objection.TIE
        lock = self.locked_suits(trick)
        return Objection.LOCK if lock and not {*play.suits} <= {*lock} else None

    def starts_revolution(self, play: Move) -> bool:
        return False

    def cuts(self, play: Move) -> bool:
        """Whether a play ends the trick at once."""
        return False

    def cut_by(self, trick: Trick, play: Move, goes_out: bool) -> str | None:
        """The id of the rule by which this play ends the trick at once, if there is one."""
        return OWN_RULE_CUT if self.cuts(play) else None

    def sitting_out(self, trick: Trick) -> Seats:
        """The seats that get no turn now. A pass usually lasts only until the next play."""
        return trick.passed

    def leader(self, trick: Trick, holders: Seats) -> Seat:
        """Whoever played last leads, or if they are out, the next in turn. `holders` are in that order."""
        return holders[0]

    def is_trump(self, trick: Trick, play: Move) -> bool:
        """Whether a play holds the joker or the strongest rank."""
        ranks = [rank for rank in self.ladder() if rank != JOKER_RANK]
        return play.has_joker or play.covers(ranks[0 if self.reversed(trick) else -1])

    def is_foul(self, trump: bool) -> bool:
        """Whether going out on a play is a foul."""
        return False

    def capital_falls(self) -> bool:
        """Whether the last deal's winner drops out when another is first."""
        return False

    def tribute_size(self, size: int, top: bool) -> int:
        """How many cards go up in an exchange of this size. `top` is the Dai Fugō's exchange."""
        return size

    def tribute(self, hand: list[Card], size: int) -> list[Card]:
        """The cards that a poor player gives: the strongest. The hand is in the printed order."""
        return sorted(hand, key=lambda card: self.strength(of_a_rank(1 << card)))[-size:]

    def points(self, title: Title | None) -> int:
        """What a title scores. A user's rule gets the title's name."""
        return _POINTS.get(title, 0) if title else 0
