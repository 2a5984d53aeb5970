"""A mirror of the browser's storage. A reload starts a new kernel, so all that lasts is kept there."""

import json
from collections.abc import Callable
from typing import TypeVar

from fujiwidgets.core.errors import InputError
from fujiwidgets.core.values import Json, check_version
from fujiwidgets.screens import wording

T = TypeVar("T")

VERSION = 1


class Store:
    def __init__(self) -> None:
        self._texts: dict[str, str] = {}
        self._unsent: dict[str, str | None] = {}
        self.warning = ""

    def receive(self, texts: object) -> None:
        """Take what the page has read. None stands for an entry that is gone."""
        for key, text in texts.items() if isinstance(texts, dict) else ():
            if isinstance(text, str):
                self._texts[key] = text
            else:
                self._texts.pop(key, None)

    def names(self) -> list[str]:
        return [*self._texts]

    def take_unsent(self) -> dict[str, str | None]:
        unsent, self._unsent = self._unsent, {}
        return unsent

    def read(self, key: str, parse: Callable[[Json], T]) -> T | None:
        if key not in self._texts:
            return None
        try:
            entry = json.loads(self._texts[key])
            check_version(entry["version"], "entry", VERSION)
            return parse(entry)
        except (InputError, ValueError, TypeError, LookupError, AttributeError, RecursionError):
            # Set aside, not overwritten: it may be a later release's, or worth mending by hand.
            self._unsent |= {f"unreadable/{key}": self._texts.pop(key), key: None}
            self.warning = wording.UNREADABLE.format(key=key)
            return None

    def write(self, key: str, entry: Json) -> None:
        text = json.dumps({"version": VERSION, **entry})
        if self._texts.get(key) != text:
            self._texts[key] = self._unsent[key] = text
