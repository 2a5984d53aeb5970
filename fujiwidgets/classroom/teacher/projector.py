"""What the teacher's screen shows of the whole class's activity."""

from collections.abc import Mapping

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.live_class import ASK, ASKING, PLAYED, ClassState, Focus, LiveClass
from fujiwidgets.classroom.storage.roster import Student
from fujiwidgets.classroom.student.session import StudentSession
from fujiwidgets.learner.progress import Mark, Row, answers_in
from fujiwidgets.lessons.experiments import ExperimentRunner
from fujiwidgets.lessons.files.library import Library
from fujiwidgets.lessons.lesson import Experiment, Predict, Step
from fujiwidgets.lessons.outcomes import asked_moment
from fujiwidgets.lessons.runners import PredictRunner, runner_for
from fujiwidgets.screens.learning.step_view import experiment_view, step_view
from fujiwidgets.wire.classroom import AnswerCount, Projected


def projected(room: LiveClass, sessions: Mapping[int, StudentSession]) -> Projected | None:
    """The step that is held or asked, with the class's answers so far, or None if there is none."""
    state, library = room.state, room.library
    if not (focus := room.focus(state, library)):
        return None
    lesson, step, playback_id = focus.lesson, focus.step, f"room/{state.number}"
    rows = (_row(student, focus, state, library) for student in room.roster.students.values())
    answered = [row for row in rows if row and row.mark.attempts]
    view: Projected = {
        "address": lesson.address,
        "title": lesson.title,
        "at": focus.at,
        "steps": len(lesson.steps),
        "game": step.stage.spec.name,
        "phase": state.phase,
        "answered": len(answered),
    }
    if isinstance(step, Experiment):
        return {**view, "experiment": experiment_view(_pooled(step, sessions), playback_id)}
    runner = runner_for(step)
    if isinstance(runner, PredictRunner) and state.phase == PLAYED:
        runner.answer(runner.truth)
    view["step"] = step_view(runner, playback_id)
    if state.activity == ASK and state.phase != ASKING:
        view["spread"] = _answer_counts(step, answered, state.phase == PLAYED)
    return view


def _row(student: Student, focus: Focus, state: ClassState, library: Library) -> Row | None:
    progress = student.learner.coursework(library).progress(focus.lesson)
    return progress.asked.get((focus.at, state.number)) if state.activity == ASK else progress.steps[focus.at]


def _answer_counts(step: Step, rows: list[Row], is_judged: bool) -> list[AnswerCount]:
    """How many students gave each first answer, the commonest first."""
    assert isinstance(step, Predict), "only a predict step is asked"
    alike: dict[object, list[Mark]] = {}
    for row in rows:
        first = answers_in(row.work)[0]
        # Version 1 kept only an answer's words.
        alike.setdefault(first.text if first.given is None else first.given, []).append(row.mark)
    view, counts = asked_moment(step).view, []
    for mark, *others in sorted(alike.values(), key=len, reverse=True):
        count: AnswerCount = {"answer": mark.first_answer, "count": 1 + len(others)}
        if is_judged:
            belief = step.stage.spec.teaching.misconceptions.get(mark.diagnosis or "")
            count["right"] = mark.right
            count["why"] = wording.AS_IF.format(supposition=belief.suppose(view)) if belief else None
        counts.append(count)
    return counts


def _pooled(step: Experiment, sessions: Mapping[int, StudentSession]) -> ExperimentRunner:
    """Everybody's runs as one sample."""
    pool = ExperimentRunner(step)
    for runner in (screen.runner for session in sessions.values() for screen in session.held.values()):
        if isinstance(runner, ExperimentRunner) and runner.step.fingerprint == step.fingerprint:
            for pooled, own in zip(pool.samples, runner.samples, strict=True):
                pooled.counts.update(dict(own.counts))
    return pool
