"""The rules."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from fujiwidgets.engine.chance import read_seed
from fujiwidgets.engine.events import Events, SeatEvent
from fujiwidgets.engine.game import Game
from fujiwidgets.engine.hooks import HouseRule, Rule, Rulebook
from fujiwidgets.engine.interface import Engine
from fujiwidgets.engine.seats import Seat, Seats, read_players, seat_to_move
from fujiwidgets.engine.speech import Phrase
from fujiwidgets.engine.views import View
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import IllegalMove, quoted

PLAYER_COUNTS = range(2, 5)
MOST_TAKEN = 3


class State(NamedTuple):
    heap: int
    players: int
    waiting: Seats
    winners: Seats = ()


@dataclass(frozen=True, slots=True, repr=False)
class Took(SeatEvent):
    kind = "take"
    rule = "stones.take"

    count: int

    def tell(self, you: Seat | None) -> str:
        return Phrase("You take {count}.", "{name} takes {count}.").about(self.seat, you, count=self.count)


@dataclass(frozen=True, slots=True, repr=False)
class Won(SeatEvent):
    kind = "win"
    rule = "stones.win"

    def tell(self, you: Seat | None) -> str:
        return Phrase("You win!", "{name} wins.").about(self.seat, you)


@dataclass(frozen=True, slots=True, repr=False)
class StonesView(View):
    heap: int


class StonesRules(Rulebook):
    """No decision of Stones is open to a rule change."""

    hooks = ()
    public_hooks: ClassVar = {}


class StonesEngine(Engine[State, int, StonesView]):
    rules: StonesRules

    def __init__(self, changes: Iterable[Rule | HouseRule] = ()) -> None:
        self.rules = StonesRules(changes)

    def legal_moves(self, state: State, seat: Seat) -> tuple[int, ...]:
        return tuple(range(1, min(MOST_TAKEN, state.heap) + 1)) if seat in state.waiting else ()

    def read_move(self, state: State, seat: Seat | None, move: object) -> tuple[Seat, int]:
        turn, count = seat_to_move(state.waiting, seat, "stones.take", "stones.win"), values.as_whole(move)
        if count is None or count not in self.legal_moves(state, turn):
            raise IllegalMove(f"You cannot take {quoted(move)} of {state.heap} stones.", "stones.take")
        return turn, count

    def apply(self, state: State, seat: Seat, move: int) -> tuple[State, Events]:
        if move < state.heap:
            following = (seat + 1) % state.players
            return state._replace(heap=state.heap - move, waiting=(following,)), (Took(seat, move),)
        return State(0, state.players, (), (seat,)), (Took(seat, move), Won(seat))

    def retrace(self, state: State, made: tuple[Seat, int] | None, events: Events) -> Iterable[State]:
        assert made, "nothing happens before the first move"
        return [self.apply(state, *made)[0]] * len(events)

    def view(self, state: State, seat: Seat | None, events: Events) -> StonesView:
        to_move = state.waiting[0] if state.waiting else None
        return StonesView(seat, state.players, to_move, state.winners, events, state.heap)


class Stones(Game[State, int, StonesView]):
    _name = "stones"

    def __init__(self, players: int | None = None, *, seed: int | None = None, heap: int = 13) -> None:
        count, heap = read_players(players, PLAYER_COUNTS), values.whole(heap, "The heap", 1, 99)
        options = {"players": count, "heap": heap}
        super().__init__(StonesEngine(), State(heap, count, (0,)), count, read_seed(seed), options)
