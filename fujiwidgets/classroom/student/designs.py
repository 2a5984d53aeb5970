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
    """A design as it was when it was submitted, with its latest test if it has one."""

    design: Design
    findings: Findings | None
    game: AnyGame
    """A game under its rules."""


def submit(student: Student, studio: StudioScreen) -> None:
    """A student has one submission, so this takes the place of any other."""
    if problem := studio.preview.problem:
        raise InputError(problem)
    studio.editor.save()
    _write(student, studio)


def pass_on_test(student: Student, studio: StudioScreen) -> None:
    """Give the teacher the latest test of a design that was submitted before that test ended."""
    if not (submitted := submission_of(student)) or submitted.design.own != studio.design.own:
        return
    found, passed_on = studio.current_findings, submitted.findings
    if found and not (passed_on and passed_on.to_json() == found.to_json()):
        _write(student, studio)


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


def has_submitted(student: Student, studio: StudioScreen) -> bool:
    """Whether the teacher has this design as it is now."""
    submitted = submission_of(student)
    return submitted is not None and submitted.design.own == studio.design.own


def _write(student: Student, studio: StudioScreen) -> None:
    found = studio.current_findings
    student.learner.store.write(
        _ENTRY, {"design": studio.design.to_json(), "findings": found and found.to_json()}
    )


@lru_cache(maxsize=256)
def _read(text: str) -> Submission:
    entry = json.loads(text)
    design, findings = Design.read(entry["design"]), entry["findings"] and Findings.read(entry["findings"])
    return Submission(design, findings, design.spec.start(design.own.options(design.spec) | {"seed": 0}))
