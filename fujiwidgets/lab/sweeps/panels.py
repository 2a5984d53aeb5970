"""The panels of a sweep: a line or points for one option, and a grid for more."""

from collections.abc import Mapping, Sequence
from itertools import product

from fujiwidgets.lab.intervals import Average
from fujiwidgets.lab.plots import charts
from fujiwidgets.lab.plots.charts import Mark, Row, Side
from fujiwidgets.lab.plots.drawing import FAINT, Panel, text_width
from fujiwidgets.lab.sweeps import wording
from fujiwidgets.lab.sweeps.settings import Value
from fujiwidgets.lab.wording import WITH_INTERVALS, Numbers

_WIDEST_COLUMN_LABEL = 80


def draw(
    panel: Panel, swept: Mapping[str, Sequence[Value]], averages: Sequence[Average], is_share: bool
) -> None:
    """Add one figure's average in each setting to a panel. The last option changes fastest."""
    varied = [option for option, tried in swept.items() if len(tried) > 1] or [*swept][:1]
    sides = [Side(option, [str(value.label) for value in swept[option]]) for option in varied]
    scale = [value.label for value in swept[varied[0]] if not isinstance(value.label, str | bool)]
    numbers = Numbers.suiting(averages, is_share)
    if len(varied) > 1:
        _grid(panel, sides, averages, numbers)
    elif len(scale) == len(averages):
        charts.line(panel, varied[0], [*zip(scale, averages, strict=True)], is_share)
    else:
        marks = ([Mark(average, numbers.one(average.mean))] for average in averages)
        charts.points(panel, [*map(Row, sides[0].labels, marks)], is_share)
    panel.y += 4
    panel.paragraph(wording.GRID_NOTE if len(varied) > 1 else WITH_INTERVALS, FAINT)


def _grid(panel: Panel, sides: Sequence[Side], averages: Sequence[Average], numbers: Numbers) -> None:
    """Add a grid with one option across it, and a row for each combination of the others."""
    # A row has room for a recipe's sentence, and a column has not.
    narrow = [
        place for place, it in enumerate(sides) if max(map(text_width, it.labels)) <= _WIDEST_COLUMN_LABEL
    ]
    across = narrow[-1] if narrow else len(sides) - 1
    columns, others = sides[across], [*sides[:across], *sides[across + 1 :]]
    cells: dict[tuple[int, ...], list[Average]] = {}
    for places, average in zip(product(*(range(len(it.labels)) for it in sides)), averages, strict=True):
        cells.setdefault(places[:across] + places[across + 1 :], []).append(average)
    labels = [", ".join(row) for row in product(*(side.labels for side in others))]
    rows = Side(", ".join(side.name for side in others), labels)
    heads = columns.labels if narrow else [f"#{place + 1}" for place in range(len(columns.labels))]
    charts.grid(panel, rows, Side(columns.name, heads), [*cells.values()], numbers)
    if not narrow:
        for head, label in zip(heads, columns.labels, strict=True):
            panel.paragraph(f"{head}: {label}")
