"""`fujiwidgets check`: play lessons through, and print their faults and some tips."""

import argparse
import json
import sys
from pathlib import Path
from typing import TypedDict

from fujiwidgets.inputs.errors import InputError
from fujiwidgets.lessons.files import checker
from fujiwidgets.lessons.files.library import find_lesson, lessons_in, open_library
from fujiwidgets.lessons.lesson import Lesson
from fujiwidgets.resources import shipped


class _Summary(TypedDict):
    """A lesson as `--json` lists it."""

    name: str
    game: str
    title: str
    steps: list[str]


def run(arguments: argparse.Namespace) -> int:
    sources: list[str | Path] = []
    for name in arguments.files or [shipped("tutorials")]:
        sources += lessons_in(Path(name)) if Path(name).is_dir() else [name]
    passed = [lesson for source in sources if (lesson := _check_one(source))]
    passed.sort(key=lambda lesson: lesson.order)
    if arguments.json:
        print(json.dumps([_summary(lesson) for lesson in passed], indent=2))
    else:
        for lesson in passed:
            kinds = ", ".join(step.kind for step in lesson.steps)
            print(f"ok  {lesson.address}: {lesson.title} ({kinds})")
            for tip in checker.advice(lesson) + _name_clash(lesson):
                print(f"    tip: {tip}")
    return 0 if len(passed) == len(sources) else 1


def _check_one(source: str | Path) -> Lesson | None:
    """Return a lesson that passes its check, or print its faults and return None."""
    try:
        if "/" not in str(source) and not Path(source).suffix and not Path(source).exists():
            raise InputError(f"{source}: There is no such file or folder.")
        lesson = find_lesson(source)
        if faults := checker.faults(lesson):
            raise InputError("\n".join(f"{source}: {fault}" for fault in faults))
    except InputError as error:
        print(error, file=sys.stderr)
        return None
    return lesson


def _name_clash(lesson: Lesson) -> list[str]:
    """Return a tip if the course has another lesson at this address."""
    ours = open_library().lessons.get(lesson.address)
    taken = ours is not None and ours.path != lesson.path
    return ["The course has a lesson of this name, so serve will leave it out. Rename the file."] * taken


def _summary(lesson: Lesson) -> _Summary:
    kinds: list[str] = [step.kind for step in lesson.steps]
    return _Summary(name=lesson.address, game=lesson.unit, title=lesson.title, steps=kinds)
