"""Split a lesson's text into statements, so that one can change while all others stay as they were typed."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from fujiwidgets.inputs.files import tidy
from fujiwidgets.lessons.files.toml_text import unwrapped

KeyPath = tuple[str | int, ...]
"""The keys and list places that lead to a value."""

STEP = "step"
OWN_SPELLING = "feedback"
"""The one table whose keys are the author's words, so that their letter case is kept."""

_TOKEN = re.compile(
    r'''"""(?:[^\\]|\\.)*?"{3,5}|\'\'\'.*?\'{3,5}|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|\#[^\n]*|[\[\]{}=\n]''',
    re.DOTALL,
)
_LINE = re.compile(r"[^\r\n]*(?:\r*\n|\r)|[^\r\n]+")


@dataclass(slots=True, eq=False)
class Statement:
    """A header, a key with its value, or a note: a comment, a blank line or a line of title."""

    text: str
    role: Literal["header", "value", "note"]
    path: KeyPath = ()
    step: int | None = None
    """The `[[step]]` that it moves with, if any."""
    keys: list[str] = field(default_factory=list)
    """The keys of its path, in the letter case that they were typed in."""


def proper(path: KeyPath, key: str) -> str:
    """Return a key as a draft spells it, inside the table at `path`."""
    return key if OWN_SPELLING in path else key.strip().lower()


def comments_in(text: str) -> list[str]:
    return [token for token in _TOKEN.findall(tidy(text)) if token.startswith("#")]


def value_begins(text: str) -> int:
    """Return the offset just after a statement's equals sign."""
    return next(token.end() for token in _TOKEN.finditer(text) if token[0] == "=")


def split(text: str) -> list[Statement]:
    """Return the statements of a text that is known to parse. Joined, they are that text."""
    lines, statements = _LINE.findall(text), list[Statement]()
    table: KeyPath = ()
    outer: list[str] = []
    lengths: dict[KeyPath, int] = {}
    first = 0
    for plain in _pieces(unwrapped(tidy(text))):
        last = first + plain.count("\n")
        typed, first, plain = "".join(lines[first:last]), last, plain.strip()
        if not plain or plain.startswith("#"):
            statements += [Statement(typed, "note")] * bool(typed)
            continue
        if plain.startswith("["):
            table, outer = _table_of(plain, lengths), [*_keys(plain)]
            statement = Statement(typed, "header", table, keys=outer)
        else:
            path, keys = table, [*_keys(f"{plain[: value_begins(plain)]} 0")]
            for key in keys:
                path += (proper(path, key),)
            statement = Statement(typed, "value", path, keys=outer + keys)
        if table[:1] == (STEP,) and table[1:] and isinstance(table[1], int):
            statement.step = table[1]
        statements.append(statement)
    _share_out_notes(statements)
    return statements


def _pieces(plain: str) -> Iterator[str]:
    start = depth = 0
    plain += "\n"
    for token in _TOKEN.finditer(plain):
        depth += (token[0] in ("[", "{")) - (token[0] in ("]", "}"))
        if token[0] == "\n" and not depth:
            yield plain[start : token.end()]
            start = token.end()


def _keys(line: str) -> Iterator[str]:
    level = tomllib.loads(line)
    while isinstance(level, dict) and level:
        ((key, level),) = level.items()
        yield key


def _table_of(header: str, lengths: dict[KeyPath, int]) -> KeyPath:
    """`lengths` counts the tables that each `[[list]]` has had so far."""
    path: KeyPath = ()
    for key in _keys(header):
        path += (lengths[path] - 1,) if path in lengths else ()
        path += (proper(path, key),)
    if not header.startswith("[["):
        return path
    lengths[path] = lengths.get(path, 0) + 1
    return (*path, lengths[path] - 1)


def _share_out_notes(statements: list[Statement]) -> None:
    """A note goes with what follows it, unless it sits right under a line and a blank line follows."""
    before: int | None = None
    notes: list[Statement] = []
    for statement in [*statements, None]:
        if statement and statement.role == "note":
            notes.append(statement)
            continue
        is_blank = [not note.text.strip() for note in notes]
        is_comment = [note.text.lstrip().startswith("#") for note in notes]
        trailing = [*is_comment, False].index(False) if any(is_blank) or not statement else 0
        after = statement.step if statement else None
        for place, note in enumerate(notes):
            note.step = (
                before if place < trailing else after if is_blank[place] or is_comment[place] else None
            )
        before, notes = after, []
