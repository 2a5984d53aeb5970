"""A still picture of a view, for notebooks. It needs no script and no stylesheet."""

from typing import TYPE_CHECKING

from fujiwidgets.core.seats import NAMES, Seat
from fujiwidgets.games.flush import wording
from fujiwidgets.games.flush.state import Card

if TYPE_CHECKING:
    from fujiwidgets.games.flush.view import FlushView

_COLUMN = 104
_HAND_STEP = 58
_GOLD = "#f2c14e"
_PALE = "#c9d8ee"


def picture(view: "FlushView") -> str:
    width = max(view.players * _COLUMN, len(view.hand) * _HAND_STEP) + 24
    height = 262 if view.hand else 158
    parts = [f'<rect width="{width}" height="{height}" rx="16" fill="#213e65"/>']
    for seat in range(view.players):
        parts += _seat(view, seat, width // 2 + (2 * seat + 1 - view.players) * _COLUMN // 2)
    if view.seat is not None and view.hand:
        parts.append(_label(width // 2, 170, wording.HAND_OF.format(name=NAMES[view.seat]), 12, _PALE))
        for place, card in enumerate(view.hand):
            parts.append(_card(width // 2 + (2 * place + 1 - len(view.hand)) * _HAND_STEP // 2, 178, card))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" viewBox="0 0 {width} {height}" '
        'style="max-width:100%" font-family="system-ui,sans-serif" font-weight="700" text-anchor="middle">'
        f"<title>{wording.describe_table(view.table)}</title>{''.join(parts)}</svg>"
    )


def _seat(view: "FlushView", seat: Seat, x: int) -> list[str]:
    card = view.table[seat]
    marked = seat == view.to_move or seat in view.winners
    if seat in view.winners:
        status = wording.TAG_WINS
    elif card:
        status = wording.TAG_WORTH.format(worth=view.worths[seat]) if view.worths[seat] != card else ""
    else:
        status = wording.TAG_TO_PLAY if marked else ""
    slot = f'<rect x="{x - 25}" y="56" width="50" height="70" rx="7" fill="#1a3253"/>'
    return [
        _label(x, 28, NAMES[seat], 15, _GOLD if marked else "#fff"),
        _label(x, 45, wording.SEAT_HOLDS.format(seat=seat, count=view.hand_sizes[seat]), 10, _PALE),
        _card(x, 56, card) if card else slot,
        _label(x, 144, status, 12, _GOLD) if status else "",
    ]


def _label(x: int, y: int, text: object, size: int, colour: str) -> str:
    return f'<text x="{x}" y="{y}" font-size="{size}" fill="{colour}">{text}</text>'


def _card(x: int, y: int, card: Card) -> str:
    ink = f"hsl({(card * 47 + 126) % 360},60%,33%)"
    return (
        f'<rect x="{x - 25}" y="{y}" width="50" height="70" rx="7" fill="#fffdf7"/>'
        f'<path d="M{x - 21} {y + 67}q12-5 17-17h8q5 12 17 17z" fill="{ink}"/>'
        + _label(x, y + 37, card, 27, ink)
    )
