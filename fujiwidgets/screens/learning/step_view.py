"""How a step looks: its board, and the words beside it."""

from dataclasses import asdict

from fujiwidgets.inputs.values import Json
from fujiwidgets.lessons.attempts import StepRunner
from fujiwidgets.lessons.experiments import FEW_RUNS, ExperimentRunner, interval
from fujiwidgets.lessons.files.checker import sentences
from fujiwidgets.lessons.lesson import Predict, Watch
from fujiwidgets.lessons.runners import (
    LARGEST_NUMBER,
    LONGEST_REFLECTION,
    DoRunner,
    PredictRunner,
    ReflectRunner,
    TaskRunner,
)
from fujiwidgets.screens.table import board_view
from fujiwidgets.spec.sampling import BATCHES, Sample
from fujiwidgets.spec.teaching import AnswerForm


def step_view(runner: StepRunner, take: str) -> Json:
    step, stage = runner.step, runner.step.stage
    frames = board_view.frames(stage.spec, runner.game, stage.you, stage.you)
    view: Json = {"kind": step.kind, "take": take, "say": sentences(step.say)}
    board: Json = {"take": take}
    if isinstance(runner, TaskRunner):
        frames = _predict(runner, frames, view, board) if isinstance(runner, PredictRunner) else frames
        frames = _do(runner, frames, view, board) if isinstance(runner, DoRunner) else frames
        _task(runner, view, board)
    elif isinstance(runner, ReflectRunner):
        view |= {"longest": LONGEST_REFLECTION, "written": runner.written}
        view["model"] = runner.step.model if runner.written else None
    elif isinstance(step, Watch):
        board["start"] = 0
    return view | {"board": board_view.board(stage.spec, runner.game, stage.you, stage.you, frames, **board)}


def still_board(step: Predict) -> Json:
    """The moment that a question is about, with nothing to press."""
    board: Json = step_view(PredictRunner(step), "still")["board"]
    return board | {"frames": board["frames"][-1:], "start": 0, "auto": False}


def experiment_view(runner: ExperimentRunner, take: str) -> Json:
    step = runner.step
    view: Json = {"take": take, "say": sentences(step.say), "labels": runner.labels, "guess": runner.guess}
    view |= {"setting": runner.setting, "enough": runner.fewest}
    if runner.right:
        view |= {"right": runner.right, "after": step.after}
    if not runner.is_exact:
        batches = sorted({*BATCHES, FEW_RUNS}) if step.enough > FEW_RUNS else (1, FEW_RUNS)
        series = {"axis": step.trials[0].axis, "batches": batches, "pending": runner.pending}
        series["isShare"] = step.trials[0].hits is not None
        return view | {"series": series | {"tallies": [*map(_tally, runner.samples)]}}
    samples = [sample.to_json() for sample in runner.samples]
    # The exact odds would give the answer away, so each setting keeps them until it has been run.
    unrun: Json = {} if runner.right else {"bars": [], "exact": None}
    return view | {"samples": [sample if sample["size"] else sample | unrun for sample in samples]}


def _tally(sample: Sample) -> Json:
    trial, ends = sample.trial, interval(sample)
    return {
        "size": sample.size,
        "figure": float(trial.figure(sample.counts)) if sample.size else 0,
        "seen": trial.written(sample.counts) if sample.size else None,
        "interval": ends and [max(0.0, end) for end in ends],
        "ends": ends and [trial.write(max(0.0, end)) for end in ends],
        "story": sample.story,
    }


def _task(runner: TaskRunner, view: Json, board: Json) -> None:
    hints = [] if view["finished"] else runner.hints()
    view |= {
        "alone": runner.step.alone,
        "hints": [hint.text for hint in hints],
        "hintsLeft": runner.hints_left,
    }
    if hints:
        board |= {"lit": hints[-1].lit, "suggested": hints[-1].move}
    # The second hint writes the sums on the board, unless a sum is what is being asked for.
    if len(hints) > 1 and view.get("form") is not AnswerForm.NUMBER:
        board["conceal"] = False
    if feedback := runner.feedback:
        view["feedback"] = asdict(feedback)
        # A puzzle's closing words would give its solution away after a miss.
        if view["finished"] and (feedback.right or isinstance(runner, PredictRunner)):
            view["after"] = runner.step.after


def _predict(runner: PredictRunner, frames: list[Json], view: Json, board: Json) -> list[Json]:
    question, asked_at = runner.step.question, board_view.last_move_begins(frames)
    view |= {"form": question.form, "finished": runner.given is not None}
    if runner.given is None:
        # Narration and sums would give the answer away, so the move is shown without them.
        board |= {"start": 0, "auto": True, "conceal": True, "asking": True}
        if question.form is AnswerForm.NUMBER:
            view["largest"] = LARGEST_NUMBER
            board["about"] = runner.step.about
        else:
            ids = question.choices(runner.posed)
            view["choices"] = [{"id": id, "label": runner.name((id,))} for id in ids]
            view["none"] = None if question.form is AnswerForm.PLAYER else runner.name(())
        shown = frames[asked_at - 1 : asked_at + (runner.step.move is not None)]
        return [frame | {"text": "", "turn": runner.posed.mover} for frame in shown]
    view |= {"given": runner.name(runner.given), "truth": runner.name(runner.truth)}
    concerned = [
        (place, frame["kind"])
        for place, frame in enumerate(frames)
        if place > asked_at and (question.form is not AnswerForm.NUMBER or frame["seat"] == runner.step.about)
    ]
    start = next((place - 1 for place, kind in concerned if kind == question.opens_with), asked_at)
    end = next((place + 1 for place, kind in concerned if kind == question.ends_with), None)
    board |= {"take": f"{view['take']}/answered", "start": start, "auto": True}
    return board_view.cut_before(frames[:end], question.stops_before)


def _do(runner: DoRunner, frames: list[Json], view: Json, board: Json) -> list[Json]:
    view |= {"finished": runner.finished, "started": bool(runner.line), "offer": runner.step.offer}
    board["take"] = f"{view['take']}/{len(runner.line)}"
    if runner.line:
        openings = [place for place, frame in enumerate(frames) if frame["opens"]]
        board |= {"start": openings[runner.since - len(runner.game.moves)], "auto": True}
    if runner.finished:
        board["review"] = True
        return board_view.cut_before(
            frames, set.intersection(*({*goal.stops_before} for goal, _ in runner.step.goals))
        )
    board["moves"] = [str(move) for move in runner.game.legal_moves(runner.step.stage.you)]
    board["notes"] = {str(seat): note for seat, note in runner.notes().items()}
    return frames
