"""Reduce typed text to plain characters for matching, and find the original again for quoting."""

import re
import unicodedata
from functools import lru_cache
from itertools import pairwise
from typing import Literal

_VARIATION_SELECTORS = "\ufe0e\ufe0f"
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060"
_DASHES = "\u2010\u2012\u2013\u2014\u2212"
_COMMAS = "\u3001\u060c"
_PLAIN = str.maketrans(
    dict.fromkeys(_VARIATION_SELECTORS + _INVISIBLE, "")
    | dict.fromkeys(_DASHES, "-")
    | dict.fromkeys(_COMMAS, ",")
    | {"\u301c": "~"}
)
_WORD = re.compile(r"[^\s,;|]+")
_LONGEST_NAME = 1000
_PIECE = 50


def fold(text: str) -> str:
    """Return text in lower case, with ASCII for full-width forms and other scripts' digits and commas.

    Accents are decomposed, so fold both sides of a comparison.
    """
    return text.lower() if text.isascii() else "".join(_fold_each(text))


def _fold_each(text: str) -> list[str]:
    folded = [*map(_fold_character, text)]
    # Folded, the raised digit of "1²" would join its neighbour and make twelve.
    for place, (left, right) in enumerate(pairwise(text)):
        if left.isdigit() and right.isdigit() and not (left + right).isdecimal():
            folded[place : place + 2] = left, right
    return folded


@lru_cache(maxsize=4096)
def _fold_character(character: str) -> str:
    if character.isdecimal():
        return str(int(character))
    return unicodedata.normalize("NFKD", character).lower().translate(_PLAIN)


class TypedText:
    """Text as it was `typed`, and folded as `plain`. The methods take offsets into `plain`."""

    def __init__(self, typed: str) -> None:
        self.typed, self.plain = typed, fold(typed)

    def original(self, start: int, end: int) -> str:
        """Return what was typed for `plain[start:end]`."""
        if self.typed.isascii():
            return self.typed[start:end]
        sources = [place for place, folded in enumerate(_fold_each(self.typed)) for _ in folded]
        sources.append(len(self.typed))
        return self.typed[sources[start] : max(sources[end], sources[end - 1] + 1)]

    def word_at(self, offset: int) -> str:
        """Return the whole word that was typed around an offset."""
        word = next((word for word in _WORD.finditer(self.plain) if word.end() > offset), None)
        return self.original(*word.span()) if word else self.typed


def normalised(form: Literal["NFC", "NFD", "NFKC"], text: str) -> str:
    """Return `unicodedata.normalize(form, text)`, in pieces if the text is too long to be a name.

    The library takes quadratic time to sort a long run of accents.
    """
    size = _LONGEST_NAME if len(text) <= _LONGEST_NAME else _PIECE
    return "".join(unicodedata.normalize(form, text[at : at + size]) for at in range(0, len(text), size))
