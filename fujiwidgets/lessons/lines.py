"""Play and search the lines of a `do` step. A line is one sequence of the learner's own moves.

The other seats answer with scripted replies, a bot, or the best defence.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.engine.hooks import Rule
from fujiwidgets.engine.seats import Seat
from fujiwidgets.inputs.errors import InputError, quoted, within
from fujiwidgets.lessons.lesson import Do
from fujiwidgets.lessons.outcomes import outcome, under_rules
from fujiwidgets.spec.bots import bot_move

MOST_LINES = 2000
MOST_MOVES_ON = 40
MOST_POSITIONS = 20_000

MoveSequence = tuple[str, ...]
"""The learner's own moves in a `do` step."""


class TooLarge(InputError):
    """A step has too many lines or positions to search."""


def play_line(step: Do, line: Sequence[str], *changes: Rule) -> AnyGame:
    """Return the game after the learner's moves and the replies to them, under any rule `changes`."""
    game, you = under_rules(step.stage.game, changes), step.stage.you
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
                usual = bot_move(game, seat, step.bot)
                game.play(defence(step, *changes).reply(game, seat, usual) if step.defends else usual)
            else:
                break
    if step.then and len(line) == step.turns:
        _repeat_until_settled(step, game, step.then)
    return game


def _repeat_until_settled(step: Do, game: AnyGame, move: str) -> None:
    for _ in range(MOST_MOVES_ON):
        if _is_settled(step, game):
            return
        with within(f"'then' ({quoted(move)})"):
            game.play(move)
    raise InputError(
        f"After {MOST_MOVES_ON} moves of 'then' the goal is still open. This goal needs no 'then'."
    )


def is_finished(step: Do, line: MoveSequence, game: AnyGame) -> bool:
    """Whether the learner has used all their turns, or the goal is already met or missed."""
    return len(line) == step.turns or _is_settled(step, game)


def _is_settled(step: Do, game: AnyGame) -> bool:
    kinds = {event.kind for event in history_of(game).events_since(history_of(step.stage.game).move_count)}
    return game.is_over or all(goal.settled_by in kinds for goal, _ in step.goals)


def shortfalls(step: Do, game: AnyGame) -> list[str]:
    """Return a sentence for each way in which the game misses the step's goals. Empty means success."""
    result = outcome(step.stage, game)
    return [miss for goal, seats in step.goals for seat in seats if (miss := goal.shortfall(result, seat))]


@lru_cache(maxsize=256)
def lines(step: Do) -> Mapping[MoveSequence, bool]:
    """Return every line that the learner can play, each with whether it meets the goal."""
    found: dict[MoveSequence, bool] = {}
    for line, game in _finished_lines(step, ()):
        found[line] = not shortfalls(step, game)
        if len(found) > MOST_LINES:
            raise TooLarge(f"The learner has more than {MOST_LINES} lines to play. Use fewer turns.")
    return found


def has_too_many_lines(step: Do) -> bool:
    """Count the lines without playing their last moves, which take nearly all of the time."""
    unfinished, count = [MoveSequence()], 0
    while unfinished and count <= MOST_LINES:
        game = play_line(step, line := unfinished.pop())
        if is_finished(step, line, game) or game.to_move != step.stage.you:
            count += 1
        elif len(line) + 1 == step.turns:
            count += len(game.legal_moves())
        else:
            unfinished += ((*line, str(move)) for move in game.legal_moves())
    return count > MOST_LINES


def solutions(step: Do) -> list[MoveSequence]:
    """Return the lines that meet the goal, the shortest first, and among those the most plainly written."""
    found = (line for line, solves in lines(step).items() if solves)
    return sorted(found, key=lambda line: (len(line), len("".join(line))))


def count_ways(step: Do) -> int:
    """Return the number of solutions that really differ."""
    way = step.stage.spec.teaching.way
    return len({way(outcome(step.stage, play_line(step, line))) for line in solutions(step)})


def _finished_lines(step: Do, line: MoveSequence) -> Iterator[tuple[MoveSequence, AnyGame]]:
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


class Defence:
    """A minimax search in which the other seats, seeing every hand, try to keep the learner from the goal.

    A line that meets the goal against it does so against any replies.
    """

    def __init__(self, step: Do, *changes: Rule) -> None:
        self.step = step
        self.searched: dict[tuple[object, ...], bool] = {}

    def reply(self, game: AnyGame, seat: Seat, usual: object) -> object:
        """Return the `usual` move, unless only another one stops the learner."""
        trial = game.copy()
        stopping = (move for move in (usual, *game.legal_moves(seat)) if not self._is_won_after(trial, move))
        return next(stopping, usual)

    def _is_won_after(self, game: AnyGame, move: object) -> bool:
        game.play(move)
        key = game.moves
        if key not in self.searched:
            if len(self.searched) >= MOST_POSITIONS:
                raise TooLarge(f"The search passes {MOST_POSITIONS} positions. Use fewer turns or cards.")
            self.searched[key] = self._is_won(game)
        game.undo()
        return self.searched[key]

    def _is_won(self, game: AnyGame) -> bool:
        step, you = self.step, self.step.stage.you
        since = history_of(game).movers[history_of(step.stage.game).move_count :]
        if _is_settled(step, game) or (game.to_move == you and since.count(you) == step.turns):
            return not shortfalls(step, game)
        if len(since) > MOST_MOVES_ON * step.turns:
            raise TooLarge("The other seats can go on moving for too long to search.")
        results = (self._is_won_after(game, move) for move in game.legal_moves())
        return any(results) if game.to_move == you else all(results)


defence = lru_cache(maxsize=32)(Defence)
