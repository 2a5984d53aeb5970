"""The course's front page."""

from typing import TYPE_CHECKING

from fujiwidgets.games import specs
from fujiwidgets.learner.progress import puzzle_mark
from fujiwidgets.screens.course.daily import todays_puzzle
from fujiwidgets.screens.course.progress_transfer import ProgressTransferScreen
from fujiwidgets.screens.course.unit import game_under_way, next_lesson, unit_view
from fujiwidgets.screens.learning.mixed_review import OBJECTIVES
from fujiwidgets.screens.learning.syllabus import Syllabus
from fujiwidgets.screens.routes import HOME, MIXED_REVIEW, TODAYS_PUZZLE
from fujiwidgets.screens.screen import Screen

if TYPE_CHECKING:
    from fujiwidgets.wire.course import DailyOffer, HomeView


class HomeScreen(Screen):
    """With no `transfer` it is the static site's preview, which can only be looked at."""

    route = HOME

    def __init__(self, syllabus: Syllabus, transfer: ProgressTransferScreen | None) -> None:
        self._syllabus, self._transfer = syllabus, transfer
        if transfer:
            transfer.reset()

    def inner(self) -> Screen | None:
        return self._transfer

    def view(self) -> "HomeView":
        syllabus = self._syllabus
        units = [unit_view(syllabus, name) for name in syllabus.units]
        cards = {card["address"]: card for unit in units for card in unit["lessons"]}
        assigned = [cards[lesson.address] for lesson in syllabus.set_lessons if lesson.address in cards]
        to_do = next((card for card in assigned if not card["done"]), None)
        weak = [*dict.fromkeys(item.title for item in syllabus.review_items()[:OBJECTIVES])]
        # Problems in lesson files are for their author, who in a class has a screen of their own.
        shows_problems = self._transfer is not None and syllabus.assigned is None
        return {
            "screen": "home",
            "transfer": self._transfer.content() if self._transfer else None,
            "units": units,
            "assigned": assigned,
            "review": {"address": str(MIXED_REVIEW), "titles": weak} if weak else None,
            "daily": self._daily(),
            "next": to_do or next_lesson(syllabus, [*cards.values()]),
            "begun": bool(assigned) or has_begun(syllabus),
            "problems": syllabus.library.problems if shows_problems else [],
        }

    def _daily(self) -> "DailyOffer | None":
        if (daily := todays_puzzle(self._syllabus.units)) is None:
            return None
        if self._transfer is None:
            # A preview is made once, and shown on any day.
            return {"address": str(TODAYS_PUZZLE), "isSolved": False}
        game = daily.puzzle.spec.name
        mark = puzzle_mark(self._syllabus.learner.work_on_puzzle(game, daily.puzzle.key))
        is_solved = mark in ("solved", "unaided")
        return {"address": str(daily.route), "isSolved": is_solved, "game": game, "grade": daily.grade}


def has_begun(syllabus: Syllabus) -> bool:
    """Whether the learner is past being a newcomer."""
    learner, progress = syllabus.learner, map(syllabus.coursework.progress, syllabus.lessons)
    return (
        learner.has_begun
        or any(it.reached or it.done for it in progress)
        or any(game_under_way(learner, name) for name in syllabus.units if name in specs())
    )
