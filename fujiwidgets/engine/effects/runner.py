"""Let house rules hear a move's events, and carry out the effects that they ask for."""

from collections.abc import Callable
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

from fujiwidgets.engine.chance import Chance, Stream
from fujiwidgets.engine.effects.act import Act
from fujiwidgets.engine.effects.events import RuleFired
from fujiwidgets.engine.effects.recipes import Recipe
from fujiwidgets.engine.effects.state import Effect, HouseState
from fujiwidgets.engine.events import Event
from fujiwidgets.engine.hooks import Rulebook
from fujiwidgets.engine.seats import Seat, Seats, around
from fujiwidgets.inputs.errors import InputError

MOST_EFFECTS = 1000
"""How many effects can be waiting at once."""


class StateWithHouse(Protocol):
    @property
    def house(self) -> HouseState: ...
    def with_house(self, house: HouseState) -> Self: ...


S = TypeVar("S", bound=StateWithHouse)

Look = Callable[[Any, list[Event]], Any]
"""Returns an onlooker's view of a state, given the events of the move so far."""


class EffectRunner(Generic[S]):
    """The part of working out a move that every game shares. A subclass says what each effect does."""

    effects: ClassVar[tuple[str, ...]]

    state: S
    events: list[Event]
    players: int

    def listen(self, rules: Rulebook, look: Look, seed: int, players: int) -> None:
        """Get ready for a move."""
        self._listeners, self._look, self._seed, self.players = rules.listeners, look, seed, players
        self._announced: tuple[str, Seat | None] | None = None

    def record(self, event: Event) -> None:
        """Add an event that no rule hears."""
        raise NotImplementedError

    def score(self, seat: Seat) -> int:
        """A seat's standing. The lowest is first."""
        raise NotImplementedError

    def do(self, effect: Effect, seat: Seat) -> None:
        """Carry out an effect on one seat. For an effect on the whole table, that is its player."""
        raise NotImplementedError

    @property
    def is_held_up(self) -> bool:
        """Whether effects must wait for somebody's choice, or the game is over."""
        raise NotImplementedError

    @property
    def in_play(self) -> Seats:
        """The seats that effects can reach."""
        return around(0, self.players)

    @property
    def house(self) -> HouseState:
        return self.state.house

    def set_house(self, **changes: Any) -> None:
        self.state = self.state.with_house(self.house._replace(**changes))

    def subject(self, event: Any) -> Any:
        """What a recipe's conditions are about."""
        return event

    def onlooker_view(self) -> Any:
        return self._look(self.state, self.events)

    def chance_for_a_rule(self) -> Chance:
        self.set_house(draws=self.house.draws + 1)
        return Chance(self._seed, Stream.RULE, self.house.draws)

    def placed(self, place: str, including: Seat | None = None) -> Seats:
        """Return the seats that are first or last among those in play, and any one more."""
        scores = {seat: self.score(seat) for seat in (*self.in_play, including) if seat is not None}
        edge = (min if place == "first" else max)(scores.values(), default=None)
        return tuple(seat for seat, score in scores.items() if score == edge)

    def following(self, seat: Seat) -> Seats:
        """Return the other seats in play, in the order that their turns come after a seat's."""
        in_play = self.in_play
        return tuple(
            [other for other in around(seat, self.players, self.house.direction)[1:] if other in in_play]
        )

    def hear(self, event: Event) -> None:
        """Tell each rule of an event, as an onlooker sees it, and note what they ask for."""
        for house_rule, after in self._listeners:
            # Most events are none of a recipe's business, and this test costs far less than an `Act`.
            if isinstance(house_rule.rule, Recipe) and event.kind not in house_rule.rule.kinds:
                continue
            act = Act(self, house_rule.id, event.seat)
            try:
                after(event.seen_by(None), act)
            except InputError as error:
                raise InputError(f"{house_rule.name}.after: {error}") from None
            if act._memory is not None:
                self.set_house(memories={**self.house.memories, house_rule.id: act._memory})
            if act._asked:
                self.set_house(pending=(*self.house.pending, *act._asked))
                if len(self.house.pending) > MOST_EFFECTS:
                    raise InputError(f"{house_rule.name}.after: The limit is {MOST_EFFECTS} effects a move.")

    def carry_out(self) -> None:
        """Carry out the waiting effects in order, until one needs a choice."""
        while self.house.pending and not self.is_held_up:
            effect, *later = self.house.pending
            if isinstance(effect.who, str):
                self.set_house(pending=(*self.for_each_seat(effect), *later))
                continue
            self.set_house(pending=tuple(later))
            if effect.count and (effect.who is None or effect.who in self.in_play):
                self.do(effect, (effect.player or 0) if effect.who is None else effect.who)

    def for_each_seat(self, effect: Effect) -> list[Effect]:
        """Split an effect on "others" or the like into one for each seat, in turn order."""
        player = effect.player or 0
        others = self.following(player)
        if effect.who in ("first", "last"):
            placed = self.placed(str(effect.who))
            seats = tuple(seat for seat in (player, *others) if seat in placed)
        else:
            named = {"player": (player,), "next": others[:1], "others": others}
            seats = named.get(str(effect.who), (player, *others))
        return [effect._replace(who=seat) for seat in seats]

    def announce(self, effect: Effect) -> None:
        """Read a rule out before its effect's events, unless that has just been done."""
        if self._announced != (effect.rule, effect.player):
            self._announced = effect.rule, effect.player
            text = next(house.text for house, _ in self._listeners if house.id == effect.rule)
            self.record(RuleFired(effect.player, effect.rule, text))
