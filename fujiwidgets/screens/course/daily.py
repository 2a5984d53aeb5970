"""The puzzle of the day, which depends on nothing but the date."""

from collections.abc import Collection
from datetime import date
from typing import NamedTuple

from fujiwidgets.games import specs
from fujiwidgets.lessons import wording
from fujiwidgets.lessons.files.puzzles import Puzzle, grade, shipped_puzzles
from fujiwidgets.screens.routes import CourseRoute


class DailyPuzzle(NamedTuple):
    puzzle: Puzzle
    route: CourseRoute
    grade: str


def todays_puzzle(units: Collection[str]) -> DailyPuzzle | None:
    return puzzle_on(date.today(), units)


def puzzle_on(day: date, units: Collection[str]) -> DailyPuzzle | None:
    """The games of these units take turns, and each goes through all its puzzles before it repeats one."""
    if not (games := [spec for spec in specs().values() if spec.name in units and spec.teaching.puzzles]):
        return None
    lap, turn = divmod(day.toordinal(), len(games))
    puzzles = shipped_puzzles(spec := games[turn])
    # A key is a hash, so this order mixes the grades.
    puzzle = sorted(puzzles, key=lambda it: it.key)[lap % len(puzzles)]
    place = puzzles.index(puzzle)
    route = CourseRoute("puzzles", spec.name, str(place + 1))
    return DailyPuzzle(puzzle, route, wording.GRADES[grade(place, len(puzzles))])
