"""The dice lab: a symbol, a row of dice, two neighbours, a growing sample, and rerolls to try."""

from functools import partial
from typing import TYPE_CHECKING

from fujiwidgets.engine.chance import Chance, Stream, read_seed
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.odds import faces, rerolling, trials, wording
from fujiwidgets.odds.contest import two_full_sets, winning
from fujiwidgets.odds.faces import FULL_SET, VALUE, Dice
from fujiwidgets.odds.symbols import LAND_TILES, LONGEST, VILLAGE_TILES, read_symbol
from fujiwidgets.screens.routes import CourseRoute
from fujiwidgets.screens.sample_view import sample_view
from fujiwidgets.screens.screen import Screen
from fujiwidgets.spec.sampling import Sample, Trial

if TYPE_CHECKING:
    from fujiwidgets.wire.lab import DiceLabView

FIRST_SYMBOL = LAND_TILES[0]


class DiceLabScreen(Screen):
    route = CourseRoute("dice")

    def __init__(self, symbol: object = FIRST_SYMBOL, dice: object = None, seed: object = None) -> None:
        self._chance = Chance(read_seed(seed), Stream.EXPERIMENT)
        self._rerolls = 1
        self.symbol = read_symbol(symbol)
        self.dice = faces.roll(FULL_SET, self._chance)
        self._roll_neighbours()
        self._start_sample()
        self.set_symbol(symbol)
        self.set_dice(self.dice if dice is None else dice)

    def set_symbol(self, typed: object) -> None:
        symbol, earlier = read_symbol(typed), self.symbol
        self.symbol, self._draft, self._problem = symbol, symbol.text, ""
        if symbol.text != earlier.text:
            self._start_sample()

    def set_dice(self, typed: object) -> None:
        dice, earlier = faces.read_dice(typed, rerolling.MOST_DICE), self.dice
        self.dice, self._picked = dice, tuple[int, ...]()
        if faces.kinds_of(dice) != faces.kinds_of(earlier):
            self._start_sample()

    def on_symbol(self, text: str) -> None:
        draft = text[: LONGEST + 1]
        try:
            self.set_symbol(draft)
        except InputError as error:
            self._problem = str(error)
        self._draft = draft

    def on_roll(self) -> None:
        self.set_dice(self._rolled(range(1, len(self.dice) + 1)))
        self._roll_neighbours()

    def on_turn(self, die: int) -> None:
        place, dice = self._position(die) - 1, [*self.dice]
        dice[place] = faces.turned(dice[place], VALUE[dice[place]] % 6 + 1)
        self.dice = tuple(dice)

    def on_pick(self, die: int) -> None:
        self._picked = tuple(sorted({*self._picked} ^ {self._position(die)}))

    def on_allow(self, rerolls: int) -> None:
        self._rerolls = values.whole(rerolls, "The number of rerolls", 1, rerolling.MOST_REROLLS)

    def on_reroll(self) -> None:
        self.set_dice(self._rolled(self._picked))

    def on_sample(self, count: int) -> None:
        self.sample.grow(count, self._chance)

    def on_clear(self) -> None:
        self._start_sample()

    def view(self) -> "DiceLabView":
        symbol, dice, payoff = self.symbol, self.dice, winning(two_full_sets(self.symbol))
        best, best_chance = rerolling.best(symbol, dice, self._rerolls, payoff)
        rivals = [
            trials.dice_row(symbol, *entry) for entry in zip(self._rivals, wording.NEIGHBOURS, strict=True)
        ]
        return {
            "screen": "dice",
            "symbol": symbol.text,
            "draft": self._draft,
            "problem": self._problem,
            "tiles": [read_symbol(text).text for text in (*LAND_TILES, *VILLAGE_TILES)],
            "faces": [(face, face in symbol.faces) for face in sorted(VALUE)],
            "own": trials.dice_row(symbol, dice, wording.YOU),
            "rivals": rivals,
            "lead": symbol.total(dice) - max(row["total"] for row in rivals),
            "sample": sample_view(self.sample),
            "rerolls": self._rerolls,
            "mostRerolls": rerolling.MOST_REROLLS,
            "picked": self._picked,
            "chance": float(rerolling.prospect(symbol, dice, self._picked, self._rerolls, payoff)),
            "best": best,
            "bestChance": float(best_chance),
            "assumes": wording.ASSUMES,
        }

    def _position(self, die: int) -> int:
        return values.whole(die, "The die", 1, len(self.dice))

    def _rolled(self, positions: range | tuple[int, ...]) -> Dice:
        return faces.reroll(self.dice, positions, self._chance)

    def _roll_neighbours(self) -> None:
        self._rivals = [faces.roll(FULL_SET, self._chance) for _ in wording.NEIGHBOURS]

    def _start_sample(self) -> None:
        make = partial(trials.rolling, self.symbol.text, self.symbol, faces.kinds_of(self.dice))
        self.sample = Sample(Trial.made_by(make))
