"""Read a lesson file."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from pathlib import Path

from fujiwidgets.games import specs
from fujiwidgets.inputs import values
from fujiwidgets.inputs.characters import normalised
from fujiwidgets.inputs.documents import digest
from fujiwidgets.inputs.errors import within
from fujiwidgets.inputs.files import read_file
from fujiwidgets.inputs.values import Json
from fujiwidgets.lessons.files.step_reader import Header, listed, peek, read_steps
from fujiwidgets.lessons.files.toml_text import LESSON_KEYS, parse_toml
from fujiwidgets.lessons.lesson import ACROSS_GAMES, Concept, Lesson
from fujiwidgets.lessons.wording import ACROSS_TITLE
from fujiwidgets.spec.game_spec import AnySpec

VERSION = 1
LONGEST_TITLE, LONGEST_OBJECTIVE = 80, 200


def read_lesson(path: Path, is_checked: bool = False) -> Lesson:
    """Read a lesson and play its steps through, or raise InputError with the file and the place."""
    with within(str(path)):
        head = read_head(parse_toml(read_file(path)), ("title", "game", "objective"))
        return read_tables(head, path, is_checked)


def read_head(data: Json, required: Collection[str]) -> Json:
    """Check a lesson's version and its own keys."""
    values.check_version(peek(data, "version", VERSION), "lesson", VERSION)
    return values.keyed(data, "key", LESSON_KEYS, required)


def read_tables(head: Json, path: Path | None, is_checked: bool = False) -> Lesson:
    """Read a lesson whose own keys have been checked. One from Python has no path."""
    unit = values.one_of(head["game"], "game", units())
    games = tuple(specs()[name] for name in specs() if unit in (name, ACROSS_GAMES))
    beliefs = {name: Concept(spec, name) for spec in games for name in spec.teaching.misconceptions}
    concepts = beliefs | {name: Concept(spec, name) for spec in games for name in spec.teaching.puzzles}
    aims = read_names(head, "misconceptions", "misconception", beliefs)
    practice = read_names(head, "practice", "misconception or kind of puzzle", concepts) or aims
    with within("position"):
        position = read_shared_position(head, games)
    header = Header(games, aims, position, path.parent if path else Path(), is_checked)
    title, objective = values.text(head["title"], "The title", LONGEST_TITLE), head.get("objective")
    return Lesson(
        path=path.resolve() if path else Path(),
        address=f"{unit}/{lesson_name(path) if path else _name_from(title)}",
        title=title,
        unit=unit,
        objective="" if objective is None else values.text(objective, "The objective", LONGEST_OBJECTIVE),
        order=(units().index(unit), read_order(head)),
        misconceptions=aims,
        practice=tuple(concepts[name] for name in practice),
        steps=read_steps(head.get("step"), header),
        is_from_python=path is None,
    )


def _name_from(title: str) -> str:
    """Unlike `slug`, keep the vowel marks of Hindi or Thai, and tell titles with no letter apart."""
    plain = normalised("NFKC", title).lower()
    words = "".join(it if unicodedata.category(it)[0] in "LMN" else " " for it in plain).split()
    return "-".join(words) if any(map(str.isalnum, plain)) else f"lesson-{digest(title)}"


def read_order(head: Json) -> int:
    return values.whole(head.get("order", 1000), "'order'", 0, 10_000)


def read_shared_position(head: Json, games: Sequence[AnySpec]) -> Json:
    """Read the options that every step's position starts from."""
    common = [name for name in games[0].options if all(name in spec.options for spec in games)]
    return values.keyed(head.get("position", {}), "option", common)


def unit_title(unit: str) -> str:
    """Return the title of a game's unit, or of the one across games."""
    return specs()[unit].title if unit in specs() else ACROSS_TITLE


def units() -> tuple[str, ...]:
    """Return the parts of the course: each game, and then the lessons that mix games."""
    return *specs(), ACROSS_GAMES


def read_names(head: Json, key: str, what: str, known: Collection[str]) -> tuple[str, ...]:
    return tuple(values.one_of(name, what, known) for name in listed(head, key, len(known)))


def lesson_name(path: Path) -> str:
    """Return the name that a lesson file has in an address."""
    return slug(path.stem.lower().removesuffix(".toml"))


def slug(name: str) -> str:
    """Return a name in lower case with hyphens, for use in an address or a file name."""
    return re.sub(r"[\W_]+", "-", normalised("NFKC", name).lower()).strip("-") or "lesson"
