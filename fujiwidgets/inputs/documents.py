"""Read saved games and progress files: JSON documents that name their format and version."""

import hashlib
import json
import re

from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError, quoted
from fujiwidgets.inputs.files import HUGE_NUMBER, TOO_DEEP, check_nesting, syntax_advice
from fujiwidgets.inputs.values import Json
from fujiwidgets.inputs.wrapping import without_wrapping

GAME, PROGRESS = "fujiwidgets-game", "fujiwidgets-progress"

_KINDS = {GAME: "saved game", PROGRESS: "progress file"}
_WHERE_FROM = "Games are saved and opened at a table, and progress at the foot of the front page."
_KEYS = {
    GAME: ("format", "version", "game", "options", "seed", "moves", "seating"),
    PROGRESS: ("format", "version", "name", "id", "facts"),
}
_KEY_ADVICE = "Only what stands between { and } is read, so move it there or remove it."
# The parser's own messages are fragments. Each of these replaces those that begin with its key.
_SYNTAX_ERRORS = {
    "Expecting value": "A value is missing, or a text has no double quotes.",
    "Expecting property name": "A key in double quotes is expected there.",
    "Expecting ':'": "A colon is missing.",
    "Expecting ','": "A comma or a closing bracket is missing.",
    "Illegal trailing comma": "A comma stands before a closing bracket.",
    "Invalid control character": "A text has no closing quote, or holds a tab or a line break.",
    "Invalid \\": "A backslash begins no valid escape.",
    "Extra data": "There is more text after the end of the data.",
}
_PART_OF_A_VALUE = re.compile(r"(?i)|t|tr|tru|f|fa|fal|fals|n|nu|nul|-|\.|e[+-]?|\\|\\?u[0-9a-f]{0,4}")


def read_document(text: str, format: str, newest: int) -> Json:
    """Parse a document, and check that it has this format and a version up to `newest`."""
    what = _KINDS[format]
    data = read_json(without_wrapping(text, _is_title, _KEYS[format], _KEY_ADVICE, is_hand_written=False))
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


def read_json(text: str) -> object:
    """Parse JSON, or raise InputError with the place and the cause."""
    check_nesting(data := _parse(text))
    return data


def digest(*parts: object) -> str:
    """Return a short hash of some JSON data. Learners' records hold these, so it must never change."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True, default=str).encode()).hexdigest()[:12]


def _is_title(line: str) -> bool:
    return not re.search(r'[{}\[\]]|":', line)


def _parse(text: str) -> object:
    if not text.strip():
        raise InputError("It is empty.")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise InputError(f"This is not valid JSON at {place}. {_cause(error)}") from None
    except InputError:
        raise
    except RecursionError:
        raise InputError(TOO_DEEP) from None
    except ValueError:
        raise InputError(HUGE_NUMBER) from None


def _cause(error: json.JSONDecodeError) -> str:
    if _is_cut_short(error):
        return "It seems to be cut short. Save or copy the whole file again."
    causes = (cause for start, cause in _SYNTAX_ERRORS.items() if error.msg.startswith(start))
    return syntax_advice(error.doc, error.lineno).strip() or next(
        causes, "That character cannot stand there."
    )


def _is_cut_short(error: json.JSONDecodeError) -> bool:
    if error.msg == "Extra data" or not error.doc.lstrip().startswith(("{", "[")):
        return False
    rest = error.doc[error.pos :].rstrip()
    return error.msg.startswith("Unterminated string") or bool(_PART_OF_A_VALUE.fullmatch(rest))


def _without_repeats(pairs: list[tuple[str, object]]) -> Json:
    table: Json = {}
    for key, value in pairs:
        if key in table:
            raise InputError(f"The key {quoted(key)} is given twice.")
        table[key] = value
    return table
