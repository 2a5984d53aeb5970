"""A move of Fuji under house rules that make things happen."""

from fujiwidgets.engine.effects.runner import EffectRunner, Look
from fujiwidgets.engine.effects.state import Effect
from fujiwidgets.engine.events import Event
from fujiwidgets.engine.seats import Seat
from fujiwidgets.games.fuji.model.gear import FULL_STAMINA, MOST_EXTRA_REROLLS, Phase
from fujiwidgets.games.fuji.model.state import Card, FujiState
from fujiwidgets.games.fuji.rules import events, movement
from fujiwidgets.games.fuji.rules.rulebook import FujiRules
from fujiwidgets.games.fuji.rules.state_builder import StateBuilder


class ReactiveBuilder(StateBuilder, EffectRunner[FujiState]):
    """Works out one move. In the move phase, effects follow each player's move, stamina and injury."""

    effects = ("stamina", "reroll", "card", "erupt")

    def __init__(self, rules: FujiRules, state: FujiState, look: Look) -> None:
        super().__init__(rules, state)
        self.listen(rules, look, state.settings.seed, len(state.team))
        self.load_house(state.house)
        self._is_settling = False

    def emit(self, event: Event) -> None:
        self.record(event)
        if not self._is_settling:
            self.hear(event)

    def record(self, event: Event) -> None:
        self.state = self.state_now()
        super().emit(event)

    def settle(self) -> None:
        self._is_settling = True
        self.carry_out()
        self._is_settling, self.state = False, self.state_now()

    def state_now(self) -> FujiState:
        return self.state.with_house(self.house_now())

    def is_held_up(self) -> bool:
        return self.is_over or self.state.demand is not None

    def standings(self) -> list[int]:
        return [-player.stamina for player in self.state.team]

    def do(self, effect: Effect, seat: Seat) -> None:
        {"stamina": self._stamina, "reroll": self._reroll, "card": self._card, "erupt": self._erupt}[
            effect.then
        ](effect, seat)

    def _stamina(self, effect: Effect, seat: Seat) -> None:
        before = self[seat].stamina
        if effect.count < 0 or before < FULL_STAMINA:
            self.announce(effect)
            left, _ = movement.set_stamina(self, seat, before + effect.count)
            self.record(events.StaminaChanged(seat, effect.rule, left - before, left))
            movement.lose_if_exhausted(self, seat)

    def _reroll(self, effect: Effect, seat: Seat) -> None:
        held = self[seat].extra_rerolls
        if count := min(effect.count, MOST_EXTRA_REROLLS - held):
            self.announce(effect)
            self.update(seat, extra_rerolls=held + count)
            self.record(events.GrantedRerolls(seat, effect.rule, count))

    def _card(self, effect: Effect, seat: Seat) -> None:
        self.announce(effect)
        if drawn := self.state.pile[: effect.count]:
            self.set(pile=self.state.pile[effect.count :])
            self.update(seat, cards=(*self[seat].cards, *(Card(name, fresh=True) for name in drawn)))
            self.record(events.DrewCards(seat, effect.rule, drawn))
        if len(drawn) < effect.count:
            self.record(events.PileRanOut(seat, effect.rule))

    def _erupt(self, effect: Effect, seat: Seat) -> None:
        self.announce(effect)
        lava = self.state.land.lava
        for _ in range(effect.count):
            if not self.is_over:
                movement.erupt(self, cause=effect.rule)
        # Some plans may have gone under the lava.
        if self.state.phase is Phase.PLAN and self.state.land.lava != lava:
            self.unconfirm(*self.state.seats)
