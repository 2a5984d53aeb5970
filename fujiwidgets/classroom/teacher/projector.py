"""What the projector shows of the whole class's activity. The teacher's own screen shows a part of it."""

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.class_state import ASK, ASKING, PLAY, PLAYED
from fujiwidgets.classroom.findings import latest_reflection
from fujiwidgets.classroom.live_class import LiveClass
from fujiwidgets.classroom.teacher import tabs
from fujiwidgets.classroom.teacher.answers import answer_counts, played_out
from fujiwidgets.classroom.teacher.grid import commonest_open
from fujiwidgets.learner.progress import answers_in
from fujiwidgets.lessons.lesson import Experiment
from fujiwidgets.lessons.runners import runner_for
from fujiwidgets.screens.learning.step_view import step_content
from fujiwidgets.wire.classroom import Projected, TabContents
from fujiwidgets.wire.grid import AnswerCount

_MOST_ANSWERS = 6


def on_the_wall(room: LiveClass) -> TabContents:
    state = room.state
    if state.activity == PLAY or (state.activity is None and state.projection == "results"):
        return tabs.games(room)
    if state.activity:
        return {"projected": projected(room)}
    if state.projection == "misconception":
        return tabs.misconceptions_tab(room, state.projected or commonest_open(room), most=1)
    if state.projection == "reflections":
        id = state.projected or latest_reflection([*room.roster.students.values()], room.library)
        return {"reflections": [it for it in tabs.reflections_tab(room)["reflections"] if it["id"] == id]}
    return {}


def projected(room: LiveClass) -> Projected | None:
    """The step that is held or asked, with the class's answers so far, or None if there is none."""
    state, library = room.state, room.library
    if not (focus := room.focus(state, library)):
        return None
    lesson, step, work = focus.lesson, focus.step, {}
    for student in room.roster.students.values():
        progress = student.learner.coursework(library).progress(lesson)
        row = (
            progress.asked.get((focus.at, state.number))
            if state.activity == ASK
            else progress.steps[focus.at]
        )
        if row and answers_in(row.work):
            work[student.id] = row.work
    is_played = state.activity == ASK and state.phase == PLAYED
    runner = (
        room.rolls.as_runner(step)
        if isinstance(step, Experiment)
        else (played_out if is_played else runner_for)(step)
    )
    view: Projected = {
        "address": lesson.address,
        "title": lesson.title,
        "at": focus.at,
        "steps": len(lesson.steps),
        "game": step.stage.spec.name,
        "phase": state.phase,
        "answered": len(work),
    }
    if state.activity == ASK and state.phase != ASKING:
        view["spread"] = [
            {"answer": it["answer"], "count": it["count"], "right": it["right"], "why": it["why"]}
            if is_played
            else {"answer": it["answer"], "count": it["count"]}
            for it in _for_the_wall(answer_counts(step, work), is_played)
        ]
    return {**view, **step_content(runner, f"room/{state.number}")}


def _for_the_wall(counts: list[AnswerCount], is_played: bool) -> list[AnswerCount]:
    """Gather the rarest answers into one. Once it is no secret, a right answer keeps a row of its own."""
    if len(counts) <= _MOST_ANSWERS:
        return counts
    ranked = sorted(counts, key=lambda it: not (is_played and it["right"]))
    shown, others = ranked[: _MOST_ANSWERS - 1], ranked[_MOST_ANSWERS - 1 :]
    count = sum(it["count"] for it in others)
    return [*shown, {"answer": wording.OTHER_ANSWERS, "count": count, "right": None, "why": None}]
