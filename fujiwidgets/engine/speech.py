"""The grammar that every game's wording shares."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import SupportsFloat

from fujiwidgets.engine.seats import NAMES, Seat

COUNTS = (
    "no",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "11",
    "12",
    "13",
)
HOUSE_RULE = "House rule: {text}"
LOOK_AT_THE_BOARD = "Look at the board again."
PLAY_MOVE = "Play {}."
WILL_PLAY_MOVE = "will play {}"
NOBODY = "Nobody"
HAND_OF = "{name}'s hand"
SEAT_HOLDS = "seat {seat} · holds {count}"


@dataclass(frozen=True, slots=True)
class Phrase:
    """Words about one player, in full for the reader and in full for anybody else."""

    you: str
    other: str

    def about(self, seat: Seat, you: Seat | None, **slots: object) -> str:
        return (self.you if seat == you else self.other).format(name=NAMES[seat], **slots)


def listed(parts: Iterable[object]) -> str:
    *most, last = map(str, parts)
    return f"{', '.join(most)} and {last}" if most else last


def card_count(count: int) -> str:
    return {0: "no cards", 1: "1 card"}.get(count, f"{count} cards")


def percent(share: SupportsFloat) -> str:
    """A whole percentage that calls nothing impossible or certain unless it is."""
    exact = 100 * float(share)
    return "<1%" if 0 < exact < 1 else ">99%" if 99 < exact < 100 else f"{exact:.0f}%"


def capital(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]


def player(seat: Seat, you: Seat | None) -> str:
    return "you" if seat == you else NAMES[seat]


def players(seats: Iterable[Seat], you: Seat | None) -> str:
    return listed(player(seat, you) for seat in sorted(seats, key=lambda seat: (seat != you, seat)))
