"""`View`: all that one seat may know of a game."""

import random
from dataclasses import dataclass, field
from functools import singledispatch
from typing import Any

from fujiwidgets.engine.effects.state import NO_HOUSE, HouseState, Owed
from fujiwidgets.engine.events import Events, PlainValue, plain_fields
from fujiwidgets.engine.hooks import Rulebook
from fujiwidgets.engine.seats import Seat, Seats
from fujiwidgets.inputs.errors import InputError, quoted


@dataclass(frozen=True, slots=True, repr=False)
class View:
    """All that one seat may know. `seat` is None for an onlooker, who holds no secrets."""

    seat: Seat | None
    players: int
    to_move: Seat | None
    winners: Seats
    events: Events
    rules: tuple[str, ...] = field(default=(), kw_only=True)
    """The name of each house rule in force. A recipe with no name has its sentence."""
    _engine: Any = field(default=None, kw_only=True, compare=False)
    """The rules themselves. An engine holds no position, and so no secret."""
    _house: HouseState = field(default=NO_HOUSE, kw_only=True, compare=False)

    def sample(self, rng: random.Random) -> Any:
        """Deal what this seat cannot see, to fit what it knows, and return a `Game` to play on."""
        if not isinstance(rng, random.Random):
            raise InputError(f"sample takes a generator, such as random.Random(1), not {quoted(rng)}.")
        return sample_game(self, rng)

    def to_dict(self) -> dict[str, PlainValue]:
        """Return the view as plain JSON values."""
        return plain_fields(self)

    def _repr_svg_(self) -> str | None:
        return picture(self)


@dataclass(frozen=True, slots=True, repr=False)
class CardGameView(View):
    """The view of a game whose order of play house rules can change."""

    direction: int = field(kw_only=True)
    """1 while turns go to the left, as they usually do, and -1 while they go to the right."""
    skips: Seats = field(kw_only=True)
    """A seat for each turn that is going to be missed."""
    owed: Owed | None = field(kw_only=True)
    """The gift or the discard that a house rule asks for now, if any."""


def rulebook_of(view: View) -> Any:
    """Return the rules in force, for bots and coaches to question as much as they like."""
    rules: Rulebook = view._engine.for_trials().rules
    return rules


@singledispatch
def sample_game(view: View, rng: random.Random) -> Any:
    """`View.sample`. A game's `setup/sample.py` registers its own, since a view cannot import its game."""
    raise InputError("This game cannot deal a sample.")


@singledispatch
def picture(view: View, is_asked: bool = False) -> str | None:
    """A still picture of a view as SVG, or None for a game that has none.

    If a question `is_asked` about it, it leaves out whatever the rules work out, such as sums and turns.
    A game's `display/picture.py` registers its own, so that a view need not import what draws it.
    """
    return None
