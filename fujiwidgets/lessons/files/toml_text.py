"""Parse TOML, and put its errors in terms of the slips that people make."""

import re
import tomllib

from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.files import DEEPEST_NESTING, HUGE_NUMBER, TOO_DEEP, check_nesting, syntax_advice
from fujiwidgets.inputs.values import Json
from fujiwidgets.inputs.wrapping import without_wrapping

LESSON_KEYS = (
    "version",
    "title",
    "game",
    "objective",
    "order",
    "misconceptions",
    "practice",
    "position",
    "step",
)

_KEY_ADVICE = 'Write a key like game = "flush". If that line is a title or a note, start it with #.'
_CUT_SHORT = "The file seems to be cut short, or else a value, a closing quote or a bracket is missing."
_LONGEST_LINE = 2000
_MOST_DOTS = 1000
"""No text and no row of a map has a longer run of dotted words."""
_SLIPS = {
    r"(?i)=\s*(true|false|yes|no)\s*$": "Write true or false, in small letters.",
    r"(?i)^\s*\[+step\]+": "Start every step with [[step]], in double brackets.",
    r"=\s*\{[^}]*$": "Keep all that is between { and } on one line.",
    r'=\s*"[^"]*".*"': "Inside a text, write ' or \\\" for a quotation mark.",
    r'=\s*"[^"]*$': "Close the text with a quote on the same line.",
    r"=\s*\[?\s*(\d*[^\W\d])": 'Put quotes around text, as in kind = "predict".',
    r"=\s*\d+(?:[, ]\d{3})+\s*$": "Write a number with digits only, such as 1000.",
    r"^\s*[\w.-]+\s*:": _KEY_ADVICE,
    r"^(?!\s*[\w.-]+\s*=)": "If that line is a title or a note, start it with #.",
}
_PLACE = re.compile(r"\(at line (\d+), column \d+\)$")
# What is left of true, false, a number, an escape or a [[step]] line.
_UNFINISHED = re.compile(
    r"(?:[=,\[] ?(?:t|tr|tru|f|fa|fal|fals|[+-])|\d[._]|\\(?:[uU]\w{0,7})?|\[\[\w+\]?) *$"
)
# Python can read such a number, but refuses to write it in decimal.
_HUGE_NUMBER = re.compile(r"[=,\[]\s*+0[xob][0-9a-fA-F_]{1000}")
_MANY_DOTS = re.compile(
    rf"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){{{DEEPEST_NESTING},}}+(.?)"""
)


def parse_toml(text: str) -> Json:
    """Parse the text of a lesson file. Its keys and values are not checked yet."""
    if _HUGE_NUMBER.search(text):
        raise InputError(HUGE_NUMBER)
    # tomllib takes quadratic time over a key with many parts, even one that it then refuses.
    if any(run[1] in ("=", "]") or run[0].count(".") > _MOST_DOTS for run in _MANY_DOTS.finditer(text)):
        raise InputError(TOO_DEEP)
    data = _parse(unwrapped(text).rstrip())
    check_nesting(data)
    return data


def unwrapped(text: str) -> str:
    """Return a lesson's text with any title lines and code fence blanked."""
    return without_wrapping(text, _is_title, LESSON_KEYS, _KEY_ADVICE)


def _is_title(line: str) -> bool:
    """Return whether a line has only words, and does not begin like TOML."""
    return not re.search(
        r"""[=\[\]"]|^\s*#|^\s*(version|order|game|title|objective)\b""", line, re.IGNORECASE
    )


def _parse(text: str) -> Json:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise InputError(_explain(str(error), text)) from None
    except RecursionError:
        raise InputError(TOO_DEEP) from None
    except ValueError:
        raise InputError(HUGE_NUMBER) from None


def _explain(error: str, text: str) -> str:
    """Return the message for one of tomllib's errors, with advice if it is a common slip."""
    lines, place = text.split("\n"), _PLACE.search(error)
    number = int(place[1]) if place else len(lines)
    if not place or (number == len(lines) and _UNFINISHED.search(lines[-1][-_LONGEST_LINE:])):
        return f"This is not valid TOML at line {number}. {_CUT_SHORT}"
    line = lines[number - 1][:_LONGEST_LINE]
    slip = next((f" {advice}" for pattern, advice in _SLIPS.items() if re.search(pattern, line)), "")
    return f"This is not valid TOML: {error}.{syntax_advice(text, number) or slip}"
