"""The course inside Pyodide, where a web worker stands in for the kernel."""

import json
from collections.abc import Callable
from pathlib import Path

from fujiwidgets.screens.course import CourseScreen
from fujiwidgets.screens.session import Session
from fujiwidgets.screens.store import Store

OWN_LESSONS = "own-lessons"
"""Where an export keeps a teacher's folder."""


def open_course(folder: Path | None) -> Session:
    store = Store()
    return Session(CourseScreen(store, folder=folder), store)


def start(root: str) -> Callable[[str], str]:
    """Gives the function that answers a page's messages."""
    session = open_course(Path(root) / OWN_LESSONS)
    return lambda message: json.dumps(session.receive(json.loads(message)))
