"""`Classes`: all that one server's teacher has. A class's file is opened when somebody first asks for it."""

import hashlib
import secrets
import threading
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.connections import Connections
from fujiwidgets.classroom.live_class import LiveClass
from fujiwidgets.classroom.plans.files import PlanFiles
from fujiwidgets.classroom.reports.rescue import save_or_rescue
from fujiwidgets.classroom.storage import class_files
from fujiwidgets.classroom.storage.class_files import ClassFile
from fujiwidgets.classroom.storage.database import Database, setting_statements
from fujiwidgets.classroom.storage.preferences import Preferences
from fujiwidgets.classroom.storage.roster import CODE_LETTERS
from fujiwidgets.classroom.teacher.inbox import Inbox
from fujiwidgets.inputs.errors import InputError, quoted
from fujiwidgets.wire.classroom import Invitation

CODE_LENGTH = 6


class Host(Protocol):
    """What the teacher's screen needs of the server."""

    def invitation(self, path: str) -> Invitation: ...
    def invite_at(self, address: str) -> None: ...
    def zipped_site(self, lessons: Path) -> bytes: ...


@dataclass(frozen=True)
class OpenClass:
    """A class, with what all its pages share."""

    room: LiveClass
    connections: Connections
    inbox: Inbox


def code_of(id: str) -> str:
    """Return the part of a class's address that is its own. It is short to type, and too long to guess."""
    letters = hashlib.sha256(id.encode()).digest()[:CODE_LENGTH]
    return "".join(CODE_LETTERS[letter % len(CODE_LETTERS)] for letter in letters).lower()


class Classes:
    def __init__(self, data: Path, lessons: Path | None, seats: int | None) -> None:
        self.data, self._lessons, self._seats = data, lessons, seats
        self.preferences, self.plans = Preferences(data), PlanFiles(data / "plans")
        self.secret: str | None = None
        """The key to all classes. Without it, only `main` is served."""
        self.main: OpenClass | None = None
        """The class that the command named. It has the server's plain address."""
        self.open: Mapping[str, OpenClass] = {}
        self.opened: Callable[[OpenClass], None] = lambda it: None
        self._lock = threading.RLock()

    def serve_all(self) -> None:
        self.preferences["secret"] = self.secret = self.preferences["secret"] or secrets.token_urlsafe(32)
        if self.main:
            self.preferences["latest"] = self.main.room.id

    def listed(self) -> list[ClassFile]:
        """Return the classes that can be reached."""
        rooms = (it.room for it in self.open.values() if not it.room.is_deleted)
        found = {room.id: ClassFile(room.database.path, room.name, room.id, room.secret) for room in rooms}
        for file in filter(None, class_files.classes_in(self.data).values() if self.secret else ()):
            found.setdefault(file.id, file)
        return sorted(found.values(), key=lambda file: file.name.casefold())

    def find(self, is_it: Callable[[ClassFile], bool]) -> OpenClass | None:
        """Open the class that passes a test. Raise InputError if it is damaged, or another server has it."""
        with self._lock:
            file = next(filter(is_it, self.listed()), None)
            return file and (self.open.get(file.id) or self.open_named(file.name, file.path))

    def with_id(self, id: str) -> OpenClass:
        if not (found := self.find(lambda file: file.id == id)):
            raise InputError(wording.NO_SUCH_CLASS)
        return found

    def create(self, name: str) -> OpenClass:
        with self._lock:
            if class_files.path_for(self.data, name := class_files.read_name(name)).exists():
                raise InputError(wording.CLASS_EXISTS.format(name=quoted(name)))
            return self.open_named(name)

    def open_named(self, name: str, path: Path | None = None) -> OpenClass:
        with self._lock, ExitStack() as on_failure:
            database = Database.serve(self.data, name, path)
            on_failure.callback(database.close)
            folder = self._lessons or class_files.own_lessons(self.data, database.setting("folder"))
            room = LiveClass(database, self._seats, folder.resolve())
            on_failure.pop_all()
            if self._lessons:
                database.write_or_queue(setting_statements({"folder": str(room.folder)}))
            opened = OpenClass(room, Connections(room), Inbox(room))
            self.opened(opened)
            self.open = {**self.open, room.id: opened}
            return opened

    def delete(self, it: OpenClass) -> None:
        with self._lock:
            self.open = {id: other for id, other in self.open.items() if other is not it}
            it.room.delete()

    def path_of(self, it: OpenClass) -> str:
        """Return what follows the server's address in that of a class."""
        return "" if it is self.main else f"{code_of(it.room.id)}/"

    def close(self) -> None:
        """Close every class, and raise InputError if some work could not be saved in its file."""
        problems = []
        for it in self.open.values():
            try:
                save_or_rescue(it.room)
            except InputError as error:
                problems.append(str(error))
            finally:
                it.room.database.close()
        if problems:
            raise InputError("\n\n".join(problems))
