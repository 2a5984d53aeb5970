"""What a game's batch kernel is."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from fujiwidgets.inputs.values import Json

WINNERS, DECISIONS, FIRST = "winners", "decisions", "first"
"""The columns beside one for each kind of event. A game's winners are a bit a seat."""

Kernel = Callable[[Any, list[tuple[Any, Any]] | None], Mapping[str, Any]]
"""Plays a game for each of an array of seeds, and gives an array for each column.

Into a list, if it gets one, it puts each step's games and their moves. A game that has not ended within a
record's limit has no winners.
"""


@dataclass(frozen=True, slots=True)
class LabQuestion:
    """A question for the lab: two versions of a game, and the figure to watch."""

    question: str
    labels: tuple[str, str]
    watch: str
    after: Json
    before: Json = field(default_factory=dict)
    """The second version has these options too, where it does not change them."""
