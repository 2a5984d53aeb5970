"""The page of one unit: a game's path of lessons and all else that it offers, or the unit across games."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from fujiwidgets.games import specs
from fujiwidgets.learner.learner import Learner
from fujiwidgets.learner.progress import answers_in
from fujiwidgets.lessons import wording
from fujiwidgets.lessons.files.puzzles import shipped_puzzles
from fujiwidgets.lessons.files.reader import unit_title
from fujiwidgets.lessons.lesson import Lesson, Predict
from fujiwidgets.lessons.outcomes import asked_moment
from fujiwidgets.screens.learning.syllabus import Syllabus, mastery_view
from fujiwidgets.screens.play.saved_games import SavedGames
from fujiwidgets.screens.routes import CourseRoute
from fujiwidgets.screens.screen import Screen
from fujiwidgets.spec.game_spec import AnySpec

if TYPE_CHECKING:
    from fujiwidgets.wire.course import GameStanding, LessonCard, Unit, UnitView


class UnitScreen(Screen):
    def __init__(self, syllabus: Syllabus, name: str) -> None:
        self._syllabus = syllabus
        self.route = CourseRoute("unit", name)

    def view(self) -> "UnitView":
        unit = unit_view(self._syllabus, self.route.name)
        return {"screen": "unit", "unit": unit, "next": next_lesson(self._syllabus, unit["lessons"])}


def unit_view(syllabus: Syllabus, name: str) -> "Unit":
    spec = specs().get(name)
    lessons = (lesson for lesson in syllabus.library.lessons.values() if lesson.unit == name)
    return {
        "name": name,
        "title": unit_title(name),
        "blurb": spec.blurb if spec else wording.ACROSS_BLURB,
        "lessons": [lesson_card(syllabus, lesson) for lesson in lessons],
        "game": _standing(syllabus.learner, spec) if spec else None,
    }


def next_lesson(syllabus: Syllabus, cards: "Sequence[LessonCard]") -> "LessonCard | None":
    """The first of these that is not done, looking on from the lesson that was last opened."""
    latest, addresses = syllabus.coursework.latest, [card["address"] for card in cards]
    start = addresses.index(latest.address) if latest and latest.address in addresses else 0
    return next((card for card in (*cards[start:], *cards[:start]) if not card["done"]), None)


def _standing(learner: Learner, spec: AnySpec) -> "GameStanding":
    wins = learner.wins(spec.name).values()
    maps, beaten = spec.maps.choices if spec.maps else (), {win.beat for win in wins}
    puzzles = shipped_puzzles(spec) if spec.teaching.puzzles else ()
    work = (learner.work_on_puzzle(spec.name, puzzle.key) for puzzle in puzzles)
    return {
        "wins": len(wins),
        "maps": [{"title": it.label, "isBeaten": it.value in beaten} for it in maps],
        "puzzles": len(puzzles),
        "solved": sum(any(answer.right for answer in answers_in(each)) for each in work),
        "underWay": game_under_way(learner, spec.name),
    }


def game_under_way(learner: Learner, game: str) -> str | None:
    """The address of the learner's latest table of a game, if it is unfinished."""
    latest = next(iter(SavedGames(learner.store, game).without_retries()), None)
    return str(CourseRoute("play", game, query=latest.query)) if latest and latest.is_under_way else None


def lesson_card(syllabus: Syllabus, lesson: Lesson) -> "LessonCard":
    progress = syllabus.coursework.progress(lesson)
    asked = next((step for step in lesson.steps if isinstance(step, Predict)), None)
    stage = (asked or lesson.steps[0]).stage
    return {
        "address": lesson.address,
        "unit": lesson.unit,
        "title": lesson.title,
        "objective": lesson.objective,
        "steps": len(lesson.steps),
        "minutes": lesson.minutes,
        "at": progress.reached,
        "done": progress.done,
        "mastery": mastery_view(syllabus.mastery(lesson)),
        "game": stage.spec.name,
        "cover": stage.spec.scene(asked_moment(asked).view if asked else stage.game.view(stage.you)),
    }
