"""`LessonFolder`: the only place that the editor writes, and the only way that it writes there."""

import os
from itertools import count
from pathlib import Path

from fujiwidgets.inputs.errors import InputError, quoted
from fujiwidgets.inputs.files import LARGEST_FILE
from fujiwidgets.inputs.writing import alone_in, put_in_place, written_beside
from fujiwidgets.lessons.drafts import wording
from fujiwidgets.lessons.files.library import is_lesson, lesson_files
from fujiwidgets.lessons.files.reader import lesson_name, slug
from fujiwidgets.resources import PACKAGE, shipped

_LONGEST_NAME = 50
# Windows keeps most of these for its devices.
_RESERVED = {
    "pyproject",
    "con",
    "prn",
    "aux",
    "nul",
    *(f"{it}{n}" for it in ("com", "lpt") for n in range(10)),
}


class ChangedOnDisk(InputError):
    """The file is not as it was when it was opened."""


class LessonFolder:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()

    def holds(self, path: Path) -> bool:
        """Whether a path leads to a place inside, once every link has been followed."""
        try:
            return path.resolve().is_relative_to(self.path)
        except (OSError, ValueError, RuntimeError):
            return False

    def file(self, path: Path) -> Path:
        """Return a lesson file's whole path, whether or not it exists. Raise InputError for any other."""
        whole = path if path.is_absolute() or self.holds(path) else self.path / path
        if not self.holds(whole):
            raise InputError(wording.OUTSIDE.format(name=quoted(str(path))))
        if not is_lesson(whole) or not is_lesson(whole.resolve()) or os.path.isdir(whole):  # noqa: PTH112
            raise InputError(wording.NOT_A_LESSON.format(name=quoted(path.name)))
        return whole.resolve()

    def name_of(self, path: Path) -> str:
        return path.relative_to(self.path).as_posix()

    def files(self) -> list[Path]:
        found = (path.resolve() for path in lesson_files(self.path) if self.holds(path) and path.is_file())
        return [*dict.fromkeys(filter(is_lesson, found))]

    def read(self, path: Path) -> bytes | None:
        """Return a file's bytes, or None if there is no such file."""
        try:
            with self.file(path).open("rb") as file:
                return file.read(LARGEST_FILE + 1)
        except FileNotFoundError:
            return None
        except OSError as error:
            raise InputError(wording.CANNOT_READ.format(reason=error.strerror)) from None

    def is_taken(self, path: Path, unit: str | None) -> bool:
        """Whether a lesson of the course has the address that this file would get."""
        return unit is not None and (shipped("tutorials") / unit / f"{lesson_name(path)}.toml").exists()

    def free_path(self, title: str, beside: Path | None) -> Path:
        """Return a file named after a title, whose name no other lesson has in any game."""
        taken = {
            lesson_name(it) for folder in (self.path, shipped("tutorials")) for it in lesson_files(folder)
        }
        stem, parent = slug(slug(title)[:_LONGEST_NAME]), beside.parent if beside else self.path
        names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        paths = (parent / f"{name}.toml" for name in names if name not in taken | _RESERVED)
        return next(path for path in paths if not os.path.lexists(path))

    def save(self, path: Path, content: bytes, expected: bytes | None) -> None:
        """Write a whole file or none of it. Raise ChangedOnDisk unless it holds what is `expected`."""
        target = self.file(path)
        self.check_writable(target)
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            with written_beside(target, content) as finished, alone_in(target.parent):
                if self.read(target) != expected:
                    raise ChangedOnDisk
                if expected is None:
                    _create(finished, target)
                elif content != expected:
                    put_in_place(finished, target)
        except OSError as error:
            raise InputError(wording.CANNOT_SAVE.format(reason=error.strerror)) from None

    def delete(self, path: Path) -> None:
        self.check_writable(target := self.file(path))
        try:
            target.unlink(missing_ok=True)
        except OSError as error:
            raise InputError(wording.CANNOT_DELETE.format(reason=error.strerror)) from None

    def check_writable(self, path: Path) -> None:
        if not self.holds(path):
            raise InputError(wording.OUTSIDE.format(name=quoted(path.name)))
        if any(path.resolve().is_relative_to(ours) for ours in (PACKAGE, shipped("tutorials").resolve())):
            raise InputError(wording.SHIPPED)


def _create(finished: Path, target: Path) -> None:
    try:
        os.link(finished, target)
    except FileExistsError:
        raise ChangedOnDisk from None
    except OSError:  # A memory stick may have no links.
        finished.replace(target)
