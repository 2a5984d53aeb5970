"""`fujiwidgets export`: the course as plain files, which run its Python in the visitor's browser."""

import hashlib
import io
import json
import os
import re
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from fujiwidgets.games import specs
from fujiwidgets.hosting.in_browser import CONTENTS, Listing
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.files import read_file
from fujiwidgets.inputs.writing import write_whole
from fujiwidgets.learner.editions import catalogue_of
from fujiwidgets.learner.learner import Learner
from fujiwidgets.lessons.files.library import Library, lesson_files, open_library
from fujiwidgets.lessons.files.reader import lesson_name
from fujiwidgets.lessons.lesson import Lesson
from fujiwidgets.resources import BROWSER_CHECK, PACKAGE, shipped
from fujiwidgets.screens.course.home import HomeScreen
from fujiwidgets.screens.learning.lesson import LessonScreen
from fujiwidgets.screens.learning.syllabus import Syllabus
from fujiwidgets.screens.session import game_list
from fujiwidgets.screens.table.board_view import playbacks_named
from fujiwidgets.wire.site import FirstStep, Runtime, SitePlan

PYODIDE_VERSION = "314.0.8"

_CDN = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full/"
_SITE = PACKAGE / "hosting" / "site"
_FILES = "fujiwidgets-files"
_OWN = "own-lessons"
_PAGE, _SERVICE_WORKER = "index.html", "fujiwidgets-offline.js"
_OUR_MARK = b'<meta name="generator" content="fujiwidgets">'
_FOR_SERVERS = ("classroom", "frontend", "hosting", "notebooks", "tutorials", "widgets")
_HOSTING = (("hosting", "__init__.py"), ("hosting", "in_browser.py"))
_READABLE_FILE = 0o100644
_NEVER_RUN = {"wire", "wire.py", "editing", "drafts"}
"""Types, and the lesson editor."""

# Many hosts give *.mjs a type that browsers will not run, so the copies end in .js.
_RUNTIME = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
    "python_stdlib.zip": "python_stdlib.zip",
    "pyodide-lock.json": "pyodide-lock.json",
}
# Of the three files that the progress bar follows, when they come from the CDN.
_RUNTIME_BYTES = 12_300_000


class Site:
    """The files of an export. Each name holds a digest of the contents, so a browser may keep it for good."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def add(self, name: str, data: bytes) -> str:
        stem, _, ending = name.rpartition(".")
        path = f"{_FILES}/{stem}-{_digest(data)}.{ending}"
        self.files[path] = data
        return path

    def add_runtime(self, folder: Path) -> Runtime:
        found = {copy: _runtime_file(folder, name) for name, copy in _RUNTIME.items()}
        base = f"{_FILES}/pyodide-{_digest(b''.join(found.values()))}/"
        self.files |= {base + name: data for name, data in found.items()}
        followed = sum(len(data) for name, data in found.items() if not name.endswith(".js"))
        return {"runtime": base, "ending": "js", "bytes": followed}


def export(target: Path, lessons: Path | None, pyodide: Path | None) -> None:
    try:
        _check_target(target)
        _write(target, _site(lessons, pyodide))
    except OSError as error:
        raise InputError(f"Cannot export: {error.filename or target}: {error.strerror}.") from None


def own_lessons_in(target: Path) -> set[str]:
    """Return the names of the lesson files, other than the course's, that an export in this folder has."""
    names: list[str] = []
    for path in (target / _FILES).glob("course-*.zip"):
        with suppress(OSError, zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
            names += archive.namelist()
    own = (name.removeprefix(f"{_OWN}/") for name in names if name.startswith(f"{_OWN}/"))
    return {name for name in own if name.lower().endswith(".toml")}


def has_runtime(target: Path) -> bool:
    """Whether an export in this folder has its own copy of Pyodide."""
    return any((target / _FILES).glob("pyodide-*"))


def zipped_site(lessons: Path | None) -> bytes:
    """Return the files of an export as one zip, for a teacher to download."""
    try:
        return _zipped(_site(lessons, None))
    except OSError as error:
        raise InputError(f"Cannot export: {error.filename}: {error.strerror}.") from None


def _site(lessons: Path | None, pyodide: Path | None) -> dict[str, bytes]:
    site = Site()
    script, style, worker = (
        site.add(name, (_SITE / name).read_bytes()) for name in ("site.js", "site.css", "worker.js")
    )
    runtime = (
        site.add_runtime(pyodide) if pyodide else Runtime(runtime=_CDN, ending="mjs", bytes=_RUNTIME_BYTES)
    )
    library, startup = open_library(lessons), (_SITE / "sitecustomize.py").read_text("utf-8")
    code = site.add("code.zip", _zipped(_code()))
    course = site.add("course.zip", _zipped(_course(library, lessons)))
    bytecode = f"{_FILES}/bytecode-{_digest((code + runtime['runtime'] + startup).encode())}"
    plan: SitePlan = {
        "python": {
            **runtime,
            "bytes": runtime["bytes"] + len(site.files[code]) + len(site.files[course]),
            "code": code,
            "course": course,
            "startup": startup,
            "bytecode": bytecode,
        },
        "worker": worker,
        "serviceWorker": _SERVICE_WORKER,
        "home": HomeScreen(Syllabus(Learner(), lambda: library), transfer=None).view(),
        "firstSteps": {address: _first_step(lesson, library) for address, lesson in library.lessons.items()},
        "games": game_list(),
    }
    embedded = json.dumps(plan, separators=(",", ":")).replace("<", r"\u003c")
    slots = {"script": script, "style": style, "plan": embedded, "check": BROWSER_CHECK.read_text("utf-8")}
    page = re.sub(r"{{(\w+)}}", lambda slot: slots[slot[1]], (_SITE / _PAGE).read_text(encoding="utf-8"))
    loaders = [f"{runtime['runtime']}{name}.{runtime['ending']}" for name in ("pyodide", "pyodide.asm")]
    kept = {
        "folders": [f"{_FILES}/", runtime["runtime"]],
        "current": [*site.files, runtime["runtime"], bytecode],
        "first": [script, style, worker, *loaders],
    }
    service_worker = f"const KEPT = {json.dumps(kept)};\n".encode() + (_SITE / "offline.js").read_bytes()
    site.add("third-party.txt", (PACKAGE / "widgets" / "static" / "third-party.txt").read_bytes())
    return site.files | {_SERVICE_WORKER: service_worker, _PAGE: page.encode()}


def _first_step(lesson: Lesson, library: Library) -> FirstStep:
    with playbacks_named(lesson.address):
        view = LessonScreen(lesson, library, Learner()).view()
    assert view["screen"] == "lesson" or view["screen"] == "table", "a lesson opens at a step"
    return {"fingerprint": lesson.steps[0].fingerprint, "view": view}


def _zipped(files: dict[str, bytes]) -> bytes:
    """The same files give the same bytes, so browsers can cache them."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            # Or only its owner could read a file once it is unzipped, and no web server.
            entry.external_attr = _READABLE_FILE << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED, 9)
    return buffer.getvalue()


def _code() -> dict[str, bytes]:
    files = {}
    for path in (*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.toml"), *PACKAGE.glob("learner/storage/*.json")):
        parts = path.relative_to(PACKAGE).parts
        if parts in _HOSTING or (parts[0] not in _FOR_SERVERS and _NEVER_RUN.isdisjoint(parts)):
            files["/".join(("fujiwidgets", *parts))] = path.read_bytes()
    return files


def _course(library: Library, own: Path | None) -> dict[str, bytes]:
    """Return the files of the lessons that work, and their list."""
    files, names = {}, {}
    working = {
        (lesson.path, address.partition("/")[2]): lesson for address, lesson in library.lessons.items()
    }
    for place, folder in (("tutorials", shipped("tutorials")), (_OWN, own)):
        for lesson in lesson_files(folder) if folder else ():
            if (found := (lesson.resolve(), lesson_name(lesson))) in working:
                for path in (*_named_in(lesson), lesson):
                    name = f"{place}/{Path(os.path.relpath(path, folder)).as_posix()}"
                    files[name] = path.read_bytes()
                names[working[found].address] = name
    listed = {
        address: Listing(names[address], _needed_by(it, library)) for address, it in library.lessons.items()
    }
    return files | {CONTENTS: json.dumps({"games": [*specs()], "lessons": listed}).encode()}


def _needed_by(lesson: Lesson, library: Library) -> tuple[str, ...]:
    """A record names a lesson's lookalikes, and a closing page the next lesson."""
    following = None if lesson.steps[1:] else Syllabus(Learner(), lambda: library).after(lesson)
    return *catalogue_of(library).edition(lesson).lookalikes, *([following.address] if following else [])


def _named_in(lesson: Path) -> Iterator[Path]:
    """The files that a lesson names, such as maps. Nothing else in a teacher's folder is published."""
    for _, name in re.findall(r"""=\s*(["'])(.{1,200}?)\1""", read_file(lesson)):
        path = lesson.parent / name
        if os.path.isfile(path) and path.resolve().is_relative_to(lesson.parent.resolve()):  # noqa: PTH113
            yield path


def _runtime_file(folder: Path, name: str) -> bytes:
    if not (folder / name).is_file():
        raise InputError(
            f"{folder} has no {name}. --pyodide needs the folder of Pyodide {PYODIDE_VERSION} or later, "
            f"such as node_modules/pyodide after: npm install pyodide@{PYODIDE_VERSION}"
        )
    return (folder / name).read_bytes()


def _check_target(target: Path) -> None:
    if target.exists() and not target.is_dir():
        raise InputError(f"{target} is a file. Name a folder for the site.")
    if (target / _PAGE).exists() and _OUR_MARK not in (target / _PAGE).read_bytes():
        raise InputError(f"{target / _PAGE} is not from an export, and would be lost. Choose another folder.")


def _write(target: Path, files: dict[str, bytes]) -> None:
    """Write the site, its page last, so that an export that is cut short leaves the earlier one working."""
    for name, data in files.items():
        path = target / name
        if not path.is_file() or path.read_bytes() != data:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, data)
    for path in sorted((target / _FILES).rglob("*"), reverse=True):
        if path.is_file() and path.relative_to(target).as_posix() not in files:
            path.unlink()
        elif path.is_dir() and not any(path.iterdir()):
            path.rmdir()


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]
