"""A table of columns as a pandas frame, as CSV, or as aligned text."""

import csv
import io
import os
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from math import isnan
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from fujiwidgets.inputs.characters import normalised
from fujiwidgets.lab import wording

if TYPE_CHECKING:
    import pandas as pd

Table = Mapping[str, Any]
"""For each column's name, a list or a NumPy array."""

_ROWS_AT_A_TIME = 10_000


class Tabled(ABC):
    """Something whose figures make one table."""

    _index: ClassVar[str | None] = None
    """The column that names the rows of a frame."""

    @abstractmethod
    def _table(self) -> Table: ...

    def to_frame(self) -> "pd.DataFrame":
        """A pandas frame, with a row for each game of a run, setting of a sweep, or bot of a tournament."""
        return _as_frame(self._table(), self._index)

    def to_csv(self, path: str | os.PathLike[str] | None = None) -> str | None:
        """Write the same table as CSV, with true and false as 1 and 0. Without a path, give its text."""
        return _as_csv(self._table(), path)


def _as_frame(table: Table, index: str | None) -> "pd.DataFrame":
    try:
        import pandas as pd
    except ImportError:
        raise ImportError(wording.NEEDS_PANDAS) from None
    frame = pd.DataFrame(table)
    return frame if index is None else frame.set_index(index)


def _as_csv(table: Table, path: str | os.PathLike[str] | None) -> str | None:
    """Write a table to a file, or without a path, return its text."""
    rows = len(next(iter(table.values())))
    with io.StringIO() if path is None else Path(path).open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(map(_cell, table))
        for start in range(0, rows, _ROWS_AT_A_TIME):
            part = (_cells(column[start : start + _ROWS_AT_A_TIME]) for column in table.values())
            writer.writerows(zip(*part, strict=True))
        return file.getvalue() if isinstance(file, io.StringIO) else None


def as_text(rows: Sequence[Sequence[str]]) -> list[str]:
    """Return a line for each row, with the columns lined up."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def _cells(column: Any) -> list[object]:
    if isinstance(column, list):
        return [*map(_cell, column)]
    cells: list[object] = (column.astype("b") if column.dtype == bool else column).tolist()
    return cells


def _cell(value: object) -> object:
    """Return a value as it is written. Text that a spreadsheet would run as a formula gains an apostrophe."""
    if isinstance(value, float) and isnan(value):
        return ""
    if not isinstance(value, str):
        return int(value) if isinstance(value, bool) else value
    # In some countries Excel starts a new cell at a semicolon.
    parts = wording.printable(value).split(";")
    starts = (normalised("NFKC", part).lstrip(' "')[:1] for part in parts)
    return ";".join("'" * (start in {*"=+-@"}) + part for part, start in zip(parts, starts, strict=True))
