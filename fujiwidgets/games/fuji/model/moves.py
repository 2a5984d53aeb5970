"""A move of Fuji, and its text."""

from dataclasses import dataclass

from fujiwidgets.engine.moves import WrittenMove
from fujiwidgets.engine.seats import NAMES, Seats
from fujiwidgets.games.fuji.model.gear import KNIFE
from fujiwidgets.games.fuji.model.terrain import Location


@dataclass(frozen=True, slots=True, repr=False, eq=False)
class Move(WrittenMove):
    """A verb, such as "go" or "reroll", and whatever it names."""

    verb: str
    words: tuple[str, ...] = ()
    """Cards, a grade, an injury or a kind of die. A pocketknife stands before the card that it acts as."""
    places: tuple[Location, ...] = ()
    """For `go`, the destination, and then the locations on the way to it if they are named."""
    dice: tuple[int, ...] = ()
    """The positions of some of the player's dice, from 1."""
    seats: Seats = ()
    face: int = 0
    """The value that the shovel turns a die to, or 0."""

    @property
    def card(self) -> str:
        """The card that is used or given. For a pocketknife, it is the card that it acts as."""
        return self.words[-1]

    def _write(self) -> str:
        places = (self.places[0], "via", *self.places[1:]) if self.verb == "go" and self.places[1:] else None
        copied = self.verb == "use" and self.words[1:]
        words = (KNIFE, "as", self.card) if copied else self.words
        things = (*self.places, *words) if self.verb == "signal" else (*words, *(places or self.places))
        target = (self.face,) if self.face else tuple(NAMES[seat] for seat in self.seats)
        joined = target and self.verb != "order" and "fire-lighter" not in self.words
        return " ".join(map(str, (self.verb, *things, *self.dice, *["to"] * bool(joined), *target)))

    def __eq__(self, other: object) -> bool:
        # Moves are many and seldom alike, so this saves writing them out.
        if type(other) is Move and (
            self.verb != other.verb or self.places != other.places or self.words != other.words
        ):
            return False
        return WrittenMove.__eq__(self, other)

    __hash__ = WrittenMove.__hash__

    def __repr__(self) -> str:
        return repr(str(self))


READY = Move("ready")
STAY = Move("stay")
REFUSE = Move("refuse")
