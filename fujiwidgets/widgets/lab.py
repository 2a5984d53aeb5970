"""The lab as a widget."""

from typing import Any

import traitlets

from fujiwidgets.games import find_spec, specs
from fujiwidgets.lab.results import Results
from fujiwidgets.lab.run import Run
from fujiwidgets.lab.studio.runs import Runs
from fujiwidgets.learner.learner import Learner
from fujiwidgets.screens.lab.game_lab import LabScreen
from fujiwidgets.widgets.base import ScreenWidget
from fujiwidgets.widgets.stills import Still, lab_still


class Lab(ScreenWidget):
    """Design a version of a game and test it, with no code. Designs are kept in the browser."""

    results = traitlets.Tuple(read_only=True, help="The rival's results and the design's, once a test ends.")

    def __init__(self, game: str | None = None, seed: int | None = None, **traits: Any) -> None:
        learner, spec = Learner(), next(iter(specs().values())) if game is None else find_spec(game)
        self._screen = LabScreen(spec, learner, Runs(), seed)
        self._published: list[Run] = []
        super().__init__(self._screen, learner.store, ("game", "seed"), traits)

    def __repr__(self) -> str:
        return f"Lab({self._screen.spec.name!r})"

    def _publish(self) -> None:
        if (studio := self._screen.studio) and studio.played and studio.played is not self._published:
            self._published = studio.played
            self.set_trait("results", tuple(map(Results, studio.played)))

    def _still(self) -> Still:
        return lab_still(self._screen)
