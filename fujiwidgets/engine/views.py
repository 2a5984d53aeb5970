"""`View`: all that one seat may know of a game."""

from dataclasses import dataclass
from functools import singledispatch

from fujiwidgets.engine.events import Events, PlainValue, plain_fields
from fujiwidgets.engine.seats import Seat, Seats


@dataclass(frozen=True, slots=True, repr=False)
class View:
    """All that one seat may know. `seat` is None for an onlooker, who holds no secrets."""

    seat: Seat | None
    players: int
    to_move: Seat | None
    winners: Seats
    events: Events

    def to_dict(self) -> dict[str, PlainValue]:
        """Return the view as plain JSON values."""
        return plain_fields(self)

    def _repr_svg_(self) -> str | None:
        return picture(self)


@singledispatch
def picture(view: View) -> str | None:
    """A still picture of a view as SVG, or None for a game that has none.

    A game's `display/picture.py` registers its own, so that a view need not import what draws it.
    """
    return None
