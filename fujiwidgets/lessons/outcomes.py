"""Play a `predict` step out on the engine, under the true rules or under a wrong one."""

from functools import lru_cache
from itertools import islice
from typing import Any

from fujiwidgets.engine.game import (
    AnyGame,
    begun_under,
    last_move_under,
    moments,
    move_count,
)
from fujiwidgets.engine.hooks import Rule
from fujiwidgets.lessons.lesson import Predict, Stage
from fujiwidgets.spec.teaching import AskedMoment, Outcome, Prediction


def outcome(stage: Stage, game: AnyGame) -> Outcome[Any]:
    """What the learner has seen happen between the stage and this later game."""
    before, after, count = stage.game.view(stage.you), game.view(stage.you), move_count(game)
    if count:
        known = len(before.events)
        _, during = islice(moments(game, stage.you, count - 1), 2)
    else:
        known, during = 0, next(moments(game, stage.you))
    made = game.moves[move_count(stage.game) :]
    return Outcome(before, made, after.events[known:], during, after, game.legal_moves(stage.you))


def play_out(step: Predict, *changes: Rule) -> AnyGame:
    if step.move is None:
        return begun_under(step.stage.game, changes)
    game = step.stage.game.copy()
    game.play(step.move)
    # The learner has seen the move made, so it stands whatever they believe.
    return last_move_under(game, changes) if changes else game


@lru_cache(maxsize=256)
def pose(step: Predict) -> AskedMoment[Any]:
    stage = step.stage
    mover = stage.you if step.move is None else stage.game.to_move
    assert mover is not None, "the reader has played this step"
    earlier = () if step.move is None else stage.game.view(stage.you).events
    return AskedMoment(outcome(stage, play_out(step)).during, earlier, mover, step.about)


def misfit(step: Predict) -> str | None:
    """Why the step's question makes no sense of its move, if it does not."""
    return step.question.unfit(pose(step), outcome(step.stage, play_out(step)))


@lru_cache(maxsize=1024)
def answer(step: Predict, *changes: Rule) -> Prediction:
    return step.question.answer(pose(step), outcome(step.stage, play_out(step, *changes)))
