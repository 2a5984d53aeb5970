"""What several commands do: look in a folder of lessons, and write a file for the user."""

import itertools
import sys
from itertools import chain
from pathlib import Path

from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.files import write_whole
from fujiwidgets.lessons.files.library import lesson_files, open_library


def lessons_in(folder: Path) -> list[Path]:
    """Return the lesson files in a folder, or raise InputError if it has none."""
    if not folder.is_dir():
        raise InputError(f"{folder}: There is no such folder. Name the folder that holds your lesson files.")
    if not (files := lesson_files(folder)):
        raise InputError(f"{folder}: There is no lesson file (*.toml) in this folder.")
    return files


def name_broken_lessons(folder: Path | None) -> None:
    """Print the error of each lesson in a folder that cannot be read."""
    if folder is not None:
        lessons_in(folder)
        for problem in open_library(folder).problems:
            print(f"Left out {problem}", file=sys.stderr)


def write_new_file(name: str, text: str) -> None:
    """Write a file in the current folder. If the name is taken, number it, so that nothing is replaced."""
    first = Path(name)
    names = chain([first], (first.with_stem(f"{first.stem}-{number}") for number in itertools.count(2)))
    path = next(path for path in names if not path.exists())
    try:
        write_whole(path, text.encode())
    except OSError as error:
        raise InputError(f"Cannot write {path.resolve()}: {error.strerror}.") from None
    print(f"Wrote {path.resolve()}")
