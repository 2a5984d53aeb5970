"""What a tile asks of a die. "or" joins alternatives, and words side by side must all hold."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from fujiwidgets.inputs.errors import InputError, quoted, unknown
from fujiwidgets.odds.faces import COLOURS, KIND, VALUE, Die

LONGEST = 200
BONUS = "↻"

_LAND = """yellow or 6; yellow or 4; pink or 5; pink or 4; blue or 6; 1 or 3 ↻; 1 or 2 ↻; 2 or 4; 3 or 6;
3 or 5; even; odd; any; pink odd; blue odd; yellow odd; yellow even; pink odd or blue odd;
pink even or blue even; pink or blue; yellow or blue; blue 1-3 ↻; yellow 1-3 ↻; pink 1-3 ↻"""
_VILLAGE = "pink even; blue even; blue or 5; yellow or pink; 4 or 6; 1-3 ↻"
# Saved games depend on the order of the tiles.
LAND_TILES = tuple(text.strip() for text in _LAND.split(";"))
VILLAGE_TILES = tuple(text.strip() for text in _VILLAGE.split(";"))


def _showing(numbers: Iterable[int]) -> frozenset[Die]:
    wanted = {*numbers}
    return frozenset(face for face, value in VALUE.items() if value in wanted)


_NAMED = {
    **{name: frozenset(face for face in KIND if face[0] == letter) for letter, name in COLOURS.items()},
    "even": _showing((2, 4, 6)),
    "odd": _showing((1, 3, 5)),
    "any": frozenset(KIND),
}
WORDS = {
    **_NAMED,
    **{str(value): _showing([value]) for value in range(1, 7)},
    **{f"{low}-{high}": _showing(range(low, high + 1)) for low in range(1, 6) for high in range(low + 1, 7)},
}
"""The faces for which each word holds."""

_RANGE = re.compile(r"(?<=\d)\s*(?:[-‐–—−]|to|\.\.)\s*(?=\d)")  # noqa: RUF001 (dashes as people type them)
_COLOUR = f"(?:{'|'.join(COLOURS.values())})"
# In "1, 3 or 5" a comma can only mean "or".
_LISTED = re.compile(rf"(\d)\s*[,;]\s*(?=\d)|({_COLOUR})\s*[,;]\s*(?={_COLOUR})")
_TOKEN = re.compile(r"\d+(?:-\d+)?|[^\W\d_]+|[^\s,;&+_-]")


@dataclass(frozen=True, slots=True)
class Symbol:
    text: str
    bonus: bool
    """Whether the tile gives one more reroll."""
    alternatives: tuple[tuple[str, ...], ...] = field(compare=False)
    faces: frozenset[Die] = field(compare=False)

    def __str__(self) -> str:
        return f"{self.text} {BONUS}" if self.bonus else self.text

    def worth(self, die: Die) -> int:
        return VALUE[die] if die in self.faces else 0

    def total(self, dice: Iterable[Die]) -> int:
        return sum(VALUE[die] for die in dice if die in self.faces)


def matching(alternative: tuple[str, ...]) -> frozenset[Die]:
    return frozenset.intersection(*(WORDS[word] for word in alternative))


def read_symbol(typed: object) -> Symbol:
    text = str(typed) if type(typed) is int and 0 <= typed < 100 else typed
    if not isinstance(text, str):
        raise InputError(f"A symbol must be text, such as 'yellow or 6', not {quoted(typed)}.")
    if len(text) > LONGEST:
        raise InputError(f"The symbol is {len(text)} characters long. The limit is {LONGEST}.")
    return _parse(text)


@lru_cache(maxsize=512)
def _parse(text: str) -> Symbol:
    plain = unicodedata.normalize("NFKC", text).lower().lstrip("\ufeff")
    words = _TOKEN.findall(_LISTED.sub(lambda found: f"{found[1] or found[2]} or ", _RANGE.sub("-", plain)))
    bonus = words[-1:] in ([BONUS], ["reroll"])
    if not (words := words[:-1] if bonus else words):
        raise InputError("The symbol is empty. Write one such as 'yellow or 6' or 'pink odd'.")
    groups: list[list[str]] = [[]]
    for number, word in enumerate(words, start=1):
        if word in WORDS:
            groups[-1].append(word)
        elif word not in ("or", "/", "|", "and"):
            raise InputError(f"Word {number} of the symbol {quoted(text)}: {_fault(word)}")
        elif not groups[-1] or number == len(words):
            raise InputError(
                f"Word {number} of the symbol {quoted(text)}: {word!r} needs a word on each side."
            )
        elif word != "and":
            groups.append([])
    alternatives = tuple(map(tuple, groups))
    faces = frozenset[Die]().union(*map(matching, alternatives))
    return Symbol(" or ".join(map(" ".join, alternatives)), bonus, alternatives, faces)


def _fault(word: str) -> str:
    if word in (BONUS, "reroll"):
        return f"{word!r} belongs at the very end."
    if word[0].isdecimal():
        return f"{quoted(word)} is not on a die. Give a value from 1 to 6, or a rising range such as 1-3."
    return unknown("word", word, (*_NAMED, "or"))
