"""The review of a finished game: its graph, its main moments, and a table to try one again."""

import time
from collections.abc import Callable
from dataclasses import asdict
from typing import Generic, TypeVar

from fujiwidgets.coach import wording as coach_wording
from fujiwidgets.coach.review import Decision, Review, Reviewer, aftermath, summary, verdict
from fujiwidgets.engine.game import AnyGame
from fujiwidgets.engine.seats import Seat
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.lessons.files.library import open_library
from fujiwidgets.screens import wording
from fujiwidgets.screens.screen import Screen
from fujiwidgets.screens.table import board_view
from fujiwidgets.spec.game_spec import AnySpec

_MOST_MOVES = 300
_SECONDS_AT_A_TIME = 0.15


T = TypeVar("T", bound=Screen)


class ReviewScreen(Screen, Generic[T]):
    def __init__(self, spec: AnySpec, game: AnyGame, seat: Seat, lay_table: Callable[[AnyGame], T]) -> None:
        self._spec, self.seat, self._lay_table = spec, seat, lay_table
        self._reviewer = Reviewer(game, seat, _MOST_MOVES)
        self._review: Review | None = None
        self._at = 0
        self._take = board_view.new_take()
        self.table: T | None = None
        self.is_retrying = False

    def inner(self) -> Screen | None:
        return self.table if self.is_retrying else None

    def on_weigh(self, message: Json) -> None:
        until = time.perf_counter() + _SECONDS_AT_A_TIME
        while self._reviewer.pending and time.perf_counter() < until:
            self._reviewer.judge_next()
        if not self._reviewer.pending and self._review is None:
            self._review = review = self._reviewer.review()
            self._at = review.index(review.moments[0]) if review else 0

    def on_moment(self, message: Json) -> None:
        self._at = values.whole(message.get("at"), "The decision", 0, len(self._decisions()) - 1)

    def on_redo(self, message: Json) -> None:
        self.table, self.is_retrying = self._lay_table(self._decisions()[self._at].game), True

    def on_go_on(self, message: Json) -> None:
        self.is_retrying = self.table is not None

    def on_back(self, message: Json) -> None:
        self.is_retrying = False

    def view(self) -> Json:
        if table := self.inner():
            return table.view() | {"inReview": True}
        reviewer, review = self._reviewer, self._review
        view: Json = {"screen": "review", "game": self._spec.name}
        if review is None:
            return view | {"done": reviewer.total - len(reviewer.pending), "total": reviewer.total}
        headline, totals = summary(review)
        view["headline"] = headline
        if not review:
            return view
        points = [
            {
                "best": each.best_chance,
                "made": each.chance,
                "next": each.chance + each.luck,
            }
            for each in review
        ]
        moments = sorted(map(review.index, review.moments))
        found = {"totals": totals, "points": points, "moments": moments, "at": self._at}
        return view | {"found": found | self._shown(review[self._at])}

    def _decisions(self) -> Review:
        if not self._review:
            raise InputError(wording.NOT_REVIEWED)
        return self._review

    def _shown(self, decision: Decision) -> Json:
        game, seat = decision.game, self.seat
        frames = board_view.frames(self._spec, game, seat, seat, decision.number)
        lesson = open_library().lessons.get(decision.lesson or "")
        return {
            "board": board_view.board(
                self._spec,
                game,
                seat,
                seat,
                frames,
                take=f"{self._take}/{self._at}",
                guided=True,
                suggested=str(decision.best),
            ),
            "aim": coach_wording.CHANCE.format(aim=decision._aim),
            "options": [*map(asdict, decision._options)],
            "mistake": bool(decision.cost),
            "verdict": verdict(decision),
            "luck": aftermath(decision),
            "lesson": lesson and {"address": lesson.address, "title": lesson.title},
            "assumes": self._spec.require_coach().assumes,
        }
