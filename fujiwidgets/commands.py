"""What each of the commands does. Each gives the exit status."""

import argparse
import itertools
import json
import re
import sys
from contextlib import closing
from itertools import chain
from pathlib import Path

from fujiwidgets.classroom.reports.report import papers
from fujiwidgets.classroom.reports.worksheet import worksheet
from fujiwidgets.classroom.storage.class_files import default_folder, find_class, missing, read_name
from fujiwidgets.classroom.storage.database import Database
from fujiwidgets.classroom.storage.hand_ins import HandIns, Paper, owners_of
from fujiwidgets.classroom.storage.roster import Roster
from fujiwidgets.engine.chance import read_seed
from fujiwidgets.games import find_spec
from fujiwidgets.hosting import settings
from fujiwidgets.hosting.export import export
from fujiwidgets.inputs.errors import InputError, quoted
from fujiwidgets.inputs.files import read_file, write_whole
from fujiwidgets.inputs.values import whole
from fujiwidgets.lessons.files import checker, puzzles
from fujiwidgets.lessons.files.library import find_lesson, lesson_files, open_library
from fujiwidgets.lessons.files.reader import slug
from fujiwidgets.lessons.files.step_reader import MOST_STEPS
from fujiwidgets.lessons.lesson import Lesson
from fujiwidgets.resources import shipped

_MOST_SEATS = 200
_MOST_POSITIONS = 60
# A zip is taken too, so that it is named and not passed over.
_HANDED_IN = re.compile(r"\.json|\.zip$", re.IGNORECASE)


def run_serve(arguments: argparse.Namespace) -> int:
    port = whole(arguments.port, "The port", 0, 65535)
    _name_broken_lessons(arguments.folder)
    # The servers are imported here, since they take a second to load and `check` needs neither.
    if arguments.name is not None:
        if _host_settings(arguments) != settings.HostSettings():
            raise InputError("--public-url, --embed-in, --visitors and --idle-minutes are not for a class.")
        from fujiwidgets.hosting.class_server import serve_class

        seats = whole(arguments.seats or 30, "The number of seats", 1, _MOST_SEATS)
        where = arguments.data or default_folder(), arguments.folder, arguments.ip, port
        serve_class(arguments.name, seats, *where, open_browser=not arguments.no_browser)
        return 0
    if arguments.seats or arguments.data:
        raise InputError("--seats and --data are for a class. Add --class and its name.")
    from fujiwidgets.hosting.server import serve

    serve(arguments.folder, arguments.ip, port, not arguments.no_browser, _host_settings(arguments))
    return 0


def _host_settings(arguments: argparse.Namespace) -> settings.HostSettings:
    origin, prefix = settings.read_public_url(arguments.public_url) if arguments.public_url else ("", "/")
    return settings.HostSettings(
        origin,
        prefix,
        tuple(map(settings.read_embedder, arguments.embed_in or ())),
        whole(arguments.visitors or settings.VISITORS, "The number of visitors", 1, _MOST_SEATS),
        settings.read_idle_seconds(arguments.idle_minutes or str(settings.IDLE_MINUTES)),
    )


def run_check(arguments: argparse.Namespace) -> int:
    sources: list[str | Path] = []
    for name in arguments.files or [shipped("tutorials")]:
        sources += _files_in(Path(name)) if Path(name).is_dir() else [name]
    passed = [lesson for source in sources if (lesson := _check_one(source))]
    passed.sort(key=lambda lesson: lesson.order)
    if arguments.json:
        print(json.dumps([_summary(lesson) for lesson in passed], indent=2))
    else:
        for lesson in passed:
            kinds = ", ".join(step.kind for step in lesson.steps)
            print(f"ok  {lesson.address}: {lesson.title} ({kinds})")
            for tip in checker.advice(lesson) + _clash(lesson):
                print(f"    tip: {tip}")
    return 0 if len(passed) == len(sources) else 1


def run_report(arguments: argparse.Namespace) -> int:
    database, paths = _class_and_files(arguments.name, arguments.files, arguments.data or default_folder())
    with closing(database):
        title, folder = str(database.setting("name")), database.setting("folder")
        roster = Roster(database, seats=0)
        hand_ins = HandIns(database, roster)
        read = [*map(_read_paper, chain.from_iterable(map(_progress_files, paths)))]
        handed_in = [*filter(None, read)]
        hand_ins.add(zip(handed_in, owners_of(handed_in, hand_ins.ownership()), strict=True))
    _name_broken_lessons(arguments.lessons)
    students, library = (
        [*roster.students.values()],
        open_library(arguments.lessons or (folder and Path(folder))),
    )
    if students or all(read):
        for name, text in papers(title, students, library).items():
            _write(name, text)
        print(f"Learners in the report: {len(students)}")
    return 0 if all(read) else 1


def _class_and_files(name: str, paths: list[Path], data: Path) -> tuple[Database, list[Path]]:
    """NAME is a class, a title for the files, or the first of them."""
    found = find_class(data, name)
    if name.lower().endswith(".json") or (Path(name).is_dir() and not found):
        return Database.empty("Handed in"), [Path(name), *paths]
    if found:
        return Database.copy_of(found), paths
    if not paths:
        raise missing(data, read_name(name))
    print(f"There is no class {quoted(name)} in {data}, so this is a report of the files alone.")
    return Database.empty(name), paths


def _read_paper(path: Path) -> Paper | None:
    try:
        paper = Paper.read(path.name, read_file(path))
    except InputError as error:
        print(f"Left out {path}: {error}", file=sys.stderr)
        return None
    for name in sorted({*paper.file.strangers.values()}):
        print(f"{path} also holds work saved by {quoted(name)}, which is not counted as its own.")
    return paper


def _progress_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    if not (found := sorted(file for file in path.rglob("[!.]*") if _HANDED_IN.search(file.name))):
        raise InputError(f"{path}: There is no progress file (*.json) in this folder.")
    return found


def run_export(arguments: argparse.Namespace) -> int:
    _name_broken_lessons(arguments.lessons)
    export(arguments.target, arguments.lessons, arguments.pyodide)
    print(f"Wrote the course to {arguments.target.resolve()}. Put that folder on any static host.")
    if not arguments.pyodide:
        print("Visitors will fetch Python from Pyodide's CDN. With --pyodide DIR the site carries its own.")
    return 0


def _name_broken_lessons(folder: Path | None) -> None:
    if folder is not None:
        _files_in(folder)
        for problem in open_library(folder).problems:
            print(f"Left out {problem}", file=sys.stderr)


def run_worksheet(arguments: argparse.Namespace) -> int:
    count, seed = (
        whole(arguments.count, "The number of positions", 1, _MOST_POSITIONS),
        read_seed(arguments.seed),
    )
    _write(f"worksheet-{slug(arguments.topic)[-60:]}.html", worksheet(arguments.topic, count, seed))
    return 0


def _write(name: str, text: str) -> None:
    """Into the current folder, beside any earlier file of that name, which may have been marked up."""
    first = Path(name)
    names = chain([first], (first.with_stem(f"{first.stem}-{number}") for number in itertools.count(2)))
    path = next(path for path in names if not path.exists())
    try:
        write_whole(path, text.encode())
    except OSError as error:
        raise InputError(f"Cannot write {path.resolve()}: {error.strerror}.") from None
    print(f"Wrote {path.resolve()}")


def run_mine(arguments: argparse.Namespace) -> int:
    spec, seed = find_spec(arguments.game), read_seed(arguments.seed)
    count = whole(arguments.count, "The number of puzzles", 1, MOST_STEPS)
    command = f"fujiwidgets mine {spec.name} --count {count} --seed {seed}"
    print(puzzles.as_lesson(spec, puzzles.mine(spec, count, seed), command))
    return 0


def _check_one(source: str | Path) -> Lesson | None:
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


def _clash(lesson: Lesson) -> list[str]:
    ours = open_library().lessons.get(lesson.address)
    taken = ours is not None and ours.path != lesson.path
    return ["The course has a lesson of this name, so serve will leave it out. Rename the file."] * taken


def _files_in(folder: Path) -> list[Path]:
    if not folder.is_dir():
        raise InputError(f"{folder}: There is no such folder. Name the folder that holds your lesson files.")
    if not (files := lesson_files(folder)):
        raise InputError(f"{folder}: There is no lesson file (*.toml) in this folder.")
    return files


def _summary(lesson: Lesson) -> dict[str, object]:
    steps = [step.kind for step in lesson.steps]
    return {"name": lesson.address, "game": lesson.unit, "title": lesson.title, "steps": steps}
