"""What lets a move and its text stand for each other: `move == "pass"` and `"pass" in moves`."""

from collections.abc import Iterable
from typing import Any, TypeVar

from fujiwidgets.inputs.errors import InputError

M = TypeVar("M")


class WrittenMove:
    """A move that is equal to its own text. `_write` must give different moves different texts."""

    __slots__ = ("_text",)
    _text: str

    def _write(self) -> str:
        raise NotImplementedError

    def __str__(self) -> str:
        try:
            return self._text
        except AttributeError:
            # Written only when it is needed, since most moves are listed and never looked at.
            object.__setattr__(self, "_text", text := self._write())
            return text

    def __eq__(self, other: object) -> bool:
        if type(other) is type(self) or isinstance(other, str):
            return self is other or str(self) == str(other)
        return NotImplemented

    def __hash__(self) -> int:
        return hash(str(self))


class LegalMoves(tuple[M, ...]):
    """A seat's moves. `in` takes text too, in any spelling that `play` would take."""

    __slots__ = ()

    @staticmethod
    def _readings(text: str) -> Iterable[Any]:
        """Return the moves that a text could mean, or raise InputError."""
        raise NotImplementedError

    def __contains__(self, move: object) -> bool:
        try:
            return any(map(super().__contains__, self._readings(move) if isinstance(move, str) else [move]))
        except InputError:
            return False
