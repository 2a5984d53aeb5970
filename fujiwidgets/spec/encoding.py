"""`Encoding`: a game's moves and views as numbers, which is what `fw.env` needs of it."""

from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Sequence
from typing import Any, Generic, NamedTuple

from fujiwidgets.engine.effects.card_turns import MOST_SKIPS
from fujiwidgets.engine.effects.state import MOST_COUNT, Owed
from fujiwidgets.engine.game import Game
from fujiwidgets.engine.interface import M, V
from fujiwidgets.engine.seats import Seat, Seats, around
from fujiwidgets.engine.views import CardGameView, View


class Feature(NamedTuple):
    """One part of an observation. Its length and its bound are the same at every moment of a game."""

    numbers: Sequence[int]
    """None of them is negative."""
    high: int = 1
    """A larger number is observed as this one."""


class Encoding(ABC, Generic[M, V]):
    """How one design's moves and views become numbers. It keeps no position, and so no secret."""

    actions: Sequence[M]
    """The move that each action stands for. Trained agents depend on the order."""

    @abstractmethod
    def read(self, move: object) -> M:
        """Return the move that a user means, whether or not it is legal now. Raise InputError."""

    @abstractmethod
    def parts(self, move: M) -> Sequence[M]:
        """Split a move into entries of `actions`. All the moves that are legal at once have as many parts."""

    @abstractmethod
    def features(self, view: V, picked: Sequence[M]) -> dict[str, Feature]:
        """Return what a seat observes, given the parts of its next move that it has picked so far."""

    @abstractmethod
    def describe(self, view: V, seat: Seat) -> list[str]:
        """Return a few short facts about a seat as the viewer knows it, for drawing the game as text."""

    def scores(self, game: Game[Any, M, V]) -> Sequence[int]:
        """Return each seat's total so far, of which a reward is the change. By default a win scores 1."""
        return [int(seat in game.winners) for seat in range(game.players)]


def seats_from_viewer(view: View) -> Seats:
    """Return every seat, from the viewer's to its left, so that one agent can learn to play at any."""
    return around(view.seat or 0, view.players)


def seat_flags(view: View, marked: Container[Seat | None]) -> Feature:
    """Return a 1 for each marked seat, and a 0 for each other."""
    return Feature([seat in marked for seat in seats_from_viewer(view)])


def by_seat(view: View, numbers: Iterable[int], high: int) -> Feature:
    """Return a number for each seat, from numbers that start at seat 0."""
    listed = [*numbers]
    return Feature([listed[seat] for seat in seats_from_viewer(view)], high)


def turn_features(view: CardGameView, owed: Owed | None) -> dict[str, Feature]:
    """Return the features that card games share: the order of play, and the cards that are owed."""
    return {
        "to_move": seat_flags(view, [view.to_move]),
        "direction": Feature([view.direction < 0]),
        "skips": by_seat(view, map(view.skips.count, range(view.players)), MOST_SKIPS),
        "owed": Feature(
            [owed.cards if owed and owed.verb == verb else 0 for verb in ("give", "discard")], MOST_COUNT
        ),
        "owed_to": seat_flags(view, [owed.to] if owed else []),
    }
