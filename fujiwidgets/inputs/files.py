"""The one place where a user's file becomes text, and where a file is written for them."""

import codecs
import os
import re
from collections.abc import Callable
from contextlib import suppress
from itertools import takewhile
from pathlib import Path

from fujiwidgets.inputs.errors import InputError

LARGEST_FILE = 1_000_000
DEEPEST_NESTING = 20
_MOST_TITLE_LINES = 3
TOO_DEEP = f"Its lists and tables nest deeper than the limit of {DEEPEST_NESTING}."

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


def write_whole(path: Path, data: bytes, mode: int = 0o666) -> None:
    """Write under another name first, so that a full disk or a power cut leaves no half of a file."""
    draft = path.with_name(f".{path.name}.part")
    try:
        with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)


def decode(data: bytes) -> str:
    _check_size(len(data))
    if data.startswith(b"PK\x03\x04"):
        raise InputError("This is a zip or an office document. Unzip it, or save it as plain text.")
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
    """Why a line that looks right does not parse, where another program is the likely cause."""
    written = "".join(text.split("\n")[line - 1 : line])
    if re.search("[“”‘’„]", written):
        return ' That line has curly quotes. Use straight ones (").'
    if re.search(r'^"[^"]*""|[,;]{2}\s*$|;\s*$', written[:10_000]):
        return " That line looks as if a spreadsheet saved it. Edit the file in a text editor."
    return ""


def without_wrapping(text: str, is_title: Callable[[str], object]) -> str:
    """Blanks lines of title, and a chat's code fence with the words around it. Lines keep their numbers."""
    lines = text.split("\n")
    filled = [number for number, line in enumerate(lines) if line.strip()]
    fences = [number for number in filled if re.fullmatch(r"```\w*", lines[number].strip())]
    titles = [*takewhile(lambda number: is_title(lines[number][:1000]), filled[:-1][:_MOST_TITLE_LINES])]
    if len(fences) == 2 and fences[0] <= filled[len(titles)]:
        titles = [*range(fences[0] + 1), *range(fences[1], len(lines))]
    for number in titles:
        lines[number] = ""
    return "\n".join(lines)


def check_nesting(data: object) -> None:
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
