"""The events of effects that several games share."""

from dataclasses import dataclass, replace
from typing import Any

from fujiwidgets.engine.effects import wording
from fujiwidgets.engine.effects.state import HouseState, Skip
from fujiwidgets.engine.events import Event, HouseRuleApplied, SeatEvent
from fujiwidgets.engine.seats import Seat
from fujiwidgets.engine.speech import card_count, player


@dataclass(frozen=True, slots=True, repr=False)
class RuleFired(HouseRuleApplied):
    """A rule's `after` made something happen. The effect's own events follow."""


@dataclass(frozen=True, slots=True, repr=False)
class EffectEvent(SeatEvent):
    """Something that a house rule made happen. `cause` is that rule's id."""

    cause: str

    @property
    def rule(self) -> str:
        return self.cause

    def changed(self, house: HouseState) -> HouseState:
        """Return the order of play after this event."""
        return house


@dataclass(frozen=True, slots=True, repr=False)
class Skipped(EffectEvent):
    kind = "skip"

    def tell(self, you: Seat | None) -> str:
        return wording.SKIPPED.about(self.seat, you)

    def changed(self, house: HouseState) -> HouseState:
        skips = [*house.skips]
        # While a move is being animated, a skip that was set in the same move is not there.
        if (used := Skip(self.seat, self.cause)) in skips:
            skips.remove(used)
        return house._replace(skips=tuple(skips))


@dataclass(frozen=True, slots=True, repr=False)
class DirectionChanged(EffectEvent):
    kind = "direction"

    direction: int
    """1 for the usual way, to the left, and -1 for the other."""

    def tell(self, you: Seat | None) -> str:
        return wording.DIRECTIONS[self.direction]

    def changed(self, house: HouseState) -> HouseState:
        return house._replace(direction=self.direction)


@dataclass(frozen=True, slots=True, repr=False)
class CardsShed(EffectEvent):
    """A seat chose cards to get rid of. Each game says how to name them."""

    cards: tuple[Any, ...] | None

    def _named(self) -> str:
        raise NotImplementedError


@dataclass(frozen=True, slots=True, repr=False)
class CardsDiscarded(CardsShed):
    """The cards are face up."""

    kind = "discard"

    def tell(self, you: Seat | None) -> str:
        return wording.DISCARDS.about(self.seat, you, cards=self._named())


@dataclass(frozen=True, slots=True, repr=False)
class CardsGiven(CardsShed):
    """`cards` is None for everyone but the two players."""

    kind = "give"

    to: Seat
    count: int

    def tell(self, you: Seat | None) -> str:
        cards = self._named() if self.cards and you in (self.seat, self.to) else card_count(self.count)
        return wording.GIVES.about(self.seat, you, taker=player(self.to, you), cards=cards)

    def seen_by(self, seat: Seat | None) -> Event:
        return self if seat in (self.seat, self.to) else replace(self, cards=None)


@dataclass(frozen=True, slots=True, repr=False)
class RanOut(EffectEvent):
    """A rule called for a card, and there was none to draw."""

    kind = "empty"

    def tell(self, you: Seat | None) -> str:
        return wording.RAN_OUT.about(self.seat, you)
