"""What a game provides for the guide of a first game: a note on each basic rule, and when to give it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from fujiwidgets.engine.events import Event
from fujiwidgets.engine.interface import V
from fujiwidgets.engine.seats import Seat


@dataclass(frozen=True, slots=True)
class Moment(Generic[V]):
    """The board just after one event. It holds only what the learner's seat may know."""

    view: V
    you: Seat
    moves: Sequence[Any]
    """The learner's legal moves, if they must choose now. Otherwise it is empty."""

    @property
    def event(self) -> Event | None:
        """What has just happened. It is None for the deal."""
        events: Sequence[Event] = self.view.events
        return events[-1] if events else None


class NoteWords(NamedTuple):
    title: str
    in_general: str
    """The rule apart from any board. It is told at the end of a game in which the note was never given."""


@dataclass(frozen=True, slots=True)
class Note(Generic[V]):
    """One thing that the guide explains, once in a game."""

    rules: tuple[str, ...]
    """The ids of the rules that it explains. A closing page links to the first."""
    words: NoteWords
    tell: Callable[[Moment[V]], str | None] = lambda moment: None
    """Returns the note in terms of what is on the board, or None if it does not matter at this moment."""
