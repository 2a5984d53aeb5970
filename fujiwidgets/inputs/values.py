"""Read numbers, names, lists and tables as people write them, or say what is wrong."""

import operator
import re
from collections.abc import Collection, Iterable, Mapping
from typing import Any, SupportsIndex

from fujiwidgets.inputs.characters import fold, normalised
from fujiwidgets.inputs.errors import InputError, UnknownOption, quoted, unknown

Json = dict[str, Any]
"""A table that has come from a user or a page, and has not been checked yet."""

_ENTRY = re.compile(r"[^\s,;|\uff0c\uff1b\uff5c\u3001\uff64\u060c]+")
# A full stop never groups digits here, since "1.000" is one in some countries and a thousand in others.
_WHOLE_NUMBER = re.compile(
    r"""[+-]?(?:
        \d{1,30}
        | [1-9]\d{0,2} (?P<mark>[,_'’ ]) \d{3} (?:(?P=mark)\d{3}){0,8}
        | [1-9]\d? (?:,\d\d){1,12} ,\d{3}  # 1,00,000, as in India
    )""",
    re.ASCII | re.VERBOSE,
)


def words(text: str) -> list[str]:
    """Return the words of a text, in lower case. Step ids are made from these, so they must never change."""
    return re.findall(r"[^\s,;|]+", normalised("NFKC", text).lower())


def entries(text: str) -> list[str]:
    """Split a typed list at its spaces, commas, semicolons and bars. Each entry stays as it was typed."""
    return _ENTRY.findall(text)


def unboxed(value: object) -> object:
    """Return the Python value of a NumPy scalar, and any other value as it is."""
    item = getattr(value, "item", None)
    return item() if callable(item) and getattr(value, "shape", None) == () else value


def as_whole(value: object) -> int | None:
    """Return the whole number that a value stands for, or None. Text may group its digits, as in "1,000"."""
    if type(value) is int:
        return value
    value = unboxed(value)
    if isinstance(value, bool):
        return None
    if isinstance(value, float):
        return int(value) if value.is_integer() else None
    if isinstance(value, str):
        plain = fold(value).strip()
        return int(re.sub(r"[^\d-]", "", plain)) if _WHOLE_NUMBER.fullmatch(plain) else None
    try:
        return operator.index(value) if isinstance(value, SupportsIndex) else None
    except TypeError:  # A NumPy array offers __index__ and then refuses it.
        return None


def whole(value: object, what: str, low: int, high: int) -> int:
    """Read a whole number from `low` to `high`. `what` names it in the message."""
    number = as_whole(value)
    if number is None or not low <= number <= high:
        raise InputError(f"{what} must be a whole number from {low} to {high}, not {quoted(value)}.")
    return number


def text(value: object, what: str, longest: int) -> str:
    """Read text that is not blank, with each run of spaces and line breaks as one space."""
    if not isinstance(value, str) or not value.strip():
        raise InputError(f"{what} must be some text, not {quoted(value)}.")
    folded = " ".join(value.split())
    if len(folded) > longest:
        raise InputError(f"{what} is {len(folded)} characters long. The limit is {longest}.")
    return folded


def flag(value: object, what: str) -> bool:
    """Read True or False, or either as text."""
    if word := spelled(value, ("true", "false")):
        return word == "true"
    if not isinstance(truth := unboxed(value), bool):
        raise InputError(f"{what} must be true or false, not {quoted(value)}.")
    return truth


def _plain(name: str) -> str:
    return re.sub(r"[\s_-]+", "-", fold(name).strip())


def spelled(value: object, known: Collection[str]) -> str | None:
    """Return the known name that a value spells, or None."""
    if not isinstance(value, str):
        return None
    if value in known:
        return str(value)
    plain = _plain(value)
    return next((name for name in known if _plain(name) == plain), None)


def one_of(value: object, what: str, known: Collection[str]) -> str:
    """Read a known name, in any letter case and with spaces, hyphens or underscores."""
    name = spelled(value, known)
    if name is None:
        raise InputError(unknown(what, value, known))
    return name


def items(value: object, what: str, most: int) -> list[Any]:
    """Read a list of at most `most` entries. Text is split into its entries."""
    value = entries(value) if isinstance(value, str) else unboxed(value)
    if isinstance(value, Mapping | bytes) or not isinstance(value, Iterable):
        raise InputError(f"{what} must be a list, not {quoted(value)}.")
    found = [item for _, item in zip(range(most + 1), value, strict=False)]
    if len(found) > most:
        raise InputError(f"{what} has more than {most} entries, which is the limit.")
    return found


def one_or_more(value: object, what: str, most: int) -> list[Any]:
    """Read a list, or a single number as a list of one."""
    return items([value] if isinstance(unboxed(value), int) else value, what, most)


def hands(value: object, counts: range) -> list[Any]:
    """Read a list with one hand for each player. `counts` are the possible numbers of players."""
    if isinstance(value, str):
        raise InputError("hands must be a list with one hand for each seat, not a single text.")
    found = items(value, "hands", 1000)
    if len(found) not in counts:
        raise InputError(
            f"This game needs {counts[0]} to {counts[-1]} players, one hand each, and hands has {len(found)}."
        )
    return found


def keyed(value: object, what: str, known: Collection[str], required: Collection[str] = ()) -> Json:
    """Read a table whose keys are all known, and return it with them spelt properly. `what` names a key."""
    if not isinstance(value, Mapping):
        raise InputError(f"Expected a table of {what}s, not {quoted(value)}.")
    table: Json = {}
    for key, entry in value.items():
        name = spelled(key, known)
        if name is None:
            raise UnknownOption(unknown(what, key, known))
        if name in table:
            raise InputError(f"The {what} {name!r} is given twice.")
        table[name] = entry
    for name in required:
        if name not in table:
            raise InputError(f"The {what} {name!r} is missing.")
    return table


def check_version(value: object, what: str, newest: int) -> None:
    """Refuse a file whose format is newer than this package reads."""
    if whole(value, "The version", 1, 10**6) > newest:
        raise InputError(
            f"This {what} has version {value}, and this fujiwidgets reads up to {newest}. "
            "Upgrade fujiwidgets to open it."
        )
