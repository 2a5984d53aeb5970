"""What a designer measures: one number for each game that bots have played."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import dropwhile
from math import inf
from typing import Any

from fujiwidgets.engine.events import Event
from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.engine.history import History
from fujiwidgets.engine.playouts import Playout

Standings = Sequence[int]
"""For each seat, the cards that it still has, or in Fuji its stamina."""


class PlayedGame:
    """A game that bots have finished, with what several measures need worked out once."""

    def __init__(self, game: AnyGame, number: int, standings_in: Callable[[Any], Standings] | None) -> None:
        self.game, self.number, self._standings_in = game, number, standings_in
        history = self.history
        self.first = next(iter(history.states[0].waiting), None)
        self.state, self.moves = history.state, [*game.moves]

    @property
    def history(self) -> History[Any, Any, Any]:
        return history_of(self.game)

    def events(self) -> Iterable[Event]:
        return self.history.events()

    @cached_property
    def standings(self) -> list[Standings]:
        """The standings at the start, and after each move."""
        assert self._standings_in, "a game that offers such measures says what its standings are"
        return [*map(self._standings_in, self.history.states)]

    @cached_property
    def real_choices(self) -> int:
        """How many moves were made with more than one legal move."""
        again, count = self.history.copy(), 0
        again.rewind(0)
        for ply, state in zip(self.history.plies, self.history.states[1:], strict=True):
            count += len(again.legal_moves(ply[0])) > 1
            again.plies.append(ply)
            again.states.append(state)
        return count


class PlayedOut(PlayedGame):
    """The same, from a `Playout`. The `Game` is played again only if a measure asks for it."""

    def __init__(self, playout: Playout[Any, Any], number: int, start: Callable[[int], AnyGame]) -> None:
        self.number, self._start, self._events = number, start, playout.events
        self.first, self.state, self.moves = playout.first, playout.state, playout.moves
        self.standings, self.real_choices = playout.standings, playout.choices

    @cached_property
    def game(self) -> AnyGame:  # type: ignore[override]
        game = self._start(self.number)
        for move in self.moves:
            game.play(move)
        return game

    def events(self) -> Iterable[Event]:
        return self._events


@dataclass(frozen=True, slots=True)
class Measure:
    """One number a game, and the words for it."""

    name: str
    """Its key among a run's columns. Two runs' measures are compared if they have the same one."""
    of: Callable[[PlayedGame], float]
    subject: str
    """Its average, as the subject of a sentence."""
    title: str = ""
    question: str = ""
    """What a designer wants to know. A measure without one is not on the lab's screen."""
    more: str = ""
    """An aim of raising it, such as "more comebacks"."""
    less: str = ""
    is_share: bool = False
    """Whether its average is shown as a percentage."""
    is_one_seats_wins: bool = False
    """If so, what is fair depends on the number of players."""
    least: float = 0
    """The lowest value that it can have."""
    alias: str = field(default="", compare=False)
    """What a user has called it."""

    @property
    def most(self) -> float:
        return 1 if self.is_share else inf

    @property
    def shown_name(self) -> str:
        return self.alias or self.name


@dataclass(frozen=True, slots=True)
class EventCount:
    """A measure's function: how often one kind of event happened."""

    kind: str

    def __call__(self, played: PlayedGame) -> int:
        return sum(event.kind == self.kind for event in played.events())


def _length(played: PlayedGame) -> int:
    return len(played.moves)


def _choices(played: PlayedGame) -> float:
    return played.real_choices / max(1, len(played.moves))


def _lead_changes(played: PlayedGame) -> int:
    changes, leader = 0, None
    for cards in played.standings[1 : _sudden_new_deal(played)]:
        fewest = min(cards)
        if cards.count(fewest) == 1:
            changes += leader not in (None, seat := cards.index(fewest))
            leader = seat
        if not fewest:
            break
    return changes


def _sudden_new_deal(played: PlayedGame) -> int | None:
    """Return the move, from 1, that starts a second deal, if the standings may show nobody out before it.

    A move can put all but one out together. None of them then leads alone, and the hands after it are new.
    """
    kinds = dropwhile(lambda kind: kind != "out", (event.kind for event in played.events()))
    if next((kind for kind in kinds if kind in ("play", "deal")), None) != "deal":
        return None
    # Only a history tells which move an event belongs to, and a playout must be played again to get one.
    moves = enumerate(played.history.plies, start=1)
    return next(number for number, (_, _, events) in moves if any(it.kind == "deal" for it in events))


def _deficit(played: PlayedGame) -> int:
    cards = played.standings[len(played.moves) // 2]
    is_last = any(cards[seat] == max(cards) for seat in played.state.winners)
    return max(cards) - min(cards) if is_last else 0


def _comeback(played: PlayedGame) -> bool:
    return _deficit(played) > 0


def _first_wins(played: PlayedGame) -> bool:
    return played.first in played.state.winners


LENGTH = Measure(
    "length",
    _length,
    "The length of a game",
    "Length",
    "Does it drag?",
    "a longer game",
    "a shorter game",
)
CHOICES = Measure(
    "choices",
    _choices,
    "The share of moves with a choice",
    "Real choices",
    "Is there anything to decide?",
    "more real choices",
    "fewer real choices",
    is_share=True,
)
LEAD_CHANGES = Measure(
    "lead_changes",
    _lead_changes,
    "The number of lead changes in a game",
    "Lead changes",
    "Is it tense?",
    "more lead changes",
    "fewer lead changes",
)
COMEBACK = Measure(
    "comeback",
    _comeback,
    "The share of games with a comeback",
    "Comebacks",
    "Can the last player still win?",
    "more comebacks",
    "fewer comebacks",
    is_share=True,
)
FIRST_WINS = Measure(
    "first_wins",
    _first_wins,
    "The first player's share of wins",
    "Going first",
    "Is it fair?",
    "more wins for whoever starts",
    "fewer wins for whoever starts",
    is_share=True,
    is_one_seats_wins=True,
)
DEFICIT = Measure("deficit", _deficit, "The number of cards that a comeback makes up, over all games,")

RACE_MEASURES = (COMEBACK, LEAD_CHANGES, LENGTH, FIRST_WINS, CHOICES, DEFICIT)
"""For a game that is won by getting rid of one's cards."""
