"""`fujiwidgets export`: write the course as a static site."""

import argparse

from fujiwidgets.commands.shared import name_broken_lessons
from fujiwidgets.hosting.export import export


def run(arguments: argparse.Namespace) -> int:
    name_broken_lessons(arguments.lessons)
    export(arguments.target, arguments.lessons, arguments.pyodide)
    print(f"Wrote the course to {arguments.target.resolve()}. Put that folder on any static host.")
    if not arguments.pyodide:
        print("Visitors will fetch Python from Pyodide's CDN. With --pyodide DIR the site carries its own.")
    return 0
