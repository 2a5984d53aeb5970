"""A move of Fuji Flush under house rules that make things happen."""

from fujiwidgets.engine.effects.card_turns import CARD_EFFECTS, CardEffectRunner
from fujiwidgets.engine.effects.events import RanOut
from fujiwidgets.engine.effects.runner import Look
from fujiwidgets.engine.effects.state import Effect
from fujiwidgets.engine.events import Event
from fujiwidgets.engine.seats import Seat
from fujiwidgets.games.flush.model.moves import Move, Shed
from fujiwidgets.games.flush.model.state import NO_CARD, Card, FlushState
from fujiwidgets.games.flush.rules.events import Discarded, DrewExtra, Gave, Reshuffled, Won
from fujiwidgets.games.flush.rules.rulebook import FlushRules
from fujiwidgets.games.flush.rules.turn import after_reshuffle, after_shedding, take_turn


class ReactiveTurn(CardEffectRunner[FlushState]):
    """Works out one move. Effects follow a play's flushes and draws, and again the next turn's pushes."""

    effects = (*CARD_EFFECTS, "draw")

    def __init__(self, rules: FlushRules, state: FlushState, look: Look) -> None:
        self.rules, self.state, self.events = rules, state, []
        self.listen(rules, look, state.seed, len(state.hands))

    def make(self, seat: Seat, move: Move) -> None:
        """Make a legal move, and go on to the next choice."""
        if isinstance(move, Shed):
            self._shed(move)
        else:
            self.set_house(turn=seat, turn_is_over=True)
            self._step(seat, move, None)
        self.carry_out()
        if self.house.turn_is_over and not self.is_held_up:
            self._begin_next_turn()
            self.carry_out()
        if self.state.winners:
            self.set_house(pending=(), owed=None, skips=())
        else:
            owed = self.house.owed
            self.state = self.state._replace(waiting=(owed.seat if owed else self.house.turn,))

    @property
    def is_held_up(self) -> bool:
        return bool(self.state.winners or self.house.owed)

    def record(self, event: Event) -> None:
        self.events.append(event)

    def hand_size(self, seat: Seat) -> int:
        return len(self.state.hands[seat])

    def score(self, seat: Seat) -> int:
        return self.hand_size(seat) + bool(self.state.table[seat])

    def do(self, effect: Effect, seat: Seat) -> None:
        if effect.then != "draw":
            super().do(effect, seat)
            return
        self.announce(effect)
        for _ in range(effect.count):
            if not self.state.draw and not self.state.discard:
                self.record(RanOut(seat, effect.rule))
                return
            if not self.state.draw:
                self.state = after_reshuffle(self.state)
                self.record(Reshuffled(seat))
            hands, draw = [*self.state.hands], self.state.draw
            hands[seat] += draw[:1]
            self.state = self.state._replace(hands=tuple(hands), draw=draw[1:])
            self.record(DrewExtra(seat, effect.rule, draw[0]))

    def _begin_next_turn(self) -> None:
        step = self.house.direction
        turn = (self.house.turn + step) % self.players
        while self.house.skips and self.misses_turn(turn):
            turn = (turn + step) % self.players
        self.set_house(turn=turn, turn_is_over=False)
        self._step(turn, NO_CARD, turn)

    def _step(self, seat: Seat, card: Card, turn: Seat | None) -> None:
        self.state, events = take_turn(self.rules, self.state, seat, card, turn)
        self.events += events
        for event in events:
            self.hear(event)

    def _shed(self, move: Shed) -> None:
        owed = self.house.owed
        assert owed, "cards are shed only when they are owed"
        event = (
            Discarded(owed.seat, owed.rule, move.cards)
            if owed.to is None
            else Gave(owed.seat, owed.rule, move.cards, owed.to, len(move.cards))
        )
        self.state = after_shedding(self.state, event)
        self.record(event)
        self.note_shed(owed)
        if winners := self.rules.winners(self.state.hands, self.state.table, self.house.turn):
            self.state = self.state._replace(waiting=(), winners=winners)
            self.events += map(Won, winners)
