"""A tile's symbol says which dice count. "or" joins alternatives, and words side by side must all hold."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from fujiwidgets.inputs import values
from fujiwidgets.inputs.characters import TypedText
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

_TOKEN = re.compile(
    r"""(?P<low>\d+) \s* (?:[-~ー]|to|\.\.) \s* (?P<high>\d+)
    | (?<!\d) (?P<sign>[<>]=?|[≤≥≦≧]) \s* (?P<bound>\d+)
    | (?P<least>\d+) \+ (?![\w↻]|\s*\d)
    | \d+ (?:[._]\d+)* | [^\W\d_]+ | [^\s_]""",
    re.VERBOSE,
)
_BONUS_WORDS = (BONUS, "reroll")
_OR, _AND, _COMMAS = ("or", "/", "|"), ("and", "&"), (",", ";")
_UNCLEAR = (
    "is unclear here. Put 'or' between alternatives, as in 'blue 1 or blue 2', and write a range like 4-6."
)


@dataclass(frozen=True, slots=True)
class Symbol:
    """A tile's symbol. `text` is its standard spelling, and `faces` are the dice that count."""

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


@dataclass(frozen=True, slots=True)
class RescoredSymbol(Symbol):
    """A symbol on which a house rule says what each die adds."""

    worths: tuple[int, ...]
    """For each face, in the order of `KIND`."""

    def worth(self, die: Die) -> int:
        return self.worths[_PLACE[die]]

    def total(self, dice: Iterable[Die]) -> int:
        return sum(map(self.worth, dice))


_PLACE = {face: place for place, face in enumerate(KIND)}


def matching(alternative: tuple[str, ...]) -> frozenset[Die]:
    """Return the faces for which all of these words hold."""
    return frozenset.intersection(*(WORDS[word] for word in alternative))


def read_symbol(typed: object) -> Symbol:
    """Read a symbol as people type it. A character that could change its meaning is never skipped."""
    value = values.unboxed(typed)
    text = str(value) if type(value) is int and 0 <= value < 100 else value
    if not isinstance(text, str):
        raise InputError(f"A symbol must be text, such as 'yellow or 6', not {quoted(typed)}.")
    if len(text) > LONGEST:
        raise InputError(f"The symbol is {len(text)} characters long. The limit is {LONGEST}.")
    return _parse(text)


class _Token(NamedTuple):
    word: str
    """Its standard spelling, such as "4-6" for "4+"."""
    start: int
    end: int


@lru_cache(maxsize=512)
def _parse(typed: str) -> Symbol:
    text = TypedText(typed)
    tokens = [_Token(_spelling(match), *match.span()) for match in _TOKEN.finditer(text.plain)]
    while tokens and tokens[-1].word in _COMMAS:
        tokens.pop()
    bonus = bool(tokens) and tokens[-1].word in _BONUS_WORDS
    if not any(token.word not in _COMMAS for token in tokens[: len(tokens) - bonus]):
        raise InputError("The symbol is empty. Write one such as 'yellow or 6' or 'pink odd'.")
    alternatives = _alternatives(text, tokens, len(tokens) - bonus)
    faces = frozenset[Die]().union(*map(matching, alternatives))
    symbol = Symbol(" or ".join(map(" ".join, alternatives)), bonus, alternatives, faces)
    # A record keeps the standard spelling, which must be readable in its turn.
    if len(str(symbol)) > LONGEST:
        raise InputError(
            f"Written out, the symbol has {len(str(symbol))} characters. The limit is {LONGEST}."
        )
    return symbol


def _alternatives(text: TypedText, tokens: list[_Token], count: int) -> tuple[tuple[str, ...], ...]:
    """Sort the first `count` tokens into groups of words, of which a die must fit one."""

    def refusal(place: int, word: str) -> InputError:
        fault = _fault(word, text.original(tokens[place].start, tokens[place].end))
        return InputError(f"Word {place + 1} of the symbol {quoted(text.typed)}: {fault}")

    groups: list[list[str]] = [[]]
    # By a mark's place: the group that it holds together, or that it ends.
    joining: dict[int, int] = {}
    listing: dict[int, int] = {}
    for place, token in enumerate(tokens[:count]):
        word = _meaning_of_mark(tokens, place) if token.word in (*_COMMAS, "+", "-") else token.word
        if word in WORDS:
            groups[-1].append(word)
        elif word and not (word in (*_OR, *_AND) and groups[-1] and place + 1 < count):
            raise refusal(place, word)
        elif word not in _OR:
            joining[place] = len(groups) - 1
        else:
            if token.word in _COMMAS:
                listing[place] = len(groups) - 1
            groups.append([])
    # "pink odd, blue odd" and "1 and 2" would fit no die, so their writer meant something else.
    unclear = [
        place for place, group in joining.items() if groups[group] and not matching(tuple(groups[group]))
    ]
    # In "blue 1, 2" the colour may or may not reach past the comma.
    unclear += [place for place, group in listing.items() if len(groups[group]) + len(groups[group + 1]) > 2]
    if unclear:
        raise refusal(min(unclear), ",")
    return tuple(map(tuple, groups))


def _spelling(match: re.Match[str]) -> str:
    """Return a token's word. A comparison, such as "4+" or "<3", becomes the range of values that fit."""
    if match["low"]:
        return f"{match['low']}-{match['high']}"
    if not (number := match["least"] or match["bound"]):
        return match[0]
    bound, sign = int(number), match["sign"] or ">="
    if sign[0] in ">≥≧":
        low, high = bound + (sign == ">"), 6
    else:
        low, high = 1, bound - (sign == "<")
    if low > high or not 1 <= bound <= 6:
        return match[0]
    return str(low) if low == high else f"{low}-{high}"


def _meaning_of_mark(tokens: list[_Token], place: int) -> str:
    """Return "or" for a comma in a list, "" for a mark that only separates, and an unclear mark itself."""
    mark = tokens[place]
    if not 0 < place < len(tokens) - 1:
        return mark.word
    before, after = tokens[place - 1], tokens[place + 1]
    pair = (before.word, after.word)
    spaces = (before.end < mark.start, mark.end < after.start)
    has_colour = any(word in COLOURS.values() for word in pair)
    is_beside_a_keyword = any(word in (*_OR, *_AND, *_BONUS_WORDS) for word in pair)
    can_both_hold = all(word in WORDS for word in pair) and bool(matching(pair))
    if mark.word in _COMMAS:
        if all(word in COLOURS.values() for word in pair) or all(map(_is_value, pair)):
            return "or"
        # "pink, odd" is one group, but in "pink, 4 or 6" the comma may stand for "or".
        is_a_list = any(token.word in _OR for token in tokens) or not can_both_hold
        is_clear = is_beside_a_keyword or not is_a_list
    elif after.word in _BONUS_WORDS:
        is_clear = not _is_value(before.word) or all(spaces) or (mark.word == "-" and not any(spaces))
    elif mark.word == "+":
        # "4+blue" may mean "4 or more".
        is_clear = can_both_hold and (all(spaces) or not (any(spaces) or _is_value(before.word)))
    else:
        # "blue -3" and "even-2" may mean "except".
        is_clear = not any(spaces) and (is_beside_a_keyword or (can_both_hold and has_colour))
    return "" if is_clear or _is_unknown(after.word) else mark.word


def _is_value(word: str) -> bool:
    return word[0].isdecimal()


def _is_unknown(word: str) -> bool:
    return word[0].isalnum() and word not in (*WORDS, *_OR, *_AND, *_BONUS_WORDS)


def _fault(word: str, typed: str) -> str:
    if word in _BONUS_WORDS:
        return f"{quoted(typed)} belongs at the very end."
    if word in (*_OR, *_AND):
        return f"{quoted(typed)} needs a word on each side."
    if any(map(str.isdigit, word)):
        return f"{quoted(typed)} is not on a die. Give a value from 1 to 6, or a rising range such as 1-3."
    if word in ("not", "no", "non", "except", "but", "!", "¬"):
        return f"{quoted(typed)} cannot be used. Name the dice that count, as in 'yellow or pink'."
    return unknown("word", typed, (*_NAMED, "or")) if word.isalpha() else f"{quoted(typed)} {_UNCLEAR}"
