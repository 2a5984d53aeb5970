"""Experiments with symbol dice: each rolls them at random, and knows the exact odds of the outcome."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from fujiwidgets.engine.chance import Chance
from fujiwidgets.odds import counting, rerolling, wording
from fujiwidgets.odds.contest import two_full_sets, winning
from fujiwidgets.odds.faces import FULL_SET, Dice, Kinds, reroll, roll
from fujiwidgets.odds.symbols import Symbol
from fujiwidgets.spec.sampling import Trial, TrialResult

if TYPE_CHECKING:
    from fujiwidgets.odds.wire import DiceRow, DiceRun


def dice_row(symbol: Symbol, dice: Dice, owner: str = "") -> "DiceRow":
    """A row of dice as the page draws it."""
    worths = [symbol.worth(die) for die in dice]
    return {"owner": owner, "dice": dice, "worths": worths, "total": sum(worths)}


def rolling(label: str, symbol: Symbol, kinds: Kinds, hits: Collection[int] | None = None) -> Trial:
    """A trial whose outcome is the total of some dice on a symbol."""

    def run(chance: Chance) -> TrialResult:
        row = dice_row(symbol, roll(kinds, chance))
        return TrialResult(row["total"], _drawing(symbol, [row]))

    exact = counting.chances(counting.ways(symbol, kinds))
    axis = wording.SUM_AXIS if symbol.text == "any" else wording.TOTAL_AXIS.format(symbol=symbol.text)
    return Trial(label, axis, run, exact, hits, rolls=(symbol.text, kinds))


def facing(label: str, symbol: Symbol, dice: Dice) -> Trial:
    """A trial whose outcome is the higher neighbour's total. The player's dice stay as they are."""

    def run(chance: Chance) -> TrialResult:
        highest, rows = _neighbours(symbol, chance)
        return TrialResult(highest, _drawing(symbol, [dice_row(symbol, dice, wording.YOU), *rows]))

    exact, total = counting.chances(two_full_sets(symbol)), symbol.total(dice)
    axis = wording.RIVAL_AXIS.format(total=total)
    return Trial(label, axis, run, exact, range(total), assumes=wording.ASSUMES, rolls=symbol.text)


def contesting(label: str, symbol: Symbol, dice: Dice | None, rerolls: int) -> Trial:
    """A trial of a whole comparison, with the best rerolls. Its outcome is 1 for a win, or else 0."""
    payoff = winning(two_full_sets(symbol))

    def run(chance: Chance) -> TrialResult:
        held = dice or roll(FULL_SET, chance)
        for left in range(rerolls, 0, -1):
            held = reroll(held, rerolling.best(symbol, held, left, payoff)[0], chance)
        highest, rows = _neighbours(symbol, chance)
        own = dice_row(symbol, held, wording.YOU)
        return TrialResult(int(own["total"] > highest), _drawing(symbol, [own, *rows]))

    if dice:
        wins = rerolling.best(symbol, dice, rerolls, payoff)[1]
    else:
        wins = rerolling.before_rolling(symbol, FULL_SET, rerolls, payoff)
    names = dict(enumerate(wording.RESULTS))
    return Trial(label, wording.RESULT_AXIS, run, {0: 1 - wins, 1: wins}, (1,), names, wording.ASSUMES)


def _drawing(symbol: Symbol, rows: "list[DiceRow]") -> "DiceRun":
    return {"symbol": symbol.text, "rows": rows}


def _neighbours(symbol: Symbol, chance: Chance) -> "tuple[int, list[DiceRow]]":
    rows = [dice_row(symbol, roll(FULL_SET, chance), owner) for owner in wording.NEIGHBOURS]
    return max(row["total"] for row in rows), rows
