"""`Chance` for many games at once, in NumPy. Only batch kernels import it, so NumPy loads only then."""

import numpy as np
from numpy.typing import NDArray

from fujiwidgets.engine.chance import GAMMA, MOVE_STRIDE, Stream

Words = NDArray[np.uint64]
"""An array of unsigned 64-bit integers, usually one for each game."""
Indices = NDArray[np.intp]
U = np.uint64

NEXT_MOVE = U(MOVE_STRIDE * GAMMA % 2**64)
"""Added to a bot's key for each move that has been made."""
STEP = U(GAMMA)
"""Added to a cursor for each number that is drawn."""


def _scrambled(z: Words) -> Words:
    z = z ^ (z >> U(30))
    z *= U(0xBF58476D1CE4E5B9)
    z ^= z >> U(27)
    z *= U(0x94D049BB133111EB)
    return z


def splitmix(keys: Words, index: int | Words) -> Words:
    """Return `chance.splitmix` of each key."""
    offset = U((index + 1) * GAMMA % 2**64) if isinstance(index, int) else (index + U(1)) * STEP
    z = _scrambled(keys + offset)
    return z ^ (z >> U(31))


def cursors(seeds: Words, stream: Stream, number: int | Words = 0) -> Words:
    """Return the state from which each game's `Chance(seed, stream, number)` draws its first number."""
    return splitmix(splitmix(seeds, int(stream)), number) + STEP


def below(at: Words, bounds: Words | np.uint64) -> Words:
    """Return `Chance.below` for each cursor: a number from 0 up to its bound. The cursors do not move."""
    z = _scrambled(at)
    z ^= z >> U(31)
    z >>= U(32)
    z *= bounds
    z >>= U(32)
    return z


def signed(words: Words) -> Indices:
    """Return small unsigned numbers as signed indices, without copying them."""
    return words.view(np.int64).astype(np.intp, copy=False)
