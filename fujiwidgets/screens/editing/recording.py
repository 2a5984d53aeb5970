"""Recording a step's script, its asked move or its replies, by playing them on the board."""

from typing import TYPE_CHECKING

from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.engine.seats import Seat
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.lessons.drafts.document import Document
from fujiwidgets.lessons.drafts.draft import DraftStep
from fujiwidgets.lessons.drafts.problems import as_text
from fujiwidgets.lessons.drafts.staging import script_of, told
from fujiwidgets.lessons.drafts.starters import as_list
from fujiwidgets.lessons.files.step_reader import MOST_SCRIPT_MOVES, MOST_TURNS, STEP_KEYS
from fujiwidgets.screens.editing import wording
from fujiwidgets.screens.editing.findings import present_board
from fujiwidgets.screens.screen import Screen
from fujiwidgets.screens.table.board_view import new_playback_id

if TYPE_CHECKING:
    from fujiwidgets.wire.editing import Recorded, RecordingView


class Recording(Screen):
    """Each move goes into the draft at once, so there is nothing to confirm."""

    def __init__(self, document: Document, step: DraftStep, what: "Recorded") -> None:
        staged = document.report.steps[step.key].staged
        if step.kind is None or what not in STEP_KEYS[step.kind].allowed:
            raise InputError(wording.NOT_OFFERED)
        if staged is None or staged.game is None:
            raise InputError(wording.POSITION_FIRST)
        if what != "script" and staged.unplayed:
            raise InputError(wording.SCRIPT_FIRST)
        self._document, self._step, self._what, self._you = document, step, what, staged.you
        self._game: AnyGame = staged.game.copy()
        self._since = 0 if what == "script" else len(self._game.moves)
        self._kept = as_list(step.table.get("script"))[: len(self._game.moves)]
        """The moves that are as the file spells them."""
        self._turn_to(None)
        if what == "move" and "move" in step.table:
            try:
                self._game.play(as_text(step.table["move"]))
            except InputError:
                return

    def _waiting(self) -> tuple[Seat, ...]:
        """Only a script can name a move's seat. Elsewhere the first seat that is waiting makes it."""
        waiting = history_of(self._game).waiting
        if self._what == "move" and len(self._game.moves) > self._since:
            return ()
        return waiting if self._what == "script" else waiting[:1]

    def _turn_to(self, seat: Seat | None) -> None:
        waiting = self._waiting()
        self._seat = seat if seat is not None and seat in waiting else next(iter(waiting), self._you)
        self._playback_id = new_playback_id()

    def on_play_as(self, seat: int) -> None:
        self._turn_to(seat)

    def on_move(self, move: str, onward: bool = False) -> None:
        if not self._waiting():
            raise InputError(wording.NOTHING_MORE)
        if len(self._game.moves) - self._since >= MOST_SCRIPT_MOVES:
            raise InputError(wording.SCRIPT_FULL.format(most=MOST_SCRIPT_MOVES))
        self._game.play(values.text(move, "The move", 200), self._seat)
        self._write()

    def on_undo(self) -> None:
        if len(self._game.moves) > self._since:
            self._game.undo()
            del self._kept[len(self._game.moves) :]
            self._write()

    def _write(self) -> None:
        self._turn_to(self._seat if len(history_of(self._game).waiting) > 1 else None)
        self._document.edit(self._document.draft.with_table(self._step, self._changes()))

    def _changes(self) -> Json:
        made = history_of(self._game).plies[self._since :]
        if self._what == "script":
            return {"script": [*self._kept, *script_of(self._game)[len(self._kept) :]] or None}
        if self._what == "move":
            return {"move": str(made[0][1]) if made else None}
        replies = [str(move) for seat, move, _ in made if seat != self._you]
        turns = min(len(made) - len(replies), MOST_TURNS)
        is_longer = turns > (values.as_whole(self._step.table.get("turns")) or 1)
        return {"replies": replies or None, "turns": turns if is_longer else self._step.table.get("turns")}

    def recording_view(self) -> "RecordingView":
        board = present_board(self._game, self._seat, None, self._playback_id)
        if self._waiting():
            board["moves"] = [*map(str, self._game.legal_moves(self._seat))]
        return {
            "what": self._what,
            "board": board,
            "learner": self._you,
            "waiting": self._waiting(),
            "told": told(self._step.spec, self._game, self._since),
        }
