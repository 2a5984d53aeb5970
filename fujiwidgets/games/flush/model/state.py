"""A position of Fuji Flush, secrets included."""

from typing import NamedTuple

from fujiwidgets.engine.effects.state import NO_HOUSE, HouseState
from fujiwidgets.engine.seats import Seats

Card = int
Cards = tuple[Card, ...]
TableCards = tuple[Card, ...]
"""The card in front of each seat, or NO_CARD."""
Counts = tuple[tuple[Card, int], ...]
"""Each value, and how many cards show it."""

NO_CARD = 0
HIGHEST_CARD = 99

PILE_OF = [bytes([card]) for card in range(256)]
"""Each card as a hand or a pile of its own."""


# One is made for every move, so it is a tuple, and hands and piles are bytes, which copy fastest.
class FlushState(NamedTuple):
    """Every hand and pile, whose turn it is, and what is needed to reshuffle."""

    hands: tuple[bytes, ...]
    table: TableCards
    draw: bytes
    """Top first."""
    discard: bytes
    waiting: Seats
    winners: Seats
    seed: int
    reshuffles: int
    deck: Counts
    house: HouseState = NO_HOUSE
