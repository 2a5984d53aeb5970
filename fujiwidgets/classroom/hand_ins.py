"""Progress files that have been handed in to a class, and whose they are.

A file is kept whole, beside its student's own record, so that it can be taken out again.
"""

import threading
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import PurePath

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.database import Database, Statement
from fujiwidgets.classroom.roster import Roster, Student
from fujiwidgets.core.documents import PROGRESS
from fujiwidgets.core.errors import InputError
from fujiwidgets.learner.facts import Work
from fujiwidgets.learner.learner import Claim
from fujiwidgets.learner.nicknames import LONGEST_NICKNAME, folded
from fujiwidgets.learner.progress_file import ProgressFile


@dataclass(frozen=True, eq=False)
class Paper:
    """A file that has been read."""

    name: str
    text: str
    file: ProgressFile

    @classmethod
    def read(cls, name: str, text: str) -> "Paper":
        return cls("".join(filter(str.isprintable, name)), text, ProgressFile.read(text))

    @property
    def nickname(self) -> str:
        """A file with no name in it goes by its own, which a teacher may have changed."""
        stem = PurePath(self.name).stem.removeprefix(PROGRESS)
        return self.file.name or stem.strip(" -_")[:LONGEST_NICKNAME] or wording.NO_NAME


@dataclass(eq=False)
class HandIn:
    id: int
    student: int
    paper: Paper


Owner = Student | Paper
"""A member of the class, or a new one who is named after the first of their files."""


def _agree(some: set[Claim], others: set[Claim]) -> bool:
    """Whether they share an id under one nickname. A file saved before any was typed agrees with all."""
    return any(
        id == other and (name == its or not name or not its) for id, name in some for other, its in others
    )


class HandIns:
    def __init__(self, database: Database, roster: Roster) -> None:
        self._database, self._roster, self._lock = database, roster, threading.Lock()
        rows = database.read("SELECT id, student, name, text FROM hand_in ORDER BY id")
        self.all = [HandIn(id, student, Paper.read(name, text)) for id, student, name, text in rows]
        self._credit()

    def owner(self, files: Sequence[ProgressFile]) -> Student | None:
        """Who saved these files of one learner, or handed in an earlier one. A name alone would merge two."""
        claims = {claim for file in files for claim in file.claims}
        ids, names = {id for id, _ in claims}, {name for _, name in claims}
        students = [*self._roster.students.values()]
        if saver := next((it for it in students if it.learner.id in {file.id for file in files}), None):
            return saver
        linked = [it for it in students if it.learner.id in ids or _agree(claims, self._claims_of(it))]
        namesakes = [it for it in students if folded(it.nickname) in names]
        # Somebody may once have opened a classmate's file, so a link does not outweigh another's name.
        return next((it for it in linked if it in namesakes or not namesakes), None)

    def owners(self, papers: Sequence[Paper]) -> list[Owner]:
        """Whom each would join. It does not depend on their order."""
        groups: list[list[Paper]] = []
        for paper in papers:
            linked = [
                group for group in groups if any(_agree(it.file.claims, paper.file.claims) for it in group)
            ]
            groups = [group for group in groups if group not in linked]
            groups.append([*(it for group in linked for it in group), paper])
        found = ((group, self.owner([paper.file for paper in group])) for group in groups)
        owners = {paper: owner or group[0] for group, owner in found for paper in group}
        return [owners[paper] for paper in papers]

    def add(self, papers: Iterable[tuple[Paper, Owner]]) -> None:
        enrolled: dict[Paper, Student] = {}
        with self._lock:
            try:
                for paper, owner in papers:
                    if isinstance(owner, Paper) and owner not in enrolled:
                        enrolled[owner] = self._roster.enrol(owner.nickname)
                    self._add(paper, enrolled[owner] if isinstance(owner, Paper) else owner)
            finally:
                self._credit()

    def take_back(self, id: int | None) -> Paper:
        """A student who was on the list only for this file goes with it."""
        with self._lock:
            if not (found := next((it for it in self.all if it.id == id), None)):
                raise InputError(wording.NO_HAND_IN)
            self._database.write([Statement("DELETE FROM hand_in WHERE id = ?", (id,))])
            self.all = [it for it in self.all if it is not found]
            self._credit()
            student = self._roster.students[found.student]
            has_work = any(isinstance(fact, Work) for fact in student.learner.facts)
            if not (student.has_seat or has_work or self._of(student)):
                self._roster.remove(student)
            return found.paper

    def merge(self, student: Student, into: Student) -> None:
        with self._lock:
            self._roster.merge(student, into)
            for hand_in in self._of(student):
                hand_in.student = into.id
            self._credit()

    def remove(self, student: Student) -> None:
        with self._lock:
            self._roster.remove(student)
            self.all = [it for it in self.all if it.student != student.id]

    def _add(self, paper: Paper, student: Student) -> None:
        if not any(it.paper.text == paper.text for it in self._of(student)):
            row = student.id, paper.name, paper.text
            id = self._database.write([Statement("INSERT INTO hand_in VALUES (NULL, ?, ?, ?)", row)])
            self.all = [*self.all, HandIn(id, student.id, paper)]

    def _of(self, student: Student) -> list[HandIn]:
        return [it for it in self.all if it.student == student.id]

    def _claims_of(self, student: Student) -> set[Claim]:
        own = {(id, folded(name)) for id, name in student.learner.claims}
        return own.union(*(it.paper.file.claims for it in self._of(student)))

    def _credit(self) -> None:
        """Count each student's files as theirs, but for work in them that was copied from a classmate's."""
        students = [*self._roster.students.values()]
        ids = {it: {it.learner.id, *(id for id, _ in self._claims_of(it))} for it in students}
        known = set[str]().union(*ids.values())
        for student in students:
            foreign = known - ids[student]
            files = (it.paper.file for it in self._of(student))
            student.learner.lend([fact for file in files for fact in file.facts if fact.who not in foreign])
