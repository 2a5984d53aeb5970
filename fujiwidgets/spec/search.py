"""The general search. It plays samples of a view on the real engine, so it follows any rule."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import Any, Generic, NamedTuple

from fujiwidgets.engine.chance import Chance
from fujiwidgets.engine.effects.events import EffectEvent, RuleFired
from fujiwidgets.engine.events import Event, Events
from fujiwidgets.engine.game import history_of
from fujiwidgets.engine.history import History
from fujiwidgets.engine.interface import M, S, V
from fujiwidgets.engine.seats import Seat
from fujiwidgets.engine.views import View, rulebook_of
from fujiwidgets.spec.coaching import WIN_SCORE, Estimate, estimate_by_playouts

ENGINE_MOVES = 14_000
"""About how many moves one search makes. It counts moves and not time, so that it always answers alike."""
BRIEF_ENGINE_MOVES = 1000
"""The same, for a search that is repeated over hundreds of games."""
LONGEST_PLAYOUT = 300

_COST_OF_AFTER, _COST_OF_ALLOWS = 1.5, 2.5
"""What those hooks add to a move, as a multiple of its usual time."""
_MOST_PLAYOUTS = 3000
_PILOTS = 6
_ROUNDS_IF_ENDLESS = 3
_SAMPLES_FOR_A_REASON = 8

Random = Callable[[], float]
_World = tuple[History[Any, Any, Any], int]
"""A sampled game, and the seed of the choices in its playouts."""


class EngineSearch(Generic[S, M, V]):
    """One seat's search of one position. A game's subclass says how playouts choose, and how they end."""

    def __init__(self, view: V, brief: bool = False) -> None:
        assert view.seat is not None, "an onlooker makes no moves"
        self.view, self.seat, self.rules = view, view.seat, rulebook_of(view)
        self._is_brief, self._horizon, self._moves_made, self._cut_short = brief, LONGEST_PLAYOUT, 0, 0

    def choose(self, history: History[S, M, V], seat: Seat, random: Random) -> M:
        """Pick a legal move in a playout, quickly. It may look at that seat's hand and no other."""
        raise NotImplementedError

    def settles(self, event: Event) -> bool | None:
        """Whether an event means that the seat has reached its aim, or None if that is still open."""
        raise NotImplementedError

    def cards_left(self, state: S) -> Sequence[int]:
        """Each seat's cards, by which a playout that is cut short is scored."""
        raise NotImplementedError

    def best(self, moves: Sequence[M], rng: Chance) -> M:
        """Return the move to make. The first is a rule of thumb's, and stands unless another does better."""
        top, *others = self.weigh(moves, rng, 1, None)
        usual = next((other for other in others if other.move == moves[0]), top)
        return top.move if top.chance - usual.chance > usual.margin / 4 else usual.move

    def weigh(self, moves: Sequence[M], rng: Chance, finalists: int, keep: M | None) -> list[Estimate[M]]:
        """Estimate each move's chance, best first."""
        worlds = self._worlds(random.Random(rng.getrandbits(64)))
        pilots = [*islice(worlds, _PILOTS)]
        for number, world in enumerate(pilots):
            self._play_out(world, moves[number % len(moves)])
        length, is_endless = self._moves_made / _PILOTS, self._cut_short > _PILOTS / 2
        if is_endless:
            length = self._horizon = _ROUNDS_IF_ENDLESS * self.view.players
        cost = 1 + _COST_OF_AFTER * bool(self.rules.listeners) + _COST_OF_ALLOWS * self.rules.forbids
        # A brief search compares designs, so it must not think less under a rule that costs more.
        allowed = BRIEF_ENGINE_MOVES if self._is_brief else ENGINE_MOVES / cost
        # Dealing a world takes as long as a few moves do.
        effort = min(_MOST_PLAYOUTS, round(allowed / (length + 6)))
        found = estimate_by_playouts(moves, chain(pilots, worlds), self._play_out, effort, finalists, keep)
        return [replace(estimate, is_a_chance=not is_endless) for estimate in found]

    def _worlds(self, rng: random.Random) -> Iterator[_World]:
        while True:
            yield history_of(self.view.sample(rng)), rng.getrandbits(32)

    def _play_out(self, world: _World, move: M) -> int:
        history, seed = world
        history.rewind(0)
        seat, pick, settles = self.seat, random.Random(seed).random, self.settles
        for _ in range(self._horizon):
            self._moves_made += 1
            for event in history.advance(seat, move):
                if (result := settles(event)) is not None:
                    return WIN_SCORE * result
            state = history.states[-1]
            if not state.waiting:
                return 0
            move = self.choose(history, seat := state.waiting[0], pick)
        self._cut_short += 1
        odds = [1 / cards**2 if cards else 0 for cards in self.cards_left(history.state)]
        return round(WIN_SCORE * odds[self.seat] / sum(odds))


class Outcome(NamedTuple):
    """What a move surely causes, whatever the hidden cards are."""

    events: Events
    view: Any
    """The mover's view after it, in one sample."""

    @property
    def effects(self) -> list[str]:
        """The sentences of what house rules make happen."""
        told = (
            event.tell(self.view.seat) for event in self.events if isinstance(event, RuleFired | EffectEvent)
        )
        return [*dict.fromkeys(told)]


def outcome_of(view: View, move: object) -> Outcome:
    """Make a move in a few samples, and keep the events that they all share."""
    assert view.seat is not None, "an onlooker makes no moves"
    rng, seen = random.Random(0), []
    # Only a rule with `after` can leave to chance what the reasons speak of.
    for _ in range(_SAMPLES_FOR_A_REASON if rulebook_of(view).listeners else 1):
        history = history_of(view.sample(rng))
        history.advance(view.seat, move)
        # Somebody who owes every card that they hold has no choice, so that is part of the outcome.
        while (owed := history.state.house.owed) and owed.cards == history.view(None).hand_sizes[owed.seat]:
            history.advance(owed.seat, history.legal_moves(owed.seat)[0])
        seen.append([event.seen_by(view.seat) for event in history.events_since(0)])
    sure = tuple(event for event in seen[0] if all(event in events for events in seen))
    return Outcome(sure, history.view(view.seat))
