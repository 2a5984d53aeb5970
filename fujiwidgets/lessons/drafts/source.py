"""`Source`: a lesson file's bytes, and the same bytes with only what has been edited written anew."""

import codecs
import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from fujiwidgets.inputs.errors import InputError, quoted
from fujiwidgets.inputs.files import decode
from fujiwidgets.inputs.values import Json
from fujiwidgets.lessons.drafts import wording
from fujiwidgets.lessons.drafts.statements import STEP, KeyPath, Statement, comments_in, proper, split
from fujiwidgets.lessons.drafts.toml_values import is_same, rewritten, taken_out, write_key, write_value
from fujiwidgets.lessons.files.toml_text import parse_toml

WrittenStep = tuple[int | None, Json]
"""A step's place in the source, or None for a new one, and its table."""

_BIG_ENDIAN = {codecs.BOM_UTF32_BE: "utf-32-be", codecs.BOM_UTF16_BE: "utf-16-be"}
_WITH_MARK = {"utf-8-sig": "utf-8", "utf-16": "utf-16-le", "utf-32": "utf-32-le"}


class Source:
    def __init__(self, content: bytes = b"") -> None:
        """Raise InputError if the content is not TOML."""
        self.content = content
        self._data: Json = _spelled(parse_toml(decode(content)), ())
        self.head = {key: value for key, value in self._data.items() if key != STEP}
        found = self._data.get(STEP, [])
        # One step under [step], in single brackets, is a slip that saving mends.
        self._is_a_list = isinstance(found, list)
        self.steps: list[Json] = found if self._is_a_list else [found]
        if not all(isinstance(table, dict) for table in self.steps):
            raise InputError(wording.NOT_STEPS)

    def edited(self, head: Json, steps: Sequence[WrittenStep]) -> bytes:
        """Return the file with this data, in its own encoding and with its own line ends."""
        if self._is_a_list and is_same((head, steps), (self.head, [*enumerate(self.steps)])):
            return self.content
        encoding = self._encoding()
        whole = self.content.decode(encoding)
        body = whole.lstrip("\ufeff").rstrip("\x1a")
        text = _Text(body)
        tables = [table for _, table in steps]
        if self._is_a_list and self.steps and not text.has_step_headers():
            text.patch((), self._data, head | {STEP: tables})
        else:
            has_headers = text.has_step_headers()
            text.patch((), self.head if has_headers else self._data, head)
            text.arrange(self.steps, [(place if has_headers else None, it) for place, it in steps])
        content = ("\ufeff" * whole.startswith("\ufeff") + text.joined()).encode(encoding)
        written = Source(content)
        if not is_same((written.head, written.steps), (head, tables)):
            raise InputError(wording.CANNOT_WRITE)
        return content

    def _encoding(self) -> str:
        """Return an encoding that leaves any byte order mark in the text."""
        found = json.detect_encoding(self.content)
        marked = (name for mark, name in _BIG_ENDIAN.items() if self.content.startswith(mark))
        return next(marked, _WITH_MARK.get(found, found))


def _spelled(value: Any, path: KeyPath) -> Any:
    if isinstance(value, list):
        return [_spelled(item, path) for item in value]
    if not isinstance(value, dict):
        return value
    table = {}
    for key, entry in value.items():
        if (name := proper(path, key)) in table:
            raise InputError(wording.GIVEN_TWICE.format(key=quoted(name)))
        table[name] = _spelled(entry, (*path, name))
    return table


class _Text:
    """A file's statements, while they are being changed. None stands for a value that is not there."""

    def __init__(self, text: str) -> None:
        self._statements = split(text)
        self._line_end = "\r\n" if "\r\n" in text else "\r" if "\r" in text else "\n"

    def has_step_headers(self) -> bool:
        return any(it.step is not None for it in self._statements)

    def joined(self) -> str:
        texts = [it.text for it in self._statements]
        ended = (text if text.endswith(("\n", "\r")) else text + self._line_end for text in texts[:-1])
        return "".join((*ended, *texts[-1:]))

    def patch(self, path: KeyPath, old: Any, new: Any) -> None:
        if is_same(old, new):
            return
        inside = self._inside(path)
        if new is None:
            self._remove(inside)
        elif path and inside and inside[0].role == "value" and inside[0].path == path:
            inside[0].text = self._with_line_ends(rewritten(inside[0], old, new))
        elif isinstance(old, dict) and isinstance(new, dict) and new:
            # Adding comes first, so that a new key can stand beside one that is about to go.
            for key in (*new, *(key for key in old if key not in new)):
                self.patch((*path, key), old.get(key), new.get(key))
        elif isinstance(old, list) and isinstance(new, list) and new:
            self._patch_tables(path, old, new)
        else:
            self._remove(inside)
            self._insert(path, new)

    def arrange(self, old: Sequence[Json], steps: Sequence[WrittenStep]) -> None:
        """Edit the steps, and put them in order. Whatever is between them stays where it is."""
        for place, table in steps:
            if place is not None:
                self.patch((STEP, place), old[place], table)
        blocks = (
            self._new_step(table) if place is None else [it for it in self._statements if it.step == place]
            for place, table in steps
        )
        slots = [at for at, it in enumerate(self._statements) if it.role == "header" and it.path[2:] == ()]
        slots = [at for at in slots if self._statements[at].step is not None]
        last = slots[-1] if slots else self._end_of_data() - 1
        arranged: list[Statement] = []
        for at, statement in enumerate(self._statements):
            if statement.step is None:
                arranged.append(statement)
            elif at in slots:
                arranged += next(blocks, [])
            if at == last:
                arranged += (it for block in blocks for it in block)
        self._statements = arranged + [it for block in blocks for it in block]

    def _end_of_data(self) -> int:
        return max((at + 1 for at, it in enumerate(self._statements) if it.role != "note"), default=0)

    def _patch_tables(self, path: KeyPath, old: list[Any], new: list[Any]) -> None:
        """Edit a list whose entries each have a header, such as `[[step.settings]]`."""
        if (gone := taken_out(old, new)) is not None:
            self._remove(self._inside((*path, gone)))
        elif len(new) < len(old) or not all(isinstance(entry, dict) for entry in new):
            self._remove(self._inside(path))
            self._insert(path, new)
        else:
            for place, entry in enumerate(new):
                if place >= len(old):
                    keys = self._as_typed(path)
                    header = self._with_line_ends(f"\n[[{write_key(*keys)}]]\n")
                    self._add_after(
                        self._inside(path)[-1], Statement(header, "header", (*path, place), keys=keys)
                    )
                for key in {**entry, **(was := old[place] if place < len(old) else {})}:
                    self.patch((*path, place, key), was.get(key), entry.get(key))

    def _as_typed(self, path: KeyPath) -> list[str]:
        """Return a table's keys in the letter case of the file, to which TOML holds a new line."""
        first = self._inside(path)[0]
        return first.keys[: sum(isinstance(key, str) for key in path)]

    def _inside(self, path: KeyPath) -> list[Statement]:
        return [it for it in self._statements if it.role != "note" and it.path[: len(path)] == path]

    def _remove(self, statements: list[Statement]) -> None:
        for it in statements:
            comments = "".join(f"{comment}\n" for comment in comments_in(it.text))
            it.text, it.role, it.path = self._with_line_ends(comments), "note", ()
        self._statements = [it for it in self._statements if it.text]

    def _insert(self, path: KeyPath, value: object) -> None:
        headers = [it for it in self._statements if it.role == "header" and path[: len(it.path)] == it.path]
        header = max(headers, key=lambda it: len(it.path), default=None)
        table = header.path if header else ()
        section = [*self._section(header)]
        kin = [it for it in section if it.path[: len(path) - 1] == path[:-1]]
        outer = sum(isinstance(key, str) for key in table)
        keys = (
            [*self._as_typed(path[:-1])[outer:], path[-1]] if self._inside(path[:-1]) else path[len(table) :]
        )
        text = self._with_line_ends(f"{write_key(*map(str, keys))} = {write_value(value, may_wrap=True)}\n")
        statement = Statement(text, "value", path, keys=[*(header.keys if header else ()), *map(str, keys)])
        if before := next(reversed(kin or section), header):
            self._add_after(before, statement)
        else:
            begun = (at for at, it in enumerate(self._statements) if it.role != "note" or it.step is not None)
            self._statements.insert(next(begun, len(self._statements)), statement)

    def _section(self, header: Statement | None) -> Iterator[Statement]:
        """Yield the values under a header, or for None those above every header."""
        current = None
        for statement in self._statements:
            if statement.role == "header":
                current = statement
            elif statement.role == "value" and current is header:
                yield statement

    def _add_after(self, before: Statement, statement: Statement) -> None:
        self._statements.insert(self._statements.index(before) + 1, replace(statement, step=before.step))

    def _new_step(self, table: Json) -> list[Statement]:
        headers = (it.keys[0] for it in self._statements if it.step is not None and it.role == "header")
        lines = ["", f"[[{write_key(next(headers, STEP))}]]"]
        for key, value in table.items():
            # A position has a line for each option, since an inline table cannot be wrapped.
            is_spread = key == "position" and isinstance(value, dict) and value
            entries = [((key, name), it) for name, it in value.items()] if is_spread else [((key,), value)]
            lines += (f"{write_key(*keys)} = {write_value(it, may_wrap=True)}" for keys, it in entries)
        return [Statement(self._with_line_ends("\n".join(lines) + "\n"), "note")]

    def _with_line_ends(self, text: str) -> str:
        return text.replace("\n", self._line_end)
