"""The course inside Pyodide, where a web worker stands in for the kernel."""

import json
from collections.abc import Callable
from pathlib import Path

from fujiwidgets.learner.learner import Learner
from fujiwidgets.screens.course.course import CourseScreen
from fujiwidgets.screens.session import Session

OWN_LESSONS = "own-lessons"
"""Where an export keeps a teacher's folder."""


def open_course(folder: Path | None) -> Session:
    learner = Learner()
    return Session(CourseScreen(learner, folder=folder), learner.store)


def start(root: str) -> Callable[[str], str]:
    """Gives the function that answers a page's messages."""
    session = open_course(Path(root) / OWN_LESSONS)
    return lambda message: json.dumps(session.receive(json.loads(message)))
