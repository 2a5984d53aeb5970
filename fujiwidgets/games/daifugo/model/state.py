"""A position of Dai Fugō, secrets included. Its parts are tuples, since several are made for each move."""

from enum import Enum, auto
from typing import NamedTuple

from fujiwidgets.engine.effects.state import NO_HOUSE, HouseState
from fujiwidgets.engine.seats import Seat, Seats
from fujiwidgets.games.daifugo.model.cards import Mask
from fujiwidgets.games.daifugo.model.moves import Move

OWN_RULE_CUT = "house rule"
"""The rule id that an event cites when a user's own `cuts` rule ends a trick."""


class Title(Enum):
    """A player's standing after a deal. `wording.TITLES` has the name of each."""

    VERY_RICH = auto()
    RICH = auto()
    POOR = auto()
    VERY_POOR = auto()


class Trick(NamedTuple):
    """All that is public about the trick in progress."""

    plays: tuple[Move, ...] = ()
    players: Seats = ()
    """Who made each play."""
    passed: Seats = ()
    """The seats that have passed since the last play."""
    ever_passed: Seats = ()
    """The seats that have passed at any time in this trick."""
    revolution: bool = False
    """Whether a revolution is in force. It carries over to the next trick."""


class Gift(NamedTuple):
    """Cards that one seat gives another in the exchange."""

    giver: Seat
    taker: Seat
    size: int
    cards: Mask = 0
    """Empty while it is still owed."""


def first_owed(gifts: tuple[Gift, ...]) -> Gift | None:
    for gift in gifts:
        if not gift.cards:
            return gift
    return None


class Match(NamedTuple):
    """The match's options and its finished deals. It does not change during a deal."""

    seed: int
    deals: int | None
    exchange: tuple[int, int]
    number: int
    """The number of this deal, from 1."""
    previous: Seats
    """The last deal's ranking, best first."""
    sheet: tuple[tuple[int, ...], ...]
    """Each finished deal's points, by seat."""


class Exits(NamedTuple):
    """The seats that have left the deal: by going out, by the fall of the capital, or by a foul.

    Each is in the order that they left.
    """

    clean: Seats = ()
    fallen: Seats = ()
    fouled: Seats = ()


class DaifugoState(NamedTuple):
    """Every hand, the trick, whose turn it is, and the match so far."""

    hands: tuple[Mask, ...]
    trick: Trick
    waiting: Seats
    spent: Mask
    """The cards that are out of play."""
    exits: Exits
    gifts: tuple[Gift, ...]
    """The exchange, until the deal's first play."""
    match: Match
    winners: Seats = ()
    house: HouseState = NO_HOUSE

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(sum, zip(*self.match.sheet, strict=True))) or (0,) * len(self.hands)

    @property
    def owed(self) -> Gift | None:
        """The gift in the exchange that is to be chosen next."""
        return first_owed(self.gifts)
