"""A class's file: SQLite, with every change on the disk before it counts."""

import json
import os
import secrets
import sqlite3
import threading
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from fujiwidgets.classroom import wording
from fujiwidgets.core import values
from fujiwidgets.core.errors import InputError, quoted
from fujiwidgets.lessons.reader import slug

VERSION = 1

_APPLICATION = 0x46554A49
_ENDING = ".sqlite3"
_SCHEMA = f"""
PRAGMA application_id = {_APPLICATION};
PRAGMA user_version = {VERSION};
CREATE TABLE setting (key TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE student (id INTEGER PRIMARY KEY AUTOINCREMENT, nickname TEXT NOT NULL, key_hash TEXT NOT NULL);
CREATE TABLE entry (
    student INTEGER NOT NULL REFERENCES student ON DELETE CASCADE,
    key TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (student, key)
);
"""


class NotSaved(InputError):
    """A write failed, and the file is as it was."""


class Pupil(NamedTuple):
    id: int
    nickname: str
    key_hash: str
    entries: Mapping[str, str]
    """What a browser's storage would hold for a learner alone."""


def default_folder() -> Path:
    return Path.home() / "fujiwidgets-classes"


def has_class(folder: Path, name: str) -> bool:
    return _path_of(folder, name).exists()


def _path_of(folder: Path, name: str) -> Path:
    return folder / f"{slug(name)[:100]}{_ENDING}"


class Database:
    def __init__(self, folder: Path, name: str, serving: bool) -> None:
        """To serve a class makes its file if there is none, and keeps any other server out."""
        name = values.text(name, "The name of the class", 40)
        if not any(map(str.isalnum, name)) or not name.isprintable():
            raise InputError(
                f"The name of a class needs a letter or a digit, and {quoted(name)} will not do."
            )
        self.path = _path_of(folder, name)
        self._lock = threading.Lock()
        self._claim = self._claimed(name) if serving else None
        try:
            if not self.path.exists():
                self._create(name) if serving else _refuse_missing(folder, name)
            self._connection = self._open()
        except BaseException:
            self._release()
            raise

    def setting(self, key: str, default: Any = None) -> Any:
        found = self._read("SELECT value FROM setting WHERE key = ?", key)
        try:
            return json.loads(found[0][0]) if found else default
        except ValueError as error:
            raise self.damage(error) from None

    def pupils(self) -> list[Pupil]:
        rows = self._read("SELECT id, nickname, key_hash FROM student ORDER BY id")
        query = "SELECT key, text FROM entry WHERE student = ? ORDER BY rowid"
        return [Pupil(id, name, key, dict(self._read(query, id))) for id, name, key in rows]

    def put(self, settings: Mapping[str, object]) -> None:
        with self._writing() as connection:
            rows = [(key, json.dumps(value)) for key, value in settings.items()]
            connection.executemany("INSERT OR REPLACE INTO setting VALUES (?, ?)", rows)

    def add(self, nickname: str, key_hash: str) -> int:
        with self._writing() as connection:
            added = connection.execute("INSERT INTO student VALUES (NULL, ?, ?)", (nickname, key_hash))
        return added.lastrowid or 0

    def update(self, id: int, nickname: str, key_hash: str) -> None:
        with self._writing() as connection:
            connection.execute(
                "UPDATE student SET nickname = ?, key_hash = ? WHERE id = ?", (nickname, key_hash, id)
            )

    def remove(self, id: int) -> None:
        with self._writing() as connection:
            connection.execute("DELETE FROM student WHERE id = ?", (id,))

    def write(self, id: int, entries: Mapping[str, str | None]) -> None:
        """None stands for an entry that is gone."""
        with self._writing() as connection:
            for key, text in entries.items():
                connection.execute("DELETE FROM entry WHERE student = ? AND key = ?", (id, key))
                if text is not None:
                    connection.execute("INSERT INTO entry VALUES (?, ?, ?)", (id, key, text))

    def damage(self, cause: object) -> InputError:
        return InputError(wording.DAMAGED.format(path=self.path, cause=cause))

    def close(self) -> None:
        with self._lock:
            self._connection.close()
        self._release()

    def delete(self) -> None:
        self.close()
        try:
            self.path.unlink()
        except OSError as error:
            raise InputError(f"Cannot delete {self.path}: {error.strerror}.") from None

    def _claimed(self, name: str) -> sqlite3.Connection:
        """An open transaction on a file of its own, which the system lets go of if the server is killed."""
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            claim = sqlite3.connect(self.path.with_suffix(".lock"), timeout=0, check_same_thread=False)
            claim.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY":
                raise InputError(wording.IN_USE.format(name=quoted(name))) from None
            raise InputError(
                wording.CANNOT_WRITE.format(path=self.path.parent, cause=_cause(error))
            ) from None
        return claim

    def _release(self) -> None:
        if self._claim:
            self._claim.close()
            self._claim = None
            with suppress(OSError):
                self.path.with_suffix(".lock").unlink()

    def _create(self, name: str) -> None:
        # Made under another name, so that a class's file is never there half made.
        draft = self.path.with_suffix(".new")
        try:
            draft.unlink(missing_ok=True)
            os.close(os.open(draft, os.O_CREAT | os.O_WRONLY, 0o600))
            with closing(sqlite3.connect(draft)) as connection, connection:
                connection.executescript(_SCHEMA)
                first = {"name": name, "id": secrets.token_hex(8), "secret": secrets.token_urlsafe(32)}
                connection.executemany(
                    "INSERT INTO setting VALUES (?, ?)", [(k, json.dumps(v)) for k, v in first.items()]
                )
            draft.rename(self.path)
        except (OSError, sqlite3.Error) as error:
            raise InputError(wording.CANNOT_WRITE.format(path=self.path, cause=_cause(error))) from None

    def _open(self) -> sqlite3.Connection:
        try:
            connection = sqlite3.connect(self.path, check_same_thread=False)
        except sqlite3.Error as error:
            raise self.damage(error) from None
        try:
            pragmas = ("application_id", "user_version", "integrity_check")
            application, version, health = (
                connection.execute(f"PRAGMA {name}").fetchone()[0] for name in pragmas
            )
            if application != _APPLICATION or health != "ok":
                raise sqlite3.DatabaseError(
                    "it has no class in it" if health == "ok" else "it fails SQLite's check"
                )
            connection.executescript(
                "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA synchronous = FULL"
            )
        except sqlite3.Error as error:
            connection.close()
            raise self.damage(error) from None
        if version > VERSION:
            connection.close()
            raise InputError(wording.TOO_NEW.format(path=self.path))
        return connection

    def _read(self, query: str, *given: object) -> list[Any]:
        try:
            with self._lock:
                return self._connection.execute(query, given).fetchall()
        except sqlite3.Error as error:
            raise self.damage(error) from None

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._lock, self._connection:
                yield self._connection
        except sqlite3.Error as error:
            raise NotSaved(wording.NOT_SAVED.format(cause=_cause(error))) from None


def _cause(error: Exception) -> str:
    if getattr(error, "sqlite_errorname", "") == "SQLITE_FULL":
        return wording.DISK_FULL
    return str(getattr(error, "strerror", None) or error)


def _refuse_missing(folder: Path, name: str) -> None:
    names = sorted(path.stem for path in folder.glob(f"*{_ENDING}"))
    others = wording.OTHER_CLASSES.format(names=", ".join(names)) if names else wording.NO_CLASSES
    raise InputError(wording.NO_CLASS.format(name=quoted(name), folder=folder, others=others))
