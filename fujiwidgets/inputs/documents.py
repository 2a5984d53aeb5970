"""The JSON files that we write: each names its format and version."""

import hashlib
import json
import re

from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError, quoted
from fujiwidgets.inputs.files import TOO_DEEP, check_nesting, syntax_advice, without_wrapping
from fujiwidgets.inputs.values import Json

GAME, PROGRESS = "fujiwidgets-game", "fujiwidgets-progress"

_KINDS = {GAME: "saved game", PROGRESS: "progress file"}
_WHERE_FROM = "Games are saved and opened at a table, and progress at the foot of the front page."


def read_document(text: str, format: str, newest: int) -> Json:
    what = _KINDS[format]
    data = _parse(without_wrapping(text, lambda line: not re.search(r'[{}\[\]]|":', line)))
    check_nesting(data)
    head = {key.lower(): value for key, value in data.items()} if isinstance(data, dict) else {}
    found = str(head.get("format")).lower()
    if found != format and found in _KINDS:
        raise InputError(f"This is not a {_KINDS[format]}, but a {_KINDS[found]}. {_WHERE_FROM}")
    if found != format:
        raise InputError(f'This is not a {what}: it lacks "format": "{format}".')
    # Before the keys are checked, since a newer version may have keys that this one lacks.
    values.check_version(head.get("version"), what, newest)
    assert isinstance(data, dict), "only a table has a format"
    return data


def digest(*parts: object) -> str:
    """A short name for some JSON data. Learners' records hold these, so it must never change."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True, default=str).encode()).hexdigest()[:12]


def _parse(text: str) -> object:
    if not text.strip():
        raise InputError("It is empty.")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise InputError(
            f"This is not valid JSON at line {error.lineno}, column {error.colno}: {error.msg}."
            + (syntax_advice(text, error.lineno) or " It seems to be cut short." * _is_cut_short(text))
        ) from None
    except InputError:
        raise
    except RecursionError:
        raise InputError(TOO_DEEP) from None
    except ValueError:
        raise InputError("It holds a huge number.") from None


def _is_cut_short(text: str) -> bool:
    return text.count("{") > text.count("}")


def _without_repeats(pairs: list[tuple[str, object]]) -> Json:
    table: Json = {}
    for key, value in pairs:
        if key in table:
            raise InputError(f"The key {quoted(key)} is given twice.")
        table[key] = value
    return table
