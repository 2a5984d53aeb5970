"""Read a map as it is typed, or as a spreadsheet saves it."""

import csv
import os
import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from fujiwidgets.games.fuji.model.terrain import (
    Ground,
    Land,
    Location,
    Terrain,
    coordinates,
    distances,
    location,
)
from fujiwidgets.games.fuji.setup.shipped_maps import SHIPPED_MAPS
from fujiwidgets.inputs import values
from fujiwidgets.inputs.characters import fold, normalised
from fujiwidgets.inputs.errors import InputError, quoted, within
from fujiwidgets.inputs.files import read_file, tidy
from fujiwidgets.inputs.wrapping import without_wrapping

LARGEST = 100
"""The most rows, and the most columns."""

_GAP = "."
_GROUNDS = dict(
    zip("VRLSTH", (Ground.VOLCANO, Ground.RUBBLE, *[Ground.LAND] * 3, Ground.VILLAGE), strict=True)
)
# A letter, and then each of the three marks at most once.
_SIGN = re.compile(r"[VRLSTH](?!.?(.).?\1)[+!4]{0,3}")
_WIDE_SEPARATOR = re.compile(r"[\u2000-\u200a\u202f\u205f\u3000\u3001\uff02\uff0c\uff1b\uff5c\uff64]")
_OPTIONS = ("players", "level", "seed", "skills", "rules", "symbols", "dice", "lava", "basic", "talk")
_OPTION_ADVICE = "A map holds only signs, so remove that line, and give any option to the game itself."
_SIGNS = "A sign is one of . V R L H S T, and may end in + (token), ! (marker) or 4 (four players only)."


class Layout(NamedTuple):
    """A map as it is laid out for some number of players, with each seat's start."""

    land: Land
    starts: tuple[Location, ...]


def find_map(source: object) -> str:
    """Return the standard text of a map that is given by name, as a file or as text."""
    if not isinstance(source, str | os.PathLike):
        raise InputError(f"A map must be a name, a file or the map's text, not {quoted(source)}.")
    if isinstance(source, str):
        if name := values.spelled(source, SHIPPED_MAPS):
            source = SHIPPED_MAPS[name].text
        if not os.path.isfile(source) and not _is_a_name(source):  # noqa: PTH113 (Path raises on a long name)
            with within("The map"):
                return _plain(tidy(source))
        if re.fullmatch(r"[\w -]+", source) and not os.path.exists(source):  # noqa: PTH110
            values.one_of(source, "map", SHIPPED_MAPS)
    with within(os.fspath(source)[:300]):
        return _plain(read_file(Path(source)))


def confined(source: object, folder: Path | None) -> object:
    """Make an untrusted source safe for `find_map`: it may name a file only inside `folder`."""
    if not isinstance(source, str) or values.spelled(source, SHIPPED_MAPS):
        return source
    if not _is_a_name(source):
        return f"\n{source}"
    if folder is None or "." not in source:
        return values.one_of(source, "map", SHIPPED_MAPS)
    if "\0" in source or not (folder / source).resolve().is_relative_to(folder.resolve()):
        raise InputError(f"The map {quoted(source)} must be in the lesson's own folder.")
    return folder / source


def _is_a_name(text: str) -> bool:
    """Return whether text names a map or a file, as opposed to being a map of one row."""
    # No sign has two letters in a row, and only a file's name has a slash, or a dot before a letter.
    first = text.split()[0] if text.split() else ""
    return "\n" not in text and bool(re.search(r"[^\W\d]{2}", first) or re.search(r"[/\\]|\.\w{2}", text))


def _plain(text: str) -> str:
    """Check that a map is playable, and return it with one space between its signs."""
    rows = []
    for row, cells in enumerate(_cells(text)):
        signs = [fold(cell).strip().upper() or _GAP for cell in cells]
        while signs and signs[-1] == _GAP:
            signs.pop()
        if signs and (row >= LARGEST or len(signs) > LARGEST):
            raise InputError(f"Row {row + 1} is past the limit of {LARGEST} rows of {LARGEST} locations.")
        for column, sign in enumerate(signs):
            _check_sign(sign, cells[column].strip(), location(row, column))
        rows.append(" ".join(signs) or _GAP)
    while rows and rows[-1] == _GAP:
        rows.pop()
    plain = "\n".join(rows)
    lay_out(plain, 4)
    return plain


def _is_title(line: str) -> bool:
    """Return whether a line has words and few signs. A row with a slip in it is reported, not dropped."""
    plain = fold(line).upper()
    cells = re.findall(r'[^\s,;|"]+', plain)
    signs = sum(cell == _GAP or bool(_SIGN.fullmatch(cell)) for cell in cells)
    has_a_word = re.search(r"[^\W\d]{3}|(?![A-Z])[^\W\d]{2}", plain)
    has_a_near_sign = any(re.fullmatch(r"\.|[VRLSTH][\W4]*", cell) for cell in cells)
    is_ornament = not normalised("NFKC", line).isascii() and not has_a_near_sign
    return 2 * signs < len(cells) and bool(has_a_word or is_ornament)


def _cells(text: str) -> Iterator[list[str]]:
    """Yield the cells of each row, as they were typed."""
    text = _WIDE_SEPARATOR.sub(lambda found: fold(found[0]), text)
    text = re.sub(r'(?i)\A(\s*+)"?sep=.?"?[ \t]*(?=\n)', lambda found: "\n" * found[1].count("\n"), text)
    text = without_wrapping(text, _is_title, _OPTIONS, _OPTION_ADVICE)
    lines = [line for line in text.split("\n") if line.strip(" ")]
    separator = next((mark for mark in ",;|\t" if any(mark in line for line in lines)), None)
    # Typed text may be indented or lined up with tabs, but it has spaces between its signs too.
    if separator is None or (separator == "\t" and re.search(r"\S +\S", text)):
        yield from ([cell.strip('"') for cell in line.split()] for line in lines if line.strip())
        return
    for row, line in enumerate(lines, start=1):
        try:
            yield next(csv.reader([line], delimiter=separator, skipinitialspace=True))
        except csv.Error:
            raise InputError(f"Row {row} is not a row of signs. {_SIGNS}") from None


def _place(at: Location) -> str:
    row, column = coordinates(at)
    return f"row {row + 1}, column {column + 1} ({at})"


def _check_sign(sign: str, typed: str, at: Location) -> None:
    if sign != _GAP and not _SIGN.fullmatch(sign):
        raise InputError(f"Unknown sign {quoted(typed)} at {_place(at)}. {_SIGNS}")
    if sign[0] in "VR" and sign.rstrip("4")[1:]:
        raise InputError(
            f"Nobody can step on {_place(at)}, so {quoted(typed)} cannot hold a token or marker."
        )


@lru_cache(maxsize=64)
def lay_out(plain: str, players: int) -> Layout:
    """Lay out a map's standard text for this many players, or say why it cannot be played."""
    signs = {
        location(row, column): sign
        for row, line in enumerate(plain.split("\n"))
        for column, sign in enumerate(line.split())
        if sign != _GAP and (players == 4 or "4" not in sign)
    }
    terrain = Terrain({at: _GROUNDS[sign[0]] for at, sign in signs.items()})
    fewer = "" if players == 4 else f" with {players} players"
    if not terrain.of(Ground.VOLCANO):
        raise InputError(f"There is no volcano{fewer}. Mark one with V.")
    first, second = ([at for at, sign in signs.items() if sign[0] == letter] for letter in "ST")
    if not first:
        raise InputError(f"There is no start{fewer}. Mark one with S.")
    for letter, found in (("S", first), ("T", second)):
        if found[1:]:
            raise InputError(f"There is a second {letter} at {_place(found[1])}. The first is at {found[0]}.")
    starts = (*first * 2, *(second or first) * 2) if players == 4 else tuple(first * players)
    for start in starts:
        if start not in distances(terrain, terrain.village, terrain.paths):
            raise InputError(
                f"There is no route from the start at {_place(start)} to a village (H){fewer}. "
                "A route runs across, up or down, over land and houses."
            )
    markers, tokens = (frozenset(at for at, sign in signs.items() if mark in sign) for mark in "!+")
    return Layout(Land(terrain, terrain.of(Ground.VOLCANO), markers, tokens), starts)
