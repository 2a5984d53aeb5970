"""A still picture of a view, for notebooks."""

from fujiwidgets.engine.seats import NAMES, Seat
from fujiwidgets.engine.views import picture
from fujiwidgets.games.daifugo.model.view import DaifugoView
from fujiwidgets.games.daifugo.text import wording
from fujiwidgets.spec import svg

_STEP = 36


@picture.register
def draw(view: DaifugoView, is_asked: bool = False) -> str:
    top = view.trick[-1][1].cards if view.trick else ()
    width = max(view.players * svg.COLUMN, max(len(view.hand), len(top)) * _STEP) + 24
    parts = []
    for seat, x in enumerate(svg.spread(view.players, svg.COLUMN, width)):
        parts += [
            svg.seat(view, seat, x, view.hand_sizes[seat], is_asked),
            svg.label(x, 61, _status(view, seat), 11),
        ]
    summary = wording.describe_trick(view.trick, view.reversed)
    parts += [svg.label(width // 2, 88, summary, 12, svg.GOLD), *_row(top, 96, width)]
    if view.seat is not None and view.hand:
        parts += [svg.hand_label(width // 2, 168, NAMES[view.seat]), *_row(view.hand, 176, width)]
    return svg.canvas(width, 240 if view.hand else 160, summary, parts)


def _status(view: DaifugoView, seat: Seat) -> str:
    if seat in view.out:
        return wording.PLACES[view.out.index(seat)]
    return wording.TAG_PASSED if seat in view.passed else view.titles[seat] or ""


def _row(codes: tuple[str, ...], y: int, width: int) -> list[str]:
    parts = []
    for code, x in zip(codes, svg.spread(len(codes), _STEP, width), strict=True):
        ink = {"H": "#b3261e", "D": "#b3261e", "K": "#7446a0"}.get(code[-1], "#1c2233")
        rank, suit = ("JK", "★") if code == "JK" else (code[:-1], wording.suits(code[-1]))
        parts += [
            f'<rect x="{x - 16}" y="{y}" width="32" height="48" rx="5" fill="#fffdf7"/>',
            svg.label(x, y + 20, rank, 16, ink),
            svg.label(x, y + 40, suit, 18, ink),
        ]
    return parts
