"""Parse TOML, and put its errors in terms of the slips that people make."""

import re
import tomllib

from fujiwidgets.core.errors import InputError
from fujiwidgets.core.files import syntax_advice
from fujiwidgets.core.values import Json

_SLIPS = {
    r"(?i)=\s*(true|false|yes|no)\s*$": "Write true or false, in small letters.",
    r"(?i)^\s*\[+step\]+": "Start every step with [[step]], in double brackets.",
    r"=\s*\{[^}]*$": "Keep all that is between { and } on one line.",
    r'=\s*"[^"]*".*"': "Inside a text, write ' or \\\" for a quotation mark.",
    r'=\s*"[^"]*$': "Close the text with a quote on the same line.",
    r"=\s*\[?\s*(\d*[^\W\d])": 'Put quotes around text, as in kind = "predict".',
}


def parse_toml(text: str) -> Json:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        found = re.search(r"line (\d+)", str(error))
        number = int(found[1]) if found else text.count("\n") + 1
        line = text.split("\n")[number - 1][:2000]
        slip = next((f" {advice}" for pattern, advice in _SLIPS.items() if re.search(pattern, line)), "")
        raise InputError(f"This is not valid TOML: {error}.{syntax_advice(text, number) or slip}") from None
    except (RecursionError, ValueError):
        raise InputError("This is not a lesson: it nests too deep or holds a huge number.") from None
