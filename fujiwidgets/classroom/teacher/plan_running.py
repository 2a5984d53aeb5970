"""Running a plan: looking at one stage after another, and beginning each when the class is ready."""

import time
from functools import lru_cache

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.class_state import ASK, HOLD
from fujiwidgets.classroom.live_class import LiveClass
from fujiwidgets.classroom.plans.files import PlanFiles
from fujiwidgets.classroom.plans.plan import Plan, PlanStage
from fujiwidgets.classroom.rolls import PooledRolls
from fujiwidgets.classroom.student.designs import proposed_designers
from fujiwidgets.classroom.teacher.teaching import deal, designs_of
from fujiwidgets.engine.game import AnyGame
from fujiwidgets.games import find_spec
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.lessons.files.library import Library
from fujiwidgets.lessons.lesson import Choice, Experiment, OwnQuestion, Predict, Step
from fujiwidgets.screens.learning.step_view import still_board
from fujiwidgets.screens.routes import CourseRoute
from fujiwidgets.screens.sample_view import sample_view
from fujiwidgets.screens.screen import Screen
from fujiwidgets.screens.table.board_view import board_view, frames_of
from fujiwidgets.spec.sampling import Sample
from fujiwidgets.wire.classroom import Projection
from fujiwidgets.wire.common import BoardView
from fujiwidgets.wire.plans import RunningPlan, StagePreview, StageWords

_PROJECTIONS: dict[str, Projection] = {
    "invite": "invitation",
    "results": "results",
    "misconception": "misconception",
    "reflections": "reflections",
}


class PlanRunning(Screen):
    """Where the plan stands is the class's state, so every page agrees, and it outlives a restart."""

    def __init__(self, room: LiveClass, files: PlanFiles) -> None:
        self._room, self._files = room, files

    def on_run_plan(self, name: str) -> None:
        if not self._files.find(name):
            raise InputError(wording.NO_SUCH_PLAN)
        self._room.update(plan=name, plan_at=0, begun=None)

    def on_stage(self, at: int) -> None:
        """Look at a stage. Nothing changes for the students until it is begun."""
        self._room.update(plan_at=values.whole(at, "The stage", 0, len(self._required().stages) - 1))

    def on_begin_stage(self, at: int, designers: list[int] | None = None) -> None:
        """`designers` are the students whose designs are to be played, if the stage is for that."""
        room, stages = self._room, self._required().stages
        stage = stages[values.whole(at, "The stage", 0, len(stages) - 1)]
        match stage.do:
            case "ask" | "hold":
                focus, room.rolls = stage.focus_in(room.library), PooledRolls()
                room.put_on_every_screen(ASK if stage.do == "ask" else HOLD, focus.lesson.address, focus.at)
            case "tables":
                deal(room, [*stage.versions])
            case "designs":
                deal(
                    room,
                    designs_of(room, proposed_designers(room.roster) if designers is None else designers),
                )
            case "lessons":
                addresses = tuple(lesson.address for lesson in stage.lessons_in(room.library))
                room.assign(addresses, True)
                room.begin(None, sent_to=addresses)
            case _:
                room.begin(None, sent_to=(str(CourseRoute("lab", stage.game)),) * (stage.do == "studio"))
        projection = _PROJECTIONS.get(stage.do, "stage")
        room.update(plan_at=at, begun=(at, room.state.number), projection=projection, projected="")

    def on_end_plan(self) -> None:
        if self._owns_activity and self._room.state.activity:
            self._room.begin(None)
        self._room.update(plan="", plan_at=0, begun=None, projection="invitation")

    def content(self) -> RunningPlan | None:
        room, state = self._room, self._room.state
        if not (plan := self._plan()):
            return None
        at = min(state.plan_at, len(plan.stages) - 1)
        is_begun = state.begun is not None and state.begun[0] == at
        return {
            "title": plan.title,
            "at": at,
            "stages": [*map(stage_words, plan.stages)],
            "preview": _preview(plan.stages[at], room.library),
            "minutesGone": int(time.monotonic() - room.begun_at) // 60 if is_begun else None,
            "ownsActivity": self._owns_activity,
        }

    def begun_stage(self) -> StageWords | None:
        """Return the stage that the class is in, without the words that are for the teacher."""
        plan, begun = self._plan(), self._room.state.begun
        if plan and begun and begun[0] < len(plan.stages):
            return {**stage_words(plan.stages[begun[0]]), "note": "", "listen": ""}
        return None

    @property
    def _owns_activity(self) -> bool:
        state = self._room.state
        return state.begun is not None and state.begun[1] == state.number

    def _plan(self) -> Plan | None:
        file = self._files.find(name) if (name := self._room.state.plan) else None
        return file.plan if file else None

    def _required(self) -> Plan:
        if not (plan := self._plan()):
            raise InputError(wording.NO_PLAN)
        return plan


def stage_words(it: PlanStage) -> StageWords:
    return {
        "do": it.do,
        "title": it.title,
        "minutes": it.minutes,
        "show": it.show,
        "note": it.note,
        "listen": it.listen,
    }


@lru_cache(maxsize=64)
def _preview(stage: PlanStage, library: Library) -> StagePreview:
    preview: StagePreview = {"lines": [], "board": None, "sample": None, "problem": None}
    try:
        if stage.do in ("ask", "hold"):
            step = stage.focus_in(library).step
            return _with_step(
                {**preview, "lines": [step.say, *(step.choices if isinstance(step, Choice) else ())]}, step
            )
        if lessons := stage.lessons_in(library):
            lines = [f"{lesson.title}: {lesson.objective}" for lesson in lessons]
            return _with_step({**preview, "lines": lines}, lessons[0].steps[0])
    except InputError as error:
        return {**preview, "problem": str(error)}
    if stage.versions:
        game, names = stage.versions[0].game, (version.name for version in stage.versions)
        tables = wording.TABLES_OF.format(game=find_spec(stage.game).title, players=game.players)
        return {**preview, "lines": [tables, *names], "board": _board_of(game, 0)}
    if stage.game:
        return {**preview, "board": _board_of(find_spec(stage.game).start({"seed": 0}), 0)}
    return preview


def _with_step(preview: StagePreview, step: Step) -> StagePreview:
    if isinstance(step, Experiment):
        if step.trials[0].exact:
            return {**preview, "sample": sample_view(Sample(step.trials[0]))}
        return {**preview, "lines": [*preview["lines"], *(trial.label for trial in step.trials)]}
    if isinstance(step, OwnQuestion) and not step.has_board:
        return preview
    board = still_board(step) if isinstance(step, Predict) else _board_of(step.stage.game, step.stage.you)
    return {**preview, "board": board}


def _board_of(game: AnyGame, you: int) -> BoardView:
    return board_view(game, you, you, frames_of(game, you, you)[-1:], "preview")
