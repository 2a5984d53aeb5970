"""The JSON files that we write: each names its format and version."""

import json

from fujiwidgets.core import values
from fujiwidgets.core.errors import InputError, quoted
from fujiwidgets.core.files import syntax_advice
from fujiwidgets.core.values import Json


def read_document(text: str, what: str, format: str, newest: int) -> Json:
    data = _parse(text, what)
    head = {key.lower(): value for key, value in data.items()} if isinstance(data, dict) else {}
    if str(head.get("format")).lower() != format:
        raise InputError(f'This is not a {what}: it lacks "format": "{format}".')
    # Before the keys are checked, since a newer version may have keys that this one lacks.
    values.check_version(head.get("version"), what, newest)
    assert isinstance(data, dict), "only a table has a format"
    return data


def _parse(text: str, what: str) -> object:
    if not text.strip():
        raise InputError("It is empty.")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise InputError(
            f"This is not valid JSON at line {error.lineno}, column {error.colno}: {error.msg}."
            + syntax_advice(text, error.lineno)
        ) from None
    except InputError:
        raise
    except (RecursionError, ValueError):
        raise InputError(f"This is not a {what}: it nests too deep or holds a huge number.") from None


def _without_repeats(pairs: list[tuple[str, object]]) -> Json:
    table: Json = {}
    for key, value in pairs:
        if key in table:
            raise InputError(f"The key {quoted(key)} is given twice.")
        table[key] = value
    return table
