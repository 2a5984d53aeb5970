"""The kinds of chart: bars, points, a line, a grid and a histogram. Each is added to a panel."""

from collections.abc import Mapping, Sequence
from math import ceil, isnan
from typing import NamedTuple

from fujiwidgets.lab.intervals import Average, Tally
from fujiwidgets.lab.plots.drawing import (
    BLUE,
    FAINT,
    INK,
    LEFT,
    LINE,
    RIGHT,
    RULED,
    Axis,
    Panel,
    text_width,
    through,
)
from fujiwidgets.lab.wording import NO_FIGURE, Numbers

_WIDEST_LABEL = 105
"""Beside wider labels a chart would be too narrow, so each then gets a line of its own."""
_ROW = 18
_PLOT_HEIGHT = 130
_BINS = 24
_SMALL = 11
_MOST_MARKED_POINTS = 25
_PALEST, _DEEPEST = (240, 244, 250), (33, 62, 101)


class Mark(NamedTuple):
    """A bar or a point, and the text at the end of its line."""

    average: Average
    text: str
    colour: str = BLUE


class Row(NamedTuple):
    label: str
    marks: Sequence[Mark]


def _ends(averages: Sequence[Average]) -> list[float]:
    return [number for average in averages for number in average if not isnan(number)]


def _label_width(labels: Sequence[str]) -> float | None:
    """Return the room that labels need beside their rows, or None if they must stand above them."""
    widest = max(map(text_width, labels), default=0)
    return widest + 8 * bool(widest) if widest <= _WIDEST_LABEL else None


def _span(rows: Sequence[Row]) -> tuple[float, float]:
    """Return the pixels between the rows' labels and their texts."""
    texts = (text_width(mark.text) for row in rows for mark in row.marks)
    return LEFT + (_label_width([row.label for row in rows]) or 0), RIGHT - max(texts, default=0) - 10


def _lay_out(panel: Panel, rows: Sequence[Row]) -> list[tuple[float, Mark]]:
    """Write the rows' labels and texts, and return the height at which each mark goes."""
    is_beside, placed = _label_width([row.label for row in rows]) is not None, []
    for label, marks in rows:
        if is_beside:
            panel.text(LEFT, panel.y + _ROW * len(marks) / 2 + 4, label)
        else:
            panel.paragraph(label)
        for mark in marks:
            panel.text(RIGHT, panel.y + _ROW / 2 + 4, mark.text, "end")
            placed += [] if isnan(mark.average.mean) else [(panel.y + _ROW / 2, mark)]
            panel.y += _ROW
        panel.y += 4
    return placed


def _upright(panel: Panel, x: float, heights: Sequence[float], colour: str, is_dashed: bool = False) -> None:
    """Draw a line down through the marks. It is in pieces, so that it crosses no label."""
    steps = "".join(f"M{x:.1f} {y - _ROW / 2:.1f}v{_ROW}" for y in heights)
    panel.path(steps, colour, 1, is_dashed)


def bars(panel: Panel, rows: Sequence[Row], longest: float = 0, reference: float | None = None) -> None:
    """Add bars from 0, with their intervals, and a dashed line at any reference.

    With `longest`, each bar lies on a track of that length.
    """
    ends = _ends([mark.average for row in rows for mark in row.marks])
    axis, placed = Axis(0, max([longest, *ends]), *_span(rows)), _lay_out(panel, rows)
    for y, ((mean, low, high), _, colour) in placed:
        if longest:
            panel.box(axis.start, y - 7, axis(longest) - axis.start, 14, RULED)
        panel.box(axis.start, y - 7, axis(mean) - axis.start, 14, colour)
        if low < high:
            panel.whisker(axis(low), axis(high), y)
    if reference is not None:
        _upright(panel, axis(reference), [y for y, _ in placed], INK, is_dashed=True)


def points(panel: Panel, rows: Sequence[Row], is_share: bool) -> None:
    """Add points with their intervals, above one scale."""
    ends = _ends([mark.average for row in rows for mark in row.marks])
    axis, placed = Axis.around(ends, *_span(rows)), _lay_out(panel, rows)
    if not placed:
        return
    for x, label in _spaced(axis, axis.ticks(5, is_share)):
        _upright(panel, x, [y for y, _ in placed], RULED)
        panel.text(x, panel.y + 10, label, "middle", FAINT)
    for y, mark in placed:
        _point(panel, axis, y, mark)
    panel.y += LINE


def changes(panel: Panel, rows: Sequence[Row], reaches: Sequence[float]) -> float:
    """Add a point a row around one line at 0, each on a scale of its own. Return where that line is."""
    start, end = _span(rows)
    placed = _lay_out(panel, rows)
    _upright(panel, (start + end) / 2, [y for y, _ in placed], FAINT)
    for (y, mark), reach in zip(placed, reaches, strict=True):
        _point(panel, Axis(-reach, reach, start, end), y, mark)
    return (start + end) / 2


def _point(panel: Panel, axis: Axis, y: float, mark: Mark) -> None:
    mean, low, high = mark.average
    if low < high:
        panel.whisker(axis(low), axis(high), y, mark.colour)
    panel.dot(axis(mean), y, mark.colour)


def _spaced(axis: Axis, ticks: Mapping[float, str]) -> list[tuple[float, str]]:
    """Return the places and labels of a level axis's ticks, leaving out any that would touch or be cut."""
    kept, edge = [], 2.0
    for number, label in ticks.items():
        x, half = axis(number), text_width(label) / 2
        if edge <= x - half and x + half <= RIGHT + LEFT - 2:
            kept.append((x, label))
            edge = x + half + 6
    return kept


def line(panel: Panel, name: str, averages: Sequence[tuple[float, Average]], is_share: bool) -> None:
    """Add a line of averages against the values of an option, in a band of their intervals."""
    known = sorted((value, average) for value, average in averages if not isnan(average.mean))
    floor = panel.y + _PLOT_HEIGHT
    up = Axis.around(_ends([average for _, average in known]), floor, panel.y)
    ticks = up.ticks(5, is_share) if known else {}
    left = LEFT + max(map(text_width, ticks.values()), default=0) + 6
    tried = sorted({value for value, _ in averages})
    across = Axis.around(tried, left, RIGHT)
    for number, label in ticks.items():
        panel.path(f"M{left:.1f} {up(number):.1f}H{RIGHT}", RULED, 1)
        panel.text(left - 6, up(number) + 4, label, "end", FAINT)
    labels = {value: str(value) for value in tried} if len(tried) <= 12 else across.ticks(6, is_whole=True)
    for x, label in _spaced(across, labels):
        panel.text(x, floor + LINE, label, "middle", FAINT)
    panel.text((left + RIGHT) / 2, floor + 2 * LINE + 1, name, "middle")
    panel.y = floor + 2 * LINE + 2

    spans = [(across(value), up(low), up(high)) for value, (_, low, high) in known if not isnan(low)]
    if spans:
        edge = [(x, low) for x, low, _ in spans] + [(x, high) for x, _, high in reversed(spans)]
        panel.area(through(edge), BLUE, 0.18)
    if known:
        panel.path(through([(across(value), up(average.mean)) for value, average in known]), BLUE, 2)
    if len(known) <= _MOST_MARKED_POINTS:
        for x, low, high in spans:
            panel.path(f"M{x - 3:.1f} {low:.1f}h6m-3 0V{high:.1f}m-3 0h6", BLUE)
        for value, average in known:
            panel.dot(across(value), up(average.mean), BLUE, 3.5)


class Side(NamedTuple):
    """The rows or the columns of a grid."""

    name: str
    labels: Sequence[str]


def grid(
    panel: Panel, rows: Side, columns: Side, cells: Sequence[Sequence[Average]], numbers: Numbers
) -> None:
    """Add a grid of averages, darker where they are higher. Columns that do not fit go on below."""
    averages = [average for row in cells for average in row]
    means = [average.mean for average in averages if not isnan(average.mean)]
    shade = Axis(min(means, default=0), max(means, default=0), 0, 1)
    means_and_ends = [_in_cell(average, numbers) for average in averages]
    # Bold letters are wider.
    widths = [max(text_width(mean) * 1.1, text_width(ends, _SMALL)) for mean, ends in means_and_ends]
    widest = max([*widths, *(text_width(label) * 1.1 for label in columns.labels)])
    beside = _label_width([rows.name, *rows.labels])
    left = LEFT + (beside or 0)
    fitting = max(1, int((RIGHT - left) // (widest + 6)))
    count = ceil(len(columns.labels) / ceil(len(columns.labels) / fitting))
    width = (RIGHT - left) / count
    for first in range(0, len(columns.labels), count):
        panel.text((left + RIGHT) / 2, panel.y + 10, columns.name, "middle", FAINT)
        for place, label in enumerate(columns.labels[first : first + count]):
            panel.text(left + width * (place + 0.5), panel.y + 26, label, "middle")
        if beside:
            panel.text(LEFT, panel.y + 26, rows.name, colour=FAINT)
        panel.y += 32
        for label, row in zip(rows.labels, cells, strict=True):
            if beside:
                panel.text(LEFT, panel.y + 22, label)
            else:
                panel.paragraph(label)
                panel.y += 2
            for place, average in enumerate(row[first : first + count]):
                _cell(panel, left + width * place, width, shade(average.mean), _in_cell(average, numbers))
            panel.y += 38
        panel.y += 4


def _in_cell(average: Average, numbers: Numbers) -> tuple[str, str]:
    return numbers.one(average.mean), numbers.ends(average)


def _cell(panel: Panel, x: float, width: float, depth: float, texts: tuple[str, str]) -> None:
    depth = 0 if isnan(depth) else depth
    # Neither dark nor white text reads well on the middle shades, so those are skipped.
    depth = depth * 0.8 if depth < 0.6 else 0.25 + depth * 0.75
    mixed = (round(pale + (deep - pale) * depth) for pale, deep in zip(_PALEST, _DEEPEST, strict=True))
    panel.box(x + 1, panel.y, width - 2, 36, f"#{bytes(mixed).hex()}")
    colour = INK if depth < 0.6 else "#fff"
    panel.text(x + width / 2, panel.y + 16, texts[0], "middle", colour, is_bold=True)
    panel.text(x + width / 2, panel.y + 30, texts[1], "middle", colour, _SMALL)


def histogram(panel: Panel, tallies: Sequence[tuple[Tally, str]], is_share: bool) -> None:
    """Add the spread of some numbers, for each tally in its colour."""
    seen = [value for tally, _ in tallies for value in tally]
    if not seen:
        panel.paragraph(NO_FIGURE, FAINT)
        return
    low, high, is_whole = min(seen), max(seen), all(value % 1 == 0 for value in seen)
    if is_whole:
        size = ceil((high - low + 1) / _BINS)
        low, count = low - 0.5, ceil((high - low + 1) / size)
    else:
        size, count = (high - low or abs(high)) / _BINS, _BINS
        low -= size * (_BINS - 1) / 2 if high == low else 0
    shares = [[0.0] * count for _ in tallies]
    for heights, (tally, _) in zip(shares, tallies, strict=True):
        games = sum(tally.values())
        for value, times in tally.items():
            heights[min(count - 1, int((value - low) / size))] += times / games
    floor = panel.y + _PLOT_HEIGHT - 40
    across, up = Axis(low, low + size * count, LEFT, RIGHT), Axis(0, max(map(max, shares)), floor, panel.y)
    for heights, (_, colour) in zip(shares, tallies, strict=True):
        steps = "".join(f"V{up(height):.1f}h{(RIGHT - LEFT) / count:.2f}" for height in heights)
        panel.area(outline := f"M{LEFT} {floor:.1f}{steps}V{floor:.1f}", colour, 0.35)
        panel.path(outline, colour)
    panel.path(f"M{LEFT} {floor:.1f}H{RIGHT}", FAINT, 1)
    for x, label in _spaced(across, across.ticks(7, is_share, is_whole)):
        panel.path(f"M{x:.1f} {floor:.1f}v3", FAINT, 1)
        panel.text(x, floor + LINE + 1, label, "middle", FAINT)
    panel.y = floor + LINE + 5
