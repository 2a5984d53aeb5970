"""Read the options of a game of Fuji into the plain form that a record keeps, or say what is wrong."""

import re
from collections.abc import Callable, Collection, Mapping

from fujiwidgets.engine.seats import read_players, read_seat
from fujiwidgets.games.fuji.model.gear import CARDS, FULL_STAMINA, INJURIES, MOST_BARS, SKILLS, Phase
from fujiwidgets.games.fuji.model.terrain import LOCATION, Location
from fujiwidgets.games.fuji.setup.map_reader import find_map, lay_out
from fujiwidgets.inputs import values
from fujiwidgets.inputs.characters import fold
from fujiwidgets.inputs.errors import InputError, quoted, within
from fujiwidgets.inputs.values import Json
from fujiwidgets.odds.contest import LEVELS
from fujiwidgets.odds.faces import FULL_SET, kinds_of, read_dice
from fujiwidgets.odds.symbols import read_symbol

PLAYER_COUNTS = range(2, 5)
ANY = "any"
"""Stands for a skill or some dice that the seed decides."""
NO_SKILL = "none"
STAY = "stay"
UNDECIDED = "none"

_NOT_BASIC = ("skills", "cards", "injuries", "bars")


def read_options(given: Json) -> Json:
    """Check the options that a user gave, and return them in the spelling that a record keeps."""
    given = {name: value for name, value in given.items() if value is not None}
    lists = {name: _seat_list(given[name], name) for name in _EACH_SEAT if name in given}
    # Skills that are written as one text may name only the first seats.
    partial = isinstance(given.get("skills"), str)
    sized = [name for name in lists if not (partial and name == "skills")]
    count = _player_count(given.get("players"), {name: len(lists[name]) for name in sized})
    if partial:
        lists["skills"] += [ANY] * (count - len(lists["skills"]))
        _player_count(count, {"skills": len(lists["skills"])})
    options: Json = {
        "players": count,
        "level": values.whole(given.get("level"), "The level", LEVELS[0], LEVELS[-1]),
        "map": find_map(given.get("map")),
        "basic": values.flag(given.get("basic"), "basic"),
        "talk": values.flag(given.get("talk"), "talk"),
    }
    with within("The map"):
        terrain = lay_out(options["map"], count).land.terrain
    for name, entries in lists.items():
        if options["basic"] and name in _NOT_BASIC:
            raise InputError(f"The basic game has no {name}. Leave them out, or play the full game.")
        options[name] = []
        for seat, entry in enumerate(entries):
            with within(f"seat {seat}'s {name}"):
                options[name].append(_EACH_SEAT[name](entry, terrain.paths))
    _check_distinct("skill", [skill for skill in options.get("skills", ()) if skill in SKILLS])
    _check_distinct("card", [card for hand in options.get("cards", ()) for card in hand])
    return options | _read_shared(given, count, terrain.paths, terrain.grounds)


def _read_shared(
    given: Json, players: int, paths: Collection[Location], grounds: Collection[Location]
) -> Json:
    """Read the options of a position that do not have an entry for each seat."""
    options: Json = {}
    if "symbols" in given:
        options["symbols"] = _read_symbols(given["symbols"], paths)
    if "lava" in given:
        with within("lava"):
            options["lava"] = [
                _location(at, grounds) for at in values.items(given["lava"], "It", len(grounds))
            ]
    if "neutral" in given:
        with within("neutral"):
            dice = read_dice(given["neutral"], len(FULL_SET))
            if players != 2 or kinds_of(dice) != FULL_SET:
                raise InputError("The neutral dice are a set, two of each kind, in a game for two players.")
        options["neutral"] = " ".join(dice)
    if "rerolls" in given:
        options["rerolls"] = values.flag(given["rerolls"], "rerolls")
    if "phase" in given:
        options["phase"] = values.one_of(given["phase"], "phase", [str(phase) for phase in Phase][1:])
    for name in ("waiting", "shown"):
        if name in given:
            seats = values.one_or_more(given[name], name, 100)
            options[name] = sorted({read_seat(seat, players, f"Each seat in {name}") for seat in seats})
    if options.get("waiting") == []:
        raise InputError("waiting must name at least one seat that has not confirmed yet.")
    return options


def _seat_list(value: object, name: str) -> list[object]:
    if isinstance(value, str) and name in ("dice", "cards", "injuries"):
        raise InputError(f"{name} must be a list with one entry for each seat, not a single text.")
    return values.items(value, name, 100)


def _player_count(players: object, lengths: dict[str, int]) -> int:
    first = next(iter(lengths), None)
    if players is None and first and lengths[first] not in PLAYER_COUNTS:
        raise InputError(f"Fuji needs 2 to 4 players, one entry each, and {first} has {lengths[first]}.")
    count = read_players(lengths[first] if players is None and first else players, PLAYER_COUNTS)
    for name, length in lengths.items():
        if length != count:
            raise InputError(f"There are {count} players, but {name} has {length} entries, not one a seat.")
    return count


def _check_distinct(what: str, names: list[str]) -> None:
    for name in names:
        if names.count(name) > 1:
            raise InputError(f"The {what} {name!r} is given twice, and there is only one.")


def _location(typed: object, known: Collection[Location]) -> Location:
    at = fold(typed).strip() if isinstance(typed, str) else ""
    if not LOCATION.fullmatch(at):
        raise InputError(f"{quoted(typed)} is not a location. Give a column's letter and a row, such as d1.")
    if at not in known:
        raise InputError(f"The map has no land or village at {at}.")
    return at


def _read_symbols(pinned: object, paths: Collection[Location]) -> dict[Location, str]:
    if not isinstance(pinned, Mapping):
        raise InputError(f"symbols must give a symbol for each of some locations, not {quoted(pinned)}.")
    symbols = {}
    for typed, symbol in pinned.items():
        with within(f"symbols, at {quoted(typed)}"):
            if (at := _location(typed, paths)) in symbols:
                raise InputError("That location is given twice.")
            symbols[at] = str(read_symbol(symbol))
    return symbols


def read_names(typed: object, what: str, known: Collection[str]) -> list[str]:
    # Not split at spaces, which may stand inside a card's name.
    listed = typed
    if isinstance(typed, str):
        listed = [name.strip() for name in re.split(r"[,\uff0c\u3001]", typed) if name.strip()]
    names = [values.one_of(name, what, known) for name in values.items(listed, "It", len(known))]
    _check_distinct(what, names)
    return names


def _skill(typed: object, paths: Collection[Location]) -> str:
    is_blank = typed is None or (isinstance(typed, str) and not typed)
    return values.one_of(ANY if is_blank else typed, "skill", (*SKILLS, ANY, NO_SKILL))


def _dice(typed: object, paths: Collection[Location]) -> str | None:
    return (
        None if typed is None or values.spelled(typed, [ANY]) else " ".join(read_dice(typed, len(FULL_SET)))
    )


def _destination(typed: object, paths: Collection[Location]) -> str:
    return values.spelled(typed, (STAY, UNDECIDED)) or _location(typed, paths)


_EACH_SEAT: dict[str, Callable[[object, Collection[Location]], object]] = {
    "dice": _dice,
    "skills": _skill,
    "positions": _location,
    "destinations": _destination,
    "stamina": lambda stamina, _: values.whole(stamina, "It", 1, FULL_STAMINA),
    "cards": lambda cards, _: read_names(cards, "card", CARDS),
    "injuries": lambda injuries, _: read_names(injuries, "injury", INJURIES),
    "bars": lambda bars, _: values.whole(bars, "It", 0, MOST_BARS),
}
