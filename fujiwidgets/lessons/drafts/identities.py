"""Keep each step's id through an edit, so that learners' answers stay with their questions."""

from collections.abc import Sequence
from typing import NamedTuple

from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.lessons.drafts.checking import ASKED_IN_WORDS, Report
from fujiwidgets.lessons.drafts.draft import Draft, DraftStep, changed, table_in
from fujiwidgets.lessons.drafts.problems import as_text
from fujiwidgets.lessons.drafts.source import WrittenStep
from fujiwidgets.lessons.step_ids import read_id


class Identity(NamedTuple):
    given: str
    fingerprint: str
    """It is empty for a step that cannot be read."""
    subject: tuple[object, ...]
    """If this changes, the step is plainly another question."""

    @property
    def id(self) -> str:
        return self.given or self.fingerprint


def identity(step: DraftStep, report: Report) -> Identity:
    checked, table = report.steps[step.key], step.table
    is_unasked = step.kind in ASKED_IN_WORDS and any(problem.field == "say" for problem in checked.problems)
    compiled = None if is_unasked else checked.compiled.step
    names = (as_text(table.get(key)).lower() for key in ("ask", "measure"))
    try:
        given = read_id(table)
    except InputError:
        given = ""
    subject = (step.game, step.kind, *names, sorted(table_in(table, "goal")))
    return Identity(given, compiled.fingerprint if compiled else "", subject)


def is_new_question(step: DraftStep, now: Identity, saved: Sequence[Identity]) -> bool | None:
    """Whether a step lets its earlier answers go. It is None if it has none, or still asks the same."""
    was = saved[step.origin] if step.origin is not None and saved else None
    if was is None or not was.id or was.fingerprint == now.fingerprint:
        return None
    if step.is_new_question is not None:
        return step.is_new_question
    return not was.given and was.subject != now.subject


def with_ids(draft: Draft, report: Report, saved: Sequence[Identity]) -> list[WrittenStep]:
    """Return the steps to write. `saved` has those of the file as it is, and is empty if there is none."""
    tables: dict[str, Json] = dict(zip((step.key for step in draft.steps), draft.tables(), strict=True))
    taken: dict[str, bool] = {}
    """Each id so far, with whether it is written in the file."""

    def claim(step: DraftStep) -> tuple[int, DraftStep]:
        is_new = is_new_question(step, identity(step, report), saved)
        return (2 if step.origin is None or is_new else 0 if is_new is None else 1), step

    # The steps that are as they were have the first claim to an id, and new questions the last.
    for rank, step in sorted(map(claim, draft.steps), key=lambda claimed: claimed[0]):
        now = identity(step, report)
        given = saved[step.origin or 0].id if rank == 1 else "" if rank == 2 else now.given
        wanted = given or now.fingerprint
        # Two steps that a file already has with one fingerprint are left so: the reader allows it.
        is_shared = wanted in taken and bool(rank or given or taken[wanted])
        is_left_behind = rank == 2 and any(wanted == it.id != it.fingerprint for it in saved)
        if wanted and (is_shared or is_left_behind):
            given = wanted = f"step-{step.key}"
        taken[wanted] = bool(given)
        if given != now.given:
            tables[step.key] = changed(tables[step.key], {"id": given or None})
    return [(step.origin, tables[step.key]) for step in draft.steps]
