"""What the teacher's screen shows of the whole class's activity."""

from collections import Counter
from collections.abc import Mapping

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.answers import Answer, answers_of
from fujiwidgets.classroom.desk import Desk
from fujiwidgets.classroom.room import ASK, ASKING, PLAYED, Orders, Room
from fujiwidgets.core.values import Json
from fujiwidgets.lessons.experiments import ExperimentRun
from fujiwidgets.lessons.lesson import Experiment, Predict, Step
from fujiwidgets.lessons.marks import Mark
from fujiwidgets.lessons.runs import PredictRun, start_run
from fujiwidgets.screens.step_view import experiment_view, step_view


def projected(room: Room, desks: Mapping[int, Desk]) -> Json | None:
    orders = room.orders
    if not (focus := room.focus(orders)):
        return None
    lesson, step = focus
    given = [
        answer
        for student in room.roster.students.values()
        for answer in answers_of(student.entries)
        if answer.mark.attempts and _belongs(answer, orders)
    ]
    view: Json = {
        "address": lesson.address,
        "title": lesson.title,
        "at": orders.step,
        "steps": len(lesson.steps),
    }
    view |= {"game": step.stage.kit.name, "stage": orders.stage, "answered": len(given)}
    take = f"room/{orders.number}"
    if isinstance(step, Experiment):
        return view | {"experiment": experiment_view(_pooled(step, desks), take)}
    run = start_run(step, Mark(step.kind))
    if isinstance(run, PredictRun) and orders.stage == PLAYED:
        run.answer(run.truth)
    view["step"] = step_view(run, take)
    if orders.activity == ASK and orders.stage != ASKING:
        view["spread"] = _spread(step, given, orders.stage == PLAYED)
    return view


def _belongs(answer: Answer, orders: Orders) -> bool:
    if orders.activity == ASK:
        return answer.asked == orders.number
    return (answer.address, answer.step, answer.asked) == (orders.address, orders.step, None)


def _spread(step: Step, given: list[Answer], judged: bool) -> list[Json]:
    assert isinstance(step, Predict), "only a predict step is asked"
    view = PredictRun(step, Mark(step.kind)).posed.view
    rows = []
    for (answer, right, diagnosis), count in Counter(
        (a.mark.first_answer, a.mark.right, a.mark.diagnosis) for a in given
    ).most_common():
        belief = step.stage.kit.misconceptions.get(diagnosis or "")
        verdict = {"right": right, "why": belief and wording.AS_IF.format(supposition=belief.suppose(view))}
        rows.append({"answer": answer, "count": count} | (verdict if judged else {}))
    return rows


def _pooled(step: Experiment, desks: Mapping[int, Desk]) -> ExperimentRun:
    """Everybody's runs as one sample."""
    pool = ExperimentRun(step, Mark(step.kind))
    for run in (screen.step.run for desk in desks.values() for screen in desk.held.values()):
        if isinstance(run, ExperimentRun) and run.step is step:
            for pooled, own in zip(pool.samples, run.samples, strict=True):
                pooled.counts.update(dict(own.counts))
    return pool
