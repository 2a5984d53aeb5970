"""What one seat knows in Fuji Flush."""

from dataclasses import dataclass

from fujiwidgets.engine.seats import Seats
from fujiwidgets.engine.views import CardGameView
from fujiwidgets.games.flush.model.state import Card, Cards, Counts


@dataclass(frozen=True, slots=True, repr=False)
class FlushView(CardGameView):
    """All that one seat may know of a game of Fuji Flush."""

    hand: Cards
    hand_sizes: tuple[int, ...]
    table: tuple[Card | None, ...]
    worths: tuple[int, ...]
    """What each seat's card is worth, or 0 where there is none."""
    groups: tuple[Seats, ...]
    draw_size: int
    # A set position's discards are the rest of the deck, which would give away the other hands.
    discard_size: int
    deck: Counts

    def __repr__(self) -> str:
        return f"FlushView(seat={self.seat}, hand={self.hand}, table={self.table})"
