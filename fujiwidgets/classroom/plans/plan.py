"""A plan: the stages of one period, each something that the teacher's screen can begin."""

from dataclasses import dataclass
from typing import get_args

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.dealing import Version, versions_from
from fujiwidgets.classroom.live_class import Focus
from fujiwidgets.games import find_spec
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError, within
from fujiwidgets.inputs.values import Json
from fujiwidgets.lab.studio.design import studio_of
from fujiwidgets.lessons.files.library import Library
from fujiwidgets.lessons.files.step_reader import LONGEST_TEXT, listed, peek
from fujiwidgets.lessons.lesson import Lesson, Poll
from fujiwidgets.wire.plans import StageKind

VERSION = 1
MOST_STAGES = 30
MOST_MINUTES = 180
KEYS = ("version", "title", "objective", "stage")

_MOST_LESSONS = 20
_WORDS = ("show", "note", "listen")
_OWN_KEYS: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "lessons": (("lessons",), ()),
    "ask": (("lesson", "step"), ()),
    "hold": (("lesson", "step"), ()),
    "tables": (("game",), ("players", "rules")),
    "studio": (("game",), ()),
}
"""The keys that a kind of stage requires, and those that it may have, beyond every stage's."""


@dataclass(frozen=True, slots=True, eq=False)
class PlanStage:
    """Its lessons are only named, since they can change while the plan does not."""

    do: StageKind
    title: str
    minutes: int
    show: str
    """Words for the projector."""
    note: str
    """Words for the teacher."""
    listen: str
    lessons: tuple[str, ...]
    step: int | str
    """A step's number from 1, or its id."""
    game: str
    players: int
    rules: tuple[Json, ...]
    """One or two tables of a set-up's choices."""
    versions: tuple[Version, ...]

    def lessons_in(self, library: Library) -> list[Lesson]:
        return [*map(library.find, self.lessons)]

    def focus_in(self, library: Library) -> Focus:
        """Return its step as the lesson is now, or raise InputError."""
        (lesson,) = self.lessons_in(library)
        by_id = (at for at, step in enumerate(lesson.steps) if self.step in (step.id, step.fingerprint))
        if not 0 <= (at := next(by_id, (values.as_whole(self.step) or 0) - 1)) < len(lesson.steps):
            raise InputError(wording.NO_SUCH_STEP.format(lesson=lesson.title))
        if self.do == "ask" and not isinstance(lesson.steps[at], Poll):
            raise InputError(wording.NOT_A_QUESTION)
        return Focus(lesson, at)


@dataclass(frozen=True, slots=True, eq=False)
class Plan:
    title: str
    objective: str
    stages: tuple[PlanStage, ...]


def read_plan(data: Json) -> Plan:
    values.check_version(peek(data, "version", VERSION), "plan", VERSION)
    head = values.keyed(data, "key", KEYS, required=("title",))
    tables = head.get("stage")
    if not isinstance(tables, list) or not tables or not all(isinstance(table, dict) for table in tables):
        raise InputError("A plan needs at least one stage, each under its own [[stage]] line.")
    stages = []
    for number, table in enumerate(values.items(tables, "The list of stages", MOST_STAGES), start=1):
        with within(f"stage {number}"):
            stages.append(_read_stage(table))
    return Plan(values.text(head["title"], "The title", 80), _words(head, "objective"), tuple(stages))


def _read_stage(table: Json) -> PlanStage:
    name = values.one_of(peek(table, "do", "talk"), "kind of stage", get_args(StageKind))
    required, optional = _OWN_KEYS.get(name, ((), ()))
    known = ("do", "title", "minutes", *_WORDS, *required, *optional)
    stage = values.keyed(table, "key", known, required=("title", *required))
    lessons = listed(stage, "lessons", _MOST_LESSONS) or listed(stage, "lesson", 1)
    if not lessons and {"lesson", "lessons"} & {*required}:
        raise InputError("It names no lesson.")
    spec, step = find_spec(stage["game"]) if "game" in stage else None, stage.get("step", 0)
    if spec and name == "studio":
        studio_of(spec)
    rules = stage.get("rules", [])
    rules = [rules] if isinstance(rules, dict) else values.items(rules, "'rules'", MOST_STAGES)
    versions = versions_from(spec, stage.get("players", 4), rules) if spec and name == "tables" else []
    return PlanStage(
        next(kind for kind in get_args(StageKind) if kind == name),
        values.text(stage["title"], "The title", 120),
        values.whole(stage.get("minutes", 5), "'minutes'", 1, MOST_MINUTES),
        show=_words(stage, "show"),
        note=_words(stage, "note"),
        listen=_words(stage, "listen"),
        lessons=lessons,
        step=step if type(step) is int else values.text(step, "'step'", LONGEST_TEXT).lower(),
        game=spec.name if spec else "",
        players=versions[0].game.players if versions else 0,
        rules=tuple(rules),
        versions=tuple(versions),
    )


def _words(table: Json, key: str) -> str:
    return values.text(table[key], repr(key), LONGEST_TEXT) if table.get(key, "") != "" else ""
