"""What a game's coach provides, and the race by which a coach can weigh moves over sampled worlds."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from typing import Generic, TypeVar

from fujiwidgets.engine.chance import Chance
from fujiwidgets.engine.events import Event
from fujiwidgets.engine.interface import M, V
from fujiwidgets.engine.seats import Seat

W = TypeVar("W")

WIN_SCORE = 1000
"""A playout scores whole points up to this, so that its sums are the same on every machine."""
MOVES_IN_A_HINT = 3
"""How many moves a hint lists."""

_STAGES = 8
_ERRORS_TO_DROP_OUT = 2.0
_ERRORS_TO_SEPARATE = 2.0
SMALLEST_GAP = 0.02
"""A smaller gap is within the error of the playouts' own assumptions."""


@dataclass(frozen=True, slots=True)
class Estimate(Generic[M]):
    move: M
    chance: float
    margin: float
    """How far behind the best move it must be before the gap means anything."""

    def trails(self, best: "Estimate[M]") -> bool:
        return best.chance - self.chance > self.margin


@dataclass(frozen=True, slots=True)
class Coach(Generic[M, V]):
    """It gets views and never states, so it knows only what the player could."""

    weigh: Callable[[V, Sequence[M], Chance, M | None], list[Estimate[M]]]
    """The moves worth a thought, best first. The last argument is one to include, if it can be judged."""
    name: Callable[[V, M], str]
    explain: Callable[[V, M], str]
    aim: Callable[[V], str]
    """What the chances are of, as in "your chance to win"."""
    assumes: str
    lesson: Callable[[V, M, M], str]
    """The address of the lesson for someone who made the first move where the second was better."""
    settles: Callable[[Event, Seat], bool | None]
    """Whether an event means that a seat has reached its aim, or missed it. One left open is missed."""


def fast_random(rng: Chance) -> Callable[[], float]:
    """Numbers from 0 up to 1, at C speed. Python promises that `random()` keeps its sequence for a seed."""
    return random.Random(rng.getrandbits(64)).random


def estimate_by_playouts(
    moves: Sequence[M],
    worlds: Iterator[W],
    play_out: Callable[[W, M], int],
    effort: int,
    finalists: int = 1,
    keep: M | None = None,
) -> list[Estimate[M]]:
    """Play each move out in the same worlds, about `effort` times in all, and drop those that fall behind.

    A tie goes to the move that is listed first.
    """
    scores: dict[M, list[int]] = {move: [] for move in moves}
    running = [*moves]
    for _ in range(_STAGES):
        for _ in range(max(2, effort // (_STAGES * max(len(running), finalists)))):
            world = next(worlds)
            for move in running:
                scores[move].append(play_out(world, move))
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
    """How far one move is behind another in the worlds that both have seen, and the standard error."""
    gaps = [high - low for high, low in zip(best, other, strict=False)]
    count, total = len(gaps), sum(gaps)
    variance = (count * sum([gap * gap for gap in gaps]) - total * total) / (count * (count - 1))
    return total / count / WIN_SCORE, sqrt(variance / count) / WIN_SCORE
