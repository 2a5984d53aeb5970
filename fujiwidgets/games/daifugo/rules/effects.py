"""A move of Dai Fugō under house rules that make things happen."""

from fujiwidgets.engine.effects.card_turns import CARD_EFFECTS, CardEffectRunner
from fujiwidgets.engine.effects.runner import Look
from fujiwidgets.engine.effects.state import Effect
from fujiwidgets.engine.events import Event
from fujiwidgets.engine.seats import Seat, Seats
from fujiwidgets.games.daifugo.model.moves import Move
from fujiwidgets.games.daifugo.model.state import DaifugoState
from fujiwidgets.games.daifugo.rules.events import Discarded, GaveAway, Played, Reversed, TrickEnded
from fujiwidgets.games.daifugo.rules.rulebook import DaifugoRules
from fujiwidgets.games.daifugo.rules.turn import Turn


class ReactiveTurn(Turn, CardEffectRunner[DaifugoState]):
    """Works out one move. Effects come before the turn passes on, and again before a new trick is led."""

    effects = (*CARD_EFFECTS, "cut", "revolution")

    def __init__(self, rules: DaifugoRules, state: DaifugoState, look: Look) -> None:
        super().__init__(rules, state)
        self.listen(rules, look, state.match.seed, len(state.hands))
        self._top: Move | None = state.trick.plays[-1] if state.trick.plays else None

    def begin(self) -> None:
        self.set_house(turn=self.state.waiting[0])
        super().begin()
        self._go_on()

    def make(self, seat: Seat, move: Move) -> None:
        if self.house.owed:
            self._shed(move)
        else:
            super().make(seat, move)
        self._go_on()

    @property
    def is_held_up(self) -> bool:
        return self.house.owed is not None

    @property
    def in_play(self) -> Seats:
        return self._holders()

    def record(self, event: Event) -> None:
        super()._emit(event)

    def subject(self, event: Event) -> Move | None:
        return event.move if isinstance(event, Played) else self._top

    def hand_size(self, seat: Seat) -> int:
        return self.state.hands[seat].bit_count()

    score = hand_size

    def sitting_out(self) -> Seats:
        return self.rules.sitting_out(self.state.trick)

    def do(self, effect: Effect, seat: Seat) -> None:
        trick = self.state.trick
        if effect.then == "revolution":
            self.announce(effect)
            self.state = self.state._replace(trick=trick._replace(revolution=not trick.revolution))
            low_wins = self.rules.reversed(self.state.trick)
            self.record(Reversed(seat, effect.rule, low_wins, low_wins == trick.revolution))
        elif effect.then != "cut":
            super().do(effect, seat)
        elif trick.plays and not self.house.cut:
            self.announce(effect)
            self.set_house(cut=effect.rule)

    def _emit(self, event: Event) -> None:
        self.record(event)
        if isinstance(event, Played):
            self._top = event.move
        # The end of a trick is the cut's own event, and an effect sets off no rule.
        if not (
            isinstance(event, TrickEnded) and any(event.cause == house.id for house, _ in self._listeners)
        ):
            self.hear(event)

    def _move_on(self, seat: Seat, cut: str | None) -> None:
        self.set_house(turn=seat, turn_is_over=True, cut=cut)

    def _await_gift_or_lead(self) -> None:
        super()._await_gift_or_lead()
        self.set_house(turn=self.state.waiting[0])

    def _go_out(self, seat: Seat, foul: bool) -> None:
        super()._go_out(seat, foul)
        self.set_house(skips=tuple(skip for skip in self.house.skips if self.state.hands[skip.seat]))

    def _go_on(self) -> None:
        """Carry out effects and pass the turn on, until somebody has a choice to make."""
        while self.state.waiting and not self.state.owed:
            self.carry_out()
            house, trick = self.house, self.state.trick
            if house.owed:
                self._wait_for(house.owed.seat)
                return
            if house.turn_is_over:
                self._top = trick.plays[-1]
                super()._move_on(house.turn, house.cut)
                self.set_house(turn=self.state.waiting[0], turn_is_over=False, cut=None)
            elif self.state.hands[house.turn] and all(skip.seat != house.turn for skip in house.skips):
                self._wait_for(house.turn)
                return
            else:
                self._pass_over(house.turn)
        if not self.state.waiting:
            self.set_house(pending=(), skips=())

    def _pass_over(self, seat: Seat) -> None:
        """Go past a seat that is skipped, or that an effect has just put out."""
        trick = self.state.trick
        if trick.plays:
            self.state = self.state._replace(trick=trick._replace(passed=(*trick.passed, seat)))
            self.set_house(turn_is_over=True)
        else:
            self.set_house(turn=self.following(seat)[0])
        self.misses_turn(seat)

    def _wait_for(self, seat: Seat) -> None:
        self.state = self.state.moved(self.state.hands, self.state.trick, (seat,))

    def _shed(self, move: Move) -> None:
        owed, hands, spent = self.house.owed, [*self.state.hands], self.state.spent
        assert owed, "cards are shed only when they are owed"
        hands[owed.seat] ^= move.mask
        if owed.to is None:
            spent |= move.mask
            event: Event = Discarded(owed.seat, owed.rule, move.cards)
        else:
            hands[owed.to] |= move.mask
            event = GaveAway(owed.seat, owed.rule, move.cards, owed.to, len(move.cards))
        self.state = self.state._replace(hands=tuple(hands), spent=spent)
        self.note_shed(owed)
        self.record(event)
        if not hands[owed.seat]:
            self._top = None
            self._go_out(owed.seat, foul=False)
            if len(self._holders()) <= 1:
                self._end_deal()
