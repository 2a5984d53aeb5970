"""What is shown beside a step's form: its board, its answer and the misconceptions that it exposes."""

import time
from typing import TYPE_CHECKING

from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.engine.seats import Seat
from fujiwidgets.lessons import outcomes
from fujiwidgets.lessons.drafts.checking import CheckedStep, Compiled, supposition
from fujiwidgets.lessons.experiments import ExperimentRunner, right_guesses
from fujiwidgets.lessons.lesson import Do, Experiment, OwnQuestion, Predict, Reflect
from fujiwidgets.lessons.lines import lines, play_line, solutions
from fujiwidgets.screens.editing import wording
from fujiwidgets.screens.learning.step_view import still_board
from fujiwidgets.screens.table.board_view import board_view, frames_of

if TYPE_CHECKING:
    from fujiwidgets.wire.common import BoardView
    from fujiwidgets.wire.editing import Exposure, StepFindings

_MOST_SOLUTIONS = 3
_SECONDS_AT_A_TIME = 0.1
_SLOWEST_STUDIED = 2
"""In seconds. To try every misconception on a slower step would hold up the editor for minutes."""


def present_board(game: AnyGame, near: Seat, you: Seat | None, playback_id: str) -> "BoardView":
    """A board that shows only where a game stands now."""
    frames = frames_of(game, near, you, max(0, history_of(game).move_count - 1) or None)
    return board_view(game, near, you, frames[-1:], playback_id)


def findings_of(checked: CheckedStep, aims: tuple[str, ...]) -> "StepFindings":
    step = checked.compiled.step
    findings: StepFindings = {
        "board": _board(checked),
        "answer": "",
        "details": [],
        "exposures": None,
        "isTooSlow": checked.compiled.seconds > _SLOWEST_STUDIED,
    }
    if step is None or checked.compiled.problems:
        return findings
    if isinstance(step, Predict):
        asked, played = outcomes.asked_moment(step), outcomes.outcome(step.stage, outcomes.play_out(step))
        findings["answer"] = step.question.name(asked, outcomes.answer(step))
        findings["details"] = [step.question.explain(asked, played)]
    elif isinstance(step, Do):
        found = solutions(step)
        findings["answer"] = wording.ways(len(found), len(lines(step)))
        findings["details"] = [_instructions(step, line) for line in found[:_MOST_SOLUTIONS]]
    elif isinstance(step, Experiment) and step.trials[0].exact:
        labels = ExperimentRunner(step).labels
        findings["answer"] = ", ".join(labels[place] for place in right_guesses(step))
        findings["details"] = [
            wording.FIGURE.format(label=it.label, figure=it.format_statistic(it.exact)) for it in step.trials
        ]
    elif isinstance(step, Experiment):
        findings["answer"], findings["details"] = wording.NO_EXACT_ANSWER, [wording.RUN_IT]
    elif isinstance(step, OwnQuestion):
        findings["answer"] = step.answer
    if isinstance(step, Predict | Do):
        known = step.stage.spec.teaching.misconceptions
        exposed = (name for name in known if checked.compiled.exposed.get(name))
        findings["exposures"] = [_exposure(step, name, name in aims) for name in exposed]
    return findings


def untried(compiled: Compiled) -> list[str]:
    """Return the misconceptions that a step has not been played under yet."""
    if (
        compiled.problems
        or compiled.seconds > _SLOWEST_STUDIED
        or not isinstance(compiled.step, Predict | Do)
    ):
        return []
    return [name for name in compiled.step.stage.spec.teaching.misconceptions if name not in compiled.exposed]


def study(compiled: Compiled) -> None:
    """Try misconceptions for a moment. Each can take as long as the step's own search."""
    until = time.perf_counter() + _SECONDS_AT_A_TIME
    for name in untried(compiled):
        compiled.exposes(name)
        if time.perf_counter() > until:
            return


def _board(checked: CheckedStep) -> "BoardView | None":
    step, staged = checked.compiled.step, checked.staged
    if isinstance(step, Predict):
        return still_board(step)
    if staged and staged.game:
        return present_board(staged.game, staged.you, staged.you, "still")
    if isinstance(step, Reflect):
        return present_board(step.stage.game, step.stage.you, step.stage.you, "still")
    return None


def _instructions(step: Do, line: tuple[str, ...]) -> str:
    plies = history_of(play_line(step, line)).plies[len(step.stage.game.moves) :]
    own = [move for seat, move, _ in plies if seat == step.stage.you][: len(line)]
    return " ".join(map(step.stage.spec.teaching.instruct, own))


def _exposure(step: Predict | Do, name: str, is_aimed_at: bool) -> "Exposure":
    spec, answer = step.stage.spec, ""
    supposed, belief = supposition(spec, name), spec.teaching.misconceptions[name]
    if isinstance(step, Predict):
        asked = outcomes.asked_moment(step)
        supposed = belief.suppose(asked.view)
        answer = step.question.name(asked, outcomes.answer(step, belief.wrong_rule))
    return {
        "name": name,
        "text": wording.AS_IF.format(supposition=supposed),
        "answer": answer,
        "isAimedAt": is_aimed_at,
    }
