"""The events of Dai Fugō. A `cause` is the id of the rule behind the event."""

from dataclasses import dataclass, replace

from fujiwidgets.engine.effects import events as effects
from fujiwidgets.engine.events import Event, SeatEvent
from fujiwidgets.engine.seats import Seat, Seats
from fujiwidgets.games.daifugo.model.moves import Move
from fujiwidgets.games.daifugo.text import wording


@dataclass(frozen=True, slots=True, repr=False)
class Played(SeatEvent):
    kind = "play"

    move: Move
    leads: bool

    @property
    def rule(self) -> str:
        return "daifugo.lead" if self.leads else "daifugo.follow"

    def tell(self, you: Seat | None) -> str:
        return (wording.LEADS if self.leads else wording.PLAYS).about(
            self.seat, you, play=wording.play(self.move)
        )


@dataclass(frozen=True, slots=True, repr=False)
class Passed(SeatEvent):
    kind = "pass"
    rule = "daifugo.pass"

    def tell(self, you: Seat | None) -> str:
        return wording.PASSES.about(self.seat, you)


@dataclass(frozen=True, slots=True, repr=False)
class Reversed(SeatEvent):
    """The order of the ranks was reversed, by a revolution or a jack back."""

    kind = "reverse"

    cause: str
    low_wins: bool
    delayed: bool = False
    """A revolution that a jack back hides until the trick ends."""

    @property
    def rule(self) -> str:
        return self.cause

    def tell(self, you: Seat | None) -> str:
        cause = self.cause if self.cause == "daifugo.jack_back" else "daifugo.revolution"
        return wording.REVOLUTION_DELAYED if self.delayed else wording.REVERSES[cause, self.low_wins]


@dataclass(frozen=True, slots=True, repr=False)
class Locked(SeatEvent):
    """The rest of the trick must keep to these suits."""

    kind = "lock"
    rule = "daifugo.suit_lock"

    suits: str

    def tell(self, you: Seat | None) -> str:
        return wording.LOCKS.format(suits=wording.suits(self.suits))


@dataclass(frozen=True, slots=True, repr=False)
class TrickEnded(SeatEvent):
    """The end of a trick. Its seat played last, and `leader` starts the next."""

    kind = "trick"

    cause: str
    leader: Seat

    @property
    def rule(self) -> str:
        return self.cause

    def tell(self, you: Seat | None) -> str:
        leads = wording.LEADS_NEXT if self.leader == self.seat else wording.LEADS_INSTEAD
        return f"{wording.TRICK_ENDS.get(self.cause, wording.CUT_BY_A_RULE)} {leads.about(self.leader, you)}"


@dataclass(frozen=True, slots=True, repr=False)
class WentOut(SeatEvent):
    kind = "out"

    place: int | None
    """From 1. None for a foul, whose place is not settled until the deal ends."""

    @property
    def rule(self) -> str:
        return "daifugo.out" if self.place else "daifugo.forbidden_finish"

    def tell(self, you: Seat | None) -> str:
        if self.place is None:
            return wording.FOULS.about(self.seat, you)
        return wording.GOES_OUT.about(self.seat, you, place=wording.PLACES[self.place - 1])


@dataclass(frozen=True, slots=True, repr=False)
class Fell(SeatEvent):
    """The last deal's winner dropped to the bottom, because somebody else was first out."""

    kind = "fall"
    rule = "daifugo.capital_fall"

    def tell(self, you: Seat | None) -> str:
        return wording.FALLS.about(self.seat, you)


@dataclass(frozen=True, slots=True, repr=False)
class Scored(SeatEvent):
    """The end of a deal. Its seat is the deal's winner."""

    kind = "score"
    rule = "daifugo.score"

    ranking: Seats
    titles: tuple[str | None, ...]
    points: tuple[int, ...]

    def tell(self, you: Seat | None) -> str:
        titled = [(seat, self.titles[seat], self.points[seat]) for seat in self.ranking if self.titles[seat]]
        return wording.deal_ends(titled, you)


@dataclass(frozen=True, slots=True, repr=False)
class Dealt(SeatEvent):
    kind = "deal"
    rule = "daifugo.deal"

    number: int

    def tell(self, you: Seat | None) -> str:
        return wording.DEALS.about(self.seat, you, number=self.number)


@dataclass(frozen=True, slots=True, repr=False)
class Gave(SeatEvent):
    """Cards changed hands in the exchange. `upward` is from the poor to the rich."""

    kind = "exchange"
    rule = "daifugo.exchange"

    to: Seat
    count: int
    cards: tuple[str, ...] | None
    """None for everyone but the two players."""
    upward: bool

    def tell(self, you: Seat | None) -> str:
        known = self.cards if you in (self.seat, self.to) else None
        return wording.gives(self.seat, self.to, you, self.count, known, self.upward)

    def seen_by(self, seat: Seat | None) -> Event:
        return self if seat in (self.seat, self.to) else replace(self, cards=None)


@dataclass(frozen=True, slots=True, repr=False)
class Won(SeatEvent):
    kind = "win"
    rule = "daifugo.score"

    points: int | None
    """None in a game of one deal."""
    is_shared: bool = False

    def tell(self, you: Seat | None) -> str:
        if self.points is None:
            return wording.WINS.about(self.seat, you)
        return (wording.SHARES_MATCH if self.is_shared else wording.WINS_MATCH).about(
            self.seat, you, points=wording.points(self.points)
        )


@dataclass(frozen=True, slots=True, repr=False)
class Discarded(effects.CardsDiscarded):
    def _named(self) -> str:
        return wording.cards(self.cards or ())


@dataclass(frozen=True, slots=True, repr=False)
class GaveAway(effects.CardsGiven):
    """A gift that a house rule called for."""

    def _named(self) -> str:
        return wording.cards(self.cards or ())
