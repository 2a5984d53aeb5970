"""Play a step out on the engine, under the true rules or under a wrong one."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any

from fujiwidgets.core.bots import bot_move
from fujiwidgets.core.errors import InputError, quoted, within
from fujiwidgets.core.game import (
    AnyGame,
    begun_under,
    events_since,
    last_move_under,
    moments,
    move_count,
    under,
)
from fujiwidgets.core.hooks import Rule
from fujiwidgets.core.teaching import Answer, Outcome, Posed
from fujiwidgets.lessons.lesson import Do, Predict, Stage

MOST_LINES = 2000
MOST_MOVES_ON = 40

Line = tuple[str, ...]
"""The learner's own moves in a `do` step."""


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
def pose(step: Predict) -> Posed[Any]:
    stage = step.stage
    mover = stage.you if step.move is None else stage.game.to_move
    assert mover is not None, "the reader has played this step"
    earlier = () if step.move is None else stage.game.view(stage.you).events
    return Posed(outcome(stage, play_out(step)).during, earlier, mover, step.about)


def misfit(step: Predict) -> str | None:
    """Why the step's question makes no sense of its move, if it does not."""
    return step.question.unfit(pose(step), outcome(step.stage, play_out(step)))


@lru_cache(maxsize=1024)
def answer(step: Predict, *changes: Rule) -> Answer:
    return step.question.answer(pose(step), outcome(step.stage, play_out(step, *changes)))


def play_line(step: Do, line: Sequence[str], *changes: Rule) -> AnyGame:
    """The game after the learner's moves, each followed by the other seats' replies."""
    game, you = under(step.stage.game, changes), step.stage.you
    replies = enumerate(step.replies, start=1)
    for move in line:
        if _is_settled(step, game):
            break
        game.play(move, you)
        while (seat := game.to_move) not in (None, you) and not _is_settled(step, game):
            if reply := next(replies, None):
                with within(f"reply {reply[0]} ({quoted(reply[1])}), after the learner plays {quoted(move)}"):
                    game.play(reply[1])
            elif step.bot and seat is not None:
                game.play(bot_move(game, seat, step.bot))
            else:
                break
    if step.then and len(line) == step.turns:
        _play_on(step, game, step.then)
    return game


def _play_on(step: Do, game: AnyGame, move: str) -> None:
    for _ in range(MOST_MOVES_ON):
        if _is_settled(step, game):
            return
        with within(f"'then' ({quoted(move)})"):
            game.play(move)
    raise InputError(
        f"After {MOST_MOVES_ON} moves of 'then' the goal is still open. This goal needs no 'then'."
    )


def is_finished(step: Do, line: Line, game: AnyGame) -> bool:
    return len(line) == step.turns or _is_settled(step, game)


def _is_settled(step: Do, game: AnyGame) -> bool:
    kinds = {event.kind for event in events_since(game, move_count(step.stage.game))}
    return game.is_over or all(goal.settled_by in kinds for goal, _ in step.goals)


def shortfalls(step: Do, game: AnyGame) -> list[str]:
    result = outcome(step.stage, game)
    return [miss for goal, seats in step.goals for seat in seats if (miss := goal.shortfall(result, seat))]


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
        raise InputError(
            f"The replies run out before the learner's turn {len(line) + 1}. Add more, or a bot."
        )
    else:
        for move in game.legal_moves():
            yield from _finished_lines(step, (*line, str(move)))
