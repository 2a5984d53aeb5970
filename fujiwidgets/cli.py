"""The `fujiwidgets` command line."""

import argparse
import io
import sys
from collections.abc import Sequence
from pathlib import Path

from fujiwidgets.commands import check, export, mine, notebooks, report, serve, worksheet
from fujiwidgets.games import specs
from fujiwidgets.hosting import settings
from fujiwidgets.inputs.errors import InputError, unknown

_COMMANDS = ("serve", "check", "report", "worksheet", "notebooks", "export", "mine")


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
    choices = parser.add_subparsers(required=True, metavar="COMMAND")

    command = choices.add_parser(
        "serve", help="open the course, or a notebook, in a browser", allow_abbrev=False
    )
    command.add_argument(
        "folder",
        nargs="?",
        type=Path,
        metavar="FOLDER | NOTEBOOK",
        help="add the lessons in this folder, or serve this notebook as an app",
    )
    command.add_argument("--port", default="8866", metavar="N", help="default: 8866; 0 picks a free one")
    command.add_argument(
        "--ip", default="127.0.0.1", metavar="A", help="default: 127.0.0.1, this machine only"
    )
    command.add_argument("--no-browser", action="store_true", help="only print the address")
    command.add_argument("--teach", action="store_true", help="open the teacher's screen, with all classes")
    command.add_argument(
        "--class", dest="name", metavar="NAME", help="teach this class, and keep its answers"
    )
    command.add_argument("--seats", metavar="N", help="the most students in a class; default: 30")
    data_help = "the folder of the classes' files; default: fujiwidgets-classes in your home folder"
    command.add_argument("--data", type=Path, metavar="DIR", help=data_help)
    hosted = command.add_argument_group("for a public demo")
    hosted.add_argument("--public-url", metavar="URL", help="its address at your reverse proxy")
    hosted.add_argument(
        "--embed-in", action="append", metavar="SITE", help="a site that may show it in an iframe; repeatable"
    )
    hosted.add_argument(
        "--visitors", metavar="N", help=f"the most pages at once; default: {settings.VISITORS}"
    )
    hosted.add_argument(
        "--idle-minutes", metavar="N", help=f"end a visit with no click; default: {settings.IDLE_MINUTES}"
    )
    command.set_defaults(run=serve.run)

    command = choices.add_parser("report", help="write a class's answers and a summary", allow_abbrev=False)
    command.add_argument("name", metavar="NAME", help="the class; with files, any title will do")
    command.add_argument(
        "files", nargs="*", type=Path, metavar="FILE", help="progress files handed in, or folders of them"
    )
    command.add_argument("--data", type=Path, metavar="DIR", help=data_help)
    command.add_argument(
        "--lessons", type=Path, metavar="FOLDER", help="your own lessons, for their questions"
    )
    command.set_defaults(run=report.run)

    command = choices.add_parser("worksheet", help="write fresh positions to print", allow_abbrev=False)
    command.add_argument("topic", metavar="TOPIC", help="a game, or a lesson such as flush/joining-forces")
    command.add_argument("--count", default="6", metavar="N", help="default: 6")
    command.add_argument("--seed", metavar="N", help="makes the same sheet again")
    command.set_defaults(run=worksheet.run)

    command = choices.add_parser("notebooks", help="copy our notebooks into a folder", allow_abbrev=False)
    command.add_argument("folder", type=Path, metavar="FOLDER", help="no file that is in it is replaced")
    command.set_defaults(run=notebooks.run)

    command = choices.add_parser("export", help="write the course as a static site", allow_abbrev=False)
    command.add_argument(
        "target", type=Path, metavar="DIR", help="a new or empty folder, or an earlier export"
    )
    command.add_argument("--lessons", type=Path, metavar="FOLDER", help="add the lessons in this folder")
    command.add_argument("--pyodide", type=Path, metavar="DIR", help="copy Python's runtime from this folder")
    command.set_defaults(run=export.run)

    command = choices.add_parser("check", help="play lessons through on the engine", allow_abbrev=False)
    command.add_argument(
        "files", nargs="*", metavar="FILE", help="lesson files or folders; default: the course"
    )
    command.add_argument("--json", action="store_true", help="list the lessons that pass, as JSON")
    command.set_defaults(run=check.run)

    command = choices.add_parser(
        "mine", help="find puzzles, and print them as a lesson file", allow_abbrev=False
    )
    command.add_argument("game", metavar="GAME", help=", ".join(specs()))
    command.add_argument("--count", default="24", metavar="N", help="default: 24")
    command.add_argument("--seed", default="0", metavar="N", help="default: 0")
    command.set_defaults(run=mine.run)
    return parser
