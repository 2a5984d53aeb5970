"""Setting up a position in a card game, by placing cards in hands."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from fujiwidgets.engine.seats import NAMES, Seat
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.spec.editing import Pieces, Placement, Position

if TYPE_CHECKING:
    from fujiwidgets.spec.wire import CardLayout

Hand = list[str]

_EMPTY_HAND = "Give {name} at least one card."
_NONE_LEFT = "The deck has no more of that card."
_TOO_MANY = "The deck does not have all of these cards: {cards}. Take some away."


class Hands(Pieces, ABC):
    """Its verbs are `add` and `take`. The seat after the last stands for the draw pile."""

    @abstractmethod
    def deck(self, position: Position) -> Mapping[str, int]:
        """Return how many there are of each card, lowest first."""

    @abstractmethod
    def read_cards(self, written: object) -> Hand:
        """Read a hand as a lesson has it, or raise InputError."""

    @abstractmethod
    def write_cards(self, hand: Hand) -> object: ...

    @abstractmethod
    def dealt(self, position: Position) -> tuple[list[Hand], Seat]:
        """Return the hands that chance deals, and the seat that would have to become seat 0."""

    def pile(self, position: Position) -> Hand | None:
        return None

    def ranking(self, position: Position) -> Sequence[int] | None:
        return None

    def is_dealt(self, position: Position) -> bool:
        return "hands" not in position.options

    def hands(self, position: Position) -> list[Hand]:
        if self.is_dealt(position):
            with suppress(InputError):
                return self.dealt(position)[0]
        written = position.options.get("hands")
        return [*map(self.readable, written[: len(NAMES)])] if isinstance(written, list) else []

    def readable(self, written: object) -> Hand:
        try:
            return self.read_cards(written)
        except InputError:
            return []

    def players(self, position: Position) -> int | None:
        return len(self.hands(position)) or None

    def layout(self, position: Position) -> "CardLayout":
        return {
            "hands": self.hands(position),
            "pile": self.pile(position),
            "spare": [{"card": card, "left": max(0, left)} for card, left in self._spare(position).items()],
            "ranking": self.ranking(position),
            "isDealt": self.is_dealt(position),
        }

    def place(self, position: Position, placement: Placement) -> Json:
        hands, pile, card = self.hands(position), self.pile(position), placement.value
        rows = hands if pile is None else [*hands, pile]
        if self.is_dealt(position) or placement.seat not in range(len(rows)):
            return {}
        row = rows[placement.seat]
        if placement.verb == "add":
            if self._spare(position)[card] <= 0:
                raise InputError(_NONE_LEFT)
            row.append(card)
        elif placement.verb == "clear":
            row.clear()
        elif placement.verb == "take" and card in row:
            places = [place for place, held in enumerate(row) if held == card]
            del row[next((place for place in places if str(place) == placement.at), places[0])]
        if row is pile:
            return {"draw": self.write_cards(row) or None}
        order = {name: place for place, name in enumerate(self.deck(position))}
        written = [*position.options["hands"]]
        written[placement.seat] = self.write_cards(sorted(row, key=lambda name: order.get(name, len(order))))
        return {"hands": written}

    def choose(self, position: Position, name: str, value: object) -> Json:
        if name != "players" or self.is_dealt(position) or not isinstance(value, int):
            return {name: value}
        # A new player starts with a low card, so that the position stays playable.
        spare = ([card] for card in self._spare(position).elements())
        hands = self.hands(position)[:value]
        hands += [next(spare, []) for _ in range(value - len(hands))]
        return {"hands": [*map(self.write_cards, hands)], "players": None}

    def problems(self, position: Position) -> list[str]:
        hands = self.hands(position)
        found = [_EMPTY_HAND.format(name=NAMES[seat]) for seat, hand in enumerate(hands) if not hand]
        if lacking := [card for card, left in self._spare(position).items() if left < 0]:
            found.append(_TOO_MANY.format(cards=", ".join(lacking)))
        return found

    def take_over(self, position: Position, is_played: bool) -> tuple[Json, Seat]:
        hands, first = self.dealt(position)
        return {"hands": [*map(self.write_cards, hands[first:] + hands[:first])], "players": None}, first

    def deal(self, position: Position) -> Json:
        return {"hands": None, "players": self.players(position)}

    def _spare(self, position: Position) -> Counter[str]:
        spare = Counter(self.deck(position))
        spare.subtract(card for hand in (*self.hands(position), self.pile(position) or []) for card in hand)
        return spare
