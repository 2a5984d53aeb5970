"""SVG parts for a game's still picture. It needs no script or stylesheet, so saved notebooks show it."""

from fujiwidgets.engine import speech
from fujiwidgets.engine.seats import NAMES, Seat
from fujiwidgets.engine.views import View

COLUMN = 104
"""The width of one seat's column, in pixels."""
GOLD = "#f2c14e"
PALE = "#c9d8ee"


def canvas(width: int, height: int, description: str, parts: list[str]) -> str:
    """Return a whole SVG picture of these parts. `description` is its text for screen readers."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" viewBox="0 0 {width} {height}" '
        'style="max-width:100%" font-family="system-ui,sans-serif" font-weight="700" text-anchor="middle">'
        f"<title>{_escaped(description)}</title>"
        f'<rect width="{width}" height="{height}" rx="16" fill="#213e65"/>{"".join(parts)}</svg>'
    )


def spread(count: int, step: int, width: int) -> list[int]:
    """Return the x of each of `count` things, `step` apart in a centred row."""
    return [width // 2 + (2 * place + 1 - count) * step // 2 for place in range(count)]


def label(x: int, y: int, text: object, size: int, colour: str = PALE) -> str:
    """Return centred text, or nothing if it is empty."""
    words = _escaped(str(text))
    return f'<text x="{x}" y="{y}" font-size="{size}" fill="{colour}">{words}</text>' if words else ""


def seat(view: View, seat: Seat, x: int, holds: int, is_asked: bool) -> str:
    """Return a seat's name above the size of its hand. It is gold for the seat to move and for winners."""
    colour = GOLD if not is_asked and (seat == view.to_move or seat in view.winners) else "#fff"
    return name(view, seat, x, colour) + label(x, 45, speech.SEAT_HOLDS.format(seat=seat, count=holds), 10)


def name(view: View, seat: Seat, x: int, colour: str) -> str:
    """Return the heading of a seat's column."""
    words = speech.OWN_SEAT.format(name=NAMES[seat]) if seat == view.seat else NAMES[seat]
    return label(x, 28, words, 15, colour)


def hand_label(x: int, y: int, name: str) -> str:
    """Return the caption above a player's hand."""
    return label(x, y, speech.HAND_OF.format(name=name), 12)


def _escaped(text: str) -> str:
    from html import escape  # A static site draws no picture, and starts sooner without its tables.

    return escape(text, quote=False)
