"""What an export writes into the static site's page. Its addresses are relative to that page."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypedDict

from fujiwidgets.wire.course import HomeView
from fujiwidgets.wire.learning import LessonView
from fujiwidgets.wire.replies import Games
from fujiwidgets.wire.table import TableView


class Runtime(TypedDict):
    """Where Pyodide is fetched from."""

    runtime: str
    ending: Literal["js", "mjs"]
    """The file extension of the runtime's two scripts."""
    bytes: int
    """How much is to be fetched, for the progress bar."""


class WorkerConfig(Runtime):
    code: str
    course: str
    startup: str
    """The text of `sitecustomize.py`."""
    bytecode: str
    """The address under which the browser keeps what it has compiled. The site has no such file."""


class FirstStep(TypedDict):
    """A lesson as it opens for somebody who has never worked on it."""

    fingerprint: str
    view: LessonView | TableView


class SitePlan(TypedDict):
    python: WorkerConfig
    worker: str
    serviceWorker: str
    home: HomeView
    """A newcomer's front page."""
    firstSteps: Mapping[str, FirstStep]
    """By their lessons' addresses."""
    games: Games


class Acquaintance(TypedDict):
    """What the page keeps for a learner's next visit, so as to draw nothing untrue before Python is up."""

    isNew: bool
    """Whether a newcomer's front page is still theirs."""
    begun: Sequence[str]
    """The addresses of the lessons that no longer open as their `FirstStep` shows."""
    homework: Sequence[str]
