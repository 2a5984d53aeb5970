"""Learn how games work: predict, watch an exact engine play it out, and see why."""

from typing import TYPE_CHECKING

from fujiwidgets import bots, odds
from fujiwidgets.coach.review import review
from fujiwidgets.engine.hooks import Rule
from fujiwidgets.games import load
from fujiwidgets.games.daifugo.setup.game import Daifugo
from fujiwidgets.games.flush.setup.game import Flush
from fujiwidgets.games.fuji.setup.game import Fuji
from fujiwidgets.inputs.errors import IllegalMove
from fujiwidgets.lab.results import compare
from fujiwidgets.lab.simulation import SimulationError, simulate
from fujiwidgets.lab.sweeps.sweep import sweep
from fujiwidgets.lab.tournaments.tournament import tournament
from fujiwidgets.rl import env

if TYPE_CHECKING:
    from fujiwidgets.widgets import (
        Board,
        Course,
        DiceLab,
        Lab,
        LessonEditor,
        Practice,
        Replay,
        Table,
        Tutorial,
    )

__all__ = [
    "Board",
    "Course",
    "Daifugo",
    "DiceLab",
    "Flush",
    "Fuji",
    "IllegalMove",
    "Lab",
    "LessonEditor",
    "Practice",
    "Replay",
    "Rule",
    "SimulationError",
    "Table",
    "Tutorial",
    "bots",
    "compare",
    "env",
    "load",
    "odds",
    "review",
    "simulate",
    "sweep",
    "tournament",
]


def __getattr__(name: str) -> object:
    # Widgets load on first use, so the engines run where ipywidgets is slow or missing.
    if name in __all__:
        from fujiwidgets import widgets

        return getattr(widgets, name)
    raise AttributeError(f"module 'fujiwidgets' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
