"""The students of a class, and the keys and codes with which their devices sign in."""

import hashlib
import itertools
import secrets
import threading
import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.storage.database import Database, Statement, entry_statements
from fujiwidgets.inputs import values
from fujiwidgets.inputs.characters import fold
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.learner.learner import Learner
from fujiwidgets.learner.nicknames import folded, read_nickname
from fujiwidgets.learner.storage.store import Store

CODE_MINUTES = 10

# No two of these look alike. Eight of them are too many to guess while a code lasts.
_CODE_LETTERS = "ACDEFHJKMNPRTUVWXY3479"
_CODE_LENGTH = 8


@dataclass(eq=False)
class Student:
    """A member of a class. `id` is their row in the database, and `learner` has their record."""

    id: int
    nickname: str
    learner: Learner
    has_seat: bool
    """False for somebody who has only handed in a file."""
    save_lock: threading.RLock = field(default_factory=threading.RLock)
    """A lock, held while their record is changed and saved, so that changes are saved in order."""
    devices: int = 0
    left_at: float = field(default_factory=time.monotonic)
    code: str = ""
    """A one-time code that signs them in on another device, until `code_ends`."""
    code_ends: float = 0.0

    @property
    def live_code(self) -> str:
        """The code, or "" if it has expired."""
        return self.code if time.monotonic() < self.code_ends else ""


def shown_names(students: Iterable[Student]) -> dict[int, str]:
    """Return a distinct name for each student's id.

    A repeated nickname gets a number, as in "Sam (2)". Nobody's name changes because of who joins later.
    """
    taken, names = set[str](), {}
    for student in students:
        numbered = (f"{student.nickname} ({number})" for number in itertools.count(2))
        free = (name for name in itertools.chain([student.nickname], numbered) if folded(name) not in taken)
        names[student.id] = next(free)
        taken.add(folded(names[student.id]))
    return names


class Roster:
    """A class's students, and their devices' secret keys, of which only hashes are stored.

    Both mappings are replaced and never changed, so that any thread may read them.
    """

    def __init__(self, database: Database, seats: int) -> None:
        self.seats, self._database, self._lock = seats, database, threading.Lock()
        rows = database.read("SELECT id, nickname, learner, has_seat FROM student ORDER BY id")
        self.students: Mapping[int, Student] = {row[0]: self._load_student(*row) for row in rows}
        self._student_by_key: Mapping[str, int] = dict(database.read("SELECT key_hash, student FROM device"))

    @property
    def is_full(self) -> bool:
        return sum(student.has_seat for student in self.students.values()) >= self.seats

    def student_with_key(self, key: object) -> Student | None:
        """Return the student whose device has this key, or None."""
        return self.students.get(self._student_by_key.get(_hashed(key), 0)) if isinstance(key, str) else None

    def find(self, id: object) -> Student:
        """Return the student with this id, or raise InputError."""
        if student := self.students.get(values.as_whole(id) or 0):
            return student
        raise InputError(wording.NO_STUDENT)

    def join(self, nickname: object) -> str:
        """Seat a new student, and return the key for their device to keep."""
        name, key = read_nickname(nickname), secrets.token_urlsafe(24)
        with self._lock:
            if self.is_full:
                raise InputError(wording.FULL)
            device = Statement("INSERT INTO device VALUES (?, last_insert_rowid())", (_hashed(key),))
            self._student_by_key = {**self._student_by_key, _hashed(key): self._add(name, True, device).id}
        return key

    def enrol(self, name: str) -> Student:
        """Add a student who has only handed in a file. They have no key, and take no seat."""
        with self._lock:
            return self._add(name, False)

    def sign_out(self, key: str) -> None:
        """Revoke a device's key. The student keeps their seat and their work, and comes back with a code."""
        with self._lock:
            self._student_by_key = {
                hashed: id for hashed, id in self._student_by_key.items() if hashed != _hashed(key)
            }
            self._database.write_or_queue(
                [Statement("DELETE FROM device WHERE key_hash = ?", (_hashed(key),))]
            )

    def save(self, student: Student, *also: Statement) -> str | None:
        """Save the changes to a student's store, and `also`. Return why they are still unsaved, or None."""
        with student.save_lock:
            student.learner.store.receive({})
            return self._database.write_or_queue(
                [*entry_statements(student.id, student.learner.store.take_unsent()), *also]
            )

    def rename(self, student: Student, nickname: object) -> None:
        name = read_nickname(nickname)
        with self._lock:
            self._database.write(
                [Statement("UPDATE student SET nickname = ? WHERE id = ?", (name, student.id))]
            )
            student.nickname = name

    def remove(self, student: Student) -> None:
        with self._lock:
            self._database.write([_removal(student)])
            self.students = {id: other for id, other in self.students.items() if other is not student}

    def merge(self, student: Student, into: Student) -> None:
        """Move a student's work, files and devices to `into`, and remove the student."""
        if student is into:
            raise InputError(wording.MERGE_WITH_ANOTHER)
        with self._lock, student.save_lock, into.save_lock:
            source, target = student.learner, into.learner
            name = target.name
            target.merge(source.kept)
            target.claim([*source.claims, (source.id, student.nickname)])
            target.set_nickname(name)
            for key in {*source.store.names("table")} - {*target.store.names("table")}:
                if entry := source.store.read(key, dict):
                    target.store.write(key, entry)
            into.has_seat |= student.has_seat
            moves = (f"UPDATE {table} SET student = ? WHERE student = ?" for table in ("device", "hand_in"))
            self.save(
                into,
                *(Statement(sql, (into.id, student.id)) for sql in moves),
                _seat_update(into),
                _removal(student),
            )
            self._student_by_key = {
                key: into.id if id == student.id else id for key, id in self._student_by_key.items()
            }
            self.students = {id: other for id, other in self.students.items() if other is not student}

    def offer_code(self, student: Student) -> None:
        """Give a student a new sign-in code, which lasts for CODE_MINUTES."""
        student.code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
        student.code_ends = time.monotonic() + 60 * CODE_MINUTES

    def redeem(self, code: object) -> str:
        """Exchange a sign-in code for a new device key. The student's other keys stop working."""
        typed, key = "".join(filter(str.isalnum, fold(str(code)[:100]))).upper(), secrets.token_urlsafe(24)
        with self._lock:
            for student in self.students.values():
                if student.live_code and secrets.compare_digest(_hashed(student.code), _hashed(typed)):
                    self._move_to_device(student, _hashed(key))
                    return key
        raise InputError(wording.BAD_CODE)

    def _move_to_device(self, student: Student, hashed: str) -> None:
        student.has_seat, student.code = True, ""
        others = {key: id for key, id in self._student_by_key.items() if id != student.id}
        self._student_by_key = others | {hashed: student.id}
        self._database.write_or_queue(
            [
                Statement("DELETE FROM device WHERE student = ?", (student.id,)),
                Statement("INSERT INTO device VALUES (?, ?)", (hashed, student.id)),
                _seat_update(student),
            ]
        )

    def _add(self, name: str, has_seat: bool, *also: Statement) -> Student:
        row = name, secrets.token_hex(8), has_seat
        id = self._database.write([Statement("INSERT INTO student VALUES (NULL, ?, ?, ?)", row), *also])
        self.students = {**self.students, id: self._load_student(id, *row)}
        return self.students[id]

    def _load_student(self, id: int, nickname: str, learner: str, has_seat: int) -> Student:
        store = Store()
        store.receive(dict(self._database.read("SELECT key, text FROM entry WHERE student = ?", id)))
        return Student(id, nickname, Learner(store, learner), bool(has_seat))


def _seat_update(student: Student) -> Statement:
    return Statement("UPDATE student SET has_seat = ? WHERE id = ?", (student.has_seat, student.id))


def _removal(student: Student) -> Statement:
    return Statement("DELETE FROM student WHERE id = ?", (student.id,))


def _hashed(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()
