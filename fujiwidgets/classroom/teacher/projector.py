"""What the projector shows of the whole class's activity. The teacher's own screen shows a part of it."""

from fujiwidgets.classroom.class_state import ASK, ASKING, PLAY, PLAYED
from fujiwidgets.classroom.live_class import LiveClass
from fujiwidgets.classroom.teacher import tabs
from fujiwidgets.classroom.teacher.answers import answer_counts, played_out
from fujiwidgets.learner.progress import answers_in
from fujiwidgets.lessons.lesson import Experiment
from fujiwidgets.lessons.runners import runner_for
from fujiwidgets.screens.learning.step_view import step_content
from fujiwidgets.wire.classroom import Projected, TabContents


def on_the_wall(room: LiveClass) -> TabContents:
    state = room.state
    if state.activity == PLAY or (state.activity is None and state.projection == "results"):
        return tabs.games(room)
    if state.activity:
        return {"projected": projected(room)}
    if state.projection == "misconception":
        return tabs.misconceptions_tab(room, most=1)
    return tabs.reflections_tab(room) if state.projection == "reflections" else {}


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
            for it in answer_counts(step, work)
        ]
    return {**view, **step_content(runner, f"room/{state.number}")}
