"""The odds by trying everything, written from the rules and sharing no code with the package."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product

COLOURS = {
    "A": "blue yellow pink pink yellow blue",
    "B": "yellow pink blue blue pink yellow",
    "C": "pink blue yellow yellow blue pink",
}
FACES = {
    kind: [f"{colour[0].upper()}{value}" for value, colour in enumerate(colours.split(), start=1)]
    for kind, colours in COLOURS.items()
}
LOSSES = {
    1: (3, 2, 1, 0, 0, 0, 0),
    2: (4, 3, 2, 1, 0, 0, 0),
    3: (5, 4, 3, 2, 1, 0, 0),
    4: (6, 5, 4, 3, 2, 1, 0),
}


def holds(word, face):
    value = int(face[1])
    if word in ("blue", "yellow", "pink"):
        return word[0].upper() == face[0]
    if word[0].isdigit():
        return int(word[0]) <= value <= int(word[-1])
    return {"any": True, "even": value % 2 == 0, "odd": value % 2 == 1}[word]


@cache
def worth(symbol, face):
    parts = symbol.removesuffix(" ↻").split(" or ")
    return int(face[1]) if any(all(holds(word, face) for word in part.split()) for part in parts) else 0


def score(symbol, dice):
    return sum(worth(symbol, face) for face in dice)


@cache
def totals(symbol, kinds):
    counts = Counter(map(sum, product(*([worth(symbol, face) for face in FACES[kind]] for kind in kinds))))
    return {total: Fraction(count, 6 ** len(kinds)) for total, count in counts.items()}


def lost(lead, level):
    return LOSSES[level][sum(lead >= least for least in (1, 3, 5, 7, 9, 11))]


@cache
def final(symbol, total, level):
    """The chance to win, or with a level the expected loss as a negative number."""
    pairs = product(totals(symbol, "AABBCC").items(), repeat=2)
    leads = [(total - max(left, right), p * q) for (left, p), (right, q) in pairs]
    return sum(p * (-lost(lead, level) if level else lead > 0) for lead, p in leads)


def after(symbol, dice, positions, rerolls, level=None):
    if not positions:
        return final(symbol, score(symbol, dice), level)
    kinds = [next(kind for kind in FACES if face in FACES[kind]) for face in dice]
    choices = [FACES[kinds[at]] if at + 1 in positions else [face] for at, face in enumerate(dice)]
    rolls = [*product(*choices)]
    return sum(best(symbol, roll, rerolls - 1, level) for roll in rolls) / len(rolls)


@cache
def best(symbol, dice, rerolls, level=None):
    sizes = range(len(dice) + 1 if rerolls else 1)
    choices = (chosen for size in sizes for chosen in combinations(range(1, len(dice) + 1), size))
    return max(after(symbol, dice, chosen, rerolls, level) for chosen in choices)
