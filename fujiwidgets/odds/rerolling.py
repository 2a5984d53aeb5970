"""The best rerolls, worked back from the last one.

Only what each die adds to the total matters, so dice with the same six worths form one group. A table has an
axis for each group, and both rolling and choosing work on one axis at a time, a whole row at once. A higher
total is usually never worse, and then the dice to reroll in a group are always its lowest.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import lru_cache, partial
from itertools import chain, combinations, combinations_with_replacement, product
from operator import mul

from fujiwidgets.odds.contest import Payoff
from fujiwidgets.odds.counting import ways
from fujiwidgets.odds.faces import FACES, KIND, Dice, Kinds, kinds_of, without
from fujiwidgets.odds.symbols import Symbol

MOST_REROLLS = 4
MOST_DICE = 9

Positions = tuple[int, ...]
_Worths = tuple[int, ...]
_Rows = list[list[int]]


class _Group:
    """Some dice that score alike. What is kept of them is their worths, in ascending order."""

    def __init__(self, faces: _Worths, size: int) -> None:
        self.faces, self.size = faces, size
        worths = sorted({*faces})
        self.rolled = [*combinations_with_replacement(worths, size)]
        fewer = (combinations_with_replacement(worths, count) for count in range(size, -1, -1))
        self.kept = {kept: place for place, kept in enumerate(chain.from_iterable(fewer))}

    def roll(self, rows: _Rows) -> _Rows:
        """From a row for each whole roll to a row for each choice of dice to keep, times 6 ** size."""
        sums = dict(zip(self.rolled, rows, strict=True))
        for kept in [*self.kept][len(rows) :]:
            outcomes = (sums[tuple(sorted((*kept, worth)))] for worth in self.faces)
            sums[kept] = [*map(sum, zip(*outcomes, strict=True))]
        return [[*map((6 ** len(kept)).__mul__, row)] for kept, row in sums.items()]

    def choose(self, rises: bool, rows: _Rows) -> _Rows:
        """From a row for each choice back to a row for each whole roll, with its best choice."""
        return [
            [*map(max, *(rows[self.kept[kept]] for kept in _parts(rolled, rises)))] for rolled in self.rolled
        ]


def _parts(items: tuple[int, ...], only_ends: bool) -> Iterable[tuple[int, ...]]:
    """Return the distinct choices among some items, or only those that take the last few."""
    sizes = range(len(items) + 1)
    if only_ends:
        return [items[count:] for count in sizes]
    return {part for size in sizes for part in combinations(items, size)}


_group = lru_cache(maxsize=1024)(_Group)


@lru_cache(maxsize=2048)
def _faces(symbol: Symbol, kind: str) -> _Worths:
    return tuple(sorted(map(symbol.worth, FACES[kind])))


@lru_cache(maxsize=2048)
def _groups(symbol: Symbol, kinds: Kinds) -> tuple[_Group, ...]:
    return tuple(_group(*alike) for alike in Counter(_faces(symbol, kind) for kind in kinds).items())


def _along(table: list[int], length: int, change: Callable[[_Rows], _Rows]) -> list[int]:
    """Change the table's first axis, and move that axis to the end."""
    width = len(table) // length
    rows = change([table[start : start + width] for start in range(0, len(table), width)])
    return [*chain.from_iterable(zip(*rows, strict=True))]


@lru_cache(maxsize=128)
def _table(symbol: Symbol, kinds: Kinds, rolls: int, payoff: Payoff) -> list[int]:
    """The worth of each choice of dice to keep with so many rolls to come, times 6 ** (dice * rolls)."""
    groups = _groups(symbol, kinds)
    if rolls == 1:
        worths = [*map(payoff.at, range(sum(group.faces[-1] * group.size for group in groups) + 1))]
        table = [worths[sum(parts)] for parts in product(*([*map(sum, group.rolled)] for group in groups))]
    else:
        table = _table(symbol, kinds, rolls - 1, payoff)
        for group in groups:
            table = _along(table, len(group.kept), partial(group.choose, payoff.rises))
    for group in groups:
        table = _along(table, len(group.rolled), group.roll)
    return table


def _weight(symbol: Symbol, dice: Dice, positions: Positions, rerolls: int, payoff: Payoff) -> int:
    """The worth of rerolling these dice and going on at best, times 6 ** (dice * rerolls)."""
    kept = without(dice, positions)
    if not positions:
        return int(payoff.at(symbol.total(kept)) * 6 ** (len(dice) * rerolls))
    if rerolls == 1:
        counts = ways(symbol, kinds_of(dice[place - 1] for place in positions))
        worths = payoff.worths[symbol.total(kept) :]
        beyond = sum(counts[len(worths) :]) * payoff.worths[-1]
        return int((sum(map(mul, counts, worths)) + beyond) * 6 ** len(kept))
    kinds, index = kinds_of(dice), 0
    for group in _groups(symbol, kinds):
        worths = tuple(sorted(symbol.worth(die) for die in kept if _faces(symbol, KIND[die]) == group.faces))
        index = index * len(group.kept) + group.kept[worths]
    return _table(symbol, kinds, rerolls, payoff)[index]


def _candidate_rerolls(symbol: Symbol, dice: Dice, rises: bool) -> Iterator[Positions]:
    """Return the rerolls that could be best. If the payoff rises, they take the lowest dice of each group."""
    groups: dict[_Worths, list[int]] = {}
    for place, die in sorted(enumerate(dice, start=1), key=lambda entry: symbol.worth(entry[1])):
        groups.setdefault(_faces(symbol, KIND[die]), []).append(place)
    lowest = (_parts(tuple(reversed(places)), rises) for places in groups.values())
    return (tuple(sorted(chain.from_iterable(parts))) for parts in product(*lowest))


def prospect(symbol: Symbol, dice: Dice, positions: Positions, rerolls: int, payoff: Payoff) -> Fraction:
    """The expected payoff of rerolling these dice, and making the best of the other rerolls."""
    scale = payoff.scale * 6 ** (len(dice) * rerolls)
    return Fraction(_weight(symbol, dice, positions, rerolls, payoff), scale)


@lru_cache(maxsize=4096)
def best(symbol: Symbol, dice: Dice, rerolls: int, payoff: Payoff) -> tuple[Positions, Fraction]:
    """The best dice to reroll next, as few as possible, and the expected payoff."""
    positions = min(
        _candidate_rerolls(symbol, dice, payoff.rises) if rerolls else [()],
        key=lambda chosen: (-_weight(symbol, dice, chosen, rerolls, payoff), len(chosen), chosen),
    )
    return positions, prospect(symbol, dice, positions, rerolls, payoff)


def before_rolling(symbol: Symbol, kinds: Kinds, rerolls: int, payoff: Payoff) -> Fraction:
    """The expected payoff of dice that have not been rolled yet."""
    if rerolls:
        weight = _table(symbol, kinds, rerolls + 1, payoff)[-1]  # The last choice keeps nothing.
    else:
        weight = sum(count * payoff.at(total) for total, count in enumerate(ways(symbol, kinds)))
    return Fraction(weight, payoff.scale * 6 ** (len(kinds) * (rerolls + 1)))
