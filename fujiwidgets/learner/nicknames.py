"""What a learner may be called."""

import unicodedata

from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.learner import wording

LONGEST_NICKNAME = 24
_JOINERS = "\u200c\u200d"


def read_nickname(nickname: object) -> str:
    composed = unicodedata.normalize("NFC", nickname) if isinstance(nickname, str) else nickname
    name = values.text(composed, "A nickname", LONGEST_NICKNAME)
    kinds = {unicodedata.category(letter) for letter in name if letter not in _JOINERS}
    if not kinds or kinds & {"Cc", "Cf", "Cs"}:
        raise InputError(wording.BAD_NICKNAME)
    return name


def folded(name: str) -> str:
    """The same for two names that read alike."""
    return unicodedata.normalize("NFKC", name).casefold()


def may_be_one(name: str, other: str) -> bool:
    """Whether two nicknames could be one person's, as "Ann" and "ann smith" could. A blank fits all."""
    words, others = {*folded(name).split()}, {*folded(other).split()}
    return words <= others or others <= words
