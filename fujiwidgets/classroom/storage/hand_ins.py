"""Hand-ins: the progress files that a teacher has added to a class, each assigned to one student.

A file is kept whole, beside its student's own record, so that it can be taken out again.
"""

import threading
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import PurePath

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.storage.database import Database, Statement
from fujiwidgets.classroom.storage.ownership import Ownership, group_by_learner
from fujiwidgets.classroom.storage.roster import Roster, Student
from fujiwidgets.inputs.documents import PROGRESS
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.learner.facts import Work
from fujiwidgets.learner.nicknames import LONGEST_NICKNAME
from fujiwidgets.learner.progress_file import ProgressFile


@dataclass(frozen=True, eq=False)
class UploadedFile:
    """An uploaded progress file, which may not have been added yet: its name, text and parsed contents."""

    name: str
    text: str
    file: ProgressFile

    @classmethod
    def read(cls, name: str, text: str) -> "UploadedFile":
        return cls("".join(filter(str.isprintable, name)), text, ProgressFile.read(text))

    @property
    def nickname(self) -> str:
        """The nickname in the file, or else one taken from the file's name."""
        stem = PurePath(self.name).stem.removeprefix(PROGRESS)
        return self.file.name or stem.strip(" -_")[:LONGEST_NICKNAME] or wording.NO_NAME


@dataclass(eq=False)
class HandIn:
    """A file that has been added to the class, with the id of the student whose work it counts as."""

    id: int
    student: int
    upload: UploadedFile


Owner = Student | UploadedFile
"""Whom a file goes to: a member of the class, or a new one, represented by the first of their files."""


def owners_of(uploads: Sequence[UploadedFile], ownership: Ownership) -> list[Owner]:
    """Return the likely owner of each file, in the same order."""
    upload_of = {upload.file: upload for upload in uploads}
    found = ((group, ownership.owner(group)) for group in group_by_learner([*upload_of]))
    owners = {file: owner or upload_of[group[0]] for group, owner in found for file in group}
    return [owners[upload.file] for upload in uploads]


class HandIns:
    """A class's hand-ins. Students are merged and removed through it, so that their files follow."""

    def __init__(self, database: Database, roster: Roster) -> None:
        self._database, self._roster, self._lock = database, roster, threading.Lock()
        # A separate lock: a student takes it while holding `Student.save_lock`, which a merge waits for.
        self._credit_lock = threading.Lock()
        rows = database.read("SELECT id, student, name, text FROM hand_in ORDER BY id")
        self.all = [HandIn(id, student, UploadedFile.read(name, text)) for id, student, name, text in rows]
        self.credit()

    def ownership(self) -> Ownership:
        return Ownership(self._roster.students.values(), self._files_by_student())

    def credit(self) -> None:
        """Make each student's record count their hand-ins, and leave out work that is a classmate's."""
        with self._credit_lock:
            students, files = self._roster.students.values(), self._files_by_student()
            ownership = Ownership(students, files)
            for student in students:
                own = [file.facts for file in files.get(student.id, ())]
                student.learner.credit(own, ownership.foreign_authors(student))

    def add(self, uploads: Iterable[tuple[UploadedFile, Owner]]) -> None:
        """Store each file under its owner, enrolling new students.

        A file that they have already is skipped.
        """
        enrolled: dict[UploadedFile, Student] = {}
        with self._lock:
            try:
                for upload, owner in uploads:
                    if isinstance(owner, UploadedFile) and owner not in enrolled:
                        enrolled[owner] = self._roster.enrol(owner.nickname)
                    self._add(upload, enrolled[owner] if isinstance(owner, UploadedFile) else owner)
            finally:
                self.credit()

    def take_back(self, id: int | None) -> UploadedFile:
        """Remove a hand-in and return its file. A student who was enrolled only for it is removed too."""
        with self._lock:
            if not (found := next((it for it in self.all if it.id == id), None)):
                raise InputError(wording.NO_HAND_IN)
            self._database.write([Statement("DELETE FROM hand_in WHERE id = ?", (id,))])
            self.all = [it for it in self.all if it is not found]
            self.credit()
            student = self._roster.students[found.student]
            has_work = any(isinstance(fact, Work) for fact in student.learner.facts)
            if not (student.has_seat or has_work or self._hand_ins_of(student)):
                self._roster.remove(student)
            return found.upload

    def merge(self, student: Student, into: Student) -> None:
        with self._lock:
            self._roster.merge(student, into)
            for hand_in in self._hand_ins_of(student):
                hand_in.student = into.id
            self.credit()

    def remove(self, student: Student) -> None:
        with self._lock:
            self._roster.remove(student)
            self.all = [it for it in self.all if it.student != student.id]
            self.credit()

    def _add(self, upload: UploadedFile, student: Student) -> None:
        if not any(it.upload.text == upload.text for it in self._hand_ins_of(student)):
            row = student.id, upload.name, upload.text
            id = self._database.write([Statement("INSERT INTO hand_in VALUES (NULL, ?, ?, ?)", row)])
            student.learner.note_arrival(upload.file.facts)
            self.all = [*self.all, HandIn(id, student.id, upload)]

    def _hand_ins_of(self, student: Student) -> list[HandIn]:
        return [it for it in self.all if it.student == student.id]

    def _files_by_student(self) -> dict[int, list[ProgressFile]]:
        files: dict[int, list[ProgressFile]] = {}
        for hand_in in self.all:
            files.setdefault(hand_in.student, []).append(hand_in.upload.file)
        return files
