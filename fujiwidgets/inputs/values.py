"""Read numbers, names, lists and tables as people write them, or say what is wrong."""

import operator
import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from typing import Any, SupportsIndex

from fujiwidgets.inputs.errors import InputError, UnknownOption, quoted, unknown

Json = dict[str, Any]


def words(text: str) -> list[str]:
    """The words of typed text, in lower case, whatever separates them."""
    return re.findall(r"[^\s,;|]+", unicodedata.normalize("NFKC", text).lower())


def as_whole(value: object) -> int | None:
    """The whole number that a value stands for, if any."""
    if isinstance(value, int):
        return None if isinstance(value, bool) else int(value)
    if isinstance(value, float):
        return int(value) if value.is_integer() else None
    if isinstance(value, str):
        return int(value) if re.fullmatch(r"\s*[+-]?\d{1,30}\s*", value, re.ASCII) else None
    try:
        return operator.index(value) if isinstance(value, SupportsIndex) else None
    except TypeError:  # A NumPy array offers __index__ and then refuses it.
        return None


def whole(value: object, what: str, low: int, high: int) -> int:
    number = as_whole(value)
    if number is None or not low <= number <= high:
        raise InputError(f"{what} must be a whole number from {low} to {high}, not {quoted(value)}.")
    return number


def text(value: object, what: str, longest: int) -> str:
    """Text that is not blank, with its line breaks and spaces folded."""
    if not isinstance(value, str) or not value.strip():
        raise InputError(f"{what} must be some text, not {quoted(value)}.")
    folded = " ".join(value.split())
    if len(folded) > longest:
        raise InputError(f"{what} is {len(folded)} characters long. The limit is {longest}.")
    return folded


def flag(value: object, what: str) -> bool:
    """True or false, also as an address spells them."""
    if word := spelled(value, ("true", "false")):
        return word == "true"
    if not isinstance(value, bool):
        raise InputError(f"{what} must be true or false, not {quoted(value)}.")
    return value


def _plain(name: str) -> str:
    return re.sub(r"[\s_-]+", "-", unicodedata.normalize("NFKC", name).strip().lower())


def spelled(value: object, known: Collection[str]) -> str | None:
    """The known name that a value stands for, if any."""
    if not isinstance(value, str):
        return None
    if value in known:
        return value
    plain = _plain(value)
    return next((name for name in known if _plain(name) == plain), None)


def one_of(value: object, what: str, known: Collection[str]) -> str:
    """A known name, in any letter case and with spaces, hyphens or underscores."""
    name = spelled(value, known)
    if name is None:
        raise InputError(unknown(what, value, known))
    return name


def items(value: object, what: str, most: int) -> list[Any]:
    """A list. Text is split into its words."""
    if isinstance(value, str):
        value = words(value)
    if isinstance(value, Mapping | bytes) or not isinstance(value, Iterable):
        raise InputError(f"{what} must be a list, not {quoted(value)}.")
    found = [item for _, item in zip(range(most + 1), value, strict=False)]
    if len(found) > most:
        raise InputError(f"{what} has more than {most} entries, which is the limit.")
    return found


def hands(value: object, counts: range) -> list[Any]:
    """One entry for each player."""
    if isinstance(value, str):
        raise InputError("hands must be a list with one hand for each seat, not a single text.")
    found = items(value, "hands", 1000)
    if len(found) not in counts:
        raise InputError(
            f"This game needs {counts[0]} to {counts[-1]} players, one hand each, and hands has {len(found)}."
        )
    return found


def keyed(value: object, what: str, known: Collection[str], required: Collection[str] = ()) -> Json:
    """A table whose keys are all known, under their proper spelling. `what` names one key."""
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
    if whole(value, "The version", 1, 10**6) > newest:
        raise InputError(
            f"This {what} has version {value}, and this fujiwidgets reads up to {newest}. "
            "Upgrade fujiwidgets to open it."
        )
