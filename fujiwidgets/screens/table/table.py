"""A game at the table: people, bots, undo, hints, the log and the replay."""

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.engine.records import GameRecord
from fujiwidgets.engine.seats import Seat, Seats
from fujiwidgets.games import spec_of
from fujiwidgets.heavy_work import do_heavy
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import IllegalMove, InputError
from fujiwidgets.screens import wording
from fujiwidgets.screens.routes import ReviewRoute
from fujiwidgets.screens.screen import Action, Screen
from fujiwidgets.screens.table import links
from fujiwidgets.screens.table.board_view import board_view, frames_of, new_playback_id
from fujiwidgets.screens.table.bot_turns import let_bots_move, make_formality
from fujiwidgets.screens.table.coach_views import hint_view
from fujiwidgets.screens.table.ending import ending_view, result_of
from fujiwidgets.screens.table.review import ReviewScreen
from fujiwidgets.screens.table.seating import Seating

if TYPE_CHECKING:
    from fujiwidgets.wire.common import BoardView, Frame
    from fujiwidgets.wire.replies import Extras
    from fujiwidgets.wire.table import Remark, ReviewView, ShareLinks, TableStatus, TableView

_LONGEST_REPLAY = 2000
_OLDER_LINES_LOGGED = 400


class TableHost(NamedTuple):
    """What the screen that holds a table offers around it."""

    title: str | None = None
    can_set_up: bool = False
    can_leave: bool = False
    is_a_review: bool = False
    is_in_lab: bool = False
    is_a_step: bool = False
    story: str | None = None


NO_HOST = TableHost()


class TableScreen(Screen):
    def __init__(
        self, game: AnyGame, seating: Seating, can_review: bool = True, bots_wait: bool = False
    ) -> None:
        self.game, self.seating, self.spec = game, seating, spec_of(game)
        self.review: ReviewScreen[TableScreen] | None = None
        self._can_review = can_review and self.spec.coach is not None
        # With several people at one device nobody is "you", and a hand shows only when its owner asks.
        self._you = seating.humans[0] if len(seating.humans) == 1 else None
        self._near = seating.humans[0] if seating.humans else 0
        self._revealed = self._follows = False
        self._remark: Remark | None = None
        if bots_wait:
            self.show(self._move_count or None, auto=True)
        else:
            self.go_on(self._move_count or None)

    @property
    def review_route(self) -> ReviewRoute | None:
        """What a review adds to the table's address, so that Back returns from it."""
        return ReviewRoute(self.review.seat, self.review.is_retrying) if self.review else None

    @property
    def is_under_way(self) -> bool:
        return bool(self._own_moves()) and not self.game.is_over

    def turn_to(self, route: ReviewRoute | None) -> None:
        """Open a seat's review, keeping it if it is open already. With no such seat, show the game."""
        if route and route.seat in self._reviewable():
            if self.review is None or self.review.seat != route.seat:
                self.review = ReviewScreen(self.game, route.seat, self.retry_table)
            self.review.is_retrying = route.is_retry and self.review.table is not None
        elif self.review:
            self.show(self._since)

    def retry_table(self, game: AnyGame) -> "TableScreen":
        """A table at which the same people try a moment of this game again."""
        return TableScreen(game, self.seating, can_review=False)

    def go_on(self, since: int | None) -> None:
        """Let the bots answer, and play back what has happened since that many moves, or from the start."""
        self.show(since, auto=True)
        if failure := let_bots_move(self.game, self.seating):
            self._remark = {"tone": "wrong", "headline": failure}

    def show(self, since: int | None, auto: bool = False) -> None:
        """Start a new playback of the game since that many moves. Unless `auto`, it rests at its end."""
        self._since, self._auto = since, auto
        self._playback_id = new_playback_id()
        self._remark = self.review = None
        self._revealed = self._revealed and self._actor() == self._near

    def follow(self, seat: Seat) -> None:
        """At a table of bots alone, sit behind one of them and see its hand."""
        self._near, self._follows = seat, True

    def replay(self) -> None:
        count = self._move_count
        self.show(count - _LONGEST_REPLAY if count > _LONGEST_REPLAY else None, auto=True)

    def record(self) -> GameRecord:
        """The game's record, with who plays each seat."""
        return replace(history_of(self.game).record(), seating=self.seating.to_json())

    def frames(self) -> "list[Frame]":
        """The frames of the present playback, as the person at the screen sees them."""
        return frames_of(self.game, self._viewer(), self._you, self._since)

    def handle(self, action: Action) -> "Extras | None":
        if self.review and action.name != "close":
            return self.review.handle(action)
        return super().handle(action)

    def on_move(self, move: str, onward: bool = False) -> None:
        """With `onward`, the game goes on until a person has something to decide."""
        seat = self._player()
        try:
            self._play(seat, values.text(move, "The move", 200), onward)
        except IllegalMove as refusal:
            self._remark = {"tone": "wrong", "headline": str(refusal), "rule": refusal.rule}

    def on_reveal(self) -> None:
        if (actor := self._actor()) is not None:
            self._near, self._revealed = actor, True
            self.show(self._since)

    def on_hide(self) -> None:
        self._revealed = False
        self.show(self._since)

    def on_resume(self) -> None:
        self.go_on(self._move_count)

    def on_undo(self) -> None:
        if (choice := self._last_choice()) is None:
            raise InputError(wording.NOTHING_TO_UNDO)
        self._undo_to(choice)
        self.show(choice)

    def on_restart(self) -> None:
        self._undo_to(0)
        self.go_on(None)

    def on_replay(self) -> None:
        self.replay()

    def on_hint(self) -> None:
        self._remark = do_heavy(hint_view, self.game, self._player())

    def on_review(self, seat: int) -> None:
        if seat not in self._reviewable():
            raise InputError(wording.NO_REVIEW)
        self.turn_to(ReviewRoute(seat, is_retry=False))

    def on_close(self) -> None:
        self.show(self._since)

    def on_save(self) -> "Extras":
        return {
            "download": {"name": f"{self.spec.name}-{self.game.seed}.json", "text": self.record().to_json()}
        }

    def on_share(self, back: int = 0) -> None:
        """`back` counts the moves that come after the moment on the screen."""
        if history_of(self.game).engine.rules.has_own:
            raise InputError(wording.CODE_IN_A_LINK)
        record = self.record()
        # What happens before the first choice has frames too, but is no move.
        back = min(len(record.moves), values.whole(back, "The moves back", 0, 10**6))
        offered: ShareLinks = {}
        if back or not self.game.is_over:
            position = replace(record, moves=record.moves[: len(record.moves) - back])
            offered["position"] = links.address_of(position, "position")
        if record.moves:
            offered["game"] = links.address_of(record, "game")
        self._remark = {"tone": "share", "headline": wording.SHARE, "links": offered}

    def view(self, host: TableHost = NO_HOST) -> "TableView | ReviewView":
        if self.review is None:
            return self._table_view(host)
        if self.review.is_retrying and self.review.table:
            return self.review.table.view(host._replace(is_a_review=True))
        return self.review.view()

    def _table_view(self, host: TableHost) -> "TableView":
        game, actor, board = self.game, self._actor(), self._board()
        has_ended, can_deal = game.is_over and self.seating.humans, host.can_set_up and not host.is_in_lab
        logged = game.view(self._viewer()).events[-len(board["frames"]) - _OLDER_LINES_LOGGED :]
        return {
            "screen": "table",
            "game": self.spec.name,
            "title": host.title,
            "seed": str(game.seed),
            "board": board,
            "status": self._status(),
            "actor": game.to_move if actor is None else actor,
            "result": result_of(game, self._you) if game.is_over else None,
            "ending": ending_view(game, self.seating, self._you, can_deal) if has_ended else None,
            "remark": self._remark,
            "reviews": self._reviewable(),
            "log": [{"text": event.tell(self._you), "kind": event.kind} for event in logged],
            "canHint": self.spec.coach is not None,
            "canHide": self._revealed and self._you is None,
            "canUndo": bool(self._own_moves()),
            "canSetUp": host.can_set_up,
            "canLeave": host.can_leave,
            "inLab": host.is_in_lab,
            "isAStep": host.is_a_step,
            "story": host.story,
            "inReview": host.is_a_review,
        }

    def _board(self) -> "BoardView":
        game, remark = self.game, self._remark
        frames = self.frames()
        moves = game.legal_moves(self._actor()) if self._status() == "playing" else ()
        return {
            **board_view(game, self._near, self._you, frames, self._playback_id),
            "start": 0 if self._auto else len(frames) - 1,
            "auto": self._auto,
            "moves": [*map(str, moves)],
            "guided": True,
            "suggested": remark["move"] if remark and remark["tone"] == "hint" else None,
        }

    def _play(self, seat: Seat, move: str, onward: bool) -> None:
        since = self._move_count
        self.game.play(move, seat)
        self._revealed = self._revealed and self._actor() == seat
        self.go_on(since)
        while onward and not self._remark and make_formality(self.game, self.seating):
            self.go_on(since)

    def _undo_to(self, moves: int) -> None:
        # Through the public method, which a user's subclass may have overridden.
        for _ in range(self._move_count - moves):
            self.game.undo()

    @property
    def _move_count(self) -> int:
        return history_of(self.game).move_count

    def _reviewable(self) -> Seats:
        return self.seating.humans if self._can_review and self.game.is_over else ()

    def _status(self) -> "TableStatus":
        if self.game.is_over:
            return "over"
        if self._actor() is None:
            return "bots"
        return "playing" if self._actor() == self._viewer() else "handover"

    def _actor(self) -> Seat | None:
        return self.seating.person_to_act(self.game)

    def _viewer(self) -> Seat | None:
        """The seat whose secrets are on the screen, if any."""
        return self._near if self._you is not None or self._revealed or self._follows else None

    def _player(self) -> Seat:
        """The seat that may move now. Raises if the person at the screen may not."""
        actor = self._actor()
        if actor is None or actor != self._viewer():
            raise InputError(wording.NOT_YOUR_TURN)
        return actor

    def _own_moves(self) -> list[int]:
        """The numbers of the moves that people have made."""
        movers = enumerate(history_of(self.game).movers)
        return [it for it, seat in movers if seat in self.seating.humans]

    def _last_choice(self) -> int | None:
        """The number of the last move in which a person had something to decide, or else of their first."""
        own = self._own_moves()
        while own[1:] and self.spec.was_formality(self.game, own[-1]):
            own.pop()
        return own[-1] if own else None
