"""The decisions of Fuji Flush. Each is a hook that a rule change can adjust."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from fujiwidgets.engine.hooks import HouseRule, Rule, Rulebook, WholeNumber
from fujiwidgets.engine.house_rules import yes_or_no
from fujiwidgets.engine.seats import AFTER, Seat, Seats, around, read_seat
from fujiwidgets.games.flush.model.state import Card, TableCards
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError


def _check_seats(answer: object, players: int) -> Seats:
    listed = values.one_or_more(answer, "Its answer", 100)
    return tuple(read_seat(seat, players, "Each seat in its answer") for seat in listed)


def _check_seats_with_cards(answer: object, table: TableCards, seat: Seat) -> Seats:
    seats = _check_seats(answer, len(table))
    if bare := [other for other in seats if not table[other]]:
        raise InputError(f"Seat {bare[0]} has no card on the table, which is {table}.")
    return tuple(other for other in around(seat, len(table)) if other in seats)


def _check_pushed(answer: object, table: TableCards, turn: Seat) -> Seats:
    seats = _check_seats_with_cards(answer, table, turn)
    if table[turn] and turn not in seats:
        raise InputError(f"Its answer must include seat {turn}, whose card has to make way for the next.")
    return seats


class FlushRules(Rulebook):
    """The hooks of Fuji Flush, with their usual answers."""

    hooks = ("group", "worth", "wins_tie", "flushed", "pushed", "drawers", "winners")
    public_hooks: ClassVar = {
        "worth": WholeNumber(0, 9999),
        "flushed": _check_seats_with_cards,
        "pushed": _check_pushed,
        "allows": yes_or_no,
    }
    lookalike_hooks: ClassVar = {"worth": ("die", "symbol")}

    def __init__(self, changes: Iterable[Rule | HouseRule] = ()) -> None:
        super().__init__(changes)
        self.ends_as_usual = not self.adjusts("pushed", "drawers", "winners")
        """Whether a turn can be left to begin in silence when its player has no card on the table."""
        self.flushes_alone = self.adjusts("flushed")
        """Whether `flushed` must be asked even about a card that is alone on the table."""

    def group(self, table: TableCards, seat: Seat) -> Seats:
        """Seats whose cards show the same number as this one, in turn order from it."""
        card = table[seat]
        members: Seats = (seat,)
        if table.count(card) > 1:
            for other in AFTER[len(table)][seat]:
                if table[other] == card:
                    members += (other,)
        return members

    def worth(self, table: TableCards, seat: Seat) -> int:
        """A card is worth the sum of all the cards that show its number."""
        return table[seat] * table.count(table[seat])

    def wins_tie(self, table: TableCards, seat: Seat, other: Seat) -> bool:
        """Whether the card just played flushes another that is worth the same."""
        return False

    def flushed(self, table: TableCards, seat: Seat) -> Seats:
        """Seats whose cards are worth less than the one just played. A tie stays."""
        strength = self.worth(table, seat)
        beaten: Seats = ()
        for other in AFTER[len(table)][seat]:
            if table[other]:
                worth = self.worth(table, other)
                if worth < strength or (worth == strength and self.wins_tie(table, seat, other)):
                    beaten += (other,)
        return beaten

    def pushed(self, table: TableCards, turn: Seat) -> Seats:
        """The seats whose cards go through as a turn begins: that player's card, and its group."""
        return self.group(table, turn) if table[turn] else ()

    def drawers(self, flushed: Seats, pushed: Seats) -> Seats:
        """The seats that draw a card: those that were flushed, and not those that pushed through."""
        return flushed

    def winners(self, hands: Sequence[Sequence[Card]], table: TableCards, turn: Seat) -> Seats:
        """Seats with no card in hand and none in front of them, whoever's turn it is."""
        if all(hands):
            return ()
        return tuple([seat for seat, hand in enumerate(hands) if not hand and not table[seat]])
