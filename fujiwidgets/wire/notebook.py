"""What a notebook keeps of a widget, so that it can be drawn with no kernel."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from fujiwidgets.odds.wire import DiceRun
from fujiwidgets.wire.common import BoardView, SampleView


class StillList(TypedDict):
    title: str
    items: Sequence[str]


class StillView(TypedDict):
    screen: Literal["still"]
    title: str
    place: str
    """Where in the whole it is, such as "Step 2 of 6"."""
    isStep: bool
    say: Sequence[str]
    lists: Sequence[StillList]
    board: BoardView | None
    """It has one frame."""
    dice: NotRequired[DiceRun]
    sample: NotRequired[SampleView]


class ReplayView(TypedDict):
    screen: Literal["replay"]
    board: BoardView
    """It has the first frame alone."""
    changes: Sequence[object]
    """For each later frame, how it differs from the one before. `widgets/replay.py` gives the form."""
