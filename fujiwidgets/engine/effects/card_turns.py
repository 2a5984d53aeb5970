"""The effects that both card games share: skip, reverse, give and discard."""

from functools import lru_cache

from fujiwidgets.engine.effects.events import DirectionChanged, Skipped
from fujiwidgets.engine.effects.runner import EffectRunner, S, following, in_turn, on_each
from fujiwidgets.engine.effects.state import PLACES, Effect, Owed, ShedVerb, Skip
from fujiwidgets.engine.events import shared
from fujiwidgets.engine.seats import Seat, Seats

CARD_EFFECTS = ("skip", "reverse", "give", "discard")
MOST_SKIPS = 9
"""How many missed turns one seat can have ahead of it."""

# Beyond these there are too many choices to list, so the cards are shed one at a time.
_MOST_AT_ONCE = 4
_LARGEST_HAND_AT_ONCE = 18

Skips = tuple[Skip, ...]

_direction_changed, _skip, _owed = shared(DirectionChanged), shared(Skip), shared(Owed)


class CardEffectRunner(EffectRunner[S]):
    """Keeps the order of play, and the cards that are owed."""

    def hand_size(self, seat: Seat) -> int:
        raise NotImplementedError

    def do_special(self, effect: Effect, seat: Seat) -> None:
        """Carry out an effect that only this game has."""
        raise NotImplementedError

    def sitting_out(self) -> Seats:
        """The seats that would get no turn anyway, on which a skip is not spent."""
        return ()

    def do(self, effect: Effect, seat: Seat) -> None:
        rule, then, player, _, count = effect
        if then == "skip":
            if room := MOST_SKIPS - self.skips_of(seat) if self.skips else MOST_SKIPS:
                self.skips += (_skip(seat, rule),) * (count if count < room else room)
                self.announce(effect)
        elif then == "reverse":
            self.announce(effect)
            self.direction = -self.direction
            self.record(_direction_changed(seat, rule, self.direction))
        elif then == "discard":
            self._owe(effect, "discard", seat, None)
        elif then != "give":
            self.do_special(effect, seat)
        elif player is not None:
            self._owe(effect, "give", player, seat)

    def for_each_seat(self, effect: Effect) -> tuple[Effect, ...]:
        _, then, player, who, count = effect
        if who in PLACES:
            seats = self.placed(who, player or 0)
            if then == "give":
                seats = seats[1:2] if player in seats else seats[:1]
            return on_each(effect, seats, count)
        if then == "skip" and who == "next" and player is not None:
            return _next_to_skip(
                effect, self.players, self.direction, self.in_play, self.sitting_out(), self.skips
            )
        return in_turn(effect, self.players, self.direction, self.in_play)

    def skips_of(self, seat: Seat) -> int:
        """How many turns a seat is going to miss."""
        count = 0
        for skip in self.skips:
            count += skip.seat == seat
        return count

    def misses_turn(self, seat: Seat) -> bool:
        """Spend one of a seat's skips, if it has any."""
        self.skips, event = _spend_skip(self.skips, seat)
        if event:
            self.record(event)
        return event is not None

    def note_shed(self, owed: Owed) -> None:
        """Take the cards that have just left a hand off what it owes."""
        verb, seat, to, cards, at_once, rule = owed
        self.owed = None
        if left := cards - at_once:
            self.owed = _owed(verb, seat, to, left, _at_once(left, self.hand_size(seat)), rule)

    def _owe(self, effect: Effect, verb: ShedVerb, seat: Seat, to: Seat | None) -> None:
        if seat != to and (held := self.hand_size(seat)):
            self.announce(effect)
            cards = min(effect.count, held)
            self.owed = _owed(verb, seat, to, cards, _at_once(cards, held), effect.rule)


@lru_cache(maxsize=4096)
def _next_to_skip(
    effect: Effect, players: int, direction: int, in_play: Seats, sitting_out: Seats, skips: Skips
) -> tuple[Effect, ...]:
    """Split a skip of the next few players into one turn for each."""
    seats = following(effect.player or 0, players, direction, in_play)
    passed_over = {*sitting_out, *(skip.seat for skip in skips)}
    return on_each(effect, tuple(seat for seat in seats if seat not in passed_over)[: effect.count], 1)


@lru_cache(maxsize=4096)
def _spend_skip(skips: Skips, seat: Seat) -> tuple[Skips, Skipped | None]:
    for place, skip in enumerate(skips):
        if skip.seat == seat:
            return skips[:place] + skips[place + 1 :], Skipped(seat, skip.rule)
    return skips, None


def _at_once(cards: int, held: int) -> int:
    """Return how many of the cards that are owed the next move must name."""
    can_be_listed = cards == held or (cards <= _MOST_AT_ONCE and held <= _LARGEST_HAND_AT_ONCE)
    return cards if can_be_listed else 1
