"""The moves of Fuji Flush: a card to play, or the cards that a house rule makes a player shed."""

from dataclasses import dataclass
from functools import lru_cache, total_ordering
from itertools import combinations

from fujiwidgets.engine.effects.state import ShedVerb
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


_shed = lru_cache(maxsize=8192)(Shed)


def sheds(verb: ShedVerb, hand: bytes, count: int) -> list[Shed]:
    """Return each distinct way to give or discard `count` cards from a hand."""
    return [_shed(verb, cards) for cards in dict.fromkeys(combinations(sorted(hand), count))]
