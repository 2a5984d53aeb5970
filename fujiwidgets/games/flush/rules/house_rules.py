"""The built-in house rules, and the words of a recipe. Players read each rule's docstring."""

from collections.abc import Mapping
from typing import Any, ClassVar

from fujiwidgets.engine.effects.recipes import Condition, Recipe, Trigger
from fujiwidgets.engine.effects.wording import CARD_STANDINGS
from fujiwidgets.engine.hooks import Rule
from fujiwidgets.engine.house_rules import built_in
from fujiwidgets.engine.seats import Seat, Seats, around
from fujiwidgets.engine.speech import either
from fujiwidgets.games.flush.model.state import HIGHEST_CARD, TableCards
from fujiwidgets.games.flush.rules.effects import ReactiveTurn
from fujiwidgets.games.flush.text import wording
from fujiwidgets.inputs import values


class TiesFlush(Rule):
    """A tie between different numbers flushes too. So an 8 flushes two 4s."""

    def wins_tie(self, usual: bool, table: TableCards, seat: Seat, other: Seat) -> bool:
        return table[seat] != table[other]


class TotalsFlush(Rule):
    """A card also flushes any other number whose cards add up to the same total."""

    def flushed(self, usual: Seats, table: TableCards, seat: Seat) -> Seats:
        def ties(card: int) -> bool:
            return card != table[seat] and card * table.count(card) == table[seat] * table.count(table[seat])

        return tuple(other for other in around(seat, len(table)) if other in usual or ties(table[other]))


class NoJoining(Rule):
    """Equal cards do not join forces."""

    def group(self, usual: Seats, table: TableCards, seat: Seat) -> Seats:
        return (seat,)

    def worth(self, usual: int, table: TableCards, seat: Seat) -> int:
        return table[seat]


HOUSE_RULES = {
    name: built_in(name, wording.HOUSE_RULES[name], rule)
    for name, rule in (("ties_flush", TiesFlush()), ("no_joining", NoJoining()))
}
VERSION_1_TIES = built_in("ties_flush", wording.HOUSE_RULES["ties_flush"], TotalsFlush())
"""What `ties_flush` means in a record of version 1. It differs only beside a rule that changes `worth`."""


class FlushRecipe(Recipe):
    triggers: ClassVar = {kind: Trigger(kind, *words) for kind, words in wording.TRIGGERS.items()}
    conditions: ClassVar = {
        "card": Condition(
            wording.CARD_CONDITION,
            {str(card): str(card) for card in range(2, 21)},
            lambda card: values.whole(card, "A card", 1, HIGHEST_CARD),
            lambda event, cards: event.card in cards,
        )
    }
    effects = ReactiveTurn.effects
    places = CARD_STANDINGS

    def _cards(self, wanted: Mapping[str, tuple[Any, ...]]) -> str:
        first, *others = wanted["card"]
        return either((wording.a(first), *others))
