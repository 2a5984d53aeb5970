"""What every plot is drawn with: colours, text that fits, marks, axes, and the panel that holds them."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from math import ceil, floor, log10
from typing import Self

from fujiwidgets.lab import wording

WIDTH = 330
"""A panel fits a phone at its full size."""
LEFT, RIGHT = 14, WIDTH - 14
LINE = 15
"""The height of a line of text."""

PAPER, INK, FAINT, RULED = "#fffdf7", "#1c2137", "#565d73", "#e4dfd0"
BLUE, RED, GREY = "#4d82c4", "#c23b25", "#9aa3b8"

_FONT, _TITLE_FONT = 12, 14
_MOST_LINES = 4


def text_width(words: str, size: float = _FONT) -> float:
    """Return about how wide some text is in the widest of the usual fonts. The reader's is not known."""
    return size * sum(map(_letter_width, words))


def _letter_width(letter: str) -> float:
    if letter in " .,:;'!|()[]ijlftrI-":
        return 0.37
    if letter in "mwMW%@…→" or unicodedata.east_asian_width(letter) in "WF":
        return 1.0
    return 0.8 if letter.isupper() or letter in "+=<>±&#" else 0.63


def wrapped(words: str, width: float, size: float = _FONT) -> list[str]:
    """Break text into lines of at most this width. What needs too many lines loses its middle."""
    lines, rest = [], wording.printable(words).strip()
    while rest:
        end, used = 0, 0.0
        while end < len(rest) and (used := used + text_width(rest[end], size)) <= width:
            end += 1
        if end < len(rest) and (space := rest.rfind(" ", 0, end + 1)) > 0:
            end = space
        lines.append(rest[: max(1, end)])
        rest = rest[max(1, end) :].lstrip()
    return lines if len(lines) <= _MOST_LINES else [*lines[: _MOST_LINES - 2], "…", lines[-1]]


class Panel:
    """One plot, drawn from the top down. `y` is how far down it has got."""

    def __init__(self, title: str, note: str = "") -> None:
        self.title, self.y, self.parts = title, 10.0, list[str]()
        # Bold letters are wider.
        for line in wrapped(title, RIGHT - LEFT, _TITLE_FONT * 1.13):
            self.y += 18
            self.text(LEFT, self.y - 4, line, size=_TITLE_FONT, is_bold=True)
        self.paragraph(note, FAINT)
        self.y += 8

    @property
    def height(self) -> int:
        return ceil(self.y) + 10

    def paragraph(self, words: str, colour: str = INK, left: float = LEFT) -> None:
        for line in wrapped(words, RIGHT - left):
            self.y += LINE
            self.text(left, self.y - 3, line, colour=colour)

    def key(self, entries: Sequence[tuple[str, str]]) -> None:
        """Add a line for each colour and its meaning."""
        for colour, meaning in entries:
            self.box(LEFT, self.y + 3, 10, 10, colour)
            self.paragraph(meaning, left=LEFT + 16)

    def text(
        self,
        x: float,
        y: float,
        words: str,
        anchor: str = "start",
        colour: str = INK,
        size: int = _FONT,
        is_bold: bool = False,
    ) -> None:
        style = f'font-size="{size}" fill="{colour}"' + ' font-weight="700"' * is_bold
        style += f' text-anchor="{anchor}"' * (anchor != "start")
        self.parts.append(f'<text x="{x:.1f}" y="{y:.1f}" {style}>{as_markup(words)}</text>')

    def box(self, x: float, y: float, width: float, height: float, colour: str) -> None:
        place = f'x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}"'
        self.parts.append(f'<rect {place} rx="2" fill="{colour}"/>')

    def dot(self, x: float, y: float, colour: str, radius: float = 4) -> None:
        self.parts.append(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius}" fill="{colour}"/>')

    def path(self, steps: str, colour: str, width: float = 1.5, is_dashed: bool = False) -> None:
        style = f'stroke="{colour}" stroke-width="{width}"' + ' stroke-dasharray="3 3"' * is_dashed
        self.parts.append(f'<path d="{steps}" fill="none" {style}/>')

    def area(self, steps: str, colour: str, opacity: float) -> None:
        self.parts.append(f'<path d="{steps}z" fill="{colour}" fill-opacity="{opacity}"/>')

    def whisker(self, low: float, high: float, y: float, colour: str = INK) -> None:
        self.path(f"M{low:.1f} {y - 3:.1f}v6m0-3H{high:.1f}m0-3v6", colour)


def as_markup(words: str) -> str:
    """Return text, which may be a user's, as it must be written in SVG or HTML."""
    return escape(wording.printable(words), quote=False)


def through(points: Sequence[tuple[float, float]]) -> str:
    """Return the steps of a path through some points."""
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


@dataclass(frozen=True, slots=True)
class Axis:
    """Places the numbers from `low` to `high` between the pixels `start` and `end`."""

    low: float
    high: float
    start: float
    end: float

    @classmethod
    def around(cls, numbers: Sequence[float], start: float, end: float) -> Self:
        """Return an axis with a little room beyond these numbers."""
        low, high = min(numbers, default=0), max(numbers, default=0)
        room = (high - low) / 16 or abs(high) / 10 or 1
        return cls(low - room, high + room, start, end)

    def __call__(self, number: float) -> float:
        return self.start + (self.end - self.start) * (number - self.low) / (self.high - self.low or 1)

    def ticks(self, most: int, is_share: bool = False, is_whole: bool = False) -> dict[float, str]:
        """Return up to about `most` round numbers on the axis, each with its label."""
        rough = max((self.high - self.low) / most, is_whole) or 1
        power = 10.0 ** floor(log10(rough))
        step = next(power * times for times in (1, 2, 5, 10) if power * times >= rough)
        places = max(0, -floor(log10(step * (100 if is_share else 1)) + 1e-9))
        numbers = (count * step for count in range(ceil(self.low / step), floor(self.high / step) + 1))
        return {number: wording.Numbers(places, is_share).one(number) for number in numbers}
