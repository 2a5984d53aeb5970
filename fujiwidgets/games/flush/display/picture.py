"""A still picture of a view, for notebooks."""

from fujiwidgets.engine.seats import NAMES, Seat
from fujiwidgets.engine.views import picture
from fujiwidgets.games.flush.model.state import Card
from fujiwidgets.games.flush.model.view import FlushView
from fujiwidgets.games.flush.text import wording
from fujiwidgets.spec import svg

_HAND_STEP = 58
# The same as on the board.
_INKS = ("#8a2f6b", "#5a6b12", "#2f5aa8", "#2b7a3d", "#7446a0", "#16727f", "#b23a1e", "#a3305a", "#9a5711")


@picture.register
def draw(view: FlushView, is_asked: bool = False) -> str:
    width = max(view.players * svg.COLUMN, len(view.hand) * _HAND_STEP) + 24
    parts = []
    for seat, x in enumerate(svg.spread(view.players, svg.COLUMN, width)):
        card = view.table[seat]
        slot = f'<rect x="{x - 25}" y="56" width="50" height="70" rx="7" fill="#1a3253"/>'
        parts += [
            svg.seat(view, seat, x, view.hand_sizes[seat], is_asked),
            _card(x, 56, card) if card else slot,
            svg.label(x, 144, "" if is_asked else _status(view, seat), 12, svg.GOLD),
        ]
    if view.seat is not None and view.hand:
        parts.append(svg.hand_label(width // 2, 170, NAMES[view.seat]))
        places = svg.spread(len(view.hand), _HAND_STEP, width)
        parts += [_card(x, 178, card) for x, card in zip(places, view.hand, strict=True)]
    return svg.canvas(width, 262 if view.hand else 158, wording.describe_table(view.table), parts)


def _status(view: FlushView, seat: Seat) -> str:
    if seat in view.winners:
        return wording.TAG_WINS
    # In the middle of a move, the seat that is making it has its card down.
    if seat == view.to_move and view.table[seat] is None:
        return wording.TAG_TO_PLAY
    return (
        wording.TAG_WORTH.format(worth=view.worths[seat])
        if any(seat in group for group in view.groups)
        else ""
    )


def _card(x: int, y: int, card: Card) -> str:
    ink = _INKS[card % len(_INKS)]
    return (
        f'<rect x="{x - 25}" y="{y}" width="50" height="70" rx="7" fill="#fffdf7"/>'
        f'<path d="M{x - 21} {y + 67}q12-5 17-17h8q5 12 17 17z" fill="{ink}"/>'
        + svg.label(x, y + 37, card, 27, ink)
    )
