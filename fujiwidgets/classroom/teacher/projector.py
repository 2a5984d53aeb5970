"""What the teacher's screen shows of the whole class's activity."""

from collections import Counter
from collections.abc import Mapping

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.live_class import ASK, ASKING, PLAYED, Focus, Orders, Room
from fujiwidgets.classroom.storage.roster import Student
from fujiwidgets.classroom.student.session import Desk
from fujiwidgets.inputs.values import Json
from fujiwidgets.learner.progress import Mark
from fujiwidgets.lessons.experiments import ExperimentRun
from fujiwidgets.lessons.files.library import Library
from fujiwidgets.lessons.lesson import Experiment, Predict, Step
from fujiwidgets.lessons.runners import PredictRun, start_run
from fujiwidgets.screens.learning.step_view import experiment_view, step_view


def projected(room: Room, desks: Mapping[int, Desk]) -> Json | None:
    orders, library = room.orders, room.library
    if not (focus := room.focus(orders, library)):
        return None
    lesson, step = focus.lesson, focus.step
    marks = (_mark(student, focus, orders, library) for student in room.roster.students.values())
    given = [mark for mark in marks if mark and mark.attempts]
    view: Json = {
        "address": lesson.address,
        "title": lesson.title,
        "at": focus.at,
        "steps": len(lesson.steps),
    }
    view |= {"game": step.stage.kit.name, "stage": orders.stage, "answered": len(given)}
    take = f"room/{orders.number}"
    if isinstance(step, Experiment):
        return view | {"experiment": experiment_view(_pooled(step, desks), take)}
    run = start_run(step)
    if isinstance(run, PredictRun) and orders.stage == PLAYED:
        run.answer(run.truth)
    view["step"] = step_view(run, take)
    if orders.activity == ASK and orders.stage != ASKING:
        view["spread"] = _spread(step, given, orders.stage == PLAYED)
    return view


def _mark(student: Student, focus: Focus, orders: Orders, library: Library) -> Mark | None:
    progress = student.learner.coursework(library).progress(focus.lesson)
    row = (
        progress.asked.get((focus.at, orders.number)) if orders.activity == ASK else progress.steps[focus.at]
    )
    return row.mark if row else None


def _spread(step: Step, given: list[Mark], judged: bool) -> list[Json]:
    assert isinstance(step, Predict), "only a predict step is asked"
    view = PredictRun(step).posed.view
    rows = []
    for (answer, right, diagnosis), count in Counter(
        (mark.first_answer, mark.right, mark.diagnosis) for mark in given
    ).most_common():
        belief = step.stage.kit.misconceptions.get(diagnosis or "")
        verdict = {"right": right, "why": belief and wording.AS_IF.format(supposition=belief.suppose(view))}
        rows.append({"answer": answer, "count": count} | (verdict if judged else {}))
    return rows


def _pooled(step: Experiment, desks: Mapping[int, Desk]) -> ExperimentRun:
    """Everybody's runs as one sample."""
    pool = ExperimentRun(step)
    for run in (screen.run for desk in desks.values() for screen in desk.held.values()):
        if isinstance(run, ExperimentRun) and run.step.fingerprint == step.fingerprint:
            for pooled, own in zip(pool.samples, run.samples, strict=True):
                pooled.counts.update(dict(own.counts))
    return pool
