"""Rolled dice as a page gets them. Import it only under `TYPE_CHECKING`, as `fujiwidgets.wire` explains."""

from collections.abc import Sequence
from typing import TypedDict


class DiceRow(TypedDict):
    owner: str
    dice: Sequence[str]
    worths: Sequence[int]
    total: int


class DiceRun(TypedDict):
    """One run of an experiment with dice."""

    symbol: str
    rows: Sequence[DiceRow]
