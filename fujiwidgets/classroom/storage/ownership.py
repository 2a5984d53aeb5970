"""Decide which student a piece of work belongs to, from the authors' ids in records and progress files."""

from collections.abc import Iterable, Mapping, Sequence

from fujiwidgets.classroom.storage.roster import Student
from fujiwidgets.learner.nicknames import folded, may_be_one, unaccented
from fujiwidgets.learner.progress_file import ProgressFile

Claimants = dict[str, list[tuple[Student, str]]]
"""For each author's id, the students who claim it, each with a nickname. A blank one matches any."""


class Ownership:
    """An index of which students claim which authors' ids, at one moment."""

    def __init__(self, students: Iterable[Student], files: Mapping[int, Sequence[ProgressFile]]) -> None:
        """`files` has each student's hand-ins, by the student's id."""
        self._students, self._files = [*students], files
        self._sure: Claimants = {}
        """The id that the class gave a student, and those of the files that the teacher has given them."""
        self._claimed: Claimants = {}
        """Those, and the ids of files that a student has opened as their own. That may be a mistake."""
        for student in self._students:
            own = files.get(student.id, ())
            sure = {(student.learner.id, ""), *((file.id, file.name) for file in own)}
            claimed = sure.union(student.learner.claims, *(file.claims for file in own))
            for index, claims in ((self._sure, sure), (self._claimed, claimed)):
                for id, name in claims:
                    index.setdefault(id, []).append((student, name))

    def saver(self, file: ProgressFile) -> Student | None:
        """Return the student who is known to have saved this file, or None."""
        return next(iter(_matching(self._sure, [(file.id, file.name)])), None)

    def owner(self, files: Sequence[ProgressFile]) -> Student | None:
        """Return the likely owner of one learner's files, or None.

        An id must link them, since going by the nickname alone would merge two people.
        """
        if saver := next(filter(None, map(self.saver, files)), None):
            return saver
        linked = _matching(self._claimed, (claim for file in files for claim in file.claims))
        namesakes = [student for file in files for student in self.namesakes(file.name)] if linked else []
        # Somebody may once have opened a classmate's file, so a link does not outweigh another's name.
        return next((student for student in linked if student in namesakes or not namesakes), None)

    def namesakes(self, name: str) -> list[Student]:
        """Return the students whose nickname reads the same as this one, or else does but for accents."""
        plain = unaccented(name)
        alike = [student for student in self._students if unaccented(student.nickname) == plain]
        return [student for student in alike if folded(student.nickname) == folded(name)] or alike

    def contributor(self, file: ProgressFile) -> Student | None:
        """Return a student who recorded some of the facts in this file, or None."""
        return next(iter(_matching(self._sure, ((id, "") for id in file.authors))), None)

    def foreign_authors(self, student: Student) -> set[str]:
        """Return the authors' ids in a student's record and files whose work is somebody else's."""
        files = self._files.get(student.id, ())
        strangers = {id for file in files for id in file.strangers}

        def is_foreign(id: str) -> bool:
            holders = self._sure.get(id) or self._claimed.get(id)
            return all(holder is not student for holder, _ in holders) if holders else id in strangers

        authors = student.learner.authors.union(*(file.authors for file in files))
        # Version 1 could give two people one id, so there it is no sign that the work is another's.
        shared = student.learner.ids_in_version_1.union(*(file.ids_in_version_1 for file in files))
        return {*filter(is_foreign, authors - shared)}


def group_by_learner(files: Sequence[ProgressFile]) -> list[list[ProgressFile]]:
    """Group the files that claim the same id under compatible nicknames, whatever their order."""
    group_of = {file: [file] for file in files}
    seen: dict[str, list[ProgressFile]] = {}
    for file in files:
        for id, _ in file.claims:
            for other in seen.setdefault(id, []):
                if may_be_one(file.name, other.name) and group_of[other] is not group_of[file]:
                    joined = [*group_of[other], *group_of[file]]
                    group_of |= dict.fromkeys(joined, joined)
            seen[id].append(file)
    return [group for file, group in group_of.items() if file is group[0]]


def _matching(index: Claimants, claims: Iterable[tuple[str, str]]) -> list[Student]:
    found = {student for id, name in claims for student, its in index.get(id, ()) if may_be_one(name, its)}
    return sorted(found, key=lambda student: student.id)
