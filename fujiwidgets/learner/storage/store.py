"""An in-memory mirror of a browser's storage, or of a student's rows in a class's database."""

import json
import threading
from collections.abc import Callable
from typing import TypeVar

from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json, check_version
from fujiwidgets.learner import wording

T = TypeVar("T")

VERSION = 5
"""The newest that can be read. Only pages of facts have a version above 2."""
READ_ERRORS = (InputError, ValueError, TypeError, LookupError, AttributeError, RecursionError)
"""What reading an entry may raise, if it is not as we wrote it."""

Changes = dict[str, str | None]
"""Entries by their keys. None stands for one that is gone."""


class Store:
    """JSON entries by key.

    It does no I/O: its owner calls `receive`, and saves what `take_unsent` returns.
    """

    def __init__(self) -> None:
        self._texts: dict[str, str] = {}
        self._unsent: Changes = {}
        self._replaced: Changes = {}
        """The old text of each entry that we changed, until the browser is known to have changed it too."""
        self._arrived: set[str] = set()
        self.warning = ""
        """A message for the learner about an entry that could not be read."""
        self.lock = threading.RLock()

    def receive(self, texts: object, missed_a_reply: bool = False) -> None:
        """Take in entries that the browser has read. If it `missed_a_reply`, queue our writes again."""
        with self.lock:
            if not missed_a_reply:
                self._replaced = {key: text for key, text in self._replaced.items() if key in self._unsent}
            for key, given in texts.items() if isinstance(texts, dict) else ():
                self._receive(key, given if isinstance(given, str) else None)
            self._unsent |= {key: self._texts.get(key) for key in self._replaced}

    def _receive(self, key: str, text: str | None) -> None:
        is_outdated = key in self._replaced and self._replaced[key] == text
        if not is_outdated:
            self._replaced.pop(key, None)
            if self._texts.get(key) != text:
                self._set(key, text)
                self._arrived.add(key)

    def names(self, prefix: str = "") -> list[str]:
        """Return the keys that start with `prefix`."""
        return [key for key in [*self._texts] if key.startswith(prefix)]

    def take_arrived(self) -> set[str]:
        """Return the keys of the entries that others have added, changed or removed since the last call."""
        arrived, self._arrived = self._arrived, set()
        return arrived

    def take_unsent(self) -> Changes:
        """Return our changes since the last call.

        Removals come last, so that storage that fills up half way has lost nothing.
        """
        with self.lock:
            unsent, self._unsent = self._unsent, {}
        return dict(sorted(unsent.items(), key=lambda entry: entry[1] is None))

    def read(self, key: str, parse: Callable[[Json], T]) -> T | None:
        """Return an entry as parsed by `parse`, or None if it is missing or damaged.

        A damaged one is moved to `unreadable/`, and sets `warning`.
        """
        if key not in self._texts:
            return None
        try:
            entry = json.loads(self._texts[key])
            check_version(entry["version"], "entry", VERSION)
            return parse(entry)
        except READ_ERRORS:
            # Set aside, not overwritten: it may be a later release's, or worth mending by hand.
            self._change(f"unreadable/{key}", self._texts[key])
            self.remove(key)
            self.warning = wording.UNREADABLE.format(key=key)
            return None

    def is_from_later_version(self, key: str) -> bool:
        """Whether a later release wrote an entry. Every release begins one with its version."""
        version = self._texts.get(key, "").removeprefix('{"version":').partition(",")[0].strip()
        return version.isdecimal() and int(version[:9]) > VERSION

    def write(self, key: str, entry: Json, version: int = 2) -> None:
        self._change(key, json.dumps({"version": version, **entry}, separators=(",", ":")))

    def remove(self, key: str) -> None:
        self._change(key, None)

    def _change(self, key: str, text: str | None) -> None:
        with self.lock:
            if self._texts.get(key) != text:
                self._replaced.setdefault(key, self._texts.get(key))
                self._set(key, text)
                self._unsent[key] = text

    def _set(self, key: str, text: str | None) -> None:
        if text is None:
            del self._texts[key]
        else:
            self._texts[key] = text
