"""Let house rules hear a move's events, and carry out the effects that they ask for."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any, ClassVar, Generic, TypeVar

from fujiwidgets.engine.chance import Chance, Stream
from fujiwidgets.engine.effects.act import Act
from fujiwidgets.engine.effects.events import RuleFired
from fujiwidgets.engine.effects.state import PLACES, Effect, HouseState, Memory
from fujiwidgets.engine.events import Event, shared
from fujiwidgets.engine.hooks import HouseRule, Rulebook
from fujiwidgets.engine.seats import Seat, Seats, around
from fujiwidgets.inputs.errors import InputError

MOST_EFFECTS = 1000
"""How many effects can be waiting at once."""

S = TypeVar("S")

Look = Callable[[Any, list[Event]], Any]
"""Returns an onlooker's view of a state, given the events of the move so far."""

_rule_fired = shared(RuleFired)


class EffectRunner(Generic[S]):
    """The part of working out a move that every game shares. A subclass says what each effect does.

    It holds the fields of a `HouseState` as attributes, since a move may change them many times.
    """

    effects: ClassVar[tuple[str, ...]]

    events: list[Event]
    in_play: Seats
    """The seats that effects can reach."""

    def listen(self, rules: Rulebook, look: Look | None, seed: int, players: int) -> None:
        """Get ready for moves. Only a user's own rule needs `look`."""
        self.listeners, self._look, self.seed, self.players = rules.listeners_to, look, seed, players
        self._texts = rules.listener_texts
        self.in_play = around(0, players)
        self.announced: tuple[str, Seat | None] | None = None

    def load_house(self, house: HouseState) -> None:
        self.memories, self.draws, self.pending, self.direction, self.skips, self.owed = house[:6]
        self.turn, self.turn_is_over, self.cut = house[6:]

    def house_now(self) -> HouseState:
        return tuple.__new__(
            HouseState,
            (
                self.memories,
                self.draws,
                self.pending,
                self.direction,
                self.skips,
                self.owed,
                self.turn,
                self.turn_is_over,
                self.cut,
            ),
        )

    def state_now(self) -> S:
        """Return the position as it is at this moment of the move."""
        raise NotImplementedError

    def record(self, event: Event) -> None:
        """Add an event that no rule hears."""
        raise NotImplementedError

    def standings(self) -> Sequence[int]:
        """Each seat's standing. The lowest is first."""
        raise NotImplementedError

    def do(self, effect: Effect, seat: Seat) -> None:
        """Carry out an effect on one seat. For an effect on the whole table, that is its player."""
        raise NotImplementedError

    def is_held_up(self) -> bool:
        """Whether effects must wait for somebody's choice, or the game is over."""
        raise NotImplementedError

    def subject(self, event: Any) -> Any:
        """What a recipe's conditions are about."""
        return event

    def onlooker_view(self) -> Any:
        assert self._look, "a user's rule is heard only with a way to look"
        return self._look(self.state_now(), self.events)

    def chance_for_a_rule(self) -> Chance:
        self.draws += 1
        return Chance(self.seed, Stream.RULE, self.draws)

    def remember(self, rule: str, memory: Memory) -> None:
        self.memories = {**self.memories, rule: memory}

    def is_placed(self, seat: Seat, places: Iterable[object]) -> bool:
        """Whether a seat is in one of these places, "first" and "last", beside the seats in play."""
        standings = self.standings()
        own = standings[seat]
        for place in places:
            for other in self.in_play:
                if standings[other] < own if place == "first" else standings[other] > own:
                    break
            else:
                return True
        return False

    def following(self, seat: Seat) -> Seats:
        """Return the other seats in play, in the order that their turns come after a seat's."""
        return following(seat, self.players, self.direction, self.in_play)

    def hear(self, event: Event) -> None:
        """Tell each rule of an event, and note what they ask for."""
        for house_rule, after in self.listeners[event.kind]:
            if house_rule.is_own:
                self._tell(house_rule, after, event)
            elif effect := after(event, self, house_rule.id):
                self.pending += (effect,)

    def carry_out(self) -> None:
        """Carry out the waiting effects in order, until one needs a choice."""
        while self.pending and not self.is_held_up():
            effect, self.pending = self.pending[0], self.pending[1:]
            if isinstance(who := effect.who, str):
                if not (split := self.for_each_seat(effect)):
                    continue
                effect, self.pending = split[0], split[1:] + self.pending
                who = effect.who
            if not effect.count:
                continue
            if who is None:
                self.do(effect, effect.player or 0)
            elif who in self.in_play:
                self.do(effect, who)

    def for_each_seat(self, effect: Effect) -> tuple[Effect, ...]:
        """Split an effect on "others" or the like into one for each seat, in turn order."""
        if effect.who in PLACES:
            return on_each(effect, self.placed(effect.who, effect.player or 0), effect.count)
        return in_turn(effect, self.players, self.direction, self.in_play)

    def placed(self, place: object, player: Seat) -> Seats:
        """Return the seats in play that are "first" or "last", in turn order from the player."""
        seats, standings = self.following(player), self.standings()
        if player in self.in_play:
            seats = (player, *seats)
        edge = (min if place == "first" else max)(map(standings.__getitem__, seats), default=None)
        return tuple([seat for seat in seats if standings[seat] == edge])

    def announce(self, effect: Effect) -> None:
        """Read a rule out before its effect's events, unless that has just been done."""
        rule, player = effect.rule, effect.player
        if self.announced != (rule, player):
            self.announced = rule, player
            self.record(_rule_fired(player, rule, self._texts[rule]))

    def _tell(self, house_rule: HouseRule, after: Callable[[Event, Act], None], event: Event) -> None:
        """Tell a user's rule of an event, as an onlooker sees it."""
        act = Act(self, house_rule.id, event.seat)
        try:
            after(event.seen_by(None), act)
        except InputError as error:
            raise InputError(f"{house_rule.name}.after: {error}") from None
        if act._memory is not None:
            self.remember(house_rule.id, act._memory)
        if act._asked:
            self.pending += tuple(act._asked)
            if len(self.pending) > MOST_EFFECTS:
                raise InputError(f"{house_rule.name}.after: The limit is {MOST_EFFECTS} effects a move.")


@lru_cache(maxsize=4096)
def in_turn(effect: Effect, players: int, direction: int, in_play: Seats) -> tuple[Effect, ...]:
    """Split an effect whose seats depend only on the order of play."""
    player = effect.player or 0
    others = following(player, players, direction, in_play)
    named = {"player": (player,), "next": others[:1], "others": others, "everyone": (player, *others)}
    return on_each(effect, named[str(effect.who)], effect.count)


@lru_cache(maxsize=4096)
def on_each(effect: Effect, seats: Seats, count: int) -> tuple[Effect, ...]:
    return tuple(effect._replace(who=seat, count=count) for seat in seats)


@lru_cache(maxsize=4096)
def following(seat: Seat, players: int, direction: int, in_play: Seats) -> Seats:
    return tuple(other for other in around(seat, players, direction)[1:] if other in in_play)
