"""A stretch of a game as a board's frames: one picture and one sentence for each event."""

import itertools
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING

from fujiwidgets.engine.effects.events import CardsGiven, CardsShed
from fujiwidgets.engine.effects.recipes import Recipe
from fujiwidgets.engine.events import Event
from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.engine.seats import NAMES, Seat
from fujiwidgets.engine.views import CardGameView, View, rulebook_of
from fujiwidgets.games import spec_of
from fujiwidgets.screens import wording
from fujiwidgets.spec.game_spec import AnySpec
from fujiwidgets.spec.rules_in_force import reworded_rules, rule_texts

if TYPE_CHECKING:
    from fujiwidgets.wire.common import BoardView, Effects, Frame, RulesInForce

_playbacks: ContextVar[Iterator[str]] = ContextVar("playbacks")
_NUMBERED = map(str, itertools.count())


def new_playback_id() -> str:
    """An id that no board has had, so that the page starts its playback afresh."""
    return next(_playbacks.get(_NUMBERED))


@contextmanager
def playbacks_named(name: str) -> Iterator[None]:
    """Give the same ids each time, so that a page keeps its place on a board that was drawn beforehand."""
    token = _playbacks.set(f"{name}:{number}" for number in itertools.count())
    try:
        yield
    finally:
        _playbacks.reset(token)


def frames_of(game: AnyGame, seat: Seat | None, you: Seat | None, since: int | None = None) -> "list[Frame]":
    """The position after `since` moves, or at the start, and after each later event, as a seat sees it."""
    spec = spec_of(game)
    return [_frame(spec, view, you) for view in history_of(game).views_by_event(seat, since)]


def board_view(
    game: AnyGame, near: Seat, you: Seat | None, frames: "list[Frame]", playback_id: str
) -> "BoardView":
    """A board that rests at its last frame, and on which no move can be made."""
    return {
        "game": history_of(game).name,
        "rules": _rules(game),
        "names": NAMES[: game.players],
        "near": near,
        "you": you,
        "frames": frames,
        "playbackId": playback_id,
        "start": len(frames) - 1,
        "auto": False,
        "moves": [],
    }


def last_move_begins(frames: "list[Frame]") -> int:
    """The place of the last move's first frame."""
    return max((place for place, frame in enumerate(frames) if frame["opens"]), default=0)


def cut_before(frames: "list[Frame]", kinds: Collection[str]) -> "list[Frame]":
    """The frames up to the last move's first event of one of these kinds."""
    late = range(last_move_begins(frames) + 1, len(frames))
    return frames[: next((place for place in late if frames[place]["kind"] in kinds), None)]


def _frame(spec: AnySpec, view: View, you: Seat | None) -> "Frame":
    event = view.events[-1] if view.events else None
    frame: Frame = {
        "scene": spec.scene(view),
        "turn": view.to_move,
        "winners": view.winners,
        "text": event.tell(you) if event else _opening(spec, view, you),
        "kind": event.kind if event else "start",
        "opens": len(view.events) == 1,
    }
    if event:
        frame["rule"], frame["seat"] = event.rule, event.seat
    if isinstance(view, CardGameView) and rulebook_of(view).listeners:
        frame["effects"] = _effects(view, event)
    return frame


def _effects(view: CardGameView, event: Event | None) -> "Effects":
    rules = (house.rule for house, _ in rulebook_of(view).listeners)
    can_reverse = any(not isinstance(rule, Recipe) or rule.data["then"] == "reverse" for rule in rules)
    effects: Effects = {
        "direction": view.direction if can_reverse else None,
        "skips": view.skips,
        "owed": None,
        "shed": None,
    }
    if owed := view.owed:
        effects["owed"] = {"verb": owed.verb, "seat": owed.seat, "to": owed.to, "count": owed.at_once}
    if isinstance(event, CardsShed):
        to, count = (event.to, event.count) if isinstance(event, CardsGiven) else (None, 0)
        cards = [*map(str, event.cards)] if event.cards else [None] * count
        effects["shed"] = {"seat": event.seat, "to": to, "cards": cards}
    return effects


def _rules(game: AnyGame) -> "RulesInForce":
    spec = spec_of(game)
    return {
        "house": [
            {"id": house.id, "title": house.title, "text": house.text, "label": house.label}
            for house in history_of(game).engine.rules.house_rules
        ],
        "changed": {id: text for id, text in rule_texts(spec, game).items() if text != spec.rules[id].text},
        "reworded": [*reworded_rules(spec, game)],
    }


def _opening(spec: AnySpec, view: View, you: Seat | None) -> str:
    assert view.to_move is not None, "no game is over before its first move"
    return spec.opening(view) if spec.opening else wording.GOES_FIRST.about(view.to_move, you)
