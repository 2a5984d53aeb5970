"""Play a `predict` step out on the engine, under the true rules or under a wrong one."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from itertools import islice
from typing import Any

from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.engine.hooks import Rule
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.lessons.lesson import Predict, Stage
from fujiwidgets.spec.teaching import AskedMoment, Outcome, Prediction


def outcome(stage: Stage, game: AnyGame) -> Outcome[Any]:
    """Return what the learner has seen happen between the stage and this later game."""
    before, after, count = stage.game.view(stage.you), game.view(stage.you), history_of(game).move_count
    if count:
        known = len(before.events)
        _, during = islice(history_of(game).views_by_event(stage.you, count - 1), 2)
    else:
        known, during = 0, next(history_of(game).views_by_event(stage.you))
    made = game.moves[history_of(stage.game).move_count :]
    return Outcome(before, made, after.events[known:], during, after, game.legal_moves(stage.you))


@contextmanager
def supposing(stage: Stage) -> Iterator[None]:
    """Give up a line of play under other rules if it cannot be played.

    It may reach a case that never arises in the real game, for which an author's own rule was not written.
    """
    with suppress(Exception if stage.has_own_rules else InputError):
        yield


def under_rules(game: AnyGame, changes: Iterable[Rule]) -> AnyGame:
    """Return a copy of a game that goes on from here under changed rules."""
    changed = game.copy()
    history_of(changed).change_rules(changes)
    return changed


def play_out(step: Predict, *changes: Rule) -> AnyGame:
    """Return the game after the step's move, with its effects worked out under any rule `changes`."""
    if step.move is None:
        game = under_rules(step.stage.game, changes)
        history_of(game).restart()
        return game
    game = step.stage.game.copy()
    game.play(step.move)
    if changes:
        # The learner has seen the move made, so it stands whatever they believe.
        history_of(game).change_rules(changes)
        history_of(game).redo_last_move()
    return game


@lru_cache(maxsize=256)
def asked_moment(step: Predict) -> AskedMoment[Any]:
    """Return the moment that the step asks about: its move is made, and has had no effect yet."""
    stage = step.stage
    mover = stage.you if step.move is None else stage.game.to_move
    assert mover is not None, "the reader has played this step"
    earlier = () if step.move is None else stage.game.view(stage.you).events
    played = outcome(stage, play_out(step))
    return AskedMoment(played.during, earlier, mover, step.about, played.after)


def why_unfit(step: Predict) -> str | None:
    """Return the reason why the step's question does not apply to its move, or None if it does."""
    return step.question.unfit(asked_moment(step), outcome(step.stage, play_out(step)))


@lru_cache(maxsize=1024)
def answer(step: Predict, *changes: Rule) -> Prediction:
    """Return the right answer to the step, or with `changes` the answer under those rules."""
    return step.question.answer(asked_moment(step), outcome(step.stage, play_out(step, *changes)))
