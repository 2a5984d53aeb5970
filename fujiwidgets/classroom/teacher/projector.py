"""What the teacher's screen shows of the whole class's activity."""

from collections import Counter
from collections.abc import Mapping

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.live_class import ASK, ASKING, PLAYED, ClassState, Focus, LiveClass
from fujiwidgets.classroom.storage.roster import Student
from fujiwidgets.classroom.student.session import StudentSession
from fujiwidgets.inputs.values import Json
from fujiwidgets.learner.progress import Mark
from fujiwidgets.lessons.experiments import ExperimentRunner
from fujiwidgets.lessons.files.library import Library
from fujiwidgets.lessons.lesson import Experiment, Predict, Step
from fujiwidgets.lessons.runners import PredictRunner, runner_for
from fujiwidgets.screens.learning.step_view import experiment_view, step_view


def projected(room: LiveClass, sessions: Mapping[int, StudentSession]) -> Json | None:
    state, library = room.state, room.library
    if not (focus := room.focus(state, library)):
        return None
    lesson, step = focus.lesson, focus.step
    marks = (_mark(student, focus, state, library) for student in room.roster.students.values())
    given = [mark for mark in marks if mark and mark.attempts]
    view: Json = {
        "address": lesson.address,
        "title": lesson.title,
        "at": focus.at,
        "steps": len(lesson.steps),
    }
    view |= {"game": step.stage.spec.name, "stage": state.stage, "answered": len(given)}
    take = f"room/{state.number}"
    if isinstance(step, Experiment):
        return view | {"experiment": experiment_view(_pooled(step, sessions), take)}
    run = runner_for(step)
    if isinstance(run, PredictRunner) and state.stage == PLAYED:
        run.answer(run.truth)
    view["step"] = step_view(run, take)
    if state.activity == ASK and state.stage != ASKING:
        view["spread"] = _spread(step, given, state.stage == PLAYED)
    return view


def _mark(student: Student, focus: Focus, state: ClassState, library: Library) -> Mark | None:
    progress = student.learner.coursework(library).progress(focus.lesson)
    row = progress.asked.get((focus.at, state.number)) if state.activity == ASK else progress.steps[focus.at]
    return row.mark if row else None


def _spread(step: Step, given: list[Mark], judged: bool) -> list[Json]:
    assert isinstance(step, Predict), "only a predict step is asked"
    view = PredictRunner(step).posed.view
    rows = []
    for (answer, right, diagnosis), count in Counter(
        (mark.first_answer, mark.right, mark.diagnosis) for mark in given
    ).most_common():
        belief = step.stage.spec.teaching.misconceptions.get(diagnosis or "")
        verdict = {"right": right, "why": belief and wording.AS_IF.format(supposition=belief.suppose(view))}
        rows.append({"answer": answer, "count": count} | (verdict if judged else {}))
    return rows


def _pooled(step: Experiment, sessions: Mapping[int, StudentSession]) -> ExperimentRunner:
    """Everybody's runs as one sample."""
    pool = ExperimentRunner(step)
    for run in (screen.runner for session in sessions.values() for screen in session.held.values()):
        if isinstance(run, ExperimentRunner) and run.step.fingerprint == step.fingerprint:
            for pooled, own in zip(pool.samples, run.samples, strict=True):
                pooled.counts.update(dict(own.counts))
    return pool
