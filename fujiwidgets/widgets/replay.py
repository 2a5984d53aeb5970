"""The step-through player as a widget. The page holds every frame, so it needs no kernel."""

from collections.abc import Mapping
from itertools import islice, pairwise
from typing import TYPE_CHECKING, Any

import traitlets

from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.engine.seats import Seat
from fujiwidgets.engine.views import picture
from fujiwidgets.games import spec_of
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.screens.table.board_view import board_view, frames_of, new_playback_id
from fujiwidgets.widgets import wording
from fujiwidgets.widgets.base import NotebookWidget
from fujiwidgets.widgets.stills import Still
from fujiwidgets.widgets.table import read_game, read_viewer

if TYPE_CHECKING:
    from fujiwidgets.wire.notebook import ReplayView

MOST_MOVES = 5000
_ANY_STEP = 10**9


class _Step(traitlets.CInt):  # type: ignore[type-arg]
    """A frame's number. Any whole number will do, so that a slider's range need not fit the game."""

    def validate(self, replay: "Replay", value: object) -> int:
        step = values.whole(value, "The step", -_ANY_STEP, _ANY_STEP)
        return max(0, step + replay.last_step + 1) if step < 0 else min(step, replay.last_step)


class Replay(NotebookWidget):
    """Step through a game as it stands now, one event at a time.

    seat: whose view it shows. None is an onlooker, who sees no hand.
    step: the number of events shown so far. Below 0 it counts from the end.
    """

    game = traitlets.Any(help="The game. Assign another, or the same one after more moves.")
    seat = traitlets.Any(help="Whose view it shows, or None for an onlooker's.")
    step = _Step(help="The number of events shown so far, from 0 to `last_step`.").tag(sync=True)
    last_step = traitlets.Int(read_only=True, help="The number of events.").tag(sync=True)
    text = traitlets.Unicode(read_only=True, help="The sentence for the event that is showing.")

    _page_may_set = ("step",)

    def __init__(self, game: AnyGame, seat: int | None = None, step: int = 0, **traits: Any) -> None:
        with self.cross_validation_lock:
            self.game, self.seat = game, self._load(game, seat)
        self.step = step
        super().__init__(("game", "seat", "step"), traits)

    def __repr__(self) -> str:
        return f"Replay({self._copy!r}, seat={self.seat})"

    def set_state(self, sync_data: Mapping[str, object]) -> None:
        if type(sync_data.get("step")) is int:
            super().set_state(sync_data)

    @traitlets.validate("game")
    def _load_assigned_game(self, proposal: dict[str, Any]) -> object:
        self._load(proposal["value"], self.seat)
        return proposal["value"]

    @traitlets.validate("seat")
    def _load_assigned_seat(self, proposal: dict[str, Any]) -> Seat | None:
        return self._load(self._copy, proposal["value"])

    @traitlets.observe("step")
    def _tell(self, change: object = None) -> None:
        self.set_trait("text", self._texts[min(self.step, self.last_step)])

    def _load(self, given: object, viewer: object) -> Seat | None:
        """Send the page a game's frames, and return the seat that they are for."""
        game = read_game(given, "replay")
        seat, moves = read_viewer(viewer, game), history_of(game).move_count
        if moves > MOST_MOVES:
            raise InputError(wording.TOO_LONG_TO_REPLAY.format(moves=moves, limit=MOST_MOVES))
        frames = frames_of(game, seat, seat)
        self._copy, self._texts = game.copy(), [frame["text"] for frame in frames]
        view: ReplayView = {
            "screen": "replay",
            "board": board_view(game, seat or 0, seat, frames[:1], new_playback_id()),
            "changes": [_change(*pair) for pair in pairwise(frames)],
        }
        self._offline = {**view}
        self.set_trait("last_step", len(frames) - 1)
        self.step = self.step
        self._tell()
        return seat

    def _still(self) -> Still:
        view = next(islice(history_of(self._copy).views_by_event(self.seat), self.step, None))
        place = wording.EVENT.format(number=self.step, events=self.last_step)
        return Still(f"{spec_of(self._copy).title}: {place}", [self.text], draw=lambda: picture(view))


def _change(before: object, after: object) -> object:
    """Return what turns one JSON value into another, since frames repeat most of the one before.

    It is the new value in a list of one, or else a table of the changes to some of its parts.
    """
    if isinstance(before, Mapping) and isinstance(after, Mapping) and before.keys() <= after.keys():
        parts = [(key, before.get(key, ...), part) for key, part in after.items()]
    elif isinstance(before, list | tuple) and isinstance(after, list | tuple) and len(before) <= len(after):
        parts = [(str(at), before[at] if at < len(before) else ..., part) for at, part in enumerate(after)]
    else:
        return [after]
    return {key: _change(old, new) for key, old, new in parts if old != new}
