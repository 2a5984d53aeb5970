"""A move of Dai Fugō under house rules that make things happen."""

from fujiwidgets.engine.effects.card_turns import CARD_EFFECTS, CardEffectRunner
from fujiwidgets.engine.effects.runner import Look
from fujiwidgets.engine.effects.state import Effect, Owed
from fujiwidgets.engine.events import Event, shared
from fujiwidgets.engine.seats import Seat, Seats
from fujiwidgets.games.daifugo.model.moves import Move
from fujiwidgets.games.daifugo.model.state import DaifugoState, Trick, first_owed
from fujiwidgets.games.daifugo.rules.events import Discarded, GaveAway, TrickEnded
from fujiwidgets.games.daifugo.rules.legal_moves import moves_from
from fujiwidgets.games.daifugo.rules.rulebook import DaifugoRules
from fujiwidgets.games.daifugo.rules.turn import Turn

_discarded, _gave_away = shared(Discarded), shared(GaveAway)


class ReactiveTurn(Turn, CardEffectRunner[DaifugoState]):
    """Works out moves. Effects come before the turn passes on, and again before a new trick is led."""

    effects = (*CARD_EFFECTS, "cut", "revolution")

    load_house, house_now = CardEffectRunner.load_house, CardEffectRunner.house_now

    def __init__(
        self, rules: DaifugoRules, state: DaifugoState, trace: list[DaifugoState] | None, look: Look | None
    ) -> None:
        self.listen(rules, look, state.match.seed, len(state.hands))
        super().__init__(rules, state, trace)
        self._top: Move | None = None

    def begin(self) -> None:
        self.turn = self.waiting[0]
        self._collect_tributes()
        self._go_on()

    def legal_moves(self) -> list[Move]:
        return moves_from(self.rules, self.hands[self.waiting[0]], self.trick, self.gifts, self.owed)

    def make(self, seat: Seat, move: Move) -> None:
        self.announced, plays = None, self.trick.plays
        self._top = move if move.rank >= 0 else plays[-1] if plays else None
        if self.owed:
            self._shed(move, self.owed)
        else:
            Turn.make(self, seat, move)
        self._go_on()

    def is_held_up(self) -> bool:
        return self.owed is not None

    def subject(self, event: Event) -> Move | None:
        return self._top

    def hand_size(self, seat: Seat) -> int:
        return self.hands[seat].bit_count()

    def sitting_out(self) -> Seats:
        return self.rules.sitting_out(self.trick)

    def do_special(self, effect: Effect, seat: Seat) -> None:
        if effect.then == "revolution":
            self.announce(effect)
            self.record(self._revolt(seat, effect.rule))
        elif self.trick.plays and not self.cut:
            self.announce(effect)
            self.cut = effect.rule

    def _emit(self, event: Event) -> None:
        self.record(event)
        # The end of a trick may be a rule's own `cut`, and an effect sets off no rule.
        if self.listeners[event.kind] and not (type(event) is TrickEnded and event.cause in self._texts):
            self.hear(event)

    def _end_turn(self, seat: Seat, cut: str | None) -> None:
        self.turn, self.turn_is_over, self.cut = seat, True, cut

    def _await_gift_or_lead(self) -> None:
        super()._await_gift_or_lead()
        self.turn = self.waiting[0]

    def _go_out(self, seat: Seat, foul: bool) -> None:
        super()._go_out(seat, foul)
        self.skips = tuple([skip for skip in self.skips if self.hands[skip.seat]])

    def _go_on(self) -> None:
        """Carry out effects and pass the turn on, until somebody has a choice to make."""
        while self.waiting and not (self.gifts and first_owed(self.gifts)):
            if self.pending:
                self.carry_out()
            if self.owed:
                self.waiting = (self.owed.seat,)
                return
            if self.turn_is_over:
                self._top = self.trick.plays[-1]
                self._move_on(self.turn, self.cut)
                self.turn, self.turn_is_over, self.cut = self.waiting[0], False, None
                if self.pending:
                    continue
            turn = self.turn
            if self.hands[turn] and not (self.skips and self.skips_of(turn)):
                self.waiting = (turn,)
                return
            self._pass_over(turn)
        if not self.waiting:
            self.pending, self.skips = (), ()

    def _pass_over(self, seat: Seat) -> None:
        """Go past a seat that is skipped, or that an effect has just put out."""
        plays, players, passed, ever_passed, revolution = self.trick
        if plays:
            self.trick = Trick(plays, players, (*passed, seat), ever_passed, revolution)
            self.turn_is_over = True
        else:
            self.turn = self.following(seat)[0]
        self.misses_turn(seat)

    def _shed(self, move: Move, owed: Owed) -> None:
        seat, to, hands = owed.seat, owed.to, [*self.hands]
        hands[seat] ^= move.mask
        if to is None:
            self.spent |= move.mask
            event: Event = _discarded(seat, owed.rule, move.cards)
        else:
            hands[to] |= move.mask
            event = _gave_away(seat, owed.rule, move.cards, to, len(move.cards))
        self.hands = tuple(hands)
        if not hands[seat]:
            self._count_players()
        self.note_shed(owed)
        self.record(event)
        if not hands[seat]:
            self._top = None
            self._go_out(seat, foul=False)
            if len(self.in_play) <= 1:
                self._end_deal()
