"""The review of a finished game: its graph, its main moments, and a table to try one again."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Generic, TypeVar

from fujiwidgets.coach import wording as coach_wording
from fujiwidgets.coach.review import Review, Reviewer, aftermath, highlights, summary, verdict
from fujiwidgets.engine.game import AnyGame
from fujiwidgets.engine.seats import Seat
from fujiwidgets.games import spec_of
from fujiwidgets.heavy_work import do_heavy
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.lessons.files.library import open_library
from fujiwidgets.screens import wording
from fujiwidgets.screens.screen import Screen
from fujiwidgets.screens.table.board_view import board_view, frames_of, new_playback_id
from fujiwidgets.screens.table.coach_views import rated_move_views

if TYPE_CHECKING:
    from fujiwidgets.wire.table import ReviewFindings, ReviewView

_MOST_MOVES = 300
_SECONDS_AT_A_TIME = 0.15

T = TypeVar("T", bound=Screen)


def _judge_for_a_moment(reviewer: Reviewer) -> tuple[Reviewer, Review | None]:
    until = time.perf_counter() + _SECONDS_AT_A_TIME
    while reviewer.pending and time.perf_counter() < until:
        reviewer.judge_next()
    return reviewer, None if reviewer.pending else reviewer.review()


class ReviewScreen(Screen, Generic[T]):
    """`new_table` makes the table at which a moment is tried again. The reviewed table shows it."""

    def __init__(self, game: AnyGame, seat: Seat, new_table: Callable[[AnyGame], T]) -> None:
        self._spec, self.seat, self._new_table = spec_of(game), seat, new_table
        self._reviewer = Reviewer(game, seat, _MOST_MOVES)
        self._review: Review | None = None
        self._at = 0
        self._playback_id = new_playback_id()
        self._retried: AnyGame | None = None
        self.table: T | None = None
        self.is_retrying = False

    def retry_from(self, game: AnyGame) -> None:
        self._retried, self.table = game, self._new_table(game)

    def inner(self) -> Screen | None:
        return self.table if self.is_retrying else None

    def on_weigh(self) -> None:
        """Judge decisions for a moment. The page asks again until all are judged."""
        if self._review is not None:
            return
        self._reviewer, review = do_heavy(_judge_for_a_moment, self._reviewer)
        if review is not None:
            self._review = review
            best, others = highlights(review)
            self._at = review.index(best or others[0]) if review else 0

    def on_moment(self, at: int) -> None:
        self._at = values.whole(at, "The decision", 0, len(self._decisions()) - 1)

    def on_redo(self) -> None:
        self.retry_from(self._decisions()[self._at].game)
        self.is_retrying = True

    def on_go_on(self) -> None:
        self.is_retrying = self.table is not None

    def on_back(self) -> None:
        self.is_retrying = False

    def view(self) -> "ReviewView":
        reviewer, review = self._reviewer, self._review
        can_go_on = self._retried is not None and not self._retried.is_over
        view: ReviewView = {"screen": "review", "game": self._spec.name, "canGoOn": can_go_on}
        if review is None:
            return {**view, "done": reviewer.total - len(reviewer.pending), "total": reviewer.total}
        view["headline"], totals = summary(review)
        if review:
            view["found"] = self._findings(review, totals)
        return view

    def _decisions(self) -> Review:
        if not self._review:
            raise InputError(wording.NOT_REVIEWED)
        return self._review

    def _findings(self, review: Review, totals: str) -> "ReviewFindings":
        decision, seat = review[self._at], self.seat
        game, lesson = decision.game, open_library().lessons.get(decision.lesson or "")
        best, others = highlights(review)
        frames = frames_of(game, seat, seat, decision.number)
        board = board_view(game, seat, seat, frames, f"{self._playback_id}/{self._at}")
        return {
            "totals": totals,
            "points": [
                {"best": it.best_chance, "made": it.chance, "next": it.chance + it.luck} for it in review
            ],
            "best": review.index(best) if best else None,
            "moments": sorted(map(review.index, others)),
            "at": self._at,
            "board": {**board, "guided": True, "suggested": str(decision.best)},
            "aim": coach_wording.CHANCE.format(aim=decision._aim),
            "options": rated_move_views(decision._options),
            "mistake": bool(decision.cost),
            "verdict": verdict(decision),
            "luck": aftermath(decision),
            "lesson": {"address": lesson.address, "title": lesson.title} if lesson else None,
            "assumes": self._spec.require_coach().assumes,
        }
