"""Seats, their order and their names."""

from functools import cache

from fujiwidgets.core.values import whole

Seat = int
Seats = tuple[Seat, ...]

# In alphabetical order, so that a name tells its seat.
NAMES = ("Aki", "Ben", "Chie", "Dan", "Emi", "Finn", "Gina", "Hiro")


@cache
def around(first: Seat, players: int) -> Seats:
    """Every seat in turn order, starting with `first`."""
    return tuple((first + step) % players for step in range(players))


def read_seat(value: object, players: int, what: str = "A seat") -> Seat:
    return whole(value, what, 0, players - 1)
