"""The errors that a user's input can cause, and the helpers that word them."""

import reprlib
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial

from fujiwidgets.inputs.characters import fold


class InputError(ValueError):
    """Something a person wrote is wrong. The message names the cause and the place."""


class UnknownOption(InputError, TypeError):
    """An unknown option or key. It is also a TypeError, as Python raises for an unknown keyword."""


class IllegalMove(InputError):
    """A refused move. `rule` is the id of the rule that refuses it."""

    def __init__(self, message: str, rule: str) -> None:
        super().__init__(message)
        self.rule = rule

    def __reduce__(self) -> tuple[type["IllegalMove"], tuple[str, str]]:
        return type(self), (str(self), self.rule)


_LONGEST_QUOTE = 68


class _Quoter(reprlib.Repr):
    def repr_int(self, number: int, level: int) -> str:
        return "a huge number" if number.bit_length() > 200 else super().repr_int(number, level)

    def repr_str(self, text: str, level: int) -> str:
        """Unlike `repr`, leave backslashes and other scripts' spaces as they were typed."""
        if len(text) > _LONGEST_QUOTE:
            text = f"{text[:32]}...{text[-33:]}"
        shown = "".join(
            each if each.isprintable() or unicodedata.category(each) == "Zs" else repr(each)[1:-1]
            for each in text
        )
        return f'"{shown}"' if "'" in text and '"' not in text else f"'{shown}'"


def quoted(value: object) -> str:
    """Return a user's value as they wrote it, shortened if it is too long for a message."""
    return _Quoter().repr(str(value) if isinstance(value, str) else value)


def name_of(code: object) -> str:
    """Return what to call a user's function, class or instance. A `partial` goes by its function."""
    named = code.func if isinstance(code, partial) else code
    return str(getattr(named, "__name__", type(named).__name__))


def unknown(what: str, name: object, known: Iterable[str]) -> str:
    """Return a message about an unknown name, which suggests the nearest known one."""
    from difflib import get_close_matches  # A static site starts sooner without it.

    names = list(known)
    nearest = get_close_matches(fold(name[:80]), names, n=1) if isinstance(name, str) else []
    advice = f"Did you mean {nearest[0]!r}?" if nearest else f"Choose from: {', '.join(names)}."
    return f"Unknown {what} {quoted(name)}. {advice}"


@contextmanager
def within(place: str) -> Iterator[None]:
    """Put the name of a file, step or move in front of any input error raised inside."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from None
