"""Read a lesson file."""

import re
from collections.abc import Collection, Sequence
from pathlib import Path

from fujiwidgets.games import specs
from fujiwidgets.inputs import values
from fujiwidgets.inputs.characters import normalised
from fujiwidgets.inputs.errors import within
from fujiwidgets.inputs.files import read_file
from fujiwidgets.inputs.values import Json
from fujiwidgets.lessons.files.step_reader import Header, listed, peek, read_steps
from fujiwidgets.lessons.files.toml_text import LESSON_KEYS, parse_toml
from fujiwidgets.lessons.lesson import ACROSS_GAMES, Concept, Lesson
from fujiwidgets.spec.game_spec import AnySpec

VERSION = 1
LONGEST_TITLE, LONGEST_OBJECTIVE = 80, 200


def read_lesson(path: Path) -> Lesson:
    """Read a lesson and play its steps through, or raise InputError with the file and the place."""
    with within(str(path)):
        data = parse_toml(read_file(path))
        values.check_version(peek(data, "version", VERSION), "lesson", VERSION)
        head = values.keyed(data, "key", LESSON_KEYS, required=("title", "game", "objective"))
        unit = values.one_of(head["game"], "game", units())
        games = tuple(spec for spec in specs().values() if unit in (spec.name, ACROSS_GAMES))
        beliefs = {name: Concept(spec, name) for spec in games for name in spec.teaching.misconceptions}
        concepts = beliefs | {name: Concept(spec, name) for spec in games for name in spec.teaching.puzzles}
        aims = read_names(head, "misconceptions", "misconception", beliefs)
        practice = read_names(head, "practice", "misconception or kind of puzzle", concepts) or aims
        with within("position"):
            header = Header(games, aims, read_shared_position(head, games), path.parent)
        return Lesson(
            path=path.resolve(),
            address=f"{unit}/{lesson_name(path)}",
            title=values.text(head["title"], "The title", LONGEST_TITLE),
            unit=unit,
            objective=values.text(head["objective"], "The objective", LONGEST_OBJECTIVE),
            order=(units().index(unit), read_order(head)),
            misconceptions=aims,
            practice=tuple(concepts[name] for name in practice),
            steps=read_steps(head.get("step"), header),
        )


def read_order(head: Json) -> int:
    return values.whole(head.get("order", 1000), "'order'", 0, 10_000)


def read_shared_position(head: Json, games: Sequence[AnySpec]) -> Json:
    """Read the options that every step's position starts from."""
    common = [name for name in games[0].options if all(name in spec.options for spec in games)]
    return values.keyed(head.get("position", {}), "option", common)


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
