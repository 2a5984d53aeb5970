"""What an export writes into the static site's page. Its addresses are relative to that page."""

from typing import Literal, TypedDict

from fujiwidgets.wire.course import HomeView
from fujiwidgets.wire.replies import Games


class Runtime(TypedDict):
    """Where Pyodide is fetched from."""

    runtime: str
    ending: Literal["js", "mjs"]
    """The file extension of the runtime's two scripts."""
    bytes: int
    """How much is to be fetched, for the progress bar."""


class WorkerConfig(Runtime):
    course: str


class SitePlan(WorkerConfig):
    worker: str
    serviceWorker: str
    view: HomeView
    """The front page, to be drawn until Python is there."""
    games: Games
