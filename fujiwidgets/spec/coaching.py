"""`Coach`, which a game provides for hints and reviews, and a Monte Carlo search that coaches can use.

A world is one guess at the hidden cards that fits what a player has seen. A playout plays a move in a world,
continues the game for a while, and scores the result.
"""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from typing import Generic, TypeVar

from fujiwidgets.engine.chance import Chance
from fujiwidgets.engine.events import Event
from fujiwidgets.engine.interface import M, V

W = TypeVar("W")

WIN_SCORE = 1000
"""A playout's score for a win. Scores are whole numbers, so that sums are the same on every machine."""
MOVES_IN_A_HINT = 3
"""How many moves a hint lists."""

_STAGES = 8
_ERRORS_TO_DROP_OUT = 2.0
_ERRORS_TO_SEPARATE = 2.0
SMALLEST_GAP = 0.02
"""The least difference in chance that counts. A smaller one is within the error of the estimates."""


@dataclass(frozen=True, slots=True)
class Estimate(Generic[M]):
    """A move, and the estimated chance of reaching the player's aim after it."""

    move: M
    chance: float
    margin: float
    """How far behind the best move it must be before the gap means anything."""
    is_a_chance: bool = True
    """False if the number only ranks the moves, because the rules in force allow no true figure."""

    def trails(self, best: "Estimate[M]") -> bool:
        """Whether this move is clearly worse than the best."""
        return best.chance - self.chance > self.margin


@dataclass(frozen=True, slots=True)
class Coach(Generic[M, V]):
    """The functions behind a game's hints and reviews. They get views, so they know only what players do."""

    weigh: Callable[[V, Sequence[M], Chance, M | None], list[Estimate[M]]]
    """Estimates the plausible moves, best first. The last argument is a move to include if possible."""
    name: Callable[[V, M], str]
    """A move as an instruction, such as "Play the 5"."""
    explain: Callable[[V, M], str]
    """A few sentences on what a move does."""
    aim: Callable[[V], str]
    """What the chances are of, as in "your chance to win"."""
    assumes: str
    """A sentence on how the estimates are made."""
    lesson: Callable[[V, M, M], str]
    """The address of the lesson for someone who made the first move where the second was better."""
    settles: Callable[[V, Event], bool | None]
    """True if an event means that the viewer has reached its aim, False if it has missed it, else None.

    An aim that is still open at the end of the game counts as missed.
    """
    is_provisional: Callable[[M], bool] = lambda move: False
    """Whether a move can be changed until it is confirmed. A review judges only one of the two."""
    obvious: Callable[[V], M | None] = lambda view: None
    """The move that the board's main button offers, if any. A hint lists it, however it ranks."""


def fast_random(rng: Chance) -> Callable[[], float]:
    """Return a function like `rng.random`, at C speed. Python keeps its sequence the same for a seed."""
    return random.Random(rng.getrandbits(64)).random


def estimate_by_playouts(
    moves: Sequence[M],
    worlds: Iterator[W],
    play_out: Callable[[W, M], int],
    effort: int,
    finalists: int = 1,
    keep: M | None = None,
) -> list[Estimate[M]]:
    """Estimate each move's chance by playing it out in the same worlds, and return the best first.

    It makes about `effort` playouts in all, in stages. After each, it drops the moves that are clearly
    behind, except for the best `finalists` and `keep`. A tie goes to the move that is listed first.
    """
    scores: dict[M, list[int]] = {move: [] for move in moves}
    running = [*moves]
    for _ in range(_STAGES):
        tallies = [(move, scores[move]) for move in running]
        for _ in range(max(2, effort // (_STAGES * max(len(running), finalists)))):
            world = next(worlds)
            for move, tally in tallies:
                tally.append(play_out(world, move))
        running.sort(key=lambda move: (-sum(scores[move]), moves.index(move)))
        best = scores[running[0]]
        running = [
            move
            for place, move in enumerate(running)
            if place < finalists or move == keep or not _is_beaten(*_gap(best, scores[move]))
        ]
        if len(running) == 1 == finalists:
            break
    level = sum(best) / len(best) / WIN_SCORE
    gaps = {move: _gap(best, scores[move]) for move in dict.fromkeys((running[0], *moves))}
    found = [
        Estimate(move, max(0.0, level - max(0.0, gap)), max(SMALLEST_GAP, _ERRORS_TO_SEPARATE * error))
        for move, (gap, error) in gaps.items()
    ]
    return sorted(found, key=lambda estimate: -estimate.chance)


def _is_beaten(gap: float, error: float) -> bool:
    return gap > _ERRORS_TO_DROP_OUT * error


def _gap(best: list[int], other: list[int]) -> tuple[float, float]:
    """Return how far one move is behind another in the worlds that both have had, and the standard error."""
    gaps = [high - low for high, low in zip(best, other, strict=False)]
    count, total = len(gaps), sum(gaps)
    variance = (count * sum([gap * gap for gap in gaps]) - total * total) / (count * (count - 1))
    return total / count / WIN_SCORE, sqrt(variance / count) / WIN_SCORE
