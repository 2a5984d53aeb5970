"""A still picture of a view, for notebooks."""

from fujiwidgets.engine.seats import NAMES
from fujiwidgets.engine.views import picture
from fujiwidgets.games.fuji.model.terrain import coordinates
from fujiwidgets.games.fuji.model.view import FujiView, Tile
from fujiwidgets.games.fuji.text import wording
from fujiwidgets.odds import picture as dice_picture
from fujiwidgets.spec import svg

_TILE = 68
_COLUMN = 128
_TOP = 78
_ROW_OF_DICE = 420
_INK = "#1c2233"
_GROUNDS = {"volcano": "#7a1f10", "rubble": "#8b8580", "land": "#bcd6a0", "village": "#f2dba6"}


@picture.register
def draw(view: FujiView, is_asked: bool = False) -> str:
    rows, columns = (
        max(axis) + 1 for axis in zip(*(coordinates(tile.at) for tile in view.tiles), strict=True)
    )
    width = max(columns * _TILE, view.players * _COLUMN, _ROW_OF_DICE) + 24
    summary = wording.summary(view.round, view.phase, bool(view.winners) if view.is_over else None)
    parts = [svg.label(width // 2, 68, summary, 12, svg.GOLD)]
    for seat, x in enumerate(svg.spread(view.players, _COLUMN, width)):
        colour = svg.GOLD if not is_asked and (seat in view.waiting or seat in view.winners) else "#fff"
        status = wording.SEAT_STATUS.format(seat=seat, stamina=view.stamina[seat])
        parts += [svg.name(view, seat, x, colour), svg.label(x, 45, status, 10)]
    xs = svg.spread(columns, _TILE, width)
    for tile in view.tiles:
        row, column = coordinates(tile.at)
        parts += _tile(view, tile, xs[column], _TOP + row * _TILE, is_asked)
    y = _TOP + rows * _TILE + 8
    for seat, player in enumerate(view.team):
        if player.dice:
            goal = f" \u2192 {player.destination}" if player.destination else ""
            parts.append(svg.label(width // 2 - 170, y + 22, NAMES[seat] + goal, 12))
            parts += dice_picture.row(player.dice, y, width + 80)
            y += 40
    return svg.canvas(width, y + 6, summary, parts)


def _tile(view: FujiView, tile: Tile, x: int, y: int, is_asked: bool) -> list[str]:
    burnt = tile.at in view.lava
    fill = "#d9541e" if burnt and tile.ground != "volcano" else _GROUNDS[tile.ground]
    is_next = tile.at in view.next_lava and not is_asked
    edge = ' stroke="#e2571e" stroke-width="3" stroke-dasharray="5 3"' if is_next else ""
    marks = " +" * (tile.at in view.tokens) + " !" * (tile.at in view.markers)
    here = [NAMES[seat] for seat, at in enumerate(view.positions) if at == tile.at]
    lines = [] if burnt else tile.symbol.replace(" or ", " or\n").split("\n")[:2]
    return [
        f'<rect x="{x - 32}" y="{y}" width="64" height="64" rx="8" fill="{fill}"{edge}/>',
        svg.label(x, y + 13, tile.at + marks, 10, "#fff" if burnt else _INK),
        svg.label(x, y + 31, " ".join(name if len(here) < 3 else name[0] for name in here), 12, "#a82d18"),
        *(svg.label(x, y + 46 + 11 * place, line, 9, _INK) for place, line in enumerate(lines)),
    ]
