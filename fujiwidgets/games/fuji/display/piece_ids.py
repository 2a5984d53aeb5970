"""The ids by which a lesson picks or lights up dice and locations. They follow the seats' ids."""

from fujiwidgets.engine.seats import NAMES
from fujiwidgets.games.fuji.model.terrain import Location, coordinates, location
from fujiwidgets.games.fuji.setup.map_reader import LARGEST

FIRST_DIE = len(NAMES)
_FIRST_PLACE = 100


def place_id(at: Location) -> int:
    """Return a location's id."""
    row, column = coordinates(at)
    return _FIRST_PLACE + row * LARGEST + column


def place_of(piece: int) -> Location:
    """Return the location with this id."""
    return location(*divmod(piece - _FIRST_PLACE, LARGEST))
