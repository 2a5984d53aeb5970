"""The effects that both card games share: skip, reverse, give and discard."""

from fujiwidgets.engine.effects.events import DirectionChanged, EffectEvent, Skipped
from fujiwidgets.engine.effects.runner import EffectRunner, S
from fujiwidgets.engine.effects.state import Effect, Owed, ShedVerb, Skip
from fujiwidgets.engine.seats import Seat, Seats

CARD_EFFECTS = ("skip", "reverse", "give", "discard")
MOST_SKIPS = 9
"""How many missed turns one seat can have ahead of it."""

# Beyond these there are too many choices to list, so the cards are shed one at a time.
_MOST_AT_ONCE = 4
_LARGEST_HAND_AT_ONCE = 18


class CardEffectRunner(EffectRunner[S]):
    """Keeps the order of play, and the cards that are owed."""

    def hand_size(self, seat: Seat) -> int:
        raise NotImplementedError

    def sitting_out(self) -> Seats:
        """The seats that would get no turn anyway, on which a skip is not spent."""
        return ()

    def do(self, effect: Effect, seat: Seat) -> None:
        if effect.then == "reverse":
            self.announce(effect)
            self._change(DirectionChanged(seat, effect.rule, -self.house.direction))
        elif effect.then == "skip":
            room = MOST_SKIPS - sum(skip.seat == seat for skip in self.house.skips)
            if added := (Skip(seat, effect.rule),) * min(effect.count, room):
                self.set_house(skips=self.house.skips + added)
                self.announce(effect)
        elif effect.then == "discard":
            self._owe(effect, "discard", seat, None)
        elif effect.player is not None:
            self._owe(effect, "give", effect.player, seat)

    def for_each_seat(self, effect: Effect) -> list[Effect]:
        if (effect.then, effect.who) == ("skip", "next") and effect.player is not None:
            passed_over = {*self.sitting_out(), *(skip.seat for skip in self.house.skips)}
            seats = [seat for seat in self.following(effect.player) if seat not in passed_over]
            return [effect._replace(who=seat, count=1) for seat in seats[: effect.count]]
        split = super().for_each_seat(effect)
        if effect.then != "give":
            return split
        gifts = [gift for gift in split if gift.who != effect.player]
        return gifts[:1] if effect.who in ("first", "last") else gifts

    def misses_turn(self, seat: Seat) -> bool:
        """Spend one of a seat's skips, if it has any."""
        skip = next((skip for skip in self.house.skips if skip.seat == seat), None)
        if skip:
            self._change(Skipped(seat, skip.rule))
        return skip is not None

    def note_shed(self, owed: Owed) -> None:
        """Take the cards that have just left a hand off what it owes."""
        self._set_owed(owed._replace(cards=owed.cards - owed.at_once))

    def _owe(self, effect: Effect, verb: ShedVerb, seat: Seat, to: Seat | None) -> None:
        if seat != to and self.hand_size(seat):
            self.announce(effect)
            self._set_owed(Owed(verb, seat, to, min(effect.count, self.hand_size(seat)), 0, effect.rule))

    def _set_owed(self, owed: Owed) -> None:
        held = self.hand_size(owed.seat)
        can_be_listed = owed.cards == held or (owed.cards <= _MOST_AT_ONCE and held <= _LARGEST_HAND_AT_ONCE)
        self.set_house(owed=owed._replace(at_once=owed.cards if can_be_listed else 1) if owed.cards else None)

    def _change(self, event: EffectEvent) -> None:
        self.state = self.state.with_house(event.changed(self.house))
        self.record(event)
