"""The course inside Pyodide, where a web worker stands in for the kernel."""

import json
from collections.abc import Callable
from pathlib import Path

from fujiwidgets.learner.learner import Learner
from fujiwidgets.lessons.files.library import open_library
from fujiwidgets.screens.course.course import CourseScreen
from fujiwidgets.screens.learning.syllabus import Syllabus
from fujiwidgets.screens.session import Session

OWN_LESSONS = "own-lessons"
"""Where an export keeps a teacher's folder."""


def start(root: str) -> Callable[[str], str]:
    """Gives the function that answers a page's messages."""
    learner, folder = Learner(), Path(root) / OWN_LESSONS
    session = Session(CourseScreen(Syllabus(learner, lambda: open_library(folder))), learner.store)
    return lambda message: json.dumps(session.receive(json.loads(message)))
