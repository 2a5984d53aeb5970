"""`Session`: the conversation between one screen and the pages that show it."""

import json
import logging
from functools import partial
from typing import TYPE_CHECKING

from fujiwidgets.games import specs
from fujiwidgets.heavy_work import Dropped
from fujiwidgets.inputs.documents import read_json
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.learner.storage.store import Store
from fujiwidgets.screens import wording
from fujiwidgets.screens.screen import Action, ProblemScreen, Screen
from fujiwidgets.spec.game_spec import AnySpec, MoveName

if TYPE_CHECKING:
    from fujiwidgets.wire.common import Surroundings
    from fujiwidgets.wire.replies import (
        DescriptionReply,
        Extras,
        GameActivity,
        GameInfo,
        Games,
        Reply,
        ScreenView,
    )

_log = logging.getLogger(__name__)

# These mean the same whatever is on the screen.
_NEVER_STALE = ("hello", "go", "hand_in", "share", "save_progress", "begin_practice", "pause")


class Session:
    """It counts changes to the screen as revisions, and drops a click that was made on an earlier one."""

    def __init__(self, screen: Screen, store: Store) -> None:
        self.screen = screen
        self.store = store
        self._revision = 0

    def receive(self, message: object) -> "Reply | DescriptionReply":
        """The reply to a page's message. Every message gets one, so that no page waits for ever."""
        message = message if isinstance(message, dict) else {}
        if message.get("do") == "describe":
            return describe_move(message)
        return self.carry_out(message)

    def carry_out(self, message: Json) -> "Reply":
        """Act on a message, and answer it with the whole view."""
        action = Action(str(message.get("do")), message)
        is_stale = message.get("revision") != self._revision
        extras: Extras
        try:
            self.store.receive(message.get("storage"), is_stale)
            extras = self._act(action, is_stale)
        except InputError as error:
            extras = {"notice": str(error)}
        except Dropped:
            extras = {}
        except Exception as error:
            extras = {"notice": _broken(error)}
        reply = self._reply(extras)
        reply["to"] = id_of(message)
        if action.name == "hello" and not message.get("hasGames"):
            reply["games"] = game_list()
        return reply

    def announce(self) -> "Reply":
        """A message about a change that was made in Python."""
        self.outdate()
        return self._reply({})

    def outdate(self) -> None:
        """Note that the screen has changed by itself, so that a click on the old one is dropped."""
        self._revision += 1

    def _act(self, action: Action, is_stale: bool) -> "Extras":
        # A click on a view that has since changed, or one replayed after a cut connection, is dropped.
        if action.name == "refresh" or (is_stale and action.name not in _NEVER_STALE):
            return {}
        self._revision += 1
        return self.screen.handle(action) or {}

    def _reply(self, extras: "Extras") -> "Reply":
        view: ScreenView
        try:
            view = self.screen.view()
            _surround(view, self.screen.surroundings())
        except Exception as error:
            view = ProblemScreen(_broken(error)).view()
        if self.store.warning:
            extras["notice"], self.store.warning = self.store.warning, ""
        reply: Reply = {"view": view, "revision": self._revision, "storage": self.store.take_unsent()}
        return {**reply, **extras}


def _surround(view: "Surroundings", surroundings: "Surroundings") -> None:
    view.update(surroundings)


def id_of(message: Json) -> str | int | None:
    """What the reply to this message is addressed to."""
    given = message.get("id")
    return given if isinstance(given, str | int) else None


def game_list() -> "Games":
    """What a page is told once about every game."""
    return {spec.name: _game_info(spec) for spec in specs().values()}


def _game_info(spec: AnySpec) -> "GameInfo":
    offered: dict[GameActivity, object] = {
        "practice": spec.teaching.has_practice,
        "puzzles": spec.teaching.puzzles,
        "play": True,
        "lab": spec.studio,
    }
    return {
        "title": spec.title,
        "rules": [
            {"id": id, "title": rule.title, "text": rule.text, "section": rule.section}
            for id, rule in spec.rules.items()
        ],
        "activities": [activity for activity, is_offered in offered.items() if is_offered],
    }


def _broken(error: Exception) -> str:
    _log.exception("A screen failed", exc_info=error)
    return wording.BROKEN.format(error=f"{type(error).__name__}: {error}")


def _describe_recipe(spec: AnySpec, text: str) -> MoveName:
    if spec.recipe is None:
        return MoveName("")
    try:
        recipe = spec.recipe(read_json(text))
    except InputError as error:
        return MoveName(str(error))
    if recipe.why_idle:
        return MoveName(recipe.why_idle)
    return MoveName(str(recipe), {json.dumps(recipe.data): str(recipe)})


def describe_move(message: Json) -> "DescriptionReply":
    """The name of a move or a recipe that is being put together. It changes nothing, so it needs no view."""
    spec = specs().get(str(message.get("game")))
    describe = spec and (partial(_describe_recipe, spec) if message.get("isRecipe") else spec.describe)
    if not describe:
        return {"to": id_of(message), "description": None}
    name = describe(str(message.get("text")))
    return {
        "to": id_of(message),
        "description": {
            "label": name.label,
            "choices": [{"move": move, "label": label} for move, label in name.readings.items()],
        },
    }
