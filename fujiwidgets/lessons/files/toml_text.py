"""Parse TOML, and put its errors in terms of the slips that people make."""

import re
import tomllib

from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.files import DEEPEST_NESTING, TOO_DEEP, check_nesting, syntax_advice, without_wrapping
from fujiwidgets.inputs.values import Json

_SLIPS = {
    r"(?i)=\s*(true|false|yes|no)\s*$": "Write true or false, in small letters.",
    r"(?i)^\s*\[+step\]+": "Start every step with [[step]], in double brackets.",
    r"=\s*\{[^}]*$": "Keep all that is between { and } on one line.",
    r'=\s*"[^"]*".*"': "Inside a text, write ' or \\\" for a quotation mark.",
    r'=\s*"[^"]*$': "Close the text with a quote on the same line.",
    r"=\s*\[?\s*(\d*[^\W\d])": 'Put quotes around text, as in kind = "predict".',
    r"^(?!\s*[\w.-]+\s*=)": "If that line is a title or a note, start it with #.",
}


_MANY_DOTS = re.compile(
    rf"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){{{DEEPEST_NESTING},}}+(.?)"""
)


def parse_toml(text: str) -> Json:
    # tomllib takes quadratic time over a key with many parts.
    if any(found[1] in ("=", "]") for found in _MANY_DOTS.finditer(text)):
        raise InputError(TOO_DEEP)
    data = _parse(without_wrapping(text, _is_title))
    check_nesting(data)
    return data


def _is_title(line: str) -> bool:
    """Words alone. A key that has lost its equals sign is not one."""
    return not re.search(
        r"""[=\[\]"]|^\s*#|^\s*(version|order|game|title|objective)\b""", line, re.IGNORECASE
    )


def _parse(text: str) -> Json:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        found = re.search(r"line (\d+)", str(error))
        number = int(found[1]) if found else text.count("\n") + 1
        line = text.split("\n")[number - 1][:2000]
        slip = next((f" {advice}" for pattern, advice in _SLIPS.items() if re.search(pattern, line)), "")
        raise InputError(f"This is not valid TOML: {error}.{syntax_advice(text, number) or slip}") from None
    except RecursionError:
        raise InputError(TOO_DEEP) from None
    except ValueError:
        raise InputError("It holds a huge number.") from None
