"""What the tabs of the teacher's screen show, apart from the students, the projector and the inbox."""

from fujiwidgets.classroom.findings import Belief, beliefs, reflections
from fujiwidgets.classroom.live_class import LiveClass
from fujiwidgets.engine.game import history_of
from fujiwidgets.games import specs
from fujiwidgets.lessons import wording as lesson_wording
from fujiwidgets.lessons.lesson import Lesson
from fujiwidgets.screens.learning.step_view import still_board
from fujiwidgets.screens.play.choices import setup_options
from fujiwidgets.wire.classroom import ListedLesson, SharedMisconception, TabContents

_MOST_BELIEFS = 12


def lessons_tab(room: LiveClass) -> TabContents:
    library, assigned = room.library, room.assigned
    return {
        "lessons": [_listed(lesson, lesson in assigned) for lesson in library.lessons.values()],
        "problems": library.problems,
        "missing": [
            {"address": it.address, "title": it.title or it.address}
            for it in room.state.assigned
            if it.address not in library.lessons
        ],
    }


def misconceptions_tab(room: LiveClass) -> TabContents:
    found = beliefs([*room.roster.students.values()], room.library)
    return {"beliefs": [*map(_shared, found[:_MOST_BELIEFS])]}


def reflections_tab(room: LiveClass) -> TabContents:
    found = reflections([*room.roster.students.values()], room.library)
    return {"reflections": [{"question": question, "written": written} for question, written in found]}


def tables_tab(room: LiveClass) -> TabContents:
    return {
        "setups": {spec.name: setup_options(spec) for spec in specs().values()},
        "tables": [
            {
                "number": table.number + 1,
                "version": table.version,
                "seated": table.seated,
                "waiting": history_of(table.game).waiting,
                "winners": table.game.winners,
                "moves": history_of(table.game).move_count,
            }
            for table in room.tables.all
        ],
        "compared": room.tables.compared(),
    }


def _listed(lesson: Lesson, is_assigned: bool) -> ListedLesson:
    return {
        "address": lesson.address,
        "unit": specs()[lesson.unit].title if lesson.unit in specs() else lesson_wording.ACROSS_TITLE,
        "title": lesson.title,
        "objective": lesson.objective,
        "assigned": is_assigned,
        "steps": [{"kind": step.kind, "say": step.say} for step in lesson.steps],
    }


def _shared(belief: Belief) -> SharedMisconception:
    return {
        "id": str(belief.concept),
        "supposed": belief.supposed,
        "truth": belief.truth,
        "students": belief.students,
        "say": belief.step.say,
        "board": still_board(belief.step),
        "place": belief.place,
    }
