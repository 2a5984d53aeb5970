"""How a step looks: its board, and the words beside it."""

from dataclasses import asdict

from fujiwidgets.inputs.values import Json
from fujiwidgets.lessons.attempts import Run
from fujiwidgets.lessons.experiments import FEW_RUNS, ExperimentRun, interval
from fujiwidgets.lessons.files.checker import sentences
from fujiwidgets.lessons.lesson import Predict, Watch
from fujiwidgets.lessons.runners import (
    LARGEST_NUMBER,
    LONGEST_REFLECTION,
    DoRun,
    PredictRun,
    ReflectRun,
    TaskRun,
)
from fujiwidgets.screens.table import board_view
from fujiwidgets.spec.sampling import BATCHES, Sample
from fujiwidgets.spec.teaching import Form


def step_view(run: Run, take: str) -> Json:
    step, stage = run.step, run.step.stage
    frames = board_view.frames(stage.kit, run.game, stage.you, stage.you)
    view: Json = {"kind": step.kind, "take": take, "say": sentences(step.say)}
    board: Json = {"take": take}
    if isinstance(run, TaskRun):
        frames = _predict(run, frames, view, board) if isinstance(run, PredictRun) else frames
        frames = _do(run, frames, view, board) if isinstance(run, DoRun) else frames
        _task(run, view, board)
    elif isinstance(run, ReflectRun):
        view |= {"longest": LONGEST_REFLECTION, "written": run.written}
        view["model"] = run.step.model if run.written else None
    elif isinstance(step, Watch):
        board["start"] = 0
    return view | {"board": board_view.board(stage.kit, run.game, stage.you, stage.you, frames, **board)}


def still_board(step: Predict) -> Json:
    """The moment that a question is about, with nothing to press."""
    board: Json = step_view(PredictRun(step), "still")["board"]
    return board | {"frames": board["frames"][-1:], "start": 0, "auto": False}


def experiment_view(run: ExperimentRun, take: str) -> Json:
    step = run.step
    view: Json = {"take": take, "say": sentences(step.say), "labels": run.labels, "guess": run.guess}
    view |= {"setting": run.setting, "enough": run.fewest}
    if run.right:
        view |= {"right": run.right, "after": step.after}
    if not run.is_exact:
        batches = sorted({*BATCHES, FEW_RUNS}) if step.enough > FEW_RUNS else (1, FEW_RUNS)
        series = {"axis": step.trials[0].axis, "batches": batches, "pending": run.pending}
        series["isShare"] = step.trials[0].hits is not None
        return view | {"series": series | {"tallies": [*map(_tally, run.samples)]}}
    samples = [sample.to_json() for sample in run.samples]
    # The exact odds would give the answer away, so each setting keeps them until it has been run.
    unrun: Json = {} if run.right else {"bars": [], "exact": None}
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


def _task(run: TaskRun, view: Json, board: Json) -> None:
    hints = [] if view["finished"] else run.hints()
    view |= {"alone": run.step.alone, "hints": [hint.text for hint in hints], "hintsLeft": run.hints_left}
    if hints:
        board |= {"lit": hints[-1].lit, "suggested": hints[-1].move}
    # The second hint writes the sums on the board, unless a sum is what is being asked for.
    if len(hints) > 1 and view.get("form") is not Form.NUMBER:
        board["conceal"] = False
    if feedback := run.feedback:
        view["feedback"] = asdict(feedback)
        # A puzzle's closing words would give its solution away after a miss.
        if view["finished"] and (feedback.right or isinstance(run, PredictRun)):
            view["after"] = run.step.after


def _predict(run: PredictRun, frames: list[Json], view: Json, board: Json) -> list[Json]:
    question, asked_at = run.step.question, board_view.last_move_begins(frames)
    view |= {"form": question.form, "finished": run.given is not None}
    if run.given is None:
        # Narration and sums would give the answer away, so the move is shown without them.
        board |= {"start": 0, "auto": True, "conceal": True, "asking": True}
        if question.form is Form.NUMBER:
            view["largest"] = LARGEST_NUMBER
            board["about"] = run.step.about
        else:
            ids = question.choices(run.posed)
            view["choices"] = [{"id": id, "label": run.name((id,))} for id in ids]
            view["none"] = None if question.form is Form.PLAYER else run.name(())
        shown = frames[asked_at - 1 : asked_at + (run.step.move is not None)]
        return [frame | {"text": "", "turn": run.posed.mover} for frame in shown]
    view |= {"given": run.name(run.given), "truth": run.name(run.truth)}
    concerned = [
        (place, frame["kind"])
        for place, frame in enumerate(frames)
        if place > asked_at and (question.form is not Form.NUMBER or frame["seat"] == run.step.about)
    ]
    start = next((place - 1 for place, kind in concerned if kind == question.opens_with), asked_at)
    end = next((place + 1 for place, kind in concerned if kind == question.ends_with), None)
    board |= {"take": f"{view['take']}/answered", "start": start, "auto": True}
    return board_view.cut_before(frames[:end], question.stops_before)


def _do(run: DoRun, frames: list[Json], view: Json, board: Json) -> list[Json]:
    view |= {"finished": run.finished, "started": bool(run.line), "offer": run.step.offer}
    board["take"] = f"{view['take']}/{len(run.line)}"
    if run.line:
        openings = [place for place, frame in enumerate(frames) if frame["opens"]]
        board |= {"start": openings[run.since - len(run.game.moves)], "auto": True}
    if run.finished:
        board["review"] = True
        return board_view.cut_before(
            frames, set.intersection(*({*goal.stops_before} for goal, _ in run.step.goals))
        )
    board["moves"] = [str(move) for move in run.game.legal_moves(run.step.stage.you)]
    board["notes"] = {str(seat): note for seat, note in run.notes().items()}
    return frames
