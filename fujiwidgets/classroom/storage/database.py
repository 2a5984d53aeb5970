"""Read and write a class's open SQLite file. A change is on the disk before the browser is told of it."""

import json
import os
import sqlite3
import sys
import threading
from collections.abc import Iterable, Mapping
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.storage import class_files
from fujiwidgets.inputs.errors import InputError, quoted

_SERVER = "server"


class NotSaved(InputError):
    """A write failed, and the file is as it was."""


class Statement(NamedTuple):
    """An SQL statement and the values of its placeholders."""

    sql: str
    parameters: tuple[object, ...]


def setting_statements(settings: Mapping[str, object]) -> list[Statement]:
    """Return the statements that store these settings, as JSON."""
    sql = "INSERT OR REPLACE INTO setting VALUES (?, ?)"
    return [Statement(sql, (key, json.dumps(value))) for key, value in settings.items()]


def entry_statements(student: int, entries: Mapping[str, str | None]) -> list[Statement]:
    """Return the statements that store changes to a student's `Store`.

    None deletes an entry. They do nothing if the student has been removed meanwhile.
    """
    return [
        Statement("DELETE FROM entry WHERE key = ? AND student = ?", (key, student))
        if text is None
        else Statement(
            "INSERT OR REPLACE INTO entry SELECT id, ?, ? FROM student WHERE id = ?", (key, text, student)
        )
        for key, text in entries.items()
    ]


class Database:
    """A class's database, which any thread may use. Changes go through `write` or `write_or_queue`."""

    def __init__(self, path: Path) -> None:
        """Use `serve`, `copy_of` or `empty`."""
        self.path = path
        self.backup: Path | None = None
        """The copy that was made before the file was upgraded, if it was."""
        self.save_error: str | None = None
        """Why the statements given to `write_or_queue` are still unsaved, or None if all are saved."""
        self._backlog: list[Statement] = []
        self._lock = threading.Lock()
        self._file_lock: sqlite3.Connection | None = None
        self._served_from: tuple[str, int] = "", 0
        """The real path of the class's file, and the inode of its lock file."""
        self._is_marked = False
        self._connection: sqlite3.Connection

    @classmethod
    def serve(cls, folder: Path, name: str, path: Path | None = None) -> "Database":
        """Open a class for serving: create or upgrade its file, and lock other servers out."""
        name = class_files.read_name(name)
        database = cls(path or class_files.path_for(folder, name))
        database._file_lock = database._take_file_lock(name)
        try:
            database._connection = database._open_to_write(name)
        except BaseException:
            database._release_file_lock()
            raise
        try:
            database._refuse_if_served(name)
        except BaseException:
            database.close()
            raise
        return database

    @classmethod
    def copy_of(cls, path: Path) -> "Database":
        """Return an in-memory copy of a class, so that making a report cannot change it."""
        database = cls(path)
        try:
            with closing(sqlite3.connect(path)) as file:
                if class_files.version_of(file, path) == 1:
                    database._connection = class_files.create_database(
                        ":memory:", class_files.from_version_1(file)
                    )
                else:
                    database._connection = sqlite3.connect(":memory:")
                    file.backup(database._connection)
        except sqlite3.Error as error:
            raise database.damaged_error(error) from None
        return database

    @classmethod
    def empty(cls, name: str) -> "Database":
        """Return a new class in memory, for a report on progress files alone."""
        database = cls(Path(name))
        database._connection = class_files.create_database(":memory:", class_files.new_class(name))
        return database

    def setting(self, key: str, default: Any = None) -> Any:
        found = self.read("SELECT value FROM setting WHERE key = ?", key)
        try:
            return json.loads(found[0][0]) if found else default
        except ValueError as error:
            raise self.damaged_error(error) from None

    def read(self, query: str, *parameters: object) -> list[Any]:
        try:
            with self._lock:
                return self._connection.execute(query, parameters).fetchall()
        except sqlite3.Error as error:
            raise self.damaged_error(error) from None

    def write(self, statements: Iterable[Statement]) -> int:
        """Commit now, or raise NotSaved and change nothing. Return the id of the first row inserted."""
        with self._lock:
            return self._commit(statements)

    def write_or_queue(self, statements: Iterable[Statement] = ()) -> str | None:
        """Commit now if possible, or else with the next write. It is for changes that cannot be refused.

        Return the reason why something is still unsaved, or None.
        """
        with self._lock:
            self._backlog += statements
            try:
                if self._backlog:
                    self._commit(())
            except NotSaved as error:
                self.save_error = str(error)
            return self.save_error

    def damaged_error(self, cause: object) -> InputError:
        """Return the error that says that the file is damaged."""
        return InputError(wording.DAMAGED.format(path=self.path, cause=cause))

    def mark_as_served(self) -> None:
        """Name this server in the class's own file, since its lock file can be deleted from under it."""
        self._is_marked = True
        self.write_or_queue(setting_statements({_SERVER: [*self._served_from, os.getpid()]}))

    def close(self) -> None:
        if self._is_marked:
            self._is_marked = False
            self.write_or_queue([Statement("DELETE FROM setting WHERE key = ?", (_SERVER,))])
        with self._lock:
            self._connection.close()
        self._release_file_lock()

    def delete(self) -> None:
        """Close the class, and delete its file and its backups."""
        self.close()
        try:
            for path in (*class_files.backups_of(self.path), self.path):
                path.unlink()
        except OSError as error:
            raise InputError(f"Cannot delete {self.path}: {error.strerror}.") from None

    def _commit(self, statements: Iterable[Statement]) -> int:
        try:
            with self._connection as connection:
                for statement in self._backlog:
                    connection.execute(*statement)
                ids = [connection.execute(*statement).lastrowid for statement in statements]
        except sqlite3.Error as error:
            raise NotSaved(wording.NOT_SAVED.format(cause=_cause(error))) from None
        self._backlog, self.save_error = [], None
        return next(iter(ids), None) or 0

    def _take_file_lock(self, name: str) -> sqlite3.Connection:
        """Hold a transaction on a lock file, which the system releases even if the server is killed."""
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            file_lock = sqlite3.connect(self.path.with_suffix(".lock"), timeout=0, check_same_thread=False)
            file_lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            self._served_from = str(self.path.resolve()), self.path.with_suffix(".lock").stat().st_ino
        except (OSError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY":
                raise InputError(wording.IN_USE.format(name=quoted(name))) from None
            raise InputError(
                wording.CANNOT_WRITE.format(path=self.path.parent, cause=_cause(error))
            ) from None
        return file_lock

    def _refuse_if_served(self, name: str) -> None:
        """A crash leaves the same lock file behind. Another one means that a server may have lost its own."""
        match self.setting(_SERVER):
            case [path, lock, int(process)] if path == self._served_from[0] and lock != self._served_from[1]:
                # A full disk can leave the note behind, and in a container every server has the same id.
                if process != os.getpid() and _is_running(process):
                    raise InputError(wording.IN_USE.format(name=quoted(name)))

    def _release_file_lock(self) -> None:
        if self._file_lock:
            self._file_lock.close()
            self._file_lock = None
            with suppress(OSError):
                self.path.with_suffix(".lock").unlink()

    def _open_to_write(self, name: str) -> sqlite3.Connection:
        is_new = not self.path.exists()
        fill = class_files.new_class(name) if is_new else self._read_if_outdated()
        try:
            if fill:
                self.backup = None if is_new else class_files.back_up(self.path, 1)
                class_files.create_file(self.path, fill)
            connection = sqlite3.connect(self.path, check_same_thread=False)
            connection.executescript(class_files.SETTINGS)
        except (OSError, sqlite3.Error) as error:
            raise InputError(wording.CANNOT_WRITE.format(path=self.path, cause=_cause(error))) from None
        return connection

    def _read_if_outdated(self) -> class_files.Filler | None:
        """Return a Filler with the file's contents if it needs upgrading, or else None."""
        try:
            with closing(sqlite3.connect(self.path)) as file:
                is_current = class_files.version_of(file, self.path) == class_files.VERSION
                return None if is_current else class_files.from_version_1(file)
        except sqlite3.Error as error:
            raise self.damaged_error(error) from None


def _is_running(process: int) -> bool:
    # Windows lets nobody delete a file that is open, and there this signal would be Ctrl-C.
    if sys.platform != "win32":
        with suppress(OSError):
            os.kill(process, 0)
            return True
    return False


def _cause(error: Exception) -> str:
    if getattr(error, "sqlite_errorname", "") == "SQLITE_FULL":
        return wording.DISK_FULL
    return str(getattr(error, "strerror", None) or error)
