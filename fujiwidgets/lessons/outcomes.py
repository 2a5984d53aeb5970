"""Play a step out on the engine, under the true rules or under a wrong one."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from fujiwidgets.core.errors import InputError, quoted, within
from fujiwidgets.core.game import AnyGame, moments, under
from fujiwidgets.core.hooks import Rule
from fujiwidgets.core.teaching import Answer, Outcome, Posed
from fujiwidgets.lessons.lesson import Do, Predict, Stage

MOST_LINES = 2000

Line = tuple[str, ...]
"""The learner's own moves in a `do` step."""


def outcome(stage: Stage, game: AnyGame) -> Outcome[Any]:
    """What the learner has seen happen between the stage and this later game."""
    known = len(stage.game.view(stage.you).events)
    after = game.view(stage.you)
    _, during, *_ = moments(game, stage.you, len(game.moves) - 1)
    return Outcome(after.events[known:], during, after)


def play_out(step: Predict, *changes: Rule) -> AnyGame:
    game = under(step.stage.game, changes)
    game.play(step.move)
    return game


@lru_cache(maxsize=256)
def pose(step: Predict) -> Posed[Any]:
    mover = step.stage.game.to_move
    assert mover is not None, "the reader has played this step"
    return Posed(outcome(step.stage, play_out(step)).during, mover, step.about)


@lru_cache(maxsize=1024)
def answer(step: Predict, *changes: Rule) -> Answer:
    return step.question.answer(pose(step), outcome(step.stage, play_out(step, *changes)))


def play_line(step: Do, line: Sequence[str], *changes: Rule) -> AnyGame:
    """The game after the learner's moves, each followed by the other seats' replies."""
    game = under(step.stage.game, changes)
    replies = enumerate(step.replies, start=1)
    for move in line:
        if game.is_over:
            break
        game.play(move, step.stage.you)
        while game.to_move not in (None, step.stage.you) and (reply := next(replies, None)):
            with within(f"reply {reply[0]} ({quoted(reply[1])}), after the learner plays {quoted(move)}"):
                game.play(reply[1])
    return game


def is_finished(step: Do, line: Line, game: AnyGame) -> bool:
    return len(line) == step.turns or game.is_over


def shortfalls(step: Do, game: AnyGame) -> list[str]:
    result = outcome(step.stage, game)
    return [miss for goal, target in step.goals if (miss := goal.shortfall(result, target))]


@lru_cache(maxsize=256)
def lines(step: Do) -> Mapping[Line, bool]:
    """Every line that the learner can play, and whether it meets the goal."""
    found: dict[Line, bool] = {}
    for line, game in _finished_lines(step, ()):
        found[line] = not shortfalls(step, game)
        if len(found) > MOST_LINES:
            raise InputError(f"The learner has more than {MOST_LINES} lines to play. Use fewer turns.")
    return found


def _finished_lines(step: Do, line: Line) -> Iterator[tuple[Line, AnyGame]]:
    game = play_line(step, line)
    if is_finished(step, line, game):
        yield line, game
    elif game.to_move != step.stage.you:
        raise InputError(f"The replies run out before the learner's turn {len(line) + 1}. Add more.")
    else:
        for move in game.legal_moves():
            yield from _finished_lines(step, (*line, str(move)))
