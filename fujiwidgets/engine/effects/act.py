"""`Act`: what a rule's `after` method can look at, remember and do."""

import copy
from collections.abc import Iterable, Mapping
from typing import Any, Protocol

from fujiwidgets.engine.chance import Chance
from fujiwidgets.engine.effects.state import MOST_COUNT, WHO, Effect, Memory, Who
from fujiwidgets.engine.seats import Seat, read_seat
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError


class MoveInProgress(Protocol):
    """What an `Act` or a recipe needs of the move that is being worked out."""

    @property
    def effects(self) -> tuple[str, ...]: ...
    @property
    def players(self) -> int: ...
    @property
    def memories(self) -> Mapping[str, Memory]: ...
    def remember(self, rule: str, memory: Memory) -> None: ...
    def onlooker_view(self) -> Any: ...
    def chance_for_a_rule(self) -> Chance: ...
    def is_placed(self, seat: Seat, places: Iterable[object]) -> bool: ...
    def subject(self, event: Any) -> Any: ...


class Act:
    """What a rule can do after an event. Effects happen in order, once every rule has heard the event.

    Where a method takes `seat`, that is by default the event's own. It may also be one of the words
    "player", "next", "others", "everyone", "first" and "last".
    """

    __slots__ = ("_asked", "_memory", "_move", "_player", "_rng", "_rule", "_view")

    def __init__(self, move: MoveInProgress, rule: str, player: Seat | None) -> None:
        self._move, self._rule, self._player = move, rule, player
        self._asked: list[Effect] = []
        self._memory: Memory | None = None
        self._rng: Chance | None = None
        self._view: Any = None

    @property
    def view(self) -> Any:
        """What an onlooker knows now."""
        self._view = self._view or self._move.onlooker_view()
        return self._view

    @property
    def memory(self) -> Memory:
        """This rule's own dictionary. It lasts the whole game, and undo takes it back too."""
        if self._memory is None:
            kept = self._move.memories.get(self._rule, {})
            is_flat = all(value is None or type(value) in (int, bool, str) for value in kept.values())
            self._memory = kept.copy() if is_flat else copy.deepcopy(kept)
        return self._memory

    @property
    def rng(self) -> Chance:
        """A `random.Random` that the game's seed fixes, so that a saved game replays."""
        self._rng = self._rng or self._move.chance_for_a_rule()
        return self._rng

    def standing(self, seat: Seat | None = None) -> tuple[str, ...]:
        """Which of "first" and "last" a seat is, ties included. It may be both, or neither."""
        seat = self._seat(seat)
        return tuple(place for place in ("first", "last") if self._move.is_placed(seat, [place]))

    def skip(self, seat: Who | None = None, count: int = 1) -> None:
        """Skip the next `count` players, or make a named seat miss that many turns."""
        self._ask("skip", "next" if seat is None else seat, count)

    def reverse(self, seat: Seat | None = None) -> None:
        """Reverse the direction of play."""
        self._ask_of_the_table("reverse", seat)

    def give(self, seat: Seat | None = None, count: int = 1, *, to: Who = "next") -> None:
        """Make a seat choose cards to give away. `to` is counted from that seat."""
        self._offered("give")
        self._asked.append(Effect(self._rule, "give", self._seat(seat), self._who(to), _count(count)))

    def discard(self, seat: Who | None = None, count: int = 1) -> None:
        """Make a seat choose cards to discard."""
        self._ask("discard", seat, count)

    def draw(self, seat: Who | None = None, count: int = 1) -> None:
        """Make a seat draw cards."""
        self._ask("draw", seat, count)

    def cut(self, seat: Seat | None = None) -> None:
        """End the trick."""
        self._ask_of_the_table("cut", seat)

    def revolution(self, seat: Seat | None = None) -> None:
        """Turn the ranks upside down, or back again."""
        self._ask_of_the_table("revolution", seat)

    def stamina(self, seat: Who | None = None, count: int = 1) -> None:
        """Add to a seat's stamina. A negative count takes some away."""
        self._ask("stamina", seat, count, least=-MOST_COUNT)

    def reroll(self, seat: Who | None = None, count: int = 1) -> None:
        """Give a seat more rerolls, the next time that rerolls are given out."""
        self._ask("reroll", seat, count)

    def card(self, seat: Who | None = None, count: int = 1) -> None:
        """Give a seat equipment cards, to use from the next round."""
        self._ask("card", seat, count)

    def erupt(self, count: int = 1) -> None:
        """Spread the lava."""
        self._ask_of_the_table("erupt", None, count)

    def _ask(self, then: str, seat: Who | None, count: int, least: int = 0) -> None:
        self._offered(then)
        who = self._who("player" if seat is None else seat)
        player = self._seat(None) if who in ("player", "next", "others") else self._player
        self._asked.append(Effect(self._rule, then, player, who, _count(count, least)))

    def _ask_of_the_table(self, then: str, seat: Seat | None, count: int = 1) -> None:
        self._offered(then)
        player = self._player if seat is None else self._seat(seat)
        self._asked.append(Effect(self._rule, then, player, None, _count(count)))

    def _offered(self, then: str) -> None:
        if then not in self._move.effects:
            raise InputError(f"This game has no act.{then}. It has {', '.join(self._move.effects)}.")

    def _who(self, who: object) -> Who:
        return values.one_of(who, "player", WHO) if isinstance(who, str) else self._seat(who)

    def _seat(self, seat: object) -> Seat:
        if seat is not None:
            return read_seat(seat, self._move.players)
        if self._player is None:
            raise InputError("This event belongs to no player, so name a seat.")
        return self._player


def _count(count: object, least: int = 0) -> int:
    return values.whole(count, "The count", least, MOST_COUNT)
