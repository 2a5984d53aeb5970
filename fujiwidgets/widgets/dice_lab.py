"""The dice lab as a widget."""

from collections.abc import Iterable
from typing import Any

import traitlets

from fujiwidgets.learner.storage.store import Store
from fujiwidgets.screens.lab.dice_lab import FIRST_SYMBOL, DiceLabScreen
from fujiwidgets.widgets.base import ScreenWidget
from fujiwidgets.widgets.stills import Still, dice_still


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
            self._announce()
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

    def _still(self) -> Still:
        return dice_still(self._screen)

    def _printed_still(self) -> Still:
        return dice_still(self._screen, shows_dice=self._repeatable)
