"""Who is in a class, and how a device shows that it is theirs."""

import hashlib
import secrets
import threading
import time
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.database import Database, Pupil
from fujiwidgets.core import values
from fujiwidgets.core.errors import InputError
from fujiwidgets.screens.nicknames import read_nickname

MOST_HANDED_IN = 200
CODE_MINUTES = 10

# No two of these look alike. Eight of them are too many to guess while a code lasts.
_CODE_LETTERS = "ACDEFHJKMNPRTUVWXY3479"
_CODE_LENGTH = 8


@dataclass(eq=False)
class Student:
    id: int
    nickname: str
    key_hash: str
    entries: Mapping[str, str]
    """As saved. It is replaced and never changed, so that any thread may read it."""
    devices: int = 0
    left_at: float = field(default_factory=time.monotonic)
    code: str = ""
    code_ends: float = 0.0

    @property
    def live_code(self) -> str:
        return self.code if time.monotonic() < self.code_ends else ""


def shown_names(pupils: Iterable[Pupil | Student]) -> dict[int, str]:
    """A nickname that is taken gets a number."""
    seen, names = Counter[str](), {}
    for pupil in pupils:
        seen[pupil.nickname.casefold()] += 1
        count = seen[pupil.nickname.casefold()]
        names[pupil.id] = f"{pupil.nickname} ({count})" if count > 1 else pupil.nickname
    return names


class Roster:
    def __init__(self, database: Database, seats: int) -> None:
        self.seats, self._database, self._lock = seats, database, threading.Lock()
        self.students: Mapping[int, Student] = {pupil.id: Student(*pupil) for pupil in database.pupils()}

    @property
    def is_full(self) -> bool:
        return sum(bool(student.key_hash) for student in self.students.values()) >= self.seats

    def holder(self, key: object) -> Student | None:
        hashed = _hashed(key) if isinstance(key, str) else None
        return next((student for student in self.students.values() if student.key_hash == hashed), None)

    def find(self, id: object) -> Student:
        if student := self.students.get(values.as_whole(id) or 0):
            return student
        raise InputError(wording.NO_STUDENT)

    def join(self, nickname: object) -> str:
        """Gives the key that the new student's device keeps."""
        name, key = read_nickname(nickname), secrets.token_urlsafe(24)
        with self._lock:
            if self.is_full:
                raise InputError(wording.FULL)
            self._add(name, _hashed(key))
        return key

    def enrol(self, name: str) -> Student:
        """Somebody who has only handed in a file. They have no key, and take no seat."""
        with self._lock:
            if sum(not student.key_hash for student in self.students.values()) >= MOST_HANDED_IN:
                raise InputError(wording.TOO_MANY_FILES.format(limit=MOST_HANDED_IN))
            return self._add(name, "")

    def _add(self, name: str, key_hash: str) -> Student:
        student = Student(self._database.add(name, key_hash), name, key_hash, {})
        self.students = {**self.students, student.id: student}
        return student

    def rename(self, student: Student, nickname: object) -> None:
        name = read_nickname(nickname)
        with self._lock:
            self._database.update(student.id, name, student.key_hash)
            student.nickname = name

    def remove(self, student: Student) -> None:
        with self._lock:
            self._database.remove(student.id)
            self.students = {id: other for id, other in self.students.items() if other is not student}

    def offer_code(self, student: Student) -> None:
        student.code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
        student.code_ends = time.monotonic() + 60 * CODE_MINUTES

    def redeem(self, code: object) -> str:
        """Gives a new key, and the old device's stops working."""
        typed, key = "".join(filter(str.isalnum, str(code)[:100])).upper(), secrets.token_urlsafe(24)
        with self._lock:
            for student in self.students.values():
                if student.live_code and secrets.compare_digest(_hashed(student.code), _hashed(typed)):
                    self._database.update(student.id, student.nickname, _hashed(key))
                    student.key_hash, student.code = _hashed(key), ""
                    return key
        raise InputError(wording.BAD_CODE)


def _hashed(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()
