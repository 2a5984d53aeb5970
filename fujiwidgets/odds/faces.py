"""The three kinds of die. A die is written as its face, such as "Y6", and the face tells its kind."""

import re
from collections.abc import Iterable

from fujiwidgets.engine.chance import Chance
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError, quoted

Die = str
Dice = tuple[Die, ...]
Kinds = str
"""A letter for each die."""

COLOURS = {"B": "blue", "Y": "yellow", "P": "pink"}
FACES: dict[str, Dice] = {
    kind: tuple(f"{colour}{value}" for value, colour in enumerate(colours, start=1))
    for kind, colours in {"A": "BYPPYB", "B": "YPBBPY", "C": "PBYYBP"}.items()
}
KIND = {face: kind for kind, faces in FACES.items() for face in faces}
VALUE = {face: int(face[1]) for face in KIND}
FULL_SET: Kinds = "AABBCC"
MOST_DICE = 100

_COLOUR_WORD = re.compile(rf"\b({'|'.join(COLOURS.values())})[\s_-]*(?=\d)")


def kinds_of(dice: Iterable[Die]) -> Kinds:
    return "".join(sorted(KIND[die] for die in dice))


def turned(die: Die, value: int) -> Die:
    return FACES[KIND[die]][value - 1]


def roll(kinds: Iterable[str], chance: Chance) -> Dice:
    return tuple(FACES[kind][chance.below(6)] for kind in kinds)


def reroll(dice: Dice, positions: Iterable[int], chance: Chance) -> Dice:
    """Positions count from 1. Each has its own number, so what a die shows does not depend on the others."""
    fresh, chosen = roll((KIND[die] for die in dice), chance), {*positions}
    return tuple(fresh[place] if place + 1 in chosen else die for place, die in enumerate(dice))


def read_dice(typed: object, most: int = MOST_DICE) -> Dice:
    text = typed if isinstance(typed, str) else " ".join(map(str, values.items(typed, "The dice", most)))
    spaced = " ".join(values.words(text[: 40 * MOST_DICE]))
    # "yellow 6" and "Y6Y2" both come out as "y6".
    words = re.sub(r"(?<=[byp]\d)[/+-]?(?=[byp]\d)", " ", _COLOUR_WORD.sub(lambda word: word[0][0], spaced))
    dice = tuple(_read_die(number, word) for number, word in enumerate(words.split(), start=1))
    if not dice:
        raise InputError("There are no dice. Write each as a colour and a value, such as Y6 B3 P1.")
    if len(dice) > most:
        raise InputError(f"There are more than {most} dice, which is the limit.")
    return dice


def _read_die(number: int, word: str) -> Die:
    face = word.upper()
    for spelling in (face, face[::-1]):
        if spelling in KIND:
            return spelling
    if face[0] in COLOURS and face[1:].isdecimal():
        cause = "A die's value is from 1 to 6."
    else:
        cause = "Write a colour (B for blue, Y for yellow, P for pink) and a value from 1 to 6, such as Y6."
    raise InputError(f"Die {number} ({quoted(face)}) is not a die. {cause}")


def read_kinds(typed: object) -> Kinds:
    if typed == FULL_SET:
        return FULL_SET
    if not isinstance(typed, Iterable):
        raise InputError(f"kinds must be a letter for each die, such as {FULL_SET}, not {quoted(typed)}.")
    text = typed if isinstance(typed, str) else " ".join(map(str, values.items(typed, "kinds", MOST_DICE)))
    letters = "".join(values.words(text[: 40 * MOST_DICE])).upper()
    for number, letter in enumerate(letters, start=1):
        if letter not in FACES:
            raise InputError(f"Die {number} of kinds is {quoted(letter)}. A die's kind is A, B or C.")
    if not 0 < len(letters) <= MOST_DICE:
        raise InputError(f"kinds must name from 1 to {MOST_DICE} dice, a letter each, such as {FULL_SET}.")
    return "".join(sorted(letters))
