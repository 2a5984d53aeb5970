"""Seeded random numbers that are the same on every machine and every version of Python.

The generator is SplitMix64: the n-th number is a function of the key and n alone, and it needs only 64-bit
multiplication, so NumPy can give the same numbers. Saved games depend on every line of it.
"""

import random
import secrets
import struct
from collections.abc import Iterable, MutableSequence
from enum import IntEnum
from functools import lru_cache
from typing import Any, Protocol, TypeVar

from fujiwidgets.inputs.values import whole

T_co = TypeVar("T_co", covariant=True)

_MASK = 2**64 - 1
GAMMA = 0x9E3779B97F4A7C15
MOVE_STRIDE = 2**32
"""How many numbers of the bots' stream are reserved for each move."""


class Stream(IntEnum):
    """What a seed is being used for. Each use has its own sequence, so that none can shift another."""

    DEAL = 0
    FIRST_PLAYER = 1
    RESHUFFLE = 2
    BOT = 3
    PRACTICE = 4
    DICE = 5
    EXPERIMENT = 6
    GAMES = 7
    RULE = 8


class _Indexed(Protocol[T_co]):
    def __len__(self) -> int: ...
    def __getitem__(self, index: int, /) -> T_co: ...


def splitmix(key: int, index: int) -> int:
    """Return the 64-bit number at an index, from 0, of the sequence that starts at `key`."""
    return _mix(key + (index + 1) * GAMMA, _MASK)


def _mix(z: int, mask: int) -> int:
    z &= mask
    z = (((z ^ (z >> 30)) & mask) * 0xBF58476D1CE4E5B9) & mask
    z = (((z ^ (z >> 27)) & mask) * 0x94D049BB133111EB) & mask
    return (z ^ (z >> 31)) & mask


def _high_halves(key: int, start: int, count: int, stride: int = 1) -> tuple[int, ...]:
    """The top 32 bits of `count` numbers of a sequence, which are `stride` apart.

    They are mixed side by side in one long integer, 128 bits each, which makes a deal three times as fast.
    """
    ones, steps, masks, layout = _lanes(count, stride)
    mixed = _mix(((key + start * GAMMA) & _MASK) * ones + steps, masks)
    return layout.unpack(mixed.to_bytes(layout.size, "little"))


@lru_cache(maxsize=256)
def _lanes(count: int, stride: int) -> tuple[int, int, int, struct.Struct]:
    """Return the constants with which `_high_halves` packs and unpacks `count` numbers."""

    def packed(lanes: Iterable[int]) -> int:
        return int.from_bytes(b"".join(lane.to_bytes(16, "little") for lane in lanes), "little")

    steps = ((index * stride + 1) * GAMMA & _MASK for index in range(count))
    return packed([1] * count), packed(steps), packed([_MASK] * count), struct.Struct("<" + "4xI8x" * count)


@lru_cache(maxsize=64)
def _bot_key(seed: int) -> int:
    return splitmix(splitmix(seed, Stream.BOT), 0)


def bot_draws(seed: int, start: int, count: int) -> tuple[int, ...]:
    """Return the top 32 bits of the first number of `Chance.for_move`, for `count` moves from `start`."""
    return _high_halves(_bot_key(seed), start * MOVE_STRIDE, count, MOVE_STRIDE)


def read_seed(seed: object) -> int:
    """Check a seed and return it. For None, return a fresh one, short enough to read out to a class."""
    return secrets.randbelow(10**9) if seed is None else whole(seed, "The seed", 0, _MASK)


class Chance(random.Random):
    """The seeded generator. It is a `random.Random`, so that a bot's author finds the methods they know."""

    def __init__(self, seed: int = 0, stream: int = 0, number: int = 0) -> None:
        self._key = splitmix(splitmix(seed, stream), number)
        self._drawn = 0
        self.gauss_next = None

    @classmethod
    def for_move(cls, seed: int, number: int) -> "Chance":
        """Return the generator for a bot's move.

        It depends only on the seed and the move's number, so a resumed or undone game goes on as it would
        have.
        """
        chance = cls.__new__(cls)
        chance.setstate((_bot_key(seed), number * MOVE_STRIDE))
        chance.gauss_next = None
        return chance

    def _next(self) -> int:
        self._drawn += 1
        return splitmix(self._key, self._drawn - 1)

    def below(self, bound: int) -> int:
        """Return a number from 0 up to, but not including, `bound`. Its bias is under bound / 2**32."""
        return ((self._next() >> 32) * bound) >> 32

    def random(self) -> float:
        return (self._next() >> 11) / 2**53

    def getrandbits(self, k: int, /) -> int:
        bits = 0
        for _ in range((k + 63) // 64):
            bits = bits << 64 | self._next()
        return bits >> (-k % 64)

    # Python does not promise to keep its own ways to choose and to shuffle.
    def choice(self, seq: _Indexed[T_co]) -> T_co:
        return seq[self.below(len(seq))]

    def shuffle(self, x: MutableSequence[Any]) -> None:
        size = len(x)
        if size < 2:
            return
        for place, high in enumerate(_high_halves(self._key, self._drawn, size - 1)):
            other = place + ((high * (size - place)) >> 32)
            x[place], x[other] = x[other], x[place]
        self._drawn += size - 1

    def getstate(self) -> tuple[int, int]:
        return self._key, self._drawn

    def setstate(self, state: tuple[Any, ...]) -> None:
        self._key, self._drawn = state
