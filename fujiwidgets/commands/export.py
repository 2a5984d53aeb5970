"""`fujiwidgets export`: write the course as a static site."""

import argparse
import sys

from fujiwidgets.commands.shared import name_broken_lessons
from fujiwidgets.hosting.export import export, has_runtime, own_lessons_in

_PROGRESS_IS_KEPT = "Learners keep their progress in a lesson that comes back, even under another name."
_GIVE_LESSONS = "To keep your lessons, give --lessons every time."
_NOT_ADDED = (
    "The .toml files in {folder} are not in the course. If they are lessons, name another folder for the "
    "site, and add: --lessons {folder}"
)


def run(arguments: argparse.Namespace) -> int:
    name_broken_lessons(arguments.lessons)
    target = arguments.target
    earlier, had_runtime = own_lessons_in(target), has_runtime(target)
    export(target, arguments.lessons, arguments.pyodide)
    print(f"Wrote the course to {target.resolve()}. Put that folder on any static host.")
    if own := own_lessons_in(target):
        print(f"Your own lessons in it: {', '.join(sorted(own))}")
    if gone := earlier - own:
        advice = _PROGRESS_IS_KEPT if arguments.lessons else _GIVE_LESSONS
        print(f"The site no longer has {', '.join(sorted(gone))}. {advice}", file=sys.stderr)
    if not arguments.lessons and any(target.glob("*.toml")):
        print(_NOT_ADDED.format(folder=target), file=sys.stderr)
    if had_runtime and not arguments.pyodide:
        print(
            "The site no longer has its copy of Pyodide. To keep it, give --pyodide every time.",
            file=sys.stderr,
        )
    if not arguments.pyodide:
        print("Visitors will fetch Python from Pyodide's CDN. With --pyodide DIR the site carries its own.")
    return 0
