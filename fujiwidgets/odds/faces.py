"""The three kinds of die. A die is written as its face, such as "Y6", and the face tells its kind."""

import re
from collections.abc import Collection, Iterable

from fujiwidgets.engine.chance import Chance
from fujiwidgets.inputs import values
from fujiwidgets.inputs.characters import TypedText, fold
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

_LONGEST_TEXT = 40 * MOST_DICE
_COLOUR_WORD = rf"(?:{'|'.join(COLOURS.values())})(?:[\s_,]*|-|\s+-\s+)"
# A die such as "yellow 6" or "y6", which the next may follow closely, or else any other word.
_DIE = re.compile(
    rf"(?P<colour>{_COLOUR_WORD}|[byp])(?P<value>\d)(?:(?![^\s,;|])|[/+・-]?(?=(?:{_COLOUR_WORD}|[byp])\d))"
    r"|[^\s,;|]+"
)


def kinds_of(dice: Iterable[Die]) -> Kinds:
    """Return the kinds of some dice, in alphabetical order."""
    return "".join(sorted(KIND[die] for die in dice))


def turned(die: Die, value: int) -> Die:
    """Return the face that the same die shows at another value."""
    return FACES[KIND[die]][value - 1]


def without(dice: Dice, positions: Collection[int]) -> Dice:
    """Return the dice that are not at these positions, from 1."""
    return tuple(die for at, die in enumerate(dice, start=1) if at not in positions)


def roll(kinds: Iterable[str], chance: Chance) -> Dice:
    return tuple(FACES[kind][chance.below(6)] for kind in kinds)


def reroll(dice: Dice, positions: Iterable[int], chance: Chance) -> Dice:
    """Reroll the dice at these positions, from 1. A die's result does not depend on which others roll."""
    fresh, chosen = roll((KIND[die] for die in dice), chance), {*positions}
    return tuple(fresh[place] if place + 1 in chosen else die for place, die in enumerate(dice))


def read_dice(typed: object, most: int = MOST_DICE) -> Dice:
    """Read dice from text such as "Y6 B3" or "yellow 6, blue 3", or from a list of such texts."""
    text = _as_text(typed, "The dice", most)
    found = enumerate(_DIE.finditer(text.plain), start=1)
    dice = tuple(_read_die(number, match, text) for number, match in found)
    if not dice:
        raise InputError("There are no dice. Write each as a colour and a value, such as Y6 B3 P1.")
    if len(dice) > most:
        raise InputError(f"There are more than {most} dice, which is the limit.")
    return dice


def _as_text(typed: object, what: str, most: int) -> TypedText:
    text = typed if isinstance(typed, str) else " ".join(map(str, values.items(typed, what, most)))
    if len(text) > _LONGEST_TEXT:
        raise InputError(f"{what} are {len(text)} characters long. The limit is {_LONGEST_TEXT}.")
    return TypedText(text)


def _read_die(number: int, match: re.Match[str], text: TypedText) -> Die:
    face = (match["colour"][0] + match["value"] if match["colour"] else match[0]).upper()
    for spelling in (face, face[::-1]):
        if spelling in KIND:
            return spelling
    if face[0] in COLOURS and face[1:].isdecimal():
        cause = "A die's value is from 1 to 6."
    else:
        cause = "Write a colour (B for blue, Y for yellow, P for pink) and a value from 1 to 6, such as Y6."
    written = text.original(match.start(), match.end("value") if match["colour"] else match.end())
    raise InputError(f"Die {number} ({quoted(written)}) is not a die. {cause}")


def read_kinds(typed: object) -> Kinds:
    """Read a letter for each die, and return them in alphabetical order."""
    if isinstance(typed, str) and typed == FULL_SET:
        return FULL_SET
    if not isinstance(typed, Iterable):
        raise InputError(f"kinds must be a letter for each die, such as {FULL_SET}, not {quoted(typed)}.")
    written = "".join(values.entries(_as_text(typed, "kinds", MOST_DICE).typed))
    for number, letter in enumerate(filter(fold, written), start=1):
        if fold(letter).upper() not in FACES:
            raise InputError(f"Die {number} of kinds is {quoted(letter)}. A die's kind is A, B or C.")
    letters = fold(written).upper()
    if not 0 < len(letters) <= MOST_DICE:
        raise InputError(f"kinds must name from 1 to {MOST_DICE} dice, a letter each, such as {FULL_SET}.")
    return "".join(sorted(letters))
