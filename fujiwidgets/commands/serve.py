"""`fujiwidgets serve`: serve the course, a notebook, or a teacher's classes."""

import argparse
import os
from pathlib import Path

from fujiwidgets.classroom.storage.class_files import default_folder
from fujiwidgets.classroom.storage.roster import MOST_SEATS
from fujiwidgets.commands.shared import name_broken_lessons
from fujiwidgets.hosting import settings
from fujiwidgets.inputs.errors import InputError, within
from fujiwidgets.inputs.values import whole
from fujiwidgets.lessons.files.library import lesson_files

_MOST_VISITORS = 200


def run(arguments: argparse.Namespace) -> int:
    port = whole(arguments.port, "The port", 0, 65535)
    is_teaching = arguments.teach or arguments.name is not None
    if not is_teaching and (arguments.seats or arguments.data):
        raise InputError("--seats and --data are for a class. Add --teach, or --class and its name.")
    if arguments.folder and _is_file(arguments.folder):
        if is_teaching:
            raise InputError(f"{arguments.folder}: A class takes a folder of lessons, and not a file.")
        return _serve_notebook(arguments.folder, port, arguments)
    # A teacher's folder may be empty, since their screen can write lessons in it.
    if not (
        is_teaching and arguments.folder and arguments.folder.is_dir() and not lesson_files(arguments.folder)
    ):
        name_broken_lessons(arguments.folder)
    # The servers are imported here, since they take a second to load and `check` needs neither.
    if is_teaching:
        if _host_settings(arguments) != settings.HostSettings():
            raise InputError("--public-url, --embed-in, --visitors and --idle-minutes are not for a class.")
        from fujiwidgets.classroom.teacher.classes import Classes
        from fujiwidgets.hosting.classes.server import serve_classes

        seats = whole(arguments.seats, "The number of seats", 1, MOST_SEATS) if arguments.seats else None
        classes = Classes(arguments.data or default_folder(), arguments.folder, seats)
        serve_classes(classes, arguments.teach, arguments.name, arguments.ip, port, not arguments.no_browser)
        return 0
    from fujiwidgets.hosting.server import serve

    serve(arguments.folder, arguments.ip, port, not arguments.no_browser, _host_settings(arguments))
    return 0


def _is_file(path: Path) -> bool:
    """Whether the user meant a file, though there may be none."""
    return os.path.isfile(path) or (path.suffix.lower() == ".ipynb" and not os.path.isdir(path))  # noqa: PTH112, PTH113


def _serve_notebook(path: Path, port: int, arguments: argparse.Namespace) -> int:
    from fujiwidgets.hosting.kernels import OwnPython
    from fujiwidgets.hosting.notebooks.reading import choose_kernel, read_notebook
    from fujiwidgets.hosting.server import serve

    host_settings = _host_settings(arguments)
    with within(str(path)):
        if path.suffix.lower() != ".ipynb":
            raise InputError("Name a notebook (*.ipynb), or the folder that holds your lesson files.")
        choose_kernel(read_notebook(path), OwnPython())
    print(f"Running {path.name}…", flush=True)
    serve(None, arguments.ip, port, not arguments.no_browser, host_settings, path)
    return 0


def _host_settings(arguments: argparse.Namespace) -> settings.HostSettings:
    origin, prefix = settings.read_public_url(arguments.public_url) if arguments.public_url else ("", "/")
    return settings.HostSettings(
        origin,
        prefix,
        tuple(map(settings.read_embedder, arguments.embed_in or ())),
        whole(arguments.visitors or settings.VISITORS, "The number of visitors", 1, _MOST_VISITORS),
        settings.read_idle_seconds(arguments.idle_minutes or str(settings.IDLE_MINUTES)),
    )
