"""Find lessons: the course that ships, and a teacher's own folder."""

import os
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from fujiwidgets.core.errors import InputError, quoted, unknown
from fujiwidgets.lessons.lesson import Lesson
from fujiwidgets.lessons.reader import lesson_name, read_lesson, slug
from fujiwidgets.resources import shipped

# Notepad adds the second one unasked.
_ENDINGS = (".toml", ".toml.txt")

FOLDER_VARIABLE = "FUJIWIDGETS_LESSONS"
"""How `serve FOLDER` tells its kernels about the folder."""


@dataclass(frozen=True, slots=True)
class Library:
    lessons: dict[str, Lesson]
    problems: tuple[str, ...]

    def find(self, address: str) -> Lesson:
        proper = "/".join(map(slug, address.split("/")))
        if proper in self.lessons:
            return self.lessons[proper]
        for problem in self.problems:
            if lesson_name(Path(problem.partition(":")[0])) == proper.rpartition("/")[2]:
                raise InputError(problem)
        raise InputError(unknown("lesson", address, self.lessons))


def lesson_files(folder: Path) -> list[Path]:
    """The TOML files in a folder and in the folders just inside it."""
    paths = [*folder.glob("*"), *folder.glob("[!.]*/*")]
    return sorted(
        path
        for path in paths
        if path.name.lower().endswith(_ENDINGS) and path.name[0] not in ".~" and path.name != "pyproject.toml"
    )


def open_library(folder: Path | None = None) -> Library:
    """The shipped lessons, then a folder's. A broken file is named and leaves the rest working."""
    lessons: dict[str, Lesson] = {}
    problems = []
    for source in filter(None, (shipped("tutorials"), folder)):
        found: dict[str, Lesson] = {}
        for path in lesson_files(source):
            try:
                lesson = _read_if_changed(path)
                if lesson.address in lessons or lesson.address in found:
                    raise InputError(
                        f"{path}: There is already a lesson {lesson.address!r}. Rename the file."
                    )
                found[lesson.address] = lesson
            except InputError as error:
                problems.append(str(error).removeprefix(f"{source}{os.sep}"))
        lessons |= sorted(found.items(), key=lambda entry: entry[1].order)
    return Library(lessons, tuple(problems))


def served_folder() -> Path | None:
    folder = os.environ.get(FOLDER_VARIABLE)
    return Path(folder) if folder else None


def find_lesson(source: str | os.PathLike[str]) -> Lesson:
    """A lesson by its address or by its file."""
    if not isinstance(source, str | os.PathLike):
        raise InputError(f"Expected a lesson's address or file, not {quoted(source)}.")
    if isinstance(source, str) and not source.lower().endswith(_ENDINGS) and not os.path.isfile(source):  # noqa: PTH113
        return open_library(served_folder()).find(source)
    return read_lesson(Path(source))


def _read_if_changed(path: Path) -> Lesson:
    try:
        stat = path.stat()
    except OSError:
        return read_lesson(path)
    return _read_version(path, stat.st_mtime_ns, stat.st_size)


@lru_cache(maxsize=1000)
def _read_version(path: Path, modified: int, size: int) -> Lesson:
    return read_lesson(path)
