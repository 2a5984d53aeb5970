"""Save the students' work elsewhere, when a class is stopped and its file still cannot be written."""

import shutil
import tempfile
from pathlib import Path

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.live_class import LiveClass
from fujiwidgets.classroom.reports import report
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.writing import write_whole
from fujiwidgets.learner.progress_file import ProgressFile


def save_or_rescue(room: LiveClass) -> None:
    """Save any unsaved work to the class's file, or else raise an InputError that says where the work is.

    It goes to progress files in a temporary folder. If that fails too, the error's message holds the CSV
    report.
    """
    if room.is_deleted or not (problem := room.database.write_or_queue()):
        return
    students, folder = [*room.roster.students.values()], None
    try:
        folder = Path(tempfile.mkdtemp(prefix="fujiwidgets-unsaved-"))
        for student in students:
            file = ProgressFile(student.nickname, student.learner.id, student.learner.kept).trimmed_to_fit()
            write_whole(folder / f"{student.id}-{file.file_name}", file.to_json().encode())
    except (OSError, InputError):
        if folder:
            shutil.rmtree(folder, ignore_errors=True)
        answers = report.answers_csv(students, room.library)
        raise InputError(wording.LOST.format(problem=problem, report=answers)) from None
    raise InputError(wording.RESCUED.format(problem=problem, folder=folder))
