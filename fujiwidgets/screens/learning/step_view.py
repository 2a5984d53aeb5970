"""How each kind of step looks: its board, and the words beside it."""

from typing import TYPE_CHECKING

from fujiwidgets.lessons.attempts import StepRunner
from fujiwidgets.lessons.experiments import FEW_RUNS, ExperimentRunner, interval
from fujiwidgets.lessons.files.checker import sentences
from fujiwidgets.lessons.lesson import Choice, Predict, Watch
from fujiwidgets.lessons.own_questions import LONGEST_NUMBER
from fujiwidgets.lessons.runners import (
    LARGEST_NUMBER,
    LONGEST_REFLECTION,
    DoRunner,
    Feedback,
    OwnQuestionRunner,
    PredictRunner,
    ReflectRunner,
    TaskRunner,
)
from fujiwidgets.screens.sample_view import sample_view
from fujiwidgets.screens.table.board_view import board_view, cut_before, frames_of, last_move_begins
from fujiwidgets.spec.sampling import BATCHES, Sample
from fujiwidgets.spec.teaching import AnswerForm

if TYPE_CHECKING:
    from fujiwidgets.wire.common import BoardView
    from fujiwidgets.wire.learning import (
        ExperimentView,
        OwnQuestionView,
        SettingResult,
        StepContent,
        StepFeedback,
        StepView,
    )


def step_content(
    runner: StepRunner, playback_id: str, was_answered: bool = False, draft: str = ""
) -> "StepContent":
    """A step's part of a page's view, whatever kind of step it is."""
    if isinstance(runner, ExperimentRunner):
        return {"experiment": experiment_view(runner, playback_id, was_answered)}
    if isinstance(runner, OwnQuestionRunner):
        return {"question": _own_question_view(runner, playback_id, was_answered)}
    return {"step": step_view(runner, playback_id, was_answered, draft)}


def step_view(
    runner: StepRunner, playback_id: str, was_answered: bool = False, draft: str = ""
) -> "StepView":
    """The view of a step that the engine plays. `draft` is the text that a reflection opens with."""
    step, you = runner.step, runner.step.stage.you
    view: StepView = {
        "kind": step.kind,
        "playbackId": playback_id,
        "say": sentences(step.say),
        "board": board_view(runner.game, you, you, frames_of(runner.game, you, you), playback_id),
        "wasAnswered": was_answered,
    }
    match runner:
        case PredictRunner():
            view["form"], view["finished"] = runner.step.question.form, runner.given is not None
            view["board"]["topic"] = {"rule": runner.step.question.rule, "seat": runner.step.about}
            (_add_question if runner.given is None else _add_outcome)(runner, view)
            _add_hints_and_feedback(runner, view)
        case DoRunner():
            _add_moves(runner, view)
            _add_hints_and_feedback(runner, view)
        case ReflectRunner():
            view["longest"], view["draft"], view["written"] = LONGEST_REFLECTION, draft, runner.written
            view["model"] = runner.step.model if runner.written else None
            view["starters"] = runner.step.starters
        case StepRunner(step=Watch()):
            view["board"]["start"] = 0
    return view


def still_board(step: Predict) -> "BoardView":
    """The moment that a question is about, with nothing to press."""
    board = step_view(PredictRunner(step), "still")["board"]
    return {**board, "frames": board["frames"][-1:], "start": 0, "auto": False}


def experiment_view(
    runner: ExperimentRunner, playback_id: str, was_answered: bool = False
) -> "ExperimentView":
    step = runner.step
    view: ExperimentView = {
        "playbackId": playback_id,
        "say": sentences(step.say),
        "labels": runner.labels,
        "guess": runner.guess,
        "setting": runner.setting,
        "enough": runner.fewest,
        "wasAnswered": was_answered,
    }
    if runner.right:
        view["right"], view["after"] = runner.right, step.after
    if runner.is_exact:
        # The exact odds would give the answer away, so each setting keeps them until it has been run.
        view["samples"] = [sample_view(it, shows_odds=bool(it.size or runner.right)) for it in runner.samples]
    else:
        view["series"] = {
            "axis": step.trials[0].axis,
            "batches": sorted({*BATCHES, FEW_RUNS}) if step.enough > FEW_RUNS else (1, FEW_RUNS),
            "isShare": step.trials[0].hits is not None,
            "pending": runner.pending,
            "tallies": [*map(_tally, runner.samples)],
        }
    return view


def _own_question_view(runner: OwnQuestionRunner, playback_id: str, was_answered: bool) -> "OwnQuestionView":
    step, you = runner.step, runner.step.stage.you
    view: OwnQuestionView = {
        "kind": step.kind,
        "playbackId": playback_id,
        "say": sentences(step.say),
        "board": None,
        "choices": step.choices if isinstance(step, Choice) else (),
        "longest": LONGEST_NUMBER,
        "hints": [] if runner.feedback else [hint.text for hint in runner.hints()],
        "hintsLeft": runner.hints_left,
        "wasAnswered": was_answered,
    }
    if step.has_board:
        # The sums on a board, and its last sentence, may be just what the author asks for.
        frame = frames_of(runner.game, you, you)[-1]
        board = board_view(runner.game, you, you, [{**frame, "text": ""}], playback_id)
        view["board"] = {**board, "conceal": runner.feedback is None}
    if runner.feedback and runner.given is not None:
        view["given"], view["truth"] = runner.given, runner.truth
        view["feedback"], view["after"] = _feedback_view(runner.feedback), step.after
    return view


def _feedback_view(said: Feedback) -> "StepFeedback":
    return {
        "right": said.right,
        "headline": said.headline,
        "body": said.body,
        "rule": said.rule,
        "diagnosis": said.diagnosis,
    }


def _tally(sample: Sample) -> "SettingResult":
    trial, ends = sample.trial, interval(sample)
    ends = ends and (max(0.0, ends[0]), max(0.0, ends[1]))
    return {
        "size": sample.size,
        "figure": float(trial.statistic(sample.counts)) if sample.size else 0,
        "seen": trial.format_statistic(sample.counts) if sample.size else None,
        "interval": ends,
        "ends": ends and (trial.format_value(ends[0]), trial.format_value(ends[1])),
        "story": sample.latest.story if sample.latest else "",
    }


def _add_question(runner: PredictRunner, view: "StepView") -> None:
    """Before an answer. Narration and sums would give it away, so the move is shown without them."""
    step, board = runner.step, view["board"]
    asked_at = last_move_begins(board["frames"])
    shown = board["frames"][asked_at - 1 : asked_at + (step.move is not None)]
    board["frames"] = [{**frame, "text": "", "turn": runner.asked.mover} for frame in shown]
    board.update({"start": 0, "auto": True, "conceal": True, "asking": True})
    if step.question.form is AnswerForm.NUMBER:
        view["largest"], board["about"] = LARGEST_NUMBER, step.about
    else:
        view["choices"] = [
            {"id": id, "label": runner.name((id,))} for id in step.question.choices(runner.asked)
        ]
        view["none"] = None if step.question.form is AnswerForm.PLAYER else runner.name(())


def _add_outcome(runner: PredictRunner, view: "StepView") -> None:
    """After an answer, the events that bear on it are played."""
    assert runner.given is not None, "it has been answered"
    view["given"], view["truth"] = runner.name(runner.given), runner.name(runner.truth)
    question, board = runner.step.question, view["board"]
    frames, asked_at = board["frames"], last_move_begins(board["frames"])
    concerned = [
        (place, frame["kind"])
        for place, frame in enumerate(frames)
        if place > asked_at and (question.form is not AnswerForm.NUMBER or frame["seat"] == runner.step.about)
    ]
    start = next((place - 1 for place, kind in concerned if kind == question.opens_with), asked_at)
    end = next((place + 1 for place, kind in concerned if kind == question.ends_with), None)
    board["frames"] = cut_before(frames[:end], question.stops_before)
    board.update({"playbackId": f"{view['playbackId']}/answered", "start": start, "auto": True})


def _add_moves(runner: DoRunner, view: "StepView") -> None:
    step, board = runner.step, view["board"]
    view.update({"finished": runner.finished, "started": bool(runner.line), "offer": step.offer})
    board["playbackId"] = f"{view['playbackId']}/{len(runner.line)}"
    if runner.line:
        openings = [place for place, frame in enumerate(board["frames"]) if frame["opens"]]
        board["start"], board["auto"] = openings[runner.since - len(runner.game.moves)], True
    if runner.finished:
        stops = set.intersection(*({*goal.stops_before} for goal, _ in step.goals))
        board["frames"], board["isSettled"] = cut_before(board["frames"], stops), True
    else:
        board["moves"] = [str(move) for move in runner.game.legal_moves(step.stage.you)]
        board["notes"] = {str(seat): note for seat, note in runner.notes().items()}


def _add_hints_and_feedback(runner: TaskRunner, view: "StepView") -> None:
    board, hints = view["board"], [] if view["finished"] else runner.hints()
    view.update(
        {"alone": runner.step.alone, "hints": [it.text for it in hints], "hintsLeft": runner.hints_left}
    )
    if hints:
        board["lit"], board["suggested"] = hints[-1].lit, hints[-1].move
    # The second hint writes the sums on the board, unless a sum is what is being asked for.
    if len(hints) > 1 and view.get("form") is not AnswerForm.NUMBER:
        board["conceal"] = False
    if said := runner.feedback:
        view["feedback"] = _feedback_view(said)
        # A puzzle's closing words would give its solution away after a miss.
        if view["finished"] and (said.right or isinstance(runner, PredictRunner)):
            view["after"] = runner.step.after
