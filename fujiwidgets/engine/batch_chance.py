"""`Chance` for many games at once. Only batch kernels import this, and with it NumPy."""

import numpy as np
from numpy.typing import NDArray

from fujiwidgets.engine.chance import GAMMA, MOVE_STRIDE, Stream

Words = NDArray[np.uint64]
Indices = NDArray[np.intp]
U = np.uint64

NEXT_MOVE = U(MOVE_STRIDE * GAMMA % 2**64)
"""Added to a bot's key for each move that has been made."""
STEP = U(GAMMA)


def _scrambled(z: Words) -> Words:
    z = z ^ (z >> U(30))
    z *= U(0xBF58476D1CE4E5B9)
    z ^= z >> U(27)
    z *= U(0x94D049BB133111EB)
    return z


def splitmix(keys: Words, index: int | Words) -> Words:
    offset = U((index + 1) * GAMMA % 2**64) if isinstance(index, int) else (index + U(1)) * STEP
    z = _scrambled(keys + offset)
    return z ^ (z >> U(31))


def cursors(seeds: Words, stream: Stream, number: int | Words = 0) -> Words:
    """Where each game's `Chance(seed, stream, number)` draws first. Add STEP for each later draw."""
    return splitmix(splitmix(seeds, int(stream)), number) + STEP


def below(at: Words, bounds: Words | np.uint64) -> Words:
    z = _scrambled(at)
    z ^= z >> U(31)
    z >>= U(32)
    z *= bounds
    z >>= U(32)
    return z


def signed(words: Words) -> Indices:
    """Small numbers as indices, with no copy."""
    return words.view(np.int64).astype(np.intp, copy=False)
