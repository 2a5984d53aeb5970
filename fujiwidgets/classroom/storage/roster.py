"""The students of a class, and the keys and codes with which their devices sign in."""

import hashlib
import itertools
import secrets
import threading
import time
from collections.abc import Mapping
from dataclasses import dataclass, field

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.storage.database import Database, Statement, entry_statements, setting_statements
from fujiwidgets.inputs import values
from fujiwidgets.inputs.characters import fold
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.learner.learner import Learner
from fujiwidgets.learner.nicknames import folded, read_nickname
from fujiwidgets.learner.storage.store import Store

CODE_MINUTES = 10
USUAL_SEATS, MOST_SEATS = 30, 200
CODE_LETTERS = "ACDEFHJKMNPRTUVWXY3479"
"""No two of these look alike."""

# Too many to guess while a code lasts.
_CODE_LENGTH = 8


@dataclass(eq=False)
class Student:
    """A member of a class. `id` is their row in the database, and `learner` has their record."""

    id: int
    nickname: str
    learner: Learner
    has_seat: bool
    """False for somebody who has only handed in a file."""
    number: int = 1
    """Tells them from others with the same nickname. It changes only with their own nickname."""
    save_lock: threading.RLock = field(default_factory=threading.RLock)
    """A lock, held while their record is changed and saved, so that changes are saved in order."""
    devices: int = 0
    left_at: float = field(default_factory=time.monotonic)
    has_come: bool = False
    """Whether they have been here since the server started."""
    code: str = ""
    """A one-time code that signs them in on another device, until `code_ends`."""
    code_ends: float = 0.0

    @property
    def name(self) -> str:
        """What they are shown as, such as "Sam (2)"."""
        return _numbered(self.nickname, self.number)

    @property
    def live_code(self) -> str:
        """The code, or "" if it has expired."""
        return self.code if time.monotonic() < self.code_ends else ""


class Roster:
    """A class's students, and their devices' secret keys, of which only hashes are stored.

    Both mappings are replaced and never changed, so that any thread may read them.
    """

    def __init__(self, database: Database, seats: int | None = None) -> None:
        self._database, self._lock = database, threading.Lock()
        self.seats: int = seats or database.setting("seats", USUAL_SEATS)
        self.is_closed = bool(database.setting("closed"))
        """Whether the door is closed, so that nobody new can join."""
        self.students: Mapping[int, Student] = {}
        numbers = database.setting("numbers", {})
        for row in database.read("SELECT id, nickname, learner, has_seat FROM student ORDER BY id"):
            number = numbers.get(str(row[0])) or self._free_number(row[1])
            self.students = {**self.students, row[0]: self._load_student(number, *row)}
        self._student_by_key: Mapping[str, int] = dict(database.read("SELECT key_hash, student FROM device"))

    @property
    def seats_taken(self) -> int:
        return sum(student.has_seat for student in self.students.values())

    @property
    def is_full(self) -> bool:
        return self.seats_taken >= self.seats

    def set_seats(self, seats: object) -> None:
        self.seats = values.whole(seats, "The number of seats", 1, MOST_SEATS)
        self._database.write_or_queue(setting_statements({"seats": self.seats}))

    def set_door(self, is_closed: bool) -> None:
        self.is_closed = is_closed
        self._database.write_or_queue(setting_statements({"closed": is_closed}))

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
            if self.is_closed or self.is_full:
                raise InputError(wording.CLOSED if self.is_closed else wording.FULL)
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
            number = self._free_number(name, student)
            renaming = Statement("UPDATE student SET nickname = ? WHERE id = ?", (name, student.id))
            self._database.write([renaming, self._numbers({student.id: number})])
            student.nickname, student.number = name, number

    def remove(self, student: Student) -> None:
        with self._lock:
            self._database.write([_removal(student), self._numbers({})])
            self.students = {id: other for id, other in self.students.items() if other is not student}

    def merge(self, student: Student, into: Student) -> None:
        """Move a student's work, files and devices to `into`, and remove the student."""
        if student is into:
            raise InputError(wording.MERGE_WITH_ANOTHER)
        with self._lock, student.save_lock, into.save_lock:
            source, target = student.learner, into.learner
            name = target.name
            target.absorb(source, is_later=student.id > into.id)
            target.claim([*source.claims, (source.id, student.nickname)])
            target.set_nickname(name)
            into.has_seat |= student.has_seat
            moves = (f"UPDATE {table} SET student = ? WHERE student = ?" for table in ("device", "hand_in"))
            self.save(
                into,
                *(Statement(sql, (into.id, student.id)) for sql in moves),
                _seat_update(into),
                _removal(student),
                self._numbers({}),
            )
            self._student_by_key = {
                key: into.id if id == student.id else id for key, id in self._student_by_key.items()
            }
            self.students = {id: other for id, other in self.students.items() if other is not student}

    def offer_code(self, student: Student) -> None:
        """Give a student a new sign-in code, which lasts for CODE_MINUTES."""
        student.code = "".join(secrets.choice(CODE_LETTERS) for _ in range(_CODE_LENGTH))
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
        self.students = {**self.students, id: self._load_student(self._free_number(name), id, *row)}
        return self.students[id]

    def _free_number(self, nickname: str, student: Student | None = None) -> int:
        """Return the lowest number under which a nickname reads like nobody else's name."""
        taken = {folded(other.name) for other in self.students.values() if other is not student}
        return next(it for it in itertools.count(1) if folded(_numbered(nickname, it)) not in taken)

    def _numbers(self, changes: Mapping[int, int]) -> Statement:
        """Keep everybody's number. Those of later students follow from the order in which they came."""
        numbers = {student.id: student.number for student in self.students.values()}
        return setting_statements({"numbers": {**numbers, **changes}})[0]

    def _load_student(self, number: int, id: int, nickname: str, learner: str, has_seat: int) -> Student:
        store = Store()
        store.receive(dict(self._database.read("SELECT key, text FROM entry WHERE student = ?", id)))
        return Student(id, nickname, Learner(store, learner, is_in_class=True), bool(has_seat), number)


def _numbered(nickname: str, number: int) -> str:
    return nickname if number == 1 else f"{nickname} ({number})"


def _seat_update(student: Student) -> Statement:
    return Statement("UPDATE student SET has_seat = ? WHERE id = ?", (student.has_seat, student.id))


def _removal(student: Student) -> Statement:
    return Statement("DELETE FROM student WHERE id = ?", (student.id,))


def _hashed(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()
