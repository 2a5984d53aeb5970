"""The `fujiwidgets` command."""

import argparse
import io
import json
import sys
from collections.abc import Sequence
from pathlib import Path

from fujiwidgets.core.chance import read_seed
from fujiwidgets.core.errors import InputError, unknown
from fujiwidgets.core.values import whole
from fujiwidgets.games import find_kit, kits
from fujiwidgets.lessons import checker, puzzles
from fujiwidgets.lessons.lesson import Lesson
from fujiwidgets.lessons.library import find_lesson, lesson_files, open_library
from fujiwidgets.lessons.reader import MOST_STEPS
from fujiwidgets.resources import shipped

_COMMANDS = ("serve", "check", "mine")


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        # A console that cannot show a lesson's title should not turn that into a crash.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    parser = _parser()
    if words and not words[0].startswith("-") and words[0] not in _COMMANDS:
        parser.error(unknown("command", words[0], _COMMANDS))
    arguments = parser.parse_args(words or ["--help"])
    try:
        status: int = arguments.run(arguments)
    except InputError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="fujiwidgets", description="Learn how games work.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    serve = commands.add_parser("serve", help="open the course in a browser", allow_abbrev=False)
    serve.add_argument(
        "folder", nargs="?", type=Path, metavar="FOLDER", help="add the lessons in this folder"
    )
    serve.add_argument("--port", default="8866", metavar="N", help="default: 8866; 0 picks a free one")
    serve.add_argument("--ip", default="127.0.0.1", metavar="A", help="default: 127.0.0.1, this machine only")
    serve.add_argument("--no-browser", action="store_true", help="only print the address")
    serve.set_defaults(run=_serve)

    check = commands.add_parser("check", help="play lessons through on the engine", allow_abbrev=False)
    check.add_argument(
        "files", nargs="*", metavar="FILE", help="lesson files or folders; default: the course"
    )
    check.add_argument("--json", action="store_true", help="list the lessons that pass, as JSON")
    check.set_defaults(run=_check)

    mine = commands.add_parser(
        "mine", help="find puzzles, and print them as a lesson file", allow_abbrev=False
    )
    mine.add_argument("game", metavar="GAME", help=", ".join(kits()))
    mine.add_argument("--count", default="24", metavar="N", help="default: 24")
    mine.add_argument("--seed", default="0", metavar="N", help="default: 0")
    mine.set_defaults(run=_mine)
    return parser


def _serve(arguments: argparse.Namespace) -> int:
    port = whole(arguments.port, "The port", 0, 65535)
    if arguments.folder is not None:
        _files_in(arguments.folder)
        for problem in open_library(arguments.folder).problems:
            print(f"Left out {problem}", file=sys.stderr)
    # Imported here, since Voila takes a second to load and `check` does not need it.
    from fujiwidgets.hosting.server import serve

    serve(arguments.folder, arguments.ip, port, open_browser=not arguments.no_browser)
    return 0


def _check(arguments: argparse.Namespace) -> int:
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


def _mine(arguments: argparse.Namespace) -> int:
    kit, seed = find_kit(arguments.game), read_seed(arguments.seed)
    count = whole(arguments.count, "The number of puzzles", 1, MOST_STEPS)
    command = f"fujiwidgets mine {kit.name} --count {count} --seed {seed}"
    print(puzzles.as_lesson(kit, puzzles.mine(kit, count, seed), command))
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
