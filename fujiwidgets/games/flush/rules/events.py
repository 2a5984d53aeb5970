"""The events of Fuji Flush."""

from dataclasses import dataclass

from fujiwidgets.engine.effects import events as effects
from fujiwidgets.engine.events import Event, SeatEvent
from fujiwidgets.engine.seats import Seat, Seats
from fujiwidgets.engine.speech import listed
from fujiwidgets.games.flush.model.state import Card
from fujiwidgets.games.flush.text import wording


@dataclass(frozen=True, slots=True, repr=False)
class Played(SeatEvent):
    kind = "play"
    rule = "flush.play"

    card: Card
    harmless: bool
    """There were other cards on the table, and it neither joined nor flushed any."""

    def tell(self, you: Seat | None) -> str:
        phrase = wording.PLAYS_HARMLESS if self.harmless else wording.PLAYS
        return phrase.about(self.seat, you, card=wording.a(self.card))


@dataclass(frozen=True, slots=True, repr=False)
class Joined(SeatEvent):
    kind = "join"
    rule = "flush.join"

    card: Card
    group: Seats
    worth: int

    def tell(self, you: Seat | None) -> str:
        return wording.joins(self.seat, you, self.card, len(self.group), self.worth)


@dataclass(frozen=True, slots=True, repr=False)
class Flushed(SeatEvent):
    kind = "flush"
    rule = "flush.beat"

    card: Card
    worth: int
    by: Seat
    by_card: Card
    by_worth: int

    def tell(self, you: Seat | None) -> str:
        attacker = wording.owned_with_worth(self.by, you, self.by_card, self.by_worth)
        return wording.flushes(attacker, wording.owned_with_worth(self.seat, you, self.card, self.worth))


@dataclass(frozen=True, slots=True, repr=False)
class Reshuffled(SeatEvent):
    kind = "reshuffle"
    rule = "flush.reshuffle"

    def tell(self, you: Seat | None) -> str:
        return wording.RESHUFFLES


@dataclass(frozen=True, slots=True, repr=False)
class Drew(SeatEvent):
    kind = "draw"
    rule = "flush.draw"

    card: Card | None
    """None for everyone but the player who drew it."""

    def tell(self, you: Seat | None) -> str:
        return wording.draws(self.seat, you, self.card)

    def seen_by(self, seat: Seat | None) -> Event:
        return self if seat == self.seat else Drew(self.seat, None)


@dataclass(frozen=True, slots=True, repr=False)
class DrewExtra(effects.EffectEvent):
    """A draw that a house rule called for."""

    kind = "draw"

    card: Card | None

    def tell(self, you: Seat | None) -> str:
        return wording.draws(self.seat, you, self.card)

    def seen_by(self, seat: Seat | None) -> Event:
        return self if seat == self.seat else DrewExtra(self.seat, self.cause, None)


@dataclass(frozen=True, slots=True, repr=False)
class Pushed(SeatEvent):
    kind = "push"
    rule = "flush.push"

    card: Card

    def tell(self, you: Seat | None) -> str:
        return wording.PUSHES.about(self.seat, you, card=self.card)


@dataclass(frozen=True, slots=True, repr=False)
class PushedAlong(Pushed):
    """A card that was pushed through because it was in the same group as `leader`'s."""

    rule = "flush.push-together"

    leader: Seat

    def tell(self, you: Seat | None) -> str:
        return wording.PUSHES_ALONG.about(self.seat, you, card=self.card)


@dataclass(frozen=True, slots=True, repr=False)
class Won(SeatEvent):
    kind = "win"
    rule = "flush.win"

    def tell(self, you: Seat | None) -> str:
        return wording.WINS.about(self.seat, you)


@dataclass(frozen=True, slots=True, repr=False)
class Discarded(effects.CardsDiscarded):
    def _named(self) -> str:
        return listed(map(wording.a, self.cards or ()))


@dataclass(frozen=True, slots=True, repr=False)
class Gave(effects.CardsGiven):
    def _named(self) -> str:
        return listed(map(wording.a, self.cards or ()))
