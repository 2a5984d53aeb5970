"""What the tabs of the teacher's screen show, apart from the grid, the plans and the inbox."""

import os
from functools import cache
from pathlib import Path

from fujiwidgets.classroom.class_state import PLAY
from fujiwidgets.classroom.dealing import rules_key
from fujiwidgets.classroom.findings import Belief, beliefs, reflections
from fujiwidgets.classroom.live_class import LiveClass
from fujiwidgets.classroom.reports.worksheet import has_worksheet
from fujiwidgets.classroom.student.designs import Submission, proposed_designers, submission_of
from fujiwidgets.engine.game import history_of
from fujiwidgets.games import specs
from fujiwidgets.lessons.drafts.backups import Backups
from fujiwidgets.lessons.drafts.folder import LessonFolder
from fujiwidgets.lessons.files.reader import unit_title
from fujiwidgets.lessons.lesson import Lesson, Poll
from fujiwidgets.screens.editing.overview import kept_work
from fujiwidgets.screens.lab.findings_view import headline_of
from fujiwidgets.screens.lab.shelf import version_in_words
from fujiwidgets.screens.learning.step_view import still_board
from fujiwidgets.screens.play.choices import setup_options
from fujiwidgets.wire.classroom import ListedLesson, SharedMisconception, SubmittedDesign, TabContents

_MOST_BELIEFS = 12


def lessons_tab(room: LiveClass) -> TabContents:
    library, assigned, folder = room.library, room.assigned, room.folder
    problems = zip(library.problems, library.broken, strict=True)
    return {
        "lessons": [_listed(lesson, lesson in assigned, folder) for lesson in room.lessons],
        "folder": str(folder),
        "problems": [
            {"message": message, "file": os.path.relpath(path, folder)} for message, path in problems
        ],
        "unsavedLessons": kept_work(Backups(LessonFolder(folder)).all()),
        "missing": [
            {"address": it.address, "title": it.title or it.address}
            for it in room.state.assigned
            if it.address not in library.lessons
        ],
    }


def misconceptions_tab(room: LiveClass, first: str = "", most: int = _MOST_BELIEFS) -> TabContents:
    found = beliefs([*room.roster.students.values()], room.library)
    found.sort(key=lambda belief: str(belief.concept) != first)
    return {"beliefs": [*map(_shared, found[:most])]}


def reflections_tab(room: LiveClass) -> TabContents:
    found = reflections([*room.roster.students.values()], room.library)
    return {"reflections": [{"id": it.id, "question": it.question, "written": it.written} for it in found]}


@cache
def setups() -> TabContents:
    return {"setups": {spec.name: setup_options(spec) for spec in specs().values()}}


def games(room: LiveClass) -> TabContents:
    """The class's tables, and the designs that could be played at them."""
    dealt = {rules_key(table.game) for table in room.tables.all}
    proposed = proposed_designers(room.roster)
    submitted = ((id, submission_of(student)) for id, student in room.roster.students.items())
    return {
        "designs": [_design(id, it, dealt, id in proposed) for id, it in submitted if it],
        "withoutSeat": room.tables.without_a_seat() if room.state.activity == PLAY else [],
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


def _design(student: int, submitted: Submission, dealt: set[str], is_proposed: bool) -> SubmittedDesign:
    design, found, game, _ = submitted
    return {
        "student": student,
        "name": design.own.name,
        "text": version_in_words(design.spec, design.own),
        "finding": headline_of(found) if found else None,
        "isDealt": rules_key(game) in dealt,
        "isProposed": is_proposed,
    }


def _listed(lesson: Lesson, is_assigned: bool, folder: Path) -> ListedLesson:
    return {
        "address": lesson.address,
        "unit": unit_title(lesson.unit),
        "title": lesson.title,
        "objective": lesson.objective,
        "assigned": is_assigned,
        "file": os.path.relpath(lesson.path, folder) if lesson.path.is_relative_to(folder) else None,
        "hasWorksheet": has_worksheet(lesson),
        "steps": [
            {"id": step.id, "kind": step.kind, "say": step.say, "canAsk": isinstance(step, Poll)}
            for step in lesson.steps
        ],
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
