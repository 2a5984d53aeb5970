"""The lab as a widget."""

from typing import Any

import traitlets

from fujiwidgets.engine.views import View
from fujiwidgets.games import find_spec, specs
from fujiwidgets.lab.results import Results
from fujiwidgets.learner.storage.store import Store
from fujiwidgets.screens import wording
from fujiwidgets.screens.lab.game_lab import LabComparison, LabScreen
from fujiwidgets.widgets.base import ScreenWidget


class Lab(ScreenWidget):
    """Change a rule, guess its effect, and run both versions, with no code."""

    results = traitlets.Tuple(read_only=True, help="Both versions' results, once a run has ended.")

    def __init__(self, game: str | None = None, seed: int | None = None, **traits: Any) -> None:
        self._screen = LabScreen(next(iter(specs().values())) if game is None else find_spec(game), seed)
        self._published: tuple[LabComparison, int] | None = None
        super().__init__(self._screen, Store(), ("game", "seed"), traits)

    def __repr__(self) -> str:
        return f"Lab({self._screen.spec.name!r})"

    def _publish(self) -> None:
        comparison = self._screen.comparison
        if (
            comparison
            and comparison.done
            and not comparison.is_running
            and self._published != (comparison, comparison.done)
        ):
            self._published = comparison, comparison.done
            self.set_trait("results", tuple(Results(run.first(comparison.done)) for run in comparison.runs))

    def _still(self) -> tuple[str, list[str], View | None]:
        spec = self._screen.spec
        return wording.LAB.format(game=spec.title), [change.question for change in spec.lab.questions], None
