"""The moves of Fuji Flush: a card to play, or the cards that a house rule makes a player shed."""

from dataclasses import dataclass
from functools import total_ordering
from itertools import combinations

from fujiwidgets.engine.effects.state import Owed, ShedVerb
from fujiwidgets.engine.moves import WrittenMove
from fujiwidgets.games.flush.model.state import Card, Cards
from fujiwidgets.inputs.errors import InputError, quoted


@total_ordering
@dataclass(frozen=True, slots=True, repr=False, eq=False)
class Shed(WrittenMove):
    """A gift or a discard. It sorts by its cards, so that a bot such as `min(moves)` still works."""

    verb: ShedVerb
    cards: Cards

    def _write(self) -> str:
        return " ".join((self.verb, *map(str, self.cards)))

    def __lt__(self, other: object) -> bool:
        if not isinstance(other, Shed):
            raise InputError(
                f"'{self}' is not a card, so it cannot be compared with {quoted(other)}. "
                "A move that gives or discards has its numbers in move.cards."
            )
        return self.cards < other.cards

    def __repr__(self) -> str:
        return f"<{self}>"


Move = Card | Shed


def sheds(hand: bytes, owed: Owed) -> list[Shed]:
    """Return each distinct way to shed what is owed."""
    picks = [tuple(sorted(hand))] if owed.at_once == len(hand) else combinations(sorted(hand), owed.at_once)
    return [Shed(owed.verb, cards) for cards in dict.fromkeys(picks)]
