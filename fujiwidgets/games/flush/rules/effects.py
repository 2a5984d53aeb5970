"""A move of Fuji Flush under house rules that make things happen."""

from collections.abc import Sequence

from fujiwidgets.engine.effects.card_turns import CARD_EFFECTS, CardEffectRunner
from fujiwidgets.engine.effects.events import RanOut
from fujiwidgets.engine.effects.runner import Look
from fujiwidgets.engine.effects.state import Effect, Owed
from fujiwidgets.engine.events import Event, shared
from fujiwidgets.engine.seats import Seat
from fujiwidgets.games.flush.model.moves import Move, Shed
from fujiwidgets.games.flush.model.state import FlushState
from fujiwidgets.games.flush.rules.events import Discarded, DrewExtra, Gave
from fujiwidgets.games.flush.rules.legal_moves import moves_from
from fujiwidgets.games.flush.rules.rulebook import FlushRules
from fujiwidgets.games.flush.rules.turn import Turn

_discarded, _gave, _drew_extra = shared(Discarded), shared(Gave), shared(DrewExtra)


class ReactiveTurn(Turn, CardEffectRunner[FlushState]):
    """Works out moves. Effects follow a play's flushes and draws, and again the next turn's pushes."""

    effects = (*CARD_EFFECTS, "draw")

    def __init__(self, rules: FlushRules, state: FlushState, look: Look | None) -> None:
        super().__init__(rules, state)
        self.listen(rules, look, state.seed, len(state.hands))
        self.load_house(state.house)

    def legal_moves(self) -> Sequence[Move]:
        return moves_from(self.hands[self.waiting[0]], self.owed)

    def make(self, seat: Seat, move: Move) -> None:
        self.announced = None
        if isinstance(move, Shed):
            assert self.owed, "cards are shed only when they are owed"
            self._shed(move, self.owed)
        else:
            self.turn, self.turn_is_over, heard = seat, True, len(self.events)
            self.play(seat, move)
            if not self.rules.ends_as_usual:
                self.look_for_winners(seat)
            self._hear_since(heard)
        if self.pending:
            self.carry_out()
        if self.turn_is_over and not (self.winners or self.owed):
            self._begin_next_turn()
        if self.winners:
            self.pending, self.owed, self.skips = (), None, ()
        else:
            self.waiting = (self.owed.seat if self.owed else self.turn,)

    def state_now(self) -> FlushState:
        return self.state_with(self.house_now())

    def is_held_up(self) -> bool:
        return self.owed is not None or self.winners != ()

    def record(self, event: Event) -> None:
        self.events.append(event)

    def hand_size(self, seat: Seat) -> int:
        return len(self.hands[seat])

    def do_special(self, effect: Effect, seat: Seat) -> None:
        self.announce(effect)
        for _ in range(effect.count):
            if not self.draw and not self.discard:
                self.events.append(RanOut(seat, effect.rule))
                return
            card = self.draw_card(seat)
            self.events.append(_drew_extra(seat, effect.rule, card))

    def _begin_next_turn(self) -> None:
        turn = (self.turn + self.direction) % self.players
        while self.skips and self.misses_turn(turn):
            turn = (turn + self.direction) % self.players
        self.turn, self.turn_is_over = turn, False
        if self.table[turn] or not self.rules.ends_as_usual:
            self.waiting, heard = (turn,), len(self.events)
            self.begin(turn)
            self._hear_since(heard)
            if self.pending:
                self.carry_out()

    def _hear_since(self, start: int) -> None:
        for event in self.events[start:]:
            if self.listeners[event.kind]:
                self.hear(event)

    def _shed(self, move: Shed, owed: Owed) -> None:
        seat, to, cards = owed.seat, owed.to, move.cards
        self.shed(seat, cards, to)
        self.events.append(
            _discarded(seat, owed.rule, cards)
            if to is None
            else _gave(seat, owed.rule, cards, to, len(cards))
        )
        self.note_shed(owed)
        self.look_for_winners(self.turn)
