"""The dice lab as a widget."""

from collections.abc import Iterable
from typing import Any

import traitlets

from fujiwidgets.engine.views import View
from fujiwidgets.learner.storage.store import Store
from fujiwidgets.screens import wording
from fujiwidgets.screens.lab.dice_lab import FIRST_SYMBOL, DiceLabScreen
from fujiwidgets.widgets.base import ScreenWidget


class DiceLab(ScreenWidget):
    """Dice to roll, turn and reroll on any symbol, beside the exact odds."""

    symbol = traitlets.Any(help="The symbol's text. Assign another to change it.")
    dice = traitlets.Any(help="The dice on the table, such as ('Y6', 'B3'). Assign others to turn them.")
    total = traitlets.Int(read_only=True, help="What those dice score on the symbol.")
    sample = traitlets.Dict(read_only=True, help="How often each total has been rolled.")

    def __init__(
        self,
        symbol: str = FIRST_SYMBOL,
        dice: str | Iterable[str] | None = None,
        seed: int | None = None,
        **traits: Any,
    ) -> None:
        self._screen = DiceLabScreen(symbol, dice, seed)
        self._repeatable = dice is not None or seed is not None
        super().__init__(self._screen, Store(), ("symbol", "dice", "seed"), traits)

    def __repr__(self) -> str:
        return f"DiceLab({self._screen.symbol.text!r})"

    @traitlets.validate("symbol", "dice")
    def _assign(self, proposal: dict[str, Any]) -> object:
        name, screen = proposal["trait"].name, self._screen
        if proposal["value"] != self._shown()[name]:
            (screen.set_symbol if name == "symbol" else screen.set_dice)(proposal["value"])
            self.send(self._session.announce())
            self._publish_results()
        return self._shown()[name]

    def _shown(self) -> dict[str, object]:
        return {"symbol": self._screen.symbol.text, "dice": self._screen.dice}

    def _publish(self) -> None:
        self._publish_results()
        for name, value in self._shown().items():
            self.set_trait(name, value)

    def _publish_results(self) -> None:
        screen = self._screen
        self.set_trait("total", screen.symbol.total(screen.dice))
        self.set_trait("sample", dict(sorted(screen.sample.counts.items())))

    def _still(self) -> tuple[str, list[str], View | None]:
        # Without a seed the dice are new on every run, and a saved notebook would never match.
        lines = [wording.DICE_SCORE.format(dice=" ".join(self.dice), total=self.total)] * self._repeatable
        return wording.DICE_LAB.format(symbol=self.symbol), lines, None
