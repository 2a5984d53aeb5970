"""The dice lab: a symbol, a row of dice, two neighbours, a growing sample, and rerolls to try."""

from fujiwidgets.engine.chance import Chance, Stream, read_seed
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.odds import faces, rerolling, trials, wording
from fujiwidgets.odds.contest import two_full_sets, winning
from fujiwidgets.odds.faces import FULL_SET, VALUE, Dice
from fujiwidgets.odds.symbols import LAND_TILES, LONGEST, VILLAGE_TILES, read_symbol
from fujiwidgets.screens.screen import Screen
from fujiwidgets.spec.sampling import Sample

FIRST_SYMBOL = LAND_TILES[0]


class DiceLabScreen(Screen):
    address = "dice"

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

    def on_symbol(self, message: Json) -> None:
        draft = str(message.get("text"))[: LONGEST + 1]
        try:
            self.set_symbol(draft)
        except InputError as error:
            self._problem = str(error)
        self._draft = draft

    def on_roll(self, message: Json) -> None:
        self.set_dice(self._rolled(range(1, len(self.dice) + 1)))
        self._roll_neighbours()

    def on_turn(self, message: Json) -> None:
        place, dice = self._position(message) - 1, [*self.dice]
        dice[place] = faces.turned(dice[place], VALUE[dice[place]] % 6 + 1)
        self.dice = tuple(dice)

    def on_pick(self, message: Json) -> None:
        self._picked = tuple(sorted({*self._picked} ^ {self._position(message)}))

    def on_allow(self, message: Json) -> None:
        self._rerolls = values.whole(
            message.get("rerolls"), "The number of rerolls", 1, rerolling.MOST_REROLLS
        )

    def on_reroll(self, message: Json) -> None:
        self.set_dice(self._rolled(self._picked))

    def on_sample(self, message: Json) -> None:
        self.sample.grow(message.get("count"), self._chance)

    def on_clear(self, message: Json) -> None:
        self._start_sample()

    def view(self) -> Json:
        symbol, dice, payoff = self.symbol, self.dice, winning(two_full_sets(self.symbol))
        best, best_chance = rerolling.best(symbol, dice, self._rerolls, payoff)
        rivals = [
            trials.shown(symbol, *entry) for entry in zip(self._rivals, wording.NEIGHBOURS, strict=True)
        ]
        return {
            "screen": "dice",
            "symbol": symbol.text,
            "draft": self._draft,
            "problem": self._problem,
            "tiles": [read_symbol(text).text for text in (*LAND_TILES, *VILLAGE_TILES)],
            "faces": [[face, face in symbol.faces] for face in sorted(VALUE)],
            "own": trials.shown(symbol, dice, wording.YOU),
            "rivals": rivals,
            "lead": symbol.total(dice) - max(row["total"] for row in rivals),
            "sample": self.sample.to_json(),
            "rerolls": self._rerolls,
            "mostRerolls": rerolling.MOST_REROLLS,
            "picked": self._picked,
            "chance": float(rerolling.prospect(symbol, dice, self._picked, self._rerolls, payoff)),
            "best": best,
            "bestChance": float(best_chance),
            "assumes": wording.ASSUMES,
        }

    def _position(self, message: Json) -> int:
        return values.whole(message.get("die"), "The die", 1, len(self.dice))

    def _rolled(self, positions: range | tuple[int, ...]) -> Dice:
        return faces.reroll(self.dice, positions, self._chance)

    def _roll_neighbours(self) -> None:
        self._rivals = [faces.roll(FULL_SET, self._chance) for _ in wording.NEIGHBOURS]

    def _start_sample(self) -> None:
        self.sample = Sample(trials.rolling(self.symbol.text, self.symbol, faces.kinds_of(self.dice)))
