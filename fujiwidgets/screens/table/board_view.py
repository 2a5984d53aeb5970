"""A stretch of a game as frames for the step-through player: one picture and one sentence an event."""

import itertools
from collections.abc import Collection

from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.engine.seats import NAMES, Seat
from fujiwidgets.engine.views import View
from fujiwidgets.inputs.values import Json
from fujiwidgets.screens import wording
from fujiwidgets.spec.game_spec import AnySpec

_takes = itertools.count()


def new_take() -> str:
    """A name for one showing, so that the page knows when to start its player afresh."""
    return str(next(_takes))


def frames(
    spec: AnySpec, game: AnyGame, seat: Seat | None, you: Seat | None, since: int | None = None
) -> list[Json]:
    """The position after `since` moves, or at the start, and after each later event, for a seat."""
    return [_frame(spec, view, you) for view in history_of(game).views_by_event(seat, since)]


def last_move_begins(film: list[Json]) -> int:
    return max((place for place, frame in enumerate(film) if frame["opens"]), default=0)


def cut_before(film: list[Json], kinds: Collection[str]) -> list[Json]:
    """The film up to the last move's first event of one of these kinds."""
    late = range(last_move_begins(film) + 1, len(film))
    return film[: next((place for place in late if film[place]["kind"] in kinds), None)]


def board(
    spec: AnySpec, game: AnyGame, near: Seat, you: Seat | None, film: list[Json], **more: object
) -> Json:
    """A board's view. The player opens at frame `start`, and runs on from there if `auto`."""
    names = NAMES[: game.players]
    opening = {"start": len(film) - 1, "auto": False, "moves": []}
    return {"game": spec.name, "names": names, "near": near, "you": you, "frames": film, **opening, **more}


def _frame(spec: AnySpec, view: View, you: Seat | None) -> Json:
    frame = {"scene": spec.scene(view), "turn": view.to_move, "winners": view.winners}
    if view.events:
        event = view.events[-1]
        opens = len(view.events) == 1
        return frame | {
            "text": event.tell(you),
            "kind": event.kind,
            "rule": event.rule,
            "seat": event.seat,
            "opens": opens,
        }
    assert view.to_move is not None, "no game is over before its first move"
    text = spec.opening(view) if spec.opening else wording.GOES_FIRST.about(view.to_move, you)
    return frame | {"text": text, "kind": "start", "opens": False}
