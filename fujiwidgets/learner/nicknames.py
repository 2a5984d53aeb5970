"""Check and compare learners' nicknames."""

import unicodedata

from fujiwidgets.inputs import values
from fujiwidgets.inputs.characters import normalised
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.learner import wording

LONGEST_NICKNAME = 24
_JOINERS = "\u200c\u200d"


def read_nickname(nickname: object) -> str:
    """Return a nickname as it is stored. The limit on its length applies to that form."""
    composed = normalised("NFC", nickname) if isinstance(nickname, str) else nickname
    name = values.text(composed, "A nickname", LONGEST_NICKNAME)
    kinds = {unicodedata.category(letter) for letter in name if letter not in _JOINERS}
    if not kinds or kinds & {"Cc", "Cf", "Cs"}:
        raise InputError(wording.BAD_NICKNAME)
    return name


def folded(name: str) -> str:
    """Return a form for comparing names, which ignores letter case and character width."""
    return normalised("NFKC", name).casefold()


def unaccented(name: str) -> str:
    """Return a looser form, since a name is often typed without its accents on another keyboard."""
    return "".join(letter for letter in normalised("NFD", folded(name)) if not "\u0300" <= letter <= "\u036f")


def may_be_one(name: str, other: str) -> bool:
    """Whether two nicknames could be one person's, as "Ann" and "ann smith" could. A blank fits all."""
    words, others = {*folded(name).split()}, {*folded(other).split()}
    return words <= others or others <= words
