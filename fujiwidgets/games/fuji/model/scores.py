"""The totals that are compared when a player tries to move."""

from typing import NamedTuple

from fujiwidgets.engine.seats import Seat
from fujiwidgets.games.fuji.model.terrain import Location
from fujiwidgets.odds.faces import Dice


class Score(NamedTuple):
    """One player's dice on a symbol: what each adds, any bonus, and the total."""

    seat: Seat | None
    """None for the neutral dice."""
    dice: Dice
    worths: tuple[int, ...]
    bonus: int
    total: int


class DiceComparison(NamedTuple):
    """A player's score on their destination, beside their neighbours' scores on the same symbol."""

    destination: Location
    symbol: str
    own: Score
    rivals: tuple[Score, ...]
    to_beat: int
    succeeds: bool

    @property
    def lead(self) -> int:
        """The player's total less the total to beat."""
        return self.own.total - self.to_beat
