"""The part of a position that only house rules change. It holds no secret."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from fujiwidgets.engine.seats import Seat, Seats

Who = Seat | str
"""A seat, or one of `WHO`, which is turned into seats when the effect is carried out."""
PLACES = ("first", "last")
WHO = ("player", "next", "others", "everyone", *PLACES)
MOST_COUNT = 99
"""The most cards, turns or points that one effect can be for."""

Memory = dict[Any, Any]
ShedVerb = Literal["give", "discard"]


class Effect(NamedTuple):
    """Something that a rule has asked for, and that has not happened yet."""

    rule: str
    """The rule's id."""
    then: str
    player: Seat | None
    """The seat that `who` is counted from. In a gift it is the giver."""
    who: Who | None
    """None for an effect on the whole table."""
    count: int  # type: ignore[assignment]


class Owed(NamedTuple):
    """Cards that a seat must choose to give or to discard, before play goes on."""

    verb: ShedVerb
    seat: Seat
    to: Seat | None
    cards: int
    """How many are still owed."""
    at_once: int
    """How many the next move must name."""
    rule: str


class Skip(NamedTuple):
    """One turn that a seat is going to miss."""

    seat: Seat
    rule: str


class HouseState(NamedTuple):
    """What house rules remember, and what they have done to the order of play."""

    memories: Mapping[str, Memory] = {}
    """By rule id. A rule gets a copy, so none is ever changed."""
    draws: int = 0
    """How many generators rules have been handed."""
    pending: tuple[Effect, ...] = ()
    direction: int = 1
    skips: tuple[Skip, ...] = ()
    owed: Owed | None = None
    turn: Seat = 0
    """Whose turn it is, which an owed choice may interrupt."""
    turn_is_over: bool = False
    cut: str | None = None
    """The id of the rule that is about to end the trick."""

    @property
    def skipped_seats(self) -> Seats:
        return tuple([skip.seat for skip in self.skips]) if self.skips else ()


NO_HOUSE = HouseState()
