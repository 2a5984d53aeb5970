"""A game's board alone, from one seat. It has no bots, so the other seats move elsewhere."""

from typing import TYPE_CHECKING

from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.engine.seats import Seat
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import IllegalMove, InputError
from fujiwidgets.lab.own_code import rule_failures
from fujiwidgets.screens import wording
from fujiwidgets.screens.screen import Screen
from fujiwidgets.screens.table.board_view import board_view, frames_of, new_playback_id

if TYPE_CHECKING:
    from fujiwidgets.wire.table import LiveBoardView, Refusal

_MOST_MOVES_BEHIND = 16
"""Moves that come faster than they can be shown wait their turn, up to this many."""


class LiveBoardScreen(Screen):
    def __init__(self, game: AnyGame, seat: Seat | None) -> None:
        self.show(game, seat)

    def show(self, game: AnyGame, seat: Seat | None) -> None:
        self.game, self.seat, self._identity = game, seat, new_playback_id()
        self._play_from(self._move_count)

    def follow(self, forward: bool) -> None:
        """Take note of a move or an undo that was made elsewhere."""
        self._refusal: Refusal | None = None
        if not forward or self._move_count - self._since > _MOST_MOVES_BEHIND:
            self._play_from(self._move_count - forward)

    def on_move(self, move: str, onward: bool = False) -> None:
        if not self._may_move:
            raise InputError(wording.NOT_YOUR_TURN)
        since = self._move_count
        try:
            with rule_failures():
                self.game.play(values.text(move, "The move", 200), self.seat)
        except IllegalMove as refusal:
            self._refusal = {"tone": "wrong", "headline": str(refusal), "rule": refusal.rule}
        else:
            self._play_from(since)

    def view(self) -> "LiveBoardView":
        game, seat = self.game, self.seat
        # An observer of the game may have undone more than the move that it was told of.
        frames = frames_of(game, seat, seat, min(self._since, self._move_count))
        board = board_view(game, seat or 0, seat, frames, self._playback_id)
        moves = [*map(str, game.legal_moves(seat))] if self._may_move else []
        return {
            "screen": "board",
            "identity": self._identity,
            "board": {**board, "start": 0, "auto": True, "moves": moves, "guided": True},
            "refusal": self._refusal,
        }

    def _play_from(self, moves: int) -> None:
        """Begin a playback. Later moves only lengthen it, so that the page shows each in turn."""
        self._since, self._playback_id, self._refusal = moves, new_playback_id(), None

    @property
    def _may_move(self) -> bool:
        return self.seat in history_of(self.game).waiting

    @property
    def _move_count(self) -> int:
        return history_of(self.game).move_count
