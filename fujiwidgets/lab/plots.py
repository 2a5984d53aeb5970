"""Runs and their differences as SVG panels. With no script, they serve notebooks and the lab screen alike."""

from collections import Counter
from collections.abc import Mapping, Sequence
from html import escape
from math import ceil
from typing import NamedTuple

from fujiwidgets.lab import intervals, wording
from fujiwidgets.lab.differences import Difference, decimals
from fujiwidgets.lab.run import Run
from fujiwidgets.spec import svg
from fujiwidgets.spec.lab import DECISIONS, Figure

WIDTH = 330

_COLOURS = ("#8cc0ee", svg.GOLD)
_CLEAR_CHANGE = "#ff9f85"
_LEFT, _RIGHT, _TOP = 84, 270, 40
_ROW = 13
_BINS = 24


class Panel(NamedTuple):
    """One plot: its title, its height, and its SVG elements."""

    title: str
    height: int
    parts: list[str]


def drawn(panels: Sequence[Panel], labels: Sequence[str] = ()) -> str:
    """Return an SVG picture of panels side by side, above a key that labels each run's colour."""
    height, parts = max(panel.height for panel in panels), []
    for place, panel in enumerate(panels):
        title = svg.label(WIDTH // 2, 24, panel.title, 14, "#fff")
        parts.append(f'<g transform="translate({place * WIDTH})">{title}{"".join(panel.parts)}</g>')
    for place, label in enumerate(labels):
        parts += [
            _box(16, height + 16 * place, 10, 10, _COLOURS[place]),
            _text(32, height + 16 * place + 9, label),
        ]
    description = "; ".join(panel.title for panel in panels)
    return svg.canvas(WIDTH * len(panels), height + 16 * len(labels) + 8, description, parts)


def _text(x: float, y: float, text: str, anchor: str = "start", colour: str = svg.PALE) -> str:
    style = f'font-size="12" font-weight="400" text-anchor="{anchor}" fill="{colour}"'
    return f'<text x="{x:.1f}" y="{y:.1f}" {style}>{escape(text, quote=False)}</text>'


def _box(x: float, y: float, width: float, height: float, colour: str) -> str:
    return f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" fill="{colour}"/>'


def _whisker(low: float, high: float, y: float, colour: str = "#fff") -> str:
    ends = f"M{low:.1f} {y - 3:.1f}v6m0-3H{high:.1f}m0-3v6"
    return f'<path d="{ends}" fill="none" stroke="{colour}" stroke-width="1.5"/>'


class _Bar(NamedTuple):
    length: float
    text: str
    interval: tuple[float, float] | None = None


def _bars(title: str, rows: Mapping[Figure, list[_Bar | None]]) -> Panel:
    """Draw a row for each figure, with a bar for each run that has it."""
    bars = (bar for row in rows.values() for bar in row if bar)
    longest = max((bar.interval[1] if bar.interval else bar.length for bar in bars), default=0) or 1
    scale, y, parts = (_RIGHT - _LEFT) / longest, float(_TOP), []
    for figure, row in rows.items():
        step = _ROW if row[1:] or len(rows) > 8 else 1.5 * _ROW
        parts.append(_text(_LEFT - 8, y + step * len(row) / 2 + 3, str(figure), "end"))
        for colour, bar in zip(_COLOURS, row, strict=False):
            if bar:
                length, text, interval = bar
                parts += [
                    _box(_LEFT, y, length * scale, step - 2, colour),
                    _text(WIDTH - 10, y + step / 2 + 3, text, "end", "#fff"),
                ]
                parts += (
                    [_whisker(_LEFT + interval[0] * scale, _LEFT + interval[1] * scale, y + step / 2 - 1)]
                    if interval
                    else []
                )
            y += step
        y += 5
    return Panel(title, ceil(y) + 4, parts)


def wins(runs: Sequence[Run]) -> Panel:
    """Plot each run's shares of wins, with their intervals."""

    def bar(run: Run, share: Figure) -> _Bar:
        won = sum(run.measured(share))
        rate = won / max(1, len(run))
        return _Bar(rate, f"{rate:.1%}", intervals.of_a_share(won, len(run)))

    shares = max((run.shares for run in runs), key=len)
    return _bars(
        wording.WINS_TITLE,
        {share: [bar(run, share) if share in run.shares else None for run in runs] for share in shares},
    )


def events(runs: Sequence[Run], kinds: Sequence[str]) -> Panel:
    """Plot the average count of these kinds of event in each run."""
    means = {kind: [sum(run.measured(kind)) / max(1, len(run)) for run in runs] for kind in kinds}
    return _bars(
        wording.EVENTS_TITLE,
        {kind: [_Bar(mean, f"{mean:.1f}") for mean in row] for kind, row in means.items()},
    )


def lengths(runs: Sequence[Run]) -> Panel:
    """Plot a histogram of each run's game lengths."""
    tallies = [Counter(run.measured(DECISIONS)) for run in runs]
    seen = [length for tally in tallies for length in tally] or [0]
    low, size = min(seen), ceil((max(seen) - min(seen) + 1) / _BINS)
    shares = [
        [
            sum(tally[low + size * place + extra] for extra in range(size)) / max(1, tally.total())
            for place in range(_BINS)
        ]
        for tally in tallies
    ]
    left, step, floor = 21, (WIDTH - 42) / _BINS, 150
    scale, parts = (floor - _TOP) / (max(map(max, shares)) or 1), []
    for number, (colour, heights, tally) in enumerate(zip(_COLOURS, shares, tallies, strict=False)):
        outline = "".join(f"V{floor - height * scale:.1f}h{step:.1f}" for height in heights)
        style = f'fill="{colour}" fill-opacity=".45" stroke="{colour}" stroke-width="1.5"'
        average = wording.AVERAGE.format(mean=intervals.mean(tally))
        parts += [
            f'<path d="M{left} {floor}{outline}V{floor}z" {style}/>',
            _text(WIDTH - 16, _TOP + 10 + 15 * number, average, "end", colour),
        ]
    parts += [
        _text(left + step * place, floor + 15, str(low + size * place), "middle")
        for place in range(0, _BINS + 1, 6)
    ]
    return Panel(wording.LENGTH_TITLE, floor + 26, parts)


def changes(found: Sequence[Difference], shares: Sequence[Figure]) -> Panel:
    """Plot each difference with its interval.

    The shares of wins have one scale between them. Each count has its own, since counts differ a hundredfold.
    """
    left, right, share_keys = _LEFT, _RIGHT - 16, [*map(str, shares)]
    middle, parts = (left + right) / 2, []
    # A change that has been ruled out must not look as wide as a real one.
    reach = {one.name: max(-one.low, one.high) * (8 if one.verdict == "same" else 1) for one in found}
    for place, one in enumerate(found):
        y, is_share = _TOP + 8 + 19 * place, one.name in share_keys
        scale = (right - middle) / max(
            reach[name] for name in (share_keys if is_share else [one.name]) if name in reach
        )
        colour = _CLEAR_CHANGE if one.verdict in ("higher", "lower") else svg.PALE
        unit = 100 if is_share else 1
        places = decimals(unit * (one.high - one.low))
        text = f"{unit * one.change:+z.{places}f}{wording.POINTS_SHORT * is_share}"
        parts += [
            _text(_LEFT - 8, y + 4, one.name, "end"),
            _whisker(middle + one.low * scale, middle + one.high * scale, y, colour),
            f'<circle cx="{middle + one.change * scale:.1f}" cy="{y}" r="3.5" fill="{colour}"/>',
            _text(WIDTH - 10, y + 4, text, "end", colour),
        ]
    bottom = _TOP + 19 * len(found)
    zero = [
        _box(middle - 0.5, _TOP - 2, 1, bottom - _TOP + 2, "#7f97bb"),
        _text(middle, bottom + 13, wording.NO_CHANGE, "middle"),
    ]
    return Panel(wording.DIFFERENCES_TITLE, bottom + 24, zero + parts)
