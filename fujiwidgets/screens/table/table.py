"""A game at the table: people, bots, undo, hints, the log and the replay."""

import logging
import time
from dataclasses import asdict, replace
from typing import NamedTuple

from fujiwidgets.coach import wording as coach_wording
from fujiwidgets.coach.advice import Advice
from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.engine.records import read_record
from fujiwidgets.engine.seats import NAMES, Seat, Seats
from fujiwidgets.engine.speech import capital, players
from fujiwidgets.games import find_spec
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import IllegalMove, InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.screens import wording
from fujiwidgets.screens.screen import Screen
from fujiwidgets.screens.table import board_view, links
from fujiwidgets.screens.table.review import ReviewScreen
from fujiwidgets.screens.table.seating import Seating
from fujiwidgets.spec.bots import bot_move

_log = logging.getLogger(__name__)

# Bots alone at a table stop here and wait to be told to go on, so that no game can hang the kernel.
_MOST_BOT_MOVES = 1000
_MOST_BOT_SECONDS = 20
_LONGEST_REPLAY = 2000
_OLDER_LINES_LOGGED = 400


class ReviewRoute(NamedTuple):
    """A seat's review of the game, or the table in it at which a moment is tried again."""

    seat: Seat
    is_retry: bool


class TableScreen(Screen):
    def __init__(
        self, game: AnyGame, seating: Seating, can_review: bool = True, bots_wait: bool = False
    ) -> None:
        self._can_review = can_review
        self.review: ReviewScreen[TableScreen] | None = None
        self.game = game
        self.seating = seating
        self.spec = find_spec(history_of(game).name)
        # With several people at one device nobody is "you", and a hand shows only when its owner asks.
        self._you = seating.humans[0] if len(seating.humans) == 1 else None
        self._near = seating.humans[0] if seating.humans else 0
        self._revealed = False
        self._remark: Json | None = None
        if bots_wait:
            self.show(history_of(game).move_count or None, auto=True)
        else:
            self.moved(history_of(game).move_count or None)

    @property
    def address(self) -> str:
        """What a review adds to the table's address, so that Back returns from it."""
        if self.review is None:
            return ""
        return f"/{'retry' if self.review.is_retrying else 'review'}/{self.review.seat}"

    @property
    def is_under_way(self) -> bool:
        return bool(self._own_moves()) and not self.game.is_over

    def turn_to(self, detour: ReviewRoute | None) -> None:
        if detour and detour.seat in self._reviewable():
            if self.review is None or self.review.seat != detour.seat:
                self.on_review({"seat": detour.seat})
            assert self.review, "this seat can be reviewed"
            self.review.is_retrying = detour.is_retry and self.review.table is not None
        elif self.review:
            self.on_close({})

    def retry_table(self, game: AnyGame) -> "TableScreen":
        return TableScreen(game, self.seating, can_review=False)

    def handle(self, message: Json) -> Json | None:
        if self.review and message.get("do") != "close":
            return self.review.handle(message)
        return super().handle(message)

    def moved(self, since: int | None) -> None:
        """Let the bots answer, and show what has happened since that many moves, or from the start."""
        self.show(since, auto=True)
        holding: set[Seat] = set()
        until = time.monotonic() + _MOST_BOT_SECONDS
        for _ in range(_MOST_BOT_MOVES):
            bots = (
                (seat, self.seating.bots[seat])
                for seat in history_of(self.game).waiting
                if seat not in holding
            )
            seat, bot = next(((seat, bot) for seat, bot in bots if bot), (0, None))
            if bot is None or (self._actor() is None and time.monotonic() > until):
                return
            try:
                move = bot_move(self.game, seat, bot)
                if self._would_sign_off(seat, move):
                    holding.add(seat)
                else:
                    self.game.play(move, seat)
                    holding.clear()
            except Exception as error:  # A bot is a user's own code, and may raise anything.
                cause = f"{type(error).__name__}: {error}"
                failure = wording.BOT_FAILED.format(
                    name=NAMES[seat], number=history_of(self.game).move_count + 1, error=cause
                )
                _log.exception(failure)
                self._remark = {"tone": "wrong", "headline": failure}
                return

    def show(self, since: int | None, auto: bool = False) -> None:
        self._since, self._auto = since, auto
        self._take = board_view.new_take()
        self._remark = self.review = None
        self._revealed = self._revealed and self._actor() == self._near

    def record(self) -> str:
        return replace(read_record(self.game.to_json()), seating=self.seating.to_json()).to_json()

    def on_move(self, message: Json) -> None:
        seat, since = self._player(), history_of(self.game).move_count
        try:
            self.game.play(values.text(message.get("move"), "The move", 200), seat)
        except IllegalMove as refusal:
            self._remark = {"tone": "wrong", "headline": str(refusal), "rule": refusal.rule}
            return
        self._revealed = self._revealed and self._actor() == seat
        self.moved(since)

    def on_reveal(self, message: Json) -> None:
        if (actor := self._actor()) is not None:
            self._near, self._revealed = actor, True
            self.show(self._since)

    def on_resume(self, message: Json) -> None:
        self.moved(history_of(self.game).move_count)

    def on_undo(self, message: Json) -> None:
        if not (own := self._own_moves()):
            raise InputError(wording.NOTHING_TO_UNDO)
        history_of(self.game).rewind(own[-1])
        self.show(own[-1])

    def on_restart(self, message: Json) -> None:
        history_of(self.game).rewind(0)
        self.moved(None)

    def on_replay(self, message: Json) -> None:
        count = history_of(self.game).move_count
        self.show(count - _LONGEST_REPLAY if count > _LONGEST_REPLAY else None, auto=True)

    def on_hint(self, message: Json) -> None:
        advice = Advice(self.game, self._player())
        options = advice.best_few
        self._remark = {
            "tone": "hint",
            "headline": options[0].name,
            "body": advice.verdict,
            "move": options[0].move,
            "options": [*map(asdict, options)],
            "aim": coach_wording.CHANCE.format(aim=advice.aim),
            "assumes": advice.coach.assumes,
        }

    def on_review(self, message: Json) -> None:
        seat = values.as_whole(message.get("seat"))
        if seat is None or seat not in self._reviewable():
            raise InputError(wording.NO_REVIEW)
        self.review = ReviewScreen(self.spec, self.game, seat, self.retry_table)

    def on_close(self, message: Json) -> None:
        self.show(self._since)

    def on_save(self, message: Json) -> Json:
        return {"download": {"name": f"{self.spec.name}-{self.game.seed}.json", "text": self.record()}}

    def on_share(self, message: Json) -> None:
        """`back` counts the moves that come after the moment on the screen."""
        record = read_record(self.record())
        # What happens before the first choice has frames too, but is no move.
        back = min(len(record.moves), values.whole(message.get("back", 0), "The moves back", 0, 10**6))
        position = replace(record, moves=record.moves[: len(record.moves) - back])
        offered = {
            links.POSITION: (back or not self.game.is_over) and links.address_of(position, links.POSITION),
            links.GAME: record.moves and links.address_of(record, links.GAME),
        }
        addresses = {kind: address for kind, address in offered.items() if address}
        self._remark = {"tone": "share", "headline": wording.SHARE, "links": addresses}

    def view(self) -> Json:
        if self.review:
            retry = self.review.table
            return self.review.view() | {"canGoOn": retry is not None and not retry.game.is_over}
        game, viewer, actor = self.game, self._viewer(), self._actor()
        frames = board_view.frames(self.spec, game, viewer, self._you, self._since)
        logged = game.view(viewer).events[-len(frames) - _OLDER_LINES_LOGGED :]
        playing = self._status() == "playing"
        return {
            "screen": "table",
            "game": self.spec.name,
            "seed": str(game.seed),
            "board": board_view.board(
                self.spec,
                game,
                self._near,
                self._you,
                frames,
                take=self._take,
                start=0 if self._auto else len(frames) - 1,
                auto=self._auto,
                moves=[str(move) for move in game.legal_moves(actor)] if playing else [],
                guided=True,
                suggested=(self._remark or {}).get("move"),
            ),
            "status": self._status(),
            "actor": game.to_move if actor is None else actor,
            "result": self._result() if game.is_over else None,
            "remark": self._remark,
            "canUndo": bool(self._own_moves()),
            "reviews": self._reviewable(),
            "log": [{"text": event.tell(self._you), "kind": event.kind} for event in logged],
        }

    def _would_sign_off(self, seat: Seat, move: object) -> bool:
        """While a person is still deciding, a bot keeps its last word back, so that it can answer them."""
        if self._actor() is None:
            return False
        trial = self.game.copy()
        trial.play(move, seat)
        return {*history_of(trial).waiting} == {*history_of(self.game).waiting} - {seat}

    def _reviewable(self) -> Seats:
        return self.seating.humans if self._can_review and self.game.is_over else ()

    def _status(self) -> str:
        if self.game.is_over:
            return "over"
        if self._actor() is None:
            return "bots"
        return "playing" if self._actor() == self._viewer() else "handover"

    def _actor(self) -> Seat | None:
        """The person who is next to act, if it is a person."""
        return next((seat for seat in history_of(self.game).waiting if seat in self.seating.humans), None)

    def _viewer(self) -> Seat | None:
        return self._near if self._you is not None or self._revealed else None

    def _player(self) -> Seat:
        actor = self._actor()
        if actor is None or actor != self._viewer():
            raise InputError(wording.NOT_YOUR_TURN)
        return actor

    def _own_moves(self) -> list[int]:
        return [
            number for number, seat in enumerate(history_of(self.game).movers) if seat in self.seating.humans
        ]

    def _result(self) -> str:
        winners = self.game.winners
        if not winners:
            return wording.NOBODY_WINS
        if winners == (self._you,):
            return wording.YOU_WIN
        sentence = wording.ONE_WINS if len(winners) == 1 else wording.SEVERAL_WIN
        return capital(sentence.format(winners=players(winners, self._you)))
