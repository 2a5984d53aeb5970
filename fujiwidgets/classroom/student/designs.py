"""The design that a student has submitted from the studio, for the class to play."""

import json
from functools import lru_cache
from typing import NamedTuple

from fujiwidgets.classroom.storage.roster import Roster, Student
from fujiwidgets.engine.game import AnyGame
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.lab.studio.design import Design
from fujiwidgets.lab.studio.findings import Findings
from fujiwidgets.screens.lab.studio import StudioScreen

_ENTRY = "submitted-design"


class Submission(NamedTuple):
    """A design with the rules that it had when it was submitted, and their latest test."""

    design: Design
    findings: Findings | None
    game: AnyGame
    """A game under its rules."""
    key: str | None
    """Which of the student's designs it is. An older class file does not say."""


def submit(student: Student, studio: StudioScreen) -> None:
    """A student has one submission, so this takes the place of any other."""
    if problem := studio.preview.problem:
        raise InputError(problem)
    studio.editor.save()
    _write(student, studio, studio.current_findings)


def keep_submission_current(student: Student, studio: StudioScreen) -> None:
    """Pass on a submitted design's new name or test. A change of rules must be submitted again."""
    if submitted := submission_on_screen(student, studio):
        _write(student, studio, studio.current_findings or submitted.findings)


def submission_of(student: Student) -> Submission | None:
    return student.learner.store.read(_ENTRY, lambda entry: _read(json.dumps(entry)))


def proposed_designers(roster: Roster) -> list[int]:
    """Return the students whose designs of one game would fill the tables, those who are here first."""
    students = sorted(roster.students.values(), key=lambda student: not student.devices)
    submitted = [(student.id, it) for student in students if (it := submission_of(student))]
    proposed, unseated = [], sum(student.devices > 0 for student in students)
    for id, it in submitted:
        if unseated > 0 and it.design.game == submitted[0][1].design.game:
            proposed.append(id)
            unseated -= it.game.players
    return proposed


def submission_on_screen(student: Student, studio: StudioScreen) -> Submission | None:
    """Return the student's submission, if it is the design that is open and has the same rules."""
    it = submission_of(student)
    return (
        it
        if it and (it.key, it.design.own.identity) == (studio.editor.key, studio.design.own.identity)
        else None
    )


def _write(student: Student, studio: StudioScreen, found: Findings | None) -> None:
    entry = {
        "design": studio.design.to_json(),
        "findings": found and found.to_json(),
        "key": studio.editor.key,
    }
    student.learner.store.write(_ENTRY, entry)


@lru_cache(maxsize=256)
def _read(text: str) -> Submission:
    entry = json.loads(text)
    design, findings = Design.read(entry["design"]), entry["findings"] and Findings.read(entry["findings"])
    game = design.spec.start(design.own.options(design.spec) | {"seed": 0})
    return Submission(design, findings, game, entry.get("key"))
