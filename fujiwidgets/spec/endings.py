"""What a game says to a player when it is over: what went well, and one thing to try next."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Suggestion:
    """One thing to try next."""

    text: str
    lesson: str = ""
    """The address of the lesson that teaches it."""
    choices: Mapping[str, str] = field(default_factory=dict)
    """The set-up's choices for another game, where they differ from this one's."""


@dataclass(frozen=True, slots=True)
class Debrief:
    went_well: tuple[str, ...]
    """Sentences, with the best first. Each is true of this game."""
    try_next: Suggestion | None = None
    headline: str = ""
    """In place of the usual one, which names the winners."""
