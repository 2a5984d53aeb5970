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
    """A design as it was when it was submitted, with its test if it had one."""

    design: Design
    findings: Findings | None
    game: AnyGame
    """A game under its rules."""


def submit(student: Student, studio: StudioScreen) -> None:
    """A student has one submission, so this takes the place of any other."""
    if problem := studio.preview.problem:
        raise InputError(problem)
    studio.editor.save()
    design, found = studio.design, studio.found
    findings = found.to_json() if found and found.design.identity == design.identity else None
    student.learner.store.write(_ENTRY, {"design": design.to_json(), "findings": findings})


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
    """Whether the teacher has this design as it is now, with its latest test."""
    found, submitted = studio.found, submission_of(student)
    is_tested = found is not None and found.design.identity == studio.design.identity
    return bool(
        submitted and submitted.design.own == studio.design.own and (submitted.findings or not is_tested)
    )


@lru_cache(maxsize=256)
def _read(text: str) -> Submission:
    entry = json.loads(text)
    design, findings = Design.read(entry["design"]), entry["findings"] and Findings.read(entry["findings"])
    return Submission(design, findings, design.spec.start(design.own.options(design.spec) | {"seed": 0}))
