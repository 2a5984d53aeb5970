"""What one seat knows in Dai Fugō."""

from dataclasses import dataclass

from fujiwidgets.engine.seats import Seat, Seats
from fujiwidgets.engine.views import CardGameView
from fujiwidgets.games.daifugo.model.moves import Move
from fujiwidgets.games.daifugo.model.state import Exits, Trick

SeenGift = tuple[Seat, Seat, int, tuple[str, ...] | None]
"""The giver, the taker, the count, and the cards: None if hidden, and empty while they are owed."""


@dataclass(frozen=True, slots=True, repr=False)
class DaifugoView(CardGameView):
    """All that one seat may know of a match of Dai Fugō."""

    hand: tuple[str, ...]
    hand_sizes: tuple[int, ...]
    phase: str
    """One of exchange and play, or give or discard while a house rule asks for that."""
    trick: tuple[tuple[Seat, Move], ...]
    passed: Seats
    """The seats that have no turn unless the trick changes."""
    to_answer: Seats
    """The seats that must pass for the trick to end."""
    reversed: bool
    lock: str
    """The suits that the trick is locked to, or ""."""
    out: Seats
    """Who has finished cleanly, in order."""
    disgraced: Seats
    """Who has left the deal by a foul or a fall."""
    gifts: tuple[SeenGift, ...]
    deal: int
    deals: int | None
    ranking: Seats
    titles: tuple[str | None, ...]
    """The name of each seat's title from the last deal, or None."""
    sheet: tuple[tuple[int, ...], ...]
    """Each finished deal's points, by seat."""
    scores: tuple[int, ...]
    _trick: Trick
    _exits: Exits
    _exchange: tuple[int, int]

    def __repr__(self) -> str:
        return f"DaifugoView(seat={self.seat}, hand={' '.join(self.hand)!r}, trick={self.trick})"
