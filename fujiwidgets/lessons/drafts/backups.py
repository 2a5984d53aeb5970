"""Unsaved work, kept in a hidden folder beside the lessons so that it outlives a reload or a restart."""

import base64
import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from fujiwidgets.games import specs
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.inputs.writing import written_beside
from fujiwidgets.lessons.drafts import wording
from fujiwidgets.lessons.drafts.document import Document
from fujiwidgets.lessons.drafts.draft import Draft, DraftStep
from fujiwidgets.lessons.drafts.folder import LessonFolder
from fujiwidgets.lessons.drafts.source import Source

FOLDER = ".unsaved"
VERSION = 1


@dataclass(frozen=True, slots=True)
class Backup:
    key: str
    title: str
    file: str | None
    """The name of the file that it is for, if it has one yet."""
    time: float


class Backups:
    """Each editor keeps its own, under its own key, so that two editors on one file lose nothing."""

    def __init__(self, folder: LessonFolder) -> None:
        self._folder, self._path = folder, folder.path / FOLDER

    def keep(self, key: str, document: Document) -> bool:
        """Return whether it could be kept."""
        data = {
            "version": VERSION,
            "title": document.title,
            "file": self._folder.name_of(document.path) if document.path else None,
            "is_on_disk": document.is_on_disk,
            "source": base64.b64encode(document.source.content).decode(),
            "draft": asdict(document.draft),
        }
        try:
            self._folder.check_writable(self._path)
            self._path.mkdir(parents=True, exist_ok=True)
            # This is written at every key press, which is too often to wait for the disk.
            with written_beside(self._file(key), json.dumps(data, default=str).encode(), False) as finished:
                finished.replace(self._file(key))
        except (OSError, InputError):
            return False
        return True

    def drop(self, key: str) -> None:
        with suppress(OSError, InputError):
            self._folder.check_writable(self._path)
            self._file(key).unlink()
            self._path.rmdir()

    def all(self) -> list[Backup]:
        """Return them with the newest first."""
        return sorted(self._found(), key=lambda backup: -backup.time)

    def restore(self, key: str) -> Document:
        """Return the document as it was. It still refuses to save over a file that has changed since."""
        try:
            data = self._read(self._file(key))
            path = self._folder.file(self._folder.path / data["file"]) if data["file"] else None
            source, draft = Source(base64.b64decode(data["source"])), data["draft"]
            document = Document(self._folder, path, source, data["is_on_disk"])
            steps = tuple(DraftStep(**step) for step in draft["steps"] if step["game"] in specs())
            document.edit(Draft(draft["head"], steps, draft["typed"]))
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            raise InputError(wording.BACKUP_LOST) from None
        return document

    def _file(self, key: str) -> Path:
        if not key.isalnum():
            raise InputError(wording.BACKUP_LOST)
        return self._path / f"{key}.json"

    def _found(self) -> Iterator[Backup]:
        for path in self._path.glob("*.json"):
            with suppress(OSError, ValueError, KeyError, TypeError):
                data = self._read(path)
                yield Backup(
                    path.stem, str(data["title"]), data["file"] and str(data["file"]), path.stat().st_mtime
                )

    def _read(self, path: Path) -> Json:
        data: Json = json.loads(path.read_bytes())
        if data["version"] != VERSION:
            raise InputError(wording.BACKUP_LOST)
        return data
