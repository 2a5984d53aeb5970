"""The errors that a user's input can cause, and the helpers that word them."""

import difflib
import reprlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager


class InputError(ValueError):
    """Something a person wrote is wrong. The message names the cause and the place."""


class UnknownOption(InputError, TypeError):
    """Also a TypeError, which is what Python raises for an unknown keyword."""


class IllegalMove(InputError):
    """A refused move. `rule` is the id of the rule that refuses it."""

    def __init__(self, message: str, rule: str) -> None:
        super().__init__(message)
        self.rule = rule

    def __reduce__(self) -> tuple[type["IllegalMove"], tuple[str, str]]:
        return type(self), (str(self), self.rule)


_SHORT = reprlib.Repr()
_SHORT.maxstring = 70


def quoted(value: object) -> str:
    """A user's value, cut short enough to stand in a message."""
    if isinstance(value, int) and value.bit_length() > 200:
        return "a huge number"
    return _SHORT.repr(value)


def unknown(what: str, name: object, known: Iterable[str]) -> str:
    """A sentence about a name that does not exist, with the nearest one that does."""
    names = list(known)
    nearest = difflib.get_close_matches(name[:80].lower(), names, n=1) if isinstance(name, str) else []
    advice = f"Did you mean {nearest[0]!r}?" if nearest else f"Choose from: {', '.join(names)}."
    return f"Unknown {what} {quoted(name)}. {advice}"


@contextmanager
def within(place: str) -> Iterator[None]:
    """Put the name of a file, step or move in front of any input error raised inside."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from None
