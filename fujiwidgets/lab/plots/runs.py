"""The panels of one run, or of two that are compared."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import nan

from fujiwidgets.lab import intervals, wording
from fujiwidgets.lab.differences import Difference
from fujiwidgets.lab.intervals import Average
from fujiwidgets.lab.plots import charts
from fujiwidgets.lab.plots.charts import Mark, Row
from fujiwidgets.lab.plots.drawing import BLUE, FAINT, GREY, LINE, RED, Panel
from fujiwidgets.lab.run import Run
from fujiwidgets.lab.wording import Numbers
from fujiwidgets.spec.lab import DECISIONS, Figure
from fujiwidgets.spec.measures import LENGTH

_COLOURS = (BLUE, "#e0902f")


def overview(runs: Sequence[Run]) -> list[Panel]:
    """Plot each measure that all the runs have, the wins, and the lengths."""
    measures = [each for each in runs[0].plan.measures if all(each.name in run.measures for run in runs)]
    panels = [_spread(Panel(each.shown_name, wording.explained(each)), runs, each.name) for each in measures]
    panels.append(_wins(runs))
    if LENGTH not in measures:
        panels.append(_spread(Panel(wording.LENGTH_TITLE), runs, DECISIONS))
    return panels


def _wins(runs: Sequence[Run]) -> Panel:
    def mark(run: Run, share: Figure, colour: str) -> Mark:
        average = run.estimate(share) if share in run.shares else Average(nan, nan, nan)
        return Mark(average, Numbers(1, is_share=True).one(average.mean), colour)

    panel = Panel(wording.WINS_TITLE, wording.WITH_INTERVALS)
    rows = [
        Row(str(share), [mark(run, share, colour) for run, colour in zip(runs, _COLOURS, strict=False)])
        for share in max((run.shares for run in runs), key=len)
    ]
    charts.bars(panel, rows)
    if runs[1:]:
        panel.key([*zip(_COLOURS, wording.VERSIONS, strict=True)])
    return panel


def _spread(panel: Panel, runs: Sequence[Run], figure: Figure) -> Panel:
    """Plot how a figure varies from game to game, above its average in each run."""
    tallies, averages = (
        [Counter(run.measured(figure)) for run in runs],
        [run.estimate(figure) for run in runs],
    )
    numbers, colours = Numbers.suiting(averages, runs[0].is_share(figure)), _COLOURS[: len(runs)]
    if all(tally.keys() <= {0, 1} for tally in tallies):
        marks = [Mark(it, numbers.one(it.mean), colour) for it, colour in zip(averages, colours, strict=True)]
        charts.bars(panel, [Row("", marks)], longest=1)
    else:
        charts.histogram(panel, [*zip(tallies, colours, strict=True)], numbers.is_share)
    names = wording.VERSIONS if runs[1:] else [wording.AVERAGE]
    panel.key(
        [
            (colour, f"{name}: {numbers.with_interval(average)}")
            for colour, name, average in zip(colours, names, averages, strict=True)
        ]
    )
    return panel


def events(run: Run) -> Panel:
    """Plot the average count of each kind of event that has happened."""
    means = {kind: intervals.mean(Counter(run.measured(kind))) for kind in run.events}
    panel = Panel(wording.EVENTS_TITLE)
    marks = {
        kind: Mark(Average(mean, mean, mean), f"{mean:.1f}" if mean >= 0.1 else f"{mean:.1g}")
        for kind, mean in means.items()
    }
    charts.bars(panel, [Row(kind, [mark]) for kind, mark in marks.items()])
    return panel


def changes(found: Mapping[Figure, Difference], run: Run) -> Panel:
    """Plot each difference with its interval.

    The shares of wins have one scale between them. Each other figure has its own, since they differ a
    hundredfold.
    """
    # A change that has been ruled out must not look as wide as a real one.
    reaches = {key: max(-it.low, it.high) * (8 if it.verdict == "same" else 1) for key, it in found.items()}
    shares = [share for share in run.shares if share in found]
    reaches |= dict.fromkeys(shares, max(reaches[share] for share in shares))
    rows = []
    for figure, one in found.items():
        average = Average(one.change, one.low, one.high)
        text = Numbers.suiting([average], run.is_share(figure)).change(one.change)
        rows.append(Row(one.name, [Mark(average, text, RED if one.verdict in ("higher", "lower") else GREY)]))
    panel = Panel(wording.DIFFERENCES_TITLE, wording.DIFFERENCES_NOTE)
    zero = charts.changes(panel, rows, [*reaches.values()])
    panel.text(zero, panel.y + 10, wording.NO_CHANGE, "middle", FAINT)
    panel.y += LINE + 4
    panel.key([(RED, wording.CLEAR_CHANGE), (GREY, wording.NO_CLEAR_CHANGE)])
    return panel
