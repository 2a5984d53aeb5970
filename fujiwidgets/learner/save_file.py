"""A progress file that is kept up to date as its learner works, as with a notebook's `save=`."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from fujiwidgets.inputs.errors import InputError, quoted, within
from fujiwidgets.inputs.files import read_file
from fujiwidgets.inputs.writing import alone_in, put_in_place, written_beside
from fujiwidgets.learner import wording
from fujiwidgets.learner.facts import FactId
from fujiwidgets.learner.learner import Learner
from fujiwidgets.learner.progress_file import ProgressFile
from fujiwidgets.learner.storage.store import Changes, Store

_KEPT_BY_THE_BROWSER = "table/"


class Replaced(InputError):
    """The file was deleted, or another was put in its place. Writing would undo that, or mix two records."""


class SaveFile:
    """One widget's copy of the record in a file. Others may add to the file too, even in other kernels."""

    def __init__(self, path: object) -> None:
        """Read the file, if there is one. Raise InputError if it is not a progress file."""
        if not isinstance(path, str | os.PathLike) or not (name := os.fspath(path)).strip() or "\0" in name:
            raise InputError(wording.NOT_A_PATH.format(given=quoted(path)))
        self._name, self.path = name, Path(os.path.realpath(Path(name).expanduser()))
        self._text, self._was_damaged = "", False
        self._in_file: set[FactId] = set()
        with within(self._name):
            found = _parsed(text := self._read())
        self._store = _GamesInBrowser()
        self.learner = Learner(self._store, found.id if found else None, keeps_all_practice=True)
        self._store.file_id = self.learner.id
        self._take(text, found)

    def catch_up(self) -> None:
        """Take in what others have done to the file. Raise InputError if it cannot be used."""
        with self._naming_the_file():
            self._catch_up()

    def write(self) -> None:
        """Add the learner's new facts to the file. Raise InputError if they could not be saved."""
        with self._naming_the_file():
            if {fact.id for fact in self.learner.facts} == self._in_file:
                return
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with alone_in(self.path.parent):
                self._catch_up()
                whole = ProgressFile(self.learner.name, self._store.file_id, self.learner.facts)
                text = whole.trimmed_to_fit().to_json()
                with written_beside(self.path, text.encode()) as finished:
                    put_in_place(finished, self.path)
                self._text, self._in_file = text, {fact.id for fact in whole.facts}

    def _catch_up(self) -> None:
        was_damaged, self._was_damaged = self._was_damaged, False
        try:
            if (text := self._read()) == self._text:
                return
            found = _parsed(text)
        except InputError:
            self._was_damaged = True
            raise
        if self._in_file and not (found.id == self._store.file_id if found else was_damaged):
            raise Replaced(wording.REPLACED.format(file=self._name))
        self._take(text, found, restores=was_damaged)

    def _read(self) -> str:
        # Unlike `Path.exists`, this raises nothing for a name that is too long.
        return read_file(self.path) if os.path.exists(self.path) else ""  # noqa: PTH110

    def _take(self, text: str, file: ProgressFile | None, restores: bool = False) -> None:
        """Follow the file. If it `restores` a damaged one, facts that are missing are written again."""
        facts = file.facts if file else ()
        ids = {fact.id for fact in facts}
        if not restores and (taken_out := self._in_file - ids):
            self.learner.forget(fact for fact in self.learner.facts if fact.id in taken_out)
        # What the learner has taken out of their record since the last look must not come back.
        self.learner.merge(fact for fact in facts if fact.id not in self._in_file)
        self._text, self._in_file = text, ids
        if file:
            # Widgets that are older than the file each have an id. The first to write gives the file its own.
            self._store.file_id = file.id
            if file.name:
                self.learner.set_nickname(file.name)

    @contextmanager
    def _naming_the_file(self) -> Iterator[None]:
        try:
            with self.learner.lock:
                yield
        except Replaced:
            raise
        except (InputError, OSError) as error:
            cause = f"{error.strerror}." if isinstance(error, OSError) else error
            raise InputError(wording.NOT_SAVED.format(file=self._name, cause=cause)) from None


def _parsed(text: str) -> ProgressFile | None:
    """A file with nothing in it has nothing to lose, so it counts as none."""
    return ProgressFile.read(text) if text.strip() else None


class _GamesInBrowser(Store):
    """A store that shares only games in progress with the browser, as a progress file does not hold them.

    The browser's own record may be somebody else's, so neither side sees the other's facts.
    """

    file_id = ""

    @property
    def _prefix(self) -> str:
        return f"file/{self.file_id}/"

    def receive(self, texts: object, missed_a_reply: bool = False) -> None:
        entries = texts.items() if isinstance(texts, dict) else ()
        start = self._prefix + _KEPT_BY_THE_BROWSER
        own = {key.removeprefix(self._prefix): text for key, text in entries if key.startswith(start)}
        super().receive(own, missed_a_reply)

    def take_unsent(self) -> Changes:
        unsent = super().take_unsent().items()
        return {self._prefix + key: text for key, text in unsent if key.startswith(_KEPT_BY_THE_BROWSER)}
