"""The `fujiwidgets` command line."""

import argparse
import io
import sys
from collections.abc import Sequence
from pathlib import Path

from fujiwidgets import commands
from fujiwidgets.games import specs
from fujiwidgets.hosting import settings
from fujiwidgets.inputs.errors import InputError, unknown

_COMMANDS = ("serve", "check", "report", "worksheet", "export", "mine")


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

    serve = choices.add_parser("serve", help="open the course in a browser", allow_abbrev=False)
    serve.add_argument(
        "folder", nargs="?", type=Path, metavar="FOLDER", help="add the lessons in this folder"
    )
    serve.add_argument("--port", default="8866", metavar="N", help="default: 8866; 0 picks a free one")
    serve.add_argument("--ip", default="127.0.0.1", metavar="A", help="default: 127.0.0.1, this machine only")
    serve.add_argument("--no-browser", action="store_true", help="only print the address")
    serve.add_argument("--class", dest="name", metavar="NAME", help="teach a class, and keep its answers")
    serve.add_argument("--seats", metavar="N", help="the most students in the class; default: 30")
    data_help = "the folder of the classes' files; default: fujiwidgets-classes in your home folder"
    serve.add_argument("--data", type=Path, metavar="DIR", help=data_help)
    hosted = serve.add_argument_group("for a public demo")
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
    serve.set_defaults(run=commands.run_serve)

    report = choices.add_parser("report", help="write a class's answers and a summary", allow_abbrev=False)
    report.add_argument("name", metavar="NAME", help="the class; with files, any title will do")
    report.add_argument(
        "files", nargs="*", type=Path, metavar="FILE", help="progress files handed in, or folders of them"
    )
    report.add_argument("--data", type=Path, metavar="DIR", help=data_help)
    report.add_argument(
        "--lessons", type=Path, metavar="FOLDER", help="your own lessons, for their questions"
    )
    report.set_defaults(run=commands.run_report)

    sheet = choices.add_parser("worksheet", help="write fresh positions to print", allow_abbrev=False)
    sheet.add_argument("topic", metavar="TOPIC", help="a game, or a lesson such as flush/joining-forces")
    sheet.add_argument("--count", default="6", metavar="N", help="default: 6")
    sheet.add_argument("--seed", metavar="N", help="makes the same sheet again")
    sheet.set_defaults(run=commands.run_worksheet)

    site = choices.add_parser("export", help="write the course as a static site", allow_abbrev=False)
    site.add_argument("target", type=Path, metavar="DIR", help="a new or empty folder, or an earlier export")
    site.add_argument("--lessons", type=Path, metavar="FOLDER", help="add the lessons in this folder")
    site.add_argument("--pyodide", type=Path, metavar="DIR", help="copy Python's runtime from this folder")
    site.set_defaults(run=commands.run_export)

    check = choices.add_parser("check", help="play lessons through on the engine", allow_abbrev=False)
    check.add_argument(
        "files", nargs="*", metavar="FILE", help="lesson files or folders; default: the course"
    )
    check.add_argument("--json", action="store_true", help="list the lessons that pass, as JSON")
    check.set_defaults(run=commands.run_check)

    mine = choices.add_parser(
        "mine", help="find puzzles, and print them as a lesson file", allow_abbrev=False
    )
    mine.add_argument("game", metavar="GAME", help=", ".join(specs()))
    mine.add_argument("--count", default="24", metavar="N", help="default: 24")
    mine.add_argument("--seed", default="0", metavar="N", help="default: 0")
    mine.set_defaults(run=commands.run_mine)
    return parser
