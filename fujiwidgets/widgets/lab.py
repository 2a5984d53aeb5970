"""The lab as a widget."""

from collections.abc import Iterable
from typing import Any

import traitlets

from fujiwidgets.engine.game import AnyGame
from fujiwidgets.engine.house_rules import RuleEntry
from fujiwidgets.games import find_spec, specs
from fujiwidgets.lab.measures import Measures
from fujiwidgets.lab.results import Results
from fujiwidgets.lab.run import Run
from fujiwidgets.lab.studio.design import usual_version
from fujiwidgets.lab.studio.own_parts import NOTHING, OwnParts
from fujiwidgets.lab.studio.runs import Runs
from fujiwidgets.learner.learner import Learner
from fujiwidgets.learner.storage.store import Store
from fujiwidgets.screens.lab.game_lab import LabScreen
from fujiwidgets.widgets.base import ScreenWidget
from fujiwidgets.widgets.stills import Still, lab_still


class Lab(ScreenWidget):
    """Design a version of a game and test it, with no code. Designs are kept in the browser.

    rules: as for a game. The lab opens at a design that has them, with a switch for each of your own.
    measures: as for `simulate`. They are measured beside the usual ones.

    A browser cannot keep code, so a lab with either has designs of its own, which last as long as it does.
    """

    results = traitlets.Tuple(read_only=True, help="The rival's results and the design's, once a test ends.")

    def __init__(
        self,
        game: str | type[AnyGame] | None = None,
        seed: int | None = None,
        *,
        rules: RuleEntry | Iterable[RuleEntry] | None = None,
        measures: Measures | None = None,
        **traits: Any,
    ) -> None:
        learner, spec = Learner(), next(iter(specs().values())) if game is None else find_spec(game)
        parts = OwnParts.read(spec, usual_version(spec).options(spec), rules, measures)
        self._screen = LabScreen(spec, learner, Runs(), seed, parts)
        self._published: list[Run] = []
        # The page's storage then goes to a store that nothing reads or writes.
        store = learner.store if parts is NOTHING else Store()
        super().__init__(self._screen, store, ("game", "seed", "rules", "measures"), traits)

    def __repr__(self) -> str:
        return f"Lab({self._screen.spec.name!r})"

    def _publish(self) -> None:
        if (studio := self._screen.studio) and studio.played and studio.played is not self._published:
            self._published = studio.played
            self.set_trait("results", tuple(map(Results, studio.played)))

    def _still(self) -> Still:
        return lab_still(self._screen)
