"""Read a user's file as text, within the limits on size and nesting."""

import json
import re
from pathlib import Path

from fujiwidgets.inputs.errors import InputError

LARGEST_FILE = 1_000_000
DEEPEST_NESTING = 20
TOO_DEEP = f"Its lists and tables nest deeper than the limit of {DEEPEST_NESTING}."
HUGE_NUMBER = "It holds a huge number."


def read_file(path: Path, largest: int = LARGEST_FILE) -> str:
    """Return the decoded and tidied text of a file of at most `largest` bytes."""
    try:
        with path.open("rb") as file:
            data = file.read(largest + 1)
    except OSError as error:
        raise InputError(f"The file cannot be read ({error.strerror}).") from None
    except ValueError:
        raise InputError("That is not a file name.") from None
    return decode(data, largest)


def decode(data: bytes, largest: int = LARGEST_FILE) -> str:
    """Return the tidied text of bytes in UTF-8, UTF-16 or UTF-32."""
    _check_size(len(data), largest)
    if data.startswith(b"PK\x03\x04"):
        raise InputError("This is a zip or an office document. Unzip it, or save it as plain text.")
    try:
        return tidy(data.decode(json.detect_encoding(data)), largest)
    except UnicodeDecodeError as error:
        raise InputError(_why_undecodable(error)) from None


def _why_undecodable(error: UnicodeDecodeError) -> str:
    if error.encoding == "utf-8" and b"\0" in error.object:
        return "This is not a text file."
    line = _with_plain_line_ends(error.object[: error.start].decode(error.encoding)).count("\n") + 1
    encoding = error.encoding.upper().removesuffix("-LE").removesuffix("-BE")
    if error.reason in ("unexpected end of data", "truncated data"):
        return f"It seems to be cut short at line {line}, or else it is not {encoding} text."
    # Older code pages cannot be told apart, and a wrong guess would garble words silently.
    return f"Line {line} is not {encoding} text. Save the file as UTF-8."


def tidy(text: str, largest: int = LARGEST_FILE) -> str:
    """Return text without a byte order mark, with plain spaces and one kind of line end."""
    _check_size(len(text), largest)
    return _with_plain_line_ends(text.lstrip("\ufeff").rstrip("\x1a")).replace("\xa0", " ")


def _with_plain_line_ends(text: str) -> str:
    # The lookbehind tries each run of carriage returns once, which keeps the time linear.
    return re.sub(r"(?<!\r)\r++\n", "\n", text).replace("\r", "\n")


def syntax_advice(text: str, line: int) -> str:
    """Return advice on a line that a word processor or a spreadsheet has spoilt, or "" for any other."""
    written = "".join(text.split("\n")[line - 1 : line])
    if re.search("[“”‘’„]", written):
        return ' That line has curly quotes. Use straight ones (").'
    if re.search(r'^"[^"]*""|[,;]{2}\s*$|;\s*$', written[:10_000]):
        return " That line looks as if a spreadsheet saved it. Edit the file in a text editor."
    return ""


def check_nesting(data: object) -> None:
    """Refuse parsed data whose lists and tables nest deeper than the limit."""
    level = [data]
    for _ in range(DEEPEST_NESTING):
        groups = (
            part.values() if isinstance(part, dict) else part
            for part in level
            if isinstance(part, dict | list)
        )
        level = [part for group in groups for part in group]
    if any(isinstance(part, dict | list) for part in level):
        raise InputError(TOO_DEEP)


def _check_size(size: int, largest: int) -> None:
    if size > largest:
        raise InputError(f"It is larger than the limit of {largest:,} bytes.")
