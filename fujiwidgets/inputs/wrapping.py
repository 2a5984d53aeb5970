"""Remove what people put around a file's data: lines of title, and a chat's code fence."""

import difflib
import re
from collections.abc import Callable, Collection
from itertools import takewhile

from fujiwidgets.inputs.characters import fold
from fujiwidgets.inputs.errors import InputError, quoted

_MOST_TITLE_LINES = 3
_LONGEST_TITLE = 1000
_FIRST_WORD = re.compile(r"""[\W_]*+(?P<word>[^\W\d][\w-]*+)(?:\.[\w.-]++)?[*'"`”’\s]*+(?P<rest>.*)""")
_HYPHENATED_NAMES = re.compile(r"(?:\W*+[a-z]++(?:[-_][a-z]++)++)++\W*")


def without_wrapping(text: str, is_title: Callable[[str], object], keys: Collection[str], advice: str) -> str:
    """Return text with its title lines and code fence blanked, so that lines keep their numbers.

    A title that looks like a key is refused, since its writer expects it to have an effect. `keys` are
    those that they may have meant, and `advice` says where a key belongs.
    """
    lines = text.split("\n")
    filled = [number for number, line in enumerate(lines) if line.strip()]
    fences = [number for number in filled if re.fullmatch(r"```\w*", lines[number].strip())]
    candidates = filled[:-1][:_MOST_TITLE_LINES]
    titles = [*takewhile(lambda number: is_title(lines[number][:_LONGEST_TITLE]), candidates)]
    if len(fences) == 2 and fences[0] <= filled[len(titles)]:
        titles = [number for number in titles if number < fences[0]]
        blanked = [*range(fences[0] + 1), *range(fences[1], len(lines))]
    else:
        blanked = titles
    for number in titles:
        if _looks_like_a_key(lines[number][:_LONGEST_TITLE], keys):
            written = quoted(lines[number].strip())
            raise InputError(f"The text at line {number + 1}, {written}, looks like a key. {advice}")
    for number in blanked:
        lines[number] = ""
    return "\n".join(lines)


def _looks_like_a_key(line: str, keys: Collection[str]) -> bool:
    """Return True for "order: 3" or "colour: red", and False for "Author: Zoë" or "Practice for 7B"."""
    found = _FIRST_WORD.match(fold(line))
    # A spreadsheet may begin a file with "sep=;".
    if not found or found["word"] == "sep" or found["rest"].startswith("://"):
        return False
    word, rest = found["word"], found["rest"]
    is_lower_case = next(filter(str.isalpha, line), "").islower()
    is_known = bool(difflib.get_close_matches(word, keys, n=1, cutoff=0.8))
    if rest.startswith("="):
        return any(map(str.isalnum, rest))
    if rest.startswith(":"):
        return is_known or (is_lower_case and rest[1:].strip() != "")
    return (word in keys and is_lower_case) or (is_known and bool(_HYPHENATED_NAMES.fullmatch(rest)))
