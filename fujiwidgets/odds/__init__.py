"""Exact odds for symbol dice.

Chances against neighbours assume two of them, who each roll a full set once and never reroll.
"""

from collections.abc import Iterable
from fractions import Fraction

from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.odds import counting, rerolling
from fujiwidgets.odds.contest import LEVELS, Payoff, saving, two_full_sets, winning
from fujiwidgets.odds.faces import FULL_SET, Dice, kinds_of, read_dice, read_kinds
from fujiwidgets.odds.symbols import Symbol, read_symbol

__all__ = ["best_reroll", "loss", "success", "total"]

_Typed = str | Iterable[str]


def total(symbol: str, kinds: _Typed = FULL_SET) -> dict[int, Fraction]:
    """The chance of each possible total, when dice of these kinds are rolled once."""
    return counting.chances(counting.ways(read_symbol(symbol), read_kinds(kinds)))


def success(
    symbol: str, *, dice: _Typed | None = None, rerolls: int = 0, kinds: _Typed | None = None
) -> Fraction:
    """The chance to beat both neighbours, with the best rerolls.

    `dice` are faces already rolled. Without them, dice of these `kinds` (a full set) are still to be rolled.
    """
    tile = read_symbol(symbol)
    return _expect(tile, winning(two_full_sets(tile)), dice, kinds, rerolls)


def loss(
    symbol: str, *, level: int = 1, dice: _Typed | None = None, rerolls: int = 0, kinds: _Typed | None = None
) -> Fraction:
    """The expected stamina loss, with the rerolls that make it least."""
    tile, level = read_symbol(symbol), values.whole(level, "The level", LEVELS[0], LEVELS[-1])
    return -_expect(tile, saving(two_full_sets(tile), level), dice, kinds, rerolls)


def best_reroll(symbol: str, dice: _Typed, rerolls: int = 1) -> tuple[int, ...]:
    """The dice to reroll next, counted from 1, for the best chance to beat both neighbours.

    Of equally good choices it gives the one with the fewest dice, so () keeps them all.
    """
    tile, held = read_symbol(symbol), read_dice(dice)
    return rerolling.best(tile, held, _read_rerolls(rerolls, len(held)), winning(two_full_sets(tile)))[0]


def _expect(symbol: Symbol, payoff: Payoff, dice: object, kinds: object, rerolls: object) -> Fraction:
    unrolled = read_kinds(FULL_SET if kinds is None else kinds)
    if dice is None:
        return rerolling.before_rolling(symbol, unrolled, _read_rerolls(rerolls, len(unrolled)), payoff)
    held: Dice = read_dice(dice)
    if kinds is not None and kinds_of(held) != unrolled:
        raise InputError(f"Those dice are of the kinds {kinds_of(held)}, not {unrolled}. Leave kinds out.")
    return rerolling.best(symbol, held, _read_rerolls(rerolls, len(held)), payoff)[1]


def _read_rerolls(rerolls: object, dice: int) -> int:
    count = values.whole(rerolls, "The number of rerolls", 0, rerolling.MOST_REROLLS)
    if count and dice > rerolling.MOST_DICE:
        raise InputError(f"Rerolls are worked out for up to {rerolling.MOST_DICE} dice, and this is {dice}.")
    return count


def __dir__() -> list[str]:
    return __all__
