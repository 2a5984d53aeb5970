"""Write values as TOML, in the style of the shipped lessons."""

import json
import re
from collections import Counter
from collections.abc import Mapping
from typing import Any

from fujiwidgets.inputs.files import tidy
from fujiwidgets.lessons.drafts.statements import KeyPath, Statement, comments_in, proper, value_begins

_WIDEST = 100


def is_same(one: object, other: object) -> bool:
    """Unlike `==`, this tells true from 1, and finds that "nan" is itself."""
    return as_key(one) == as_key(other)


def as_key(*parts: object) -> str:
    return json.dumps(parts, sort_keys=True, default=str)


def write_key(*keys: str) -> str:
    return ".".join(key if re.fullmatch(r"[A-Za-z][\w-]*", key, re.ASCII) else _text(key) for key in keys)


def write_value(value: object, may_wrap: bool = False) -> str:
    if isinstance(value, Mapping):
        entries = ", ".join(f"{write_key(key)} = {write_value(it)}" for key, it in value.items())
        return f"{{ {entries} }}" if entries else "{}"
    if isinstance(value, list | tuple):
        items = [*map(write_value, value)]
        if may_wrap and len(", ".join(items)) > _WIDEST and not all(item.isdecimal() for item in items):
            return "[\n" + "".join(f"    {item},\n" for item in items) + "]"
        return f"[{', '.join(items)}]"
    if isinstance(value, str):
        rows = value.split("\n")
        return '"""\n' + "\n".join(_text(row)[1:-1] for row in rows) + '"""' if rows[1:] else _text(value)
    return str(value).lower() if isinstance(value, bool) else str(value)


def _text(text: str) -> str:
    # A reader takes a bare no-break space for a plain one.
    return json.dumps(text, ensure_ascii=False).replace("\x7f", r"\u007f").replace("\xa0", r"\u00a0")


def rewritten(statement: Statement, old: object, new: object) -> str:
    """Return a statement with another value. A comment that has no place left in it goes above it."""
    # Imported here, since the screens must load with no third-party package.
    import tomlkit

    text = tidy(statement.text)
    begins = value_begins(text)
    document = tomlkit.parse(f"value ={text[begins:].rstrip()}\n")
    _update(document, "value", statement.path, old, new)
    written = text[:begins] + tomlkit.dumps(document).removeprefix("value =")
    lost = Counter(comments_in(text)) - Counter(comments_in(written))
    return "".join(f"{comment}\n" for comment in lost.elements()) + written


def _update(parent: Any, key: str | int, path: KeyPath, old: object, new: object) -> None:
    """Change as little of a tomlkit item as will do."""
    import tomlkit

    item = parent[key]
    if is_same(old, new):
        return
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys() and _is_undotted(item):
        for spelling in [*item]:
            name = proper(path, spelling)
            _update(item, spelling, (*path, name), old[name], new[name])
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for place, entry in enumerate(new):
            _update(item, place, (*path, place), old[place], entry)
    elif isinstance(old, list) and isinstance(new, list) and new and "\n" in item.as_string():
        if (gone := taken_out(old, new)) is not None:
            del item[gone]
        elif is_same(old, new[: len(old)]):
            item.extend(tomlkit.value(write_value(entry)) for entry in new[len(old) :])
        else:
            parent[key] = tomlkit.value(write_value(new, may_wrap=True))
    else:
        parent[key] = tomlkit.value(write_value(new, may_wrap=key == "value"))


def _is_undotted(table: Any) -> bool:
    """tomlkit misplaces a change inside `{ a.b = 1 }`, so such a table is written anew."""
    return not any(key and key.is_dotted() for key, _ in table.value.body)


def taken_out(old: list[Any], new: list[Any]) -> int | None:
    """Return the place of the one entry without which `old` is `new`, if there is one."""
    return next((place for place in range(len(old)) if is_same(old[:place] + old[place + 1 :], new)), None)
