"""Sample worlds: deals of the unseen cards that fit what one seat has seen of a game of Fuji Flush."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from fujiwidgets.games.flush.bots.simple import STRONG_CARD, simple_choice
from fujiwidgets.games.flush.model.state import NO_CARD, Card
from fujiwidgets.games.flush.model.view import FlushView
from fujiwidgets.games.flush.rules.events import Drew, Flushed, Played, Pushed
from fujiwidgets.games.flush.rules.tracking import track

# A `simple` bot joins two or three times as often as a `random` one, and plays a middling card half as often.
_MIDDLING = range(4, STRONG_CARD)


class World(NamedTuple):
    """One guess at every hand and the draw pile."""

    hands: list[list[Card]]
    pile: list[Card]
    random_picks: list[float]
    """For each turn, a number from 0 up to 1 that picks the card of a rival who plays at random."""


@dataclass
class Rival:
    """What a seat's plays so far suggest about how it plays and what it holds."""

    evidence: int = 0
    """How many joins it has made, less how many middling cards it has played alone."""
    fresh: int = 0
    """Cards drawn since the last play."""
    last: tuple[Card, tuple[Card, ...]] | None = None
    """The last card played, and the table that it met."""

    @property
    def is_sensible(self) -> bool:
        """Whether it seems to play like the `simple` bot, and not at random."""
        return self.evidence >= 0

    def played(self, card: Card, table: list[Card]) -> None:
        """Take note of a play."""
        self.evidence += 1 if card in table else -(card in _MIDDLING)
        self.last, self.fresh = (card, tuple(table)), 0

    def would_have_played(self, card: Card) -> bool:
        """Whether it would have preferred this card to its last play, and so is unlikely to hold it."""
        if not self.last or not self.is_sensible:
            return False
        played, table = self.last
        return simple_choice((played, card), table) != played


def read_rivals(view: FlushView) -> list[Rival]:
    """Return what the events show about each seat."""
    rivals, table = [Rival() for _ in range(view.players)], [NO_CARD] * view.players
    for event in view.events:
        if isinstance(event, Played):
            rivals[event.seat].played(event.card, table)
            table[event.seat] = event.card
        elif isinstance(event, Flushed | Pushed):
            table[event.seat] = NO_CARD
        elif isinstance(event, Drew):
            rivals[event.seat].fresh += 1
    return rivals


def sample_worlds(
    view: FlushView, rivals: list[Rival], turns: int, random: Callable[[], float]
) -> Iterator[World]:
    """Yield random worlds without end, each with enough cards and picks for this many turns."""
    known = track(view)
    hidden, gone = known.unseen, [*known.discards, *view.hand]
    unlikely = [{card for card, _ in view.deck if rival.would_have_played(card)} for rival in rivals]
    others = [seat for seat in range(view.players) if seat != view.seat]
    while True:
        cards = sorted(hidden, key=lambda card: random())
        hands = [[*view.hand]] * view.players
        for seat in others:
            size = view.hand_sizes[seat]
            hands[seat] = _take(cards, size - min(size, rivals[seat].fresh), unlikely[seat])
            hands[seat] += _take(cards, size - len(hands[seat]), set())
        # Shuffled again, since the cards that were passed over have gathered at the top.
        pile = sorted(cards, key=lambda card: random()) if any(unlikely) else cards
        while len(pile) < turns + view.players:
            pile = pile + sorted(gone, key=lambda card: random())
        yield World(hands, pile, [random() for _ in range(turns)])


def _take(cards: list[Card], count: int, unlikely: set[Card]) -> list[Card]:
    """Remove and return `count` cards, taking unlikely ones only if there are no others."""
    taken = [card for card in cards if card not in unlikely][:count] if unlikely else []
    for card in taken:
        cards.remove(card)
    while len(taken) < count:
        taken.append(cards.pop())
    return taken
