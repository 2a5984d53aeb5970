"""The totals that are compared when a player tries to move."""

from typing import NamedTuple

from fujiwidgets.engine.seats import Seat
from fujiwidgets.games.fuji.model.terrain import Location
from fujiwidgets.odds.faces import Dice


class Score(NamedTuple):
    seat: Seat | None
    """None for the neutral dice."""
    dice: Dice
    worths: tuple[int, ...]
    bonus: int
    total: int


class DiceComparison(NamedTuple):
    destination: Location
    symbol: str
    own: Score
    rivals: tuple[Score, ...]
    to_beat: int
    succeeds: bool

    @property
    def lead(self) -> int:
        return self.own.total - self.to_beat
