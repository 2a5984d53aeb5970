"""The conversation between one screen and the pages that show it."""

import logging
from dataclasses import asdict

from fujiwidgets.games import specs
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.learner.storage.store import Store
from fujiwidgets.screens import wording
from fujiwidgets.screens.screen import Screen

_log = logging.getLogger(__name__)

# These mean the same whatever is on the screen.
_NEVER_STALE = ("hello", "refresh", "go", "hand_in", "share")


class Session:
    def __init__(self, screen: Screen, store: Store) -> None:
        self.screen = screen
        self.store = store
        self._revision = 0

    def receive(self, message: object) -> Json:
        """The reply to a page's message. Every message gets one, so that no page waits for ever."""
        message = message if isinstance(message, dict) else {}
        reply: Json = {"to": message.get("id")}
        if message.get("do") == "describe":
            return reply | {"description": _describe(message)}
        try:
            self.store.receive(message.get("storage"), message.get("revision") != self._revision)
            reply |= self._act(message)
        except InputError as error:
            reply["notice"] = str(error)
        except Exception as error:
            reply["notice"] = _broken(error)
        if message.get("do") == "hello":
            reply["games"] = catalogue()
        return self._with_view(reply)

    def announce(self) -> Json:
        """A message about a change that was made in Python."""
        self.outdate()
        return self._with_view({})

    def outdate(self) -> None:
        """The screen has changed by itself, so a click on the old one must be dropped."""
        self._revision += 1

    def _act(self, message: Json) -> Json:
        action = message.get("do")
        # A click on a view that has since changed, or one replayed after a cut connection, is dropped.
        if action == "refresh" or (action not in _NEVER_STALE and message.get("revision") != self._revision):
            return {}
        self._revision += 1
        return self.screen.handle(message) or {}

    def _with_view(self, reply: Json) -> Json:
        try:
            reply["view"] = self.screen.view()
        except Exception as error:
            reply["view"] = {"screen": "problem", "message": _broken(error)}
        if self.store.warning:
            reply["notice"], self.store.warning = self.store.warning, ""
        return reply | {"revision": self._revision, "storage": self.store.take_unsent()}


def _broken(error: Exception) -> str:
    _log.exception("A screen failed", exc_info=error)
    return wording.BROKEN.format(error=f"{type(error).__name__}: {error}")


def _describe(message: Json) -> Json | None:
    """The name of a move that is being put together. It changes nothing, so it needs no view."""
    spec = specs().get(str(message.get("game")))
    if not spec or not spec.describe:
        return None
    name = spec.describe(str(message.get("text")))
    return {
        "label": name.label,
        "choices": [{"move": move, "label": it} for move, it in name.readings.items()],
    }


def catalogue() -> Json:
    return {
        spec.name: {
            "title": spec.title,
            "rules": [{"id": id, **asdict(rule)} for id, rule in spec.rules.items()],
        }
        for spec in specs().values()
    }
