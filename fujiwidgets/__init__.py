"""Learn how games work: predict, watch an exact engine play it out, and see why."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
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

_MODULES = ("bots", "odds")
_HOMES = {
    "Daifugo": "games.daifugo.setup.game",
    "Flush": "games.flush.setup.game",
    "Fuji": "games.fuji.setup.game",
    "IllegalMove": "inputs.errors",
    "Rule": "engine.hooks",
    "SimulationError": "lab.simulation",
    "compare": "lab.results",
    "env": "rl",
    "load": "games",
    "review": "coach.review",
    "simulate": "lab.simulation",
    "sweep": "lab.sweeps.sweep",
    "tournament": "lab.tournaments.tournament",
}
"""Every other name is a widget."""


def __getattr__(name: str) -> object:
    # Each name loads on first use. The static site has no ipywidgets, and must compile all that it imports.
    if name not in __all__:
        raise AttributeError(f"module 'fujiwidgets' has no attribute {name!r}")
    if name in _MODULES:
        return import_module(f"{__name__}.{name}")
    globals()[name] = getattr(import_module(f"{__name__}.{_HOMES.get(name, 'widgets')}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return __all__
