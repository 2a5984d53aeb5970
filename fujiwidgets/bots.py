"""The built-in bots as functions, for any game. A bot of your own can call them.

Each takes a view, some of its seat's legal moves and a `random.Random`, and returns one of those moves.
"""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from fujiwidgets.engine.chance import Chance
from fujiwidgets.engine.views import View
from fujiwidgets.games import specs
from fujiwidgets.inputs.errors import InputError, quoted

__all__ = ["random", "simple", "strong"]

_M = TypeVar("_M")


def random(view: View, moves: Sequence[_M], rng: Random) -> _M:
    """Choose any move, each as likely as another."""
    return _choose("random", view, moves, rng)


def simple(view: View, moves: Sequence[_M], rng: Random) -> _M:
    """Choose by a rule of thumb."""
    return _choose("simple", view, moves, rng)


def strong(view: View, moves: Sequence[_M], rng: Random) -> _M:
    """Choose by looking ahead."""
    return _choose("strong", view, moves, rng)


def _choose(bot: str, view: View, moves: Sequence[_M], rng: Random) -> _M:
    if not isinstance(view, View) or view.seat is None:
        raise InputError(f"A bot needs a player's view, such as game.view(game.to_move), not {quoted(view)}.")
    if not isinstance(rng, Random):
        raise InputError(f"A bot needs a generator, such as random.Random(1), not {quoted(rng)}.")
    if not moves:
        raise InputError("A bot needs at least one move to choose from.")
    spec = next(spec for name, spec in specs().items() if f".games.{name}." in type(view).__module__)
    move: _M = spec.find_bot(bot)(
        view, moves, rng if isinstance(rng, Chance) else Chance(rng.getrandbits(64))
    )
    return move


def __dir__() -> list[str]:
    return __all__
