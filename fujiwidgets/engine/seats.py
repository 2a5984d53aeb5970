"""Seats, their order and their names."""

from collections.abc import Sized
from functools import cache

from fujiwidgets.inputs.errors import IllegalMove, InputError
from fujiwidgets.inputs.values import whole

Seat = int
Seats = tuple[Seat, ...]

# In alphabetical order, so that a name tells its seat.
NAMES = ("Aki", "Ben", "Chie", "Dan", "Emi", "Finn", "Gina", "Hiro")


@cache
def around(first: Seat, players: int, direction: int = 1) -> Seats:
    """Return every seat in turn order, starting with `first`. A direction of -1 goes the other way."""
    return tuple((first + step * direction) % players for step in range(players))


AFTER = [[around(seat, players)[1:] for seat in range(players)] for players in range(len(NAMES) + 1)]
"""By the number of players and then a seat: the other seats, in turn order from it."""


def read_seat(value: object, players: int, what: str = "A seat") -> Seat:
    """Check that a value is a seat at this table, and return it. `what` names it in the error."""
    return whole(value, what, 0, players - 1)


def read_players(players: object, counts: range, hands: Sized | None = None) -> int:
    """Return the number of players: four, unless it is given or follows from a position's hands."""
    if players is None:
        return 4 if hands is None else len(hands)
    count = whole(players, "The number of players", counts[0], counts[-1])
    if hands is not None and count != len(hands):
        raise InputError(f"players is {count}, but there are {len(hands)} hands.")
    return count


def seat_to_move(waiting: Seats, seat: Seat | None, rule: str, final_rule: str) -> Seat:
    """Return the seat that moves.

    Raise IllegalMove, citing `rule` if it is not that seat's turn, or `final_rule` if the game is over.
    """
    if not waiting:
        raise IllegalMove("The game is over, so no more moves can be made.", final_rule)
    if seat is not None and seat not in waiting:
        raise IllegalMove(
            f"It is {NAMES[waiting[0]]}'s turn (seat {waiting[0]}), so seat {seat} cannot move.", rule
        )
    return waiting[0] if seat is None else seat
