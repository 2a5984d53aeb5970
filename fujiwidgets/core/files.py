"""The one place where a user's file becomes text."""

import codecs
import re
from pathlib import Path

from fujiwidgets.core.errors import InputError

LARGEST_FILE = 1_000_000

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_file(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise InputError(f"The file cannot be read ({error.strerror}).") from None
    except ValueError:
        raise InputError("That is not a file name.") from None
    return decode(data)


def decode(data: bytes) -> str:
    _check_size(len(data))
    encoding = _encoding(data)
    try:
        return tidy(data.decode(encoding))
    except UnicodeDecodeError as error:
        if b"\0" in data and encoding == "utf-8":
            raise InputError("This is not a text file.") from None
        # Older code pages cannot be told apart, and a wrong guess would garble words silently.
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"Line {line} is not {encoding.upper()} text. Save the file as UTF-8.") from None


def tidy(text: str) -> str:
    """Text without a byte order mark, with plain spaces and one kind of line end."""
    _check_size(len(text))
    return re.sub(r"\r+\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x1a")).replace("\xa0", " ")


def syntax_advice(text: str, line: int) -> str:
    """Why a line that looks right does not parse, where a word processor is the likely cause."""
    lines = text.split("\n")
    if 0 < line <= len(lines) and re.search("[“”‘’„]", lines[line - 1]):
        return ' That line has curly quotes. Use straight ones (").'
    return ""


def _check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise InputError(f"It is larger than the limit of {LARGEST_FILE:,} bytes.")


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Our formats begin with an ASCII character, whose zero byte gives away unmarked UTF-16.
    if data[:1] == b"\0":
        return "utf-16-be"
    return "utf-16-le" if data[1:2] == b"\0" else "utf-8"
