"""What several commands do: look in a folder of lessons, and write a file for the user."""

import itertools
import sys
from itertools import chain
from pathlib import Path

from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.writing import write_whole
from fujiwidgets.lessons.files.library import lessons_in, open_library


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
