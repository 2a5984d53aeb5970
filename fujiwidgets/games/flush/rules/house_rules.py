"""The built-in house rules. Players read each class's docstring whenever its rule changes a move."""

from fujiwidgets.engine.hooks import Rule
from fujiwidgets.engine.seats import Seat, Seats, around
from fujiwidgets.games.flush.model.state import TableCards


class TiesFlush(Rule):
    """A card also flushes any other number of equal worth."""

    def flushed(self, usual: Seats, table: TableCards, seat: Seat) -> Seats:
        def ties(card: int) -> bool:
            return card != table[seat] and card * table.count(card) == table[seat] * table.count(table[seat])

        return tuple(other for other in around(seat, len(table)) if other in usual or ties(table[other]))


class NoJoining(Rule):
    """Equal cards do not join forces."""

    def worth(self, usual: int, table: TableCards, seat: Seat) -> int:
        return table[seat]

    def pushed(self, usual: Seats, table: TableCards, turn: Seat) -> Seats:
        return usual[:1]


HOUSE_RULES: dict[str, Rule] = {"ties_flush": TiesFlush(), "no_joining": NoJoining()}
