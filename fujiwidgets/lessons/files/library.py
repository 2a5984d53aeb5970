"""Find lessons: the course that ships, and a teacher's own folder."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from fujiwidgets.inputs.errors import InputError, quoted, unknown
from fujiwidgets.lessons.files.dictionaries import read_dictionary
from fujiwidgets.lessons.files.reader import lesson_name, read_lesson, slug
from fujiwidgets.lessons.lesson import Lesson
from fujiwidgets.resources import shipped

# Notepad adds the second one unasked.
_ENDINGS = (".toml", ".toml.txt")
_MAP_ENDINGS = (".txt", ".csv", ".tsv")

FOLDER_VARIABLE = "FUJIWIDGETS_LESSONS"
"""The environment variable in which `serve FOLDER` passes the folder to its kernels."""


@dataclass(frozen=True, slots=True, eq=False)
class Library:
    """The lessons that could be read, by address, and a message for each file that could not."""

    lessons: dict[str, Lesson]
    problems: tuple[str, ...]
    broken: tuple[Path, ...] = ()
    """The file of each problem."""
    is_partial: bool = False
    """Whether its learner may have other lessons too, as in a notebook with a widget for each."""

    def find(self, address: str) -> Lesson:
        proper = "/".join(map(slug, address.split("/")))
        if proper in self.lessons:
            return self.lessons[proper]
        for problem in self.problems:
            if lesson_name(Path(problem.partition(":")[0])) == proper.rpartition("/")[2]:
                raise InputError(problem)
        raise InputError(unknown("lesson", address, self.lessons))


def lesson_files(folder: Path) -> list[Path]:
    """Return the TOML files in a folder and in the folders just inside it."""
    return [*filter(is_lesson, _paths_in(folder))]


def lessons_in(folder: Path) -> list[Path]:
    """Return the lesson files in a folder, or raise InputError if it has none."""
    if not folder.is_dir():
        raise InputError(f"{folder}: There is no such folder. Name the folder that holds your lesson files.")
    if not (files := lesson_files(folder)):
        raise InputError(f"{folder}: There is no lesson file (*.toml) in this folder.")
    return files


def _paths_in(folder: Path) -> list[Path]:
    return sorted([*folder.glob("*"), *folder.glob("[!.]*/*")])


def is_lesson(path: Path) -> bool:
    return path.name.lower().endswith(_ENDINGS) and path.name[0] not in ".~" and path.name != "pyproject.toml"


def open_library(folder: Path | None = None) -> Library:
    """Return the shipped lessons, then a folder's. A broken file is named and leaves the rest working.

    It is the same object for as long as no file changes.
    """
    sources = filter(None, (shipped("tutorials"), folder))
    return _library_of(tuple((source, _versions_in(source)) for source in sources))


class _Version(NamedTuple):
    """A lesson's file with its times and size, as a cache key that changes when the file does."""

    path: Path
    stamp: tuple[object, ...]


def _versions_in(folder: Path) -> tuple[_Version, ...]:
    paths = _paths_in(folder)
    # A lesson may draw its map from a file beside it, which can be edited or arrive late.
    maps = tuple(_stamp(path) for path in paths if path.name.lower().endswith(_MAP_ENDINGS))
    return tuple(_Version(path, (_stamp(path), maps)) for path in paths if is_lesson(path))


def _stamp(path: Path) -> tuple[int, ...]:
    try:
        stat = path.stat()
    except OSError:
        return ()
    return stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size


@lru_cache(maxsize=16)
def _library_of(sources: tuple[tuple[Path, tuple[_Version, ...]], ...]) -> Library:
    lessons: dict[str, Lesson] = {}
    problems: dict[Path, str] = {}
    for source, files in sources:
        found: dict[str, Lesson] = {}
        for file in files:
            lesson = _read(file)
            if isinstance(lesson, Lesson) and (lesson.address in lessons or lesson.address in found):
                lesson = f"{file.path}: There is already a lesson {lesson.address!r}. Rename the file."
            if isinstance(lesson, Lesson):
                found[lesson.address] = lesson
            else:
                problems[file.path] = lesson.removeprefix(f"{source}{os.sep}")
        lessons |= sorted(found.items(), key=lambda entry: entry[1].order)
    return Library(lessons, tuple(problems.values()), tuple(problems))


def served_folder() -> Path | None:
    folder = os.environ.get(FOLDER_VARIABLE)
    return Path(folder) if folder else None


def find_lesson(source: str | os.PathLike[str] | Mapping[str, object]) -> Lesson:
    """Return a lesson by its address, by its file, or from a dictionary with a file's keys."""
    if isinstance(source, Mapping):
        lesson = read_dictionary(source)
        # A report would otherwise list its answers under the shipped lesson of that name.
        is_taken = lesson.address in open_library().lessons
        return replace(lesson, address=f"{lesson.address}-own") if is_taken else lesson
    if not isinstance(source, str | os.PathLike):
        raise InputError(f"Expected a lesson's address, file or dictionary, not {quoted(source)}.")
    if isinstance(source, str) and not source.lower().endswith(_ENDINGS) and not os.path.isfile(source):  # noqa: PTH113
        return open_library(served_folder()).find(source)
    return read_lesson(Path(source))


@lru_cache(maxsize=1000)
def _read(file: _Version) -> Lesson | str:
    """Return the lesson, or its error message. Finding an error can take seconds, so it is cached too."""
    try:
        return read_lesson(file.path)
    except InputError as error:
        return str(error)
