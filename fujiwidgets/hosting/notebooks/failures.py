"""What goes wrong in a notebook: its author is told in the terminal, and a visitor gets a plain sentence."""

import re
import sys
from typing import Any

from nbconvert.filters.ansi import strip_ansi

# Voila gives a hidden error this name too.
HIDDEN_ERROR = "ExecutionError"
APOLOGY = "Something went wrong here. Whoever runs this page can see why in the server's log."
SCREENED = ("error", "execute_input", "stream")

# A visitor may be able to cause errors at will.
_MOST_LINES = 200
_LONGEST_LINE = 400
_MARKED_LINE = re.compile(r"\A\s*(?:Cell|Input) In ?\[.*?^-*> *\d+ +(.*?)$", re.MULTILINE | re.DOTALL)


class Log:
    """The terminal, for a notebook as it is now. Its kernels meet the same faults, so each is told once."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._told: set[str] = set()

    def tell(self, text: str) -> None:
        line = "".join(each if each.isprintable() else " " for each in text[:_LONGEST_LINE])
        if line not in self._told and len(self._told) < _MOST_LINES:
            self._told.add(line)
            print(f"{self._name}: {line}", file=sys.stderr, flush=True)

    def screen(self, kind: str, content: dict[str, Any], culprit: str) -> dict[str, Any] | None:
        """Return a kernel's message as a visitor may have it, or None if they may not."""
        if kind == "error":
            self.tell(f"{culprit} raised {_describe(content)}")
            return hidden_error()
        # Warnings and logged errors quote the source, and name its files.
        is_private = kind == "execute_input" or (kind == "stream" and content.get("name") == "stderr")
        return None if is_private else content


def hidden_error() -> dict[str, Any]:
    return {"ename": HIDDEN_ERROR, "evalue": "", "traceback": [APOLOGY]}


def _describe(error: dict[str, Any]) -> str:
    """Name an error, with the last of the notebook's own lines that led to it."""
    frames = (_MARKED_LINE.match(strip_ansi(frame)) for frame in reversed(error["traceback"]))  # type: ignore[no-untyped-call]
    place = next((f" at `{frame[1].strip()}`" for frame in frames if frame), "")
    return f"{error['ename']}{place}: {error['evalue']}".removesuffix(": ")
