"""`fujiwidgets report`: write the answers and the summary of a class, or of progress files.

What the two files hold is decided in `classroom/reports/`.
"""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from fujiwidgets.classroom.reports.report import report_files
from fujiwidgets.classroom.storage.class_files import (
    default_folder,
    find_class,
    missing,
    own_lessons,
    read_name,
)
from fujiwidgets.classroom.storage.database import Database
from fujiwidgets.classroom.storage.hand_ins import HandIns, UploadedFile, owners_of
from fujiwidgets.classroom.storage.ownership import group_by_learner
from fujiwidgets.classroom.storage.roster import Roster, Student
from fujiwidgets.commands.shared import name_broken_lessons, write_new_file
from fujiwidgets.inputs.documents import PROGRESS
from fujiwidgets.inputs.errors import InputError, quoted
from fujiwidgets.inputs.files import read_file
from fujiwidgets.lessons.files.library import open_library

# A zip is taken too, so that it is named and not passed over.
_HANDED_IN = re.compile(r"\.json|\.zip$", re.IGNORECASE)
_A_COPYS_NUMBER = re.compile(r" ?\(\d+\)$")


def run(arguments: argparse.Namespace) -> int:
    data = arguments.data or default_folder()
    database, paths = _class_and_files(arguments.name, arguments.files, data)
    with closing(database):
        title, folder = str(database.setting("name")), database.setting("folder")
        handed_in, all_were_read = _read_progress_files(paths)
        students = _students_with(handed_in, database)
    name_broken_lessons(arguments.lessons)
    if students or all_were_read:
        _write_report(title, students, arguments.lessons or own_lessons(data, folder))
    return 0 if all_were_read else 1


def _class_and_files(name: str, paths: list[Path], data: Path) -> tuple[Database, list[Path]]:
    """Return the database to report on, and the files to add. NAME is a class, a title or the first file."""
    found = find_class(data, name)
    if name.lower().endswith(".json") or (Path(name).is_dir() and not found):
        return Database.empty("Handed in"), [Path(name), *paths]
    if found:
        return Database.copy_of(found), paths
    if not paths:
        raise missing(data, read_name(name))
    print(f"There is no class {quoted(name)} in {data}, so this is a report of the files alone.")
    return Database.empty(name), paths


def _read_progress_files(paths: list[Path]) -> tuple[list[UploadedFile], bool]:
    """Return the progress files that can be read, and whether that is all of them."""
    read = {file: _read_upload(file) for path in paths for file in _progress_files(path)}
    uploads = {file: upload for file, upload in read.items() if upload}
    for file, name in _telling_names([*uploads], paths):
        uploads[file] = replace(uploads[file], name=name)
    _name_copies({file: upload for file, upload in uploads.items() if not upload.file.name})
    return [*uploads.values()], all(read.values())


def _telling_names(files: list[Path], given: list[Path]) -> Iterator[tuple[Path, str]]:
    """Yield new names for files whose own do not tell who made them, such as `answers.json`."""
    stems = {file: _A_COPYS_NUMBER.sub("", file.stem).casefold() for file in files}
    counts, folders = Counter(stems.values()), {file: file.absolute().parts[:-1] for file in files}
    common = set.intersection(*map(set, folders.values())) if files else set()
    for file, stem in stems.items():
        own = [part for part in folders[file] if part not in common] or [*folders[file][-1:]]
        is_usual = stem in ("answers", PROGRESS) or 2 * counts[stem] > max(2, len(files))
        if file.parent not in given and (is_usual or counts[stem] > 1):
            yield file, " ".join(own if is_usual else [*own, file.stem]) + file.suffix


def _name_copies(nameless: dict[Path, UploadedFile]) -> None:
    """Say where files in different folders count as one learner's, since a student may be missing."""
    path_of = {upload.file: path for path, upload in nameless.items()}
    for first, *others in group_by_learner([*path_of]):
        for copy in (path_of[file] for file in others if path_of[file].parent != path_of[first].parent):
            print(f"{copy} and {path_of[first]} began as one file, so they count as one learner's.")


def _progress_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    # Jupyter keeps old copies in a hidden folder.
    shown = (it for it in path.rglob("*") if all(part[0] != "." for part in it.relative_to(path).parts))
    if not (found := sorted(file for file in shown if _HANDED_IN.search(file.name))):
        raise InputError(f"{path}: There is no progress file (*.json) in this folder.")
    for folder in sorted(it for it in path.glob("[!._]*") if it.is_dir()):
        if not any(file.is_relative_to(folder) for file in found):
            print(f"{folder} has no progress file.")
    return found


def _read_upload(path: Path) -> UploadedFile | None:
    """Read a progress file, or print why it cannot be read and return None."""
    try:
        upload = UploadedFile.read(path.name, read_file(path))
    except InputError as error:
        print(f"Left out {path}: {error}", file=sys.stderr)
        return None
    for name in sorted({*upload.file.strangers.values()}):
        print(f"{path} also holds work saved by {quoted(name)}, which is not counted as its own.")
    return upload


def _students_with(handed_in: list[UploadedFile], database: Database) -> list[Student]:
    """Add the handed-in work to a copy of a class's database, and return all of its students."""
    roster = Roster(database)
    hand_ins = HandIns(database, roster)
    hand_ins.add(zip(handed_in, owners_of(handed_in, hand_ins.ownership()), strict=True))
    return [*roster.students.values()]


def _write_report(title: str, students: list[Student], lessons: Path) -> None:
    for name, text in report_files(title, students, open_library(lessons)).items():
        write_new_file(name, text)
    print(f"Learners in the report: {len(students)}")
