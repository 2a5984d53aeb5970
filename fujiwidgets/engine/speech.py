"""Words and sentence helpers that every game's wording shares."""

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
"""Each number from 0, as it is written in a sentence."""
HOUSE_RULE = "House rule: {text}"
FORBIDDEN = "A house rule forbids that move here. {text}"
LOOK_AT_THE_BOARD = "Look at the board again."
PLAY_MOVE = "Play {}."
WILL_PLAY_MOVE = "will play {}"
NOBODY = "Nobody"
HAND_OF = "{name}'s hand"
OWN_SEAT = "{name} (you)"
SEAT_HOLDS = "seat {seat} · holds {count}"


@dataclass(frozen=True, slots=True)
class Phrase:
    """A sentence about a player, in two forms: one for when that is the reader, and one for anybody else."""

    you: str
    other: str

    def about(self, seat: Seat, you: Seat | None, **slots: object) -> str:
        """Return the sentence about `seat` as `you` reads it, with its slots filled."""
        return (self.you if seat == you else self.other).format(name=NAMES[seat], **slots)


def listed(parts: Iterable[object], word: str = "and") -> str:
    """Join some things as "a, b and c". There must be at least one."""
    *most, last = map(str, parts)
    return f"{', '.join(most)} {word} {last}" if most else last


def either(parts: Iterable[object]) -> str:
    """Join some things as "a, b or c". There must be at least one."""
    return listed(parts, "or")


def in_order(parts: Iterable[object]) -> str:
    """Join some things as "a, then b"."""
    return ", then ".join(map(str, parts))


def card_count(count: int) -> str:
    return {0: "no cards", 1: "1 card"}.get(count, f"{count} cards")


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def percent(share: SupportsFloat, places: int = 0) -> str:
    """Write a share as a percentage. Only exactly 0 and 1 give 0% and 100%."""
    return f"{near_an_end(share, places) or f'{100 * float(share):z.{places}f}'}%"


def near_an_end(share: SupportsFloat, places: int) -> str:
    """Return "<0.1" or ">99.9" for a share that so few places would round to never or always, or else ""."""
    exact, least = float(share), 10 ** -(places + 2)
    if 0 < exact < least:
        return f"<{100 * least:.{places}f}"
    return f">{100 * (1 - least):.{places}f}" if 1 - least < exact < 1 else ""


def capital(sentence: str) -> str:
    """Capitalise the first letter, and leave the rest alone."""
    return sentence[:1].upper() + sentence[1:]


def player(seat: Seat, you: Seat | None) -> str:
    """Return a seat's name, or "you"."""
    return "you" if seat == you else NAMES[seat]


def players(seats: Iterable[Seat], you: Seat | None) -> str:
    """List some seats by name, with "you" first."""
    return listed(player(seat, you) for seat in sorted(seats, key=lambda seat: (seat != you, seat)))
