"""Remove what people put around a file's data: lines of title, and a chat's code fence."""

import re
from collections.abc import Callable, Collection
from itertools import takewhile

from fujiwidgets.inputs.characters import fold
from fujiwidgets.inputs.errors import InputError, quoted

_MOST_TITLE_LINES = 3
_SHORTEST_MISSPELT_KEY = 8
_LONGEST_TITLE = 1000
_FIRST_WORD = re.compile(
    r"""(?:\d++[.)])?[\W_]*+(?P<word>[^\W\d][\w-]*+)(?:\.[\w.-]++)?[*'"`”’\s]*+(?P<rest>.*)"""
)
_HYPHENATED_NAMES = re.compile(r"(?:\W*+[a-z]++(?:[-_][a-z]++)++)++\W*")


def without_wrapping(
    text: str,
    is_title: Callable[[str], object],
    keys: Collection[str],
    advice: str,
    is_hand_written: bool = True,
) -> str:
    """Return text with its title lines and code fence blanked, so that lines keep their numbers.

    A title that looks like a key is refused, since its writer expects it to have an effect. `keys` are
    those that they may have meant, and `advice` says where a key belongs. A file that is not
    `is_hand_written` has all its keys already, so there a heading such as "Name: Ana" is only a heading.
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
        if _looks_like_a_key(lines[number][:_LONGEST_TITLE], keys, is_hand_written):
            written = quoted(lines[number].strip())
            raise InputError(f"The text at line {number + 1}, {written}, looks like a key. {advice}")
    for number in blanked:
        lines[number] = ""
    return "\n".join(lines)


def _looks_like_a_key(line: str, keys: Collection[str], is_hand_written: bool) -> bool:
    """Return True for "order: 3" or "colour: red", and False for "Author: Zoë" or "Practice for 7B"."""
    found = _FIRST_WORD.match(fold(line))
    # A spreadsheet may begin a file with "sep=;".
    if not found or found["word"] == "sep" or found["rest"].startswith("://"):
        return False
    word, rest = found["word"], found["rest"]
    is_lower_case = next(filter(str.isalpha, line), "").islower()
    if rest.startswith("="):
        return any(map(str.isalnum, rest))
    has_a_value = rest.startswith(":") and rest[1:].strip() != ""
    if not is_hand_written:
        return has_a_value and is_lower_case and word in keys
    if has_a_value:
        return is_lower_case or _is_a_key(word, keys)
    # With no colon, only "level 2" or "Misconceptions - cards-stand-alone", and not "practice sheet".
    is_set_off = is_lower_case or not rest[:1].isalnum()
    is_a_value = _HYPHENATED_NAMES.fullmatch(rest) or (is_lower_case and rest.strip().isdecimal())
    return bool(is_set_off and is_a_value and _is_a_key(word, keys))


def _is_a_key(word: str, keys: Collection[str]) -> bool:
    """A short word is often one letter from some key, as "older" is, so only a long one may be misspelt."""
    if word in keys or f"{word}s" in keys:
        return True
    from difflib import get_close_matches  # A static site starts sooner without it.

    return len(word) >= _SHORTEST_MISSPELT_KEY and bool(get_close_matches(word, keys, 1, 0.85))
