"""Generate puzzles of Fuji Flush. Every card to be drawn is a 2, so that nothing is left to luck."""

from functools import partial

from fujiwidgets.engine.chance import Chance
from fujiwidgets.engine.seats import NAMES
from fujiwidgets.engine.speech import COUNTS
from fujiwidgets.games.flush.setup.game import Flush
from fujiwidgets.games.flush.teaching.drills import COMMON_CARDS
from fujiwidgets.games.flush.text import wording
from fujiwidgets.spec.teaching import PuzzleDraft

_PILE = [2] * COMMON_CARDS.count(2)


def _draft(goal: str, chance: Chance) -> PuzzleDraft | None:
    """Draft a random puzzle for this goal, or return None if the draw is unusable."""
    players, turns = chance.choice((3, 4, 4)), chance.choice((2, 3) if goal != "stop" else (1, 2))
    # Few different numbers make for joins.
    numbers = {chance.choice(COMMON_CARDS) for _ in range(9)} - {2}
    stock = [card for card in COMMON_CARDS if card in numbers]
    chance.shuffle(stock)
    sizes = [chance.choice((2, 3, 3, 4)) for _ in range(players - 1)] + [turns]
    you, target = players - 1, chance.below(players - 1)
    if goal == "stop":
        sizes[you], sizes[target] = 4, turns
    if sum(sizes) > len(stock):
        return None
    hands = [sorted(stock.pop() for _ in range(size)) for size in sizes]
    game = Flush(hands=hands, draw=_PILE)
    for _ in range(you):
        game.play(chance.choice(game.legal_moves()))
    if len(game.legal_moves()) < sizes[you]:
        return None
    return {
        "say": wording.PUZZLES[goal].format(
            name=NAMES[target], turns=wording.turns(turns), count=COUNTS[turns]
        ),
        "position": {"hands": hands, "draw": _PILE},
        "you": you,
        "script": [move for move in game.moves if isinstance(move, int)],
        "turns": turns,
        "bot": "best",
        "goal": {goal: target if goal == "stop" else "you"},
    }


PUZZLES = {goal: partial(_draft, goal) for goal in ("win", "win-out-of-turn", "stop")}
