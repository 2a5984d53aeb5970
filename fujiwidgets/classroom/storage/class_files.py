"""A class's SQLite file: its schema and name, and how it is created, upgraded and backed up."""

import itertools
import json
import secrets
import sqlite3
from collections.abc import Callable
from contextlib import closing
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from fujiwidgets.classroom import wording
from fujiwidgets.inputs import values
from fujiwidgets.inputs.characters import normalised
from fujiwidgets.inputs.documents import digest
from fujiwidgets.inputs.errors import InputError, quoted
from fujiwidgets.inputs.writing import write_whole
from fujiwidgets.lessons.files.reader import slug

VERSION = 2
# In rollback mode only EXTRA survives a power cut, and macOS flushes the drive only if asked to.
SETTINGS = """
PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON
"""

_APPLICATION_ID = 0x46554A49
_SUFFIX = ".sqlite3"
_BACKUP = "-backup"
_PRIVATE = 0o600
_SCHEMA = f"""
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {VERSION};
CREATE TABLE setting (key TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE student (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    nickname TEXT NOT NULL,
    learner TEXT NOT NULL,
    has_seat INTEGER NOT NULL
);
CREATE TABLE device (
    key_hash TEXT PRIMARY KEY,
    student INTEGER NOT NULL REFERENCES student ON DELETE CASCADE
);
CREATE TABLE entry (
    student INTEGER NOT NULL REFERENCES student ON DELETE CASCADE,
    key TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (student, key)
);
CREATE TABLE hand_in (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    student INTEGER NOT NULL REFERENCES student ON DELETE CASCADE,
    name TEXT NOT NULL,
    text TEXT NOT NULL
);
"""
# An entry has a version of its own, and is migrated by the learner's record as it is read.
_FROM_VERSION_1 = {
    "setting VALUES (?, ?)": "key, value FROM setting",
    "sqlite_sequence VALUES (?, ?)": "name, seq FROM sqlite_sequence",
    "student VALUES (?, ?, ?, ?)": "id, nickname, lower(hex(randomblob(8))), key_hash != '' FROM student",
    "device VALUES (?, ?)": "key_hash, id FROM student WHERE key_hash != ''",
    "entry VALUES (?, ?, ?)": "student, key, text FROM entry ORDER BY rowid",
}

Filler = Callable[[sqlite3.Connection], None]
"""Inserts the first rows into a database that has only the schema."""


class ClassFile(NamedTuple):
    """What tells one class from another."""

    path: Path
    name: str
    id: str
    secret: str


def default_folder() -> Path:
    return Path.home() / "fujiwidgets-classes"


def own_lessons(data: Path, remembered: object) -> Path:
    """Return the folder of a class's own lessons: the one that it was last served with, or the usual one."""
    return Path(remembered) if isinstance(remembered, str) and Path(remembered).is_dir() else data / "lessons"


def read_name(name: object) -> str:
    text = values.text(name, "The name of the class", 40)
    if not any(map(str.isalnum, text)) or not text.isprintable():
        raise InputError(f"The name of a class needs a letter or a digit, and {quoted(text)} will not do.")
    return text


def path_for(folder: Path, name: str) -> Path:
    """Return the path of a class's file, whether or not it exists.

    File names leave out some characters. Where two classes would share one, the later adds a digest.
    """
    stem = slug(name)[:100]
    plain, marked = folder / f"{stem}{_SUFFIX}", folder / f"{stem[:50]}-{digest(_normalised(name))}{_SUFFIX}"
    existing = _name_in(plain)
    return marked if marked.exists() or (existing and _normalised(existing) != _normalised(name)) else plain


def find_class(folder: Path, name: str) -> Path | None:
    """Return the file of the class with this name or file stem, or None."""
    by_file = (path for path in folder.glob(f"*{_SUFFIX}") if path.stem == name)
    return path if (path := path_for(folder, name)).exists() else next(by_file, None)


def classes_in(folder: Path) -> dict[Path, ClassFile | None]:
    """Return every class's file, with None for one that cannot be read."""
    return {path: _identify(path) for path in sorted(folder.glob(f"*{_SUFFIX}"))}


def missing(folder: Path, name: str) -> InputError:
    """Return the error for a class that does not exist, which lists those that do."""
    names = sorted(found.name if found else path.stem for path, found in classes_in(folder).items())
    others = wording.OTHER_CLASSES.format(names=", ".join(names)) if names else wording.NO_CLASSES
    return InputError(wording.NO_CLASS.format(name=quoted(name), folder=folder, others=others))


def backups_of(path: Path) -> list[Path]:
    return [*path.parent.glob(f"{path.name}.v*{_BACKUP}*")]


def version_of(connection: sqlite3.Connection, path: Path) -> int:
    """Return the file's format version.

    Raise sqlite3.Error if it is damaged or is no class's file, and InputError if it is too new.
    """
    application, version = (_pragma(connection, name) for name in ("application_id", "user_version"))
    if application != _APPLICATION_ID:
        raise sqlite3.DatabaseError("it has no class in it")
    if version > VERSION:
        raise InputError(wording.TOO_NEW.format(path=path))
    if _pragma(connection, "integrity_check") != "ok":
        raise sqlite3.DatabaseError("it fails SQLite's check")
    return int(version)


def new_class(name: str) -> Filler:
    """Return the Filler for an empty class, with a random id and secret."""

    def fill(connection: sqlite3.Connection) -> None:
        first = {"name": name, "id": secrets.token_hex(8), "secret": secrets.token_urlsafe(32)}
        connection.executemany(
            "INSERT INTO setting VALUES (?, ?)", [(k, json.dumps(v)) for k, v in first.items()]
        )

    return fill


def from_version_1(old: sqlite3.Connection) -> Filler:
    """Return a Filler that copies a version 1 file. It is read now, to find damage before any write."""
    tables = {into: old.execute(f"SELECT {source}").fetchall() for into, source in _FROM_VERSION_1.items()}

    def fill(connection: sqlite3.Connection) -> None:
        for into, rows in tables.items():
            connection.executemany(f"INSERT INTO {into}", rows)

    return fill


def create_database(place: Path | str, fill: Filler) -> sqlite3.Connection:
    """Create and fill a class's database at a path or in ":memory:", and return its connection."""
    connection = sqlite3.connect(place, check_same_thread=False)
    try:
        connection.executescript(f"{SETTINGS}; {_SCHEMA}")
        with connection:
            fill(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def create_file(path: Path, fill: Filler) -> None:
    """Create or replace a class's file. It is built under another name, so it is never there half made."""
    draft = path.with_suffix(".new")
    try:
        draft.unlink(missing_ok=True)
        draft.touch(_PRIVATE)
        create_database(draft, fill).close()
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def back_up(path: Path, version: int) -> Path:
    """Copy a class's file beside itself, overwriting no different backup, and return the copy's path."""
    data, endings = path.read_bytes(), itertools.chain([""], (f"-{number}" for number in itertools.count(2)))
    names = (path.with_name(f"{path.name}.v{version}{_BACKUP}{ending}") for ending in endings)
    backup = next(name for name in names if not name.exists() or name.read_bytes() == data)
    write_whole(backup, data, _PRIVATE)
    return backup


def _pragma(connection: sqlite3.Connection, name: str) -> Any:
    return connection.execute(f"PRAGMA {name}").fetchone()[0]


def _normalised(name: str) -> str:
    return normalised("NFC", " ".join(name.split()).lower())


def _name_in(path: Path) -> str | None:
    return found.name if (found := _identify(path)) else None


def _identify(path: Path) -> ClassFile | None:
    """Return which class a file holds, or None if it is missing or unreadable."""
    try:
        stat = path.stat()
        return _read_identity(path, (stat.st_ino, stat.st_mtime_ns, stat.st_size))
    except (OSError, sqlite3.Error, LookupError, TypeError, ValueError):
        return None


@lru_cache(maxsize=256)
def _read_identity(path: Path, stamp: object) -> ClassFile:
    with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=rw", uri=True)) as connection:
        found = dict(connection.execute("SELECT * FROM setting WHERE key IN ('name', 'id', 'secret')"))
    return ClassFile(path, *(str(json.loads(found[key])) for key in ("name", "id", "secret")))
