"""The events of Fuji. An event's `dice` are None for the seats that may not see them."""

from dataclasses import dataclass, replace
from typing import ClassVar

from fujiwidgets.engine.effects import events as effects
from fujiwidgets.engine.events import Event, SeatEvent
from fujiwidgets.engine.seats import Seat, Seats
from fujiwidgets.engine.speech import capital, listed, player
from fujiwidgets.games.fuji.model.gear import Phase
from fujiwidgets.games.fuji.model.scores import DiceComparison
from fujiwidgets.games.fuji.model.terrain import Location, Route
from fujiwidgets.games.fuji.text import wording
from fujiwidgets.odds.faces import Dice


@dataclass(frozen=True, slots=True, repr=False)
class PlayerEvent(SeatEvent):
    """An event of one player, which is told by a phrase from `wording.EVENT_PHRASES`."""

    def tell(self, you: Seat | None) -> str:
        return wording.EVENT_PHRASES[self.phrase_key()].about(self.seat, you, **self.slots(you))

    def phrase_key(self) -> str:
        """Return which phrase tells it."""
        return self.kind

    def slots(self, you: Seat | None) -> dict[str, object]:
        """Return the words that fill the phrase's slots."""
        return {}


@dataclass(frozen=True, slots=True, repr=False)
class EventWithCause(PlayerEvent):
    """A player's event that several rules can bring about. `cause` is the id of the one that did."""

    cause: str

    @property
    def rule(self) -> str:
        return self.cause


@dataclass(frozen=True, slots=True, repr=False)
class SecretDiceEvent(EventWithCause):
    """A change to dice that only their owner sees, unless a wireless shows them."""

    dice: Dice | None
    shown: bool = False

    def seen_by(self, seat: Seat | None) -> Event:
        return self if self.shown or seat == self.seat else replace(self, dice=None)

    def tell(self, you: Seat | None) -> str:
        if self.dice and (self.shown or you == self.seat):
            return wording.EVENT_PHRASES[f"{self.kind} seen"].about(
                self.seat, you, dice=wording.dice(self.dice)
            )
        return wording.EVENT_PHRASES[self.kind].about(self.seat, you)


@dataclass(frozen=True, slots=True, repr=False)
class Rolled(SecretDiceEvent):
    kind = "roll"


@dataclass(frozen=True, slots=True, repr=False)
class Rerolled(SecretDiceEvent):
    kind = "reroll"


@dataclass(frozen=True, slots=True, repr=False)
class Turned(SecretDiceEvent):
    """A card turned some dice to other faces."""

    kind = "turn"


@dataclass(frozen=True, slots=True, repr=False)
class RoundBegan(Event):
    kind = "round"
    rule = "fuji.plan"

    number: int

    def tell(self, you: Seat | None) -> str:
        return wording.ROUND_BEGINS.format(number=self.number)


@dataclass(frozen=True, slots=True, repr=False)
class PhaseBegan(Event):
    kind = "phase"
    _RULES: ClassVar = {Phase.REROLL: "fuji.rerolls", Phase.EQUIPMENT: "fuji.equipment"}

    phase: Phase

    @property
    def rule(self) -> str:
        return self._RULES.get(self.phase, "fuji.total")

    def tell(self, you: Seat | None) -> str:
        return wording.PHASE_BEGINS[self.phase]


@dataclass(frozen=True, slots=True, repr=False)
class NeutralRolled(Event):
    kind = "neutral"
    rule = "fuji.neighbours"

    shown: Dice

    def tell(self, you: Seat | None) -> str:
        return wording.NEUTRAL_ROLLED.format(dice=wording.dice(self.shown))


@dataclass(frozen=True, slots=True, repr=False)
class Kept(PlayerEvent):
    """A player chose which of their first cards to keep."""

    kind = "keep"
    rule = "fuji.setup"

    cards: tuple[str, ...]

    def slots(self, you: Seat | None) -> dict[str, object]:
        return {"cards": wording.cards(self.cards)}


@dataclass(frozen=True, slots=True, repr=False)
class LeftDie(PlayerEvent):
    """A player whose skill has five dice chose the die to leave behind."""

    kind = "leave"
    rule = "fuji.setup"

    die_kind: str

    def slots(self, you: Seat | None) -> dict[str, object]:
        return {"die": wording.kind(self.die_kind)}


@dataclass(frozen=True, slots=True, repr=False)
class Confirmed(EventWithCause):
    kind = "ready"


@dataclass(frozen=True, slots=True, repr=False)
class ChoseRoute(PlayerEvent):
    kind = "plan"
    rule = "fuji.plan"

    route: Route
    symbol: str

    def phrase_key(self) -> str:
        return "plan" if self.route[1:] else "stay"

    def slots(self, you: Seat | None) -> dict[str, object]:
        return {"at": self.route[-1], "symbol": self.symbol, "steps": wording.steps(len(self.route) - 1)}


@dataclass(frozen=True, slots=True, repr=False)
class Signalled(PlayerEvent):
    kind = "signal"
    rule = "fuji.talk"

    at: Location
    symbol: str
    grade: str

    def slots(self, you: Seat | None) -> dict[str, object]:
        return {"at": self.at, "symbol": self.symbol, "grade": self.grade}


@dataclass(frozen=True, slots=True, repr=False)
class Gathered(PlayerEvent):
    """The gatherer turned unused rerolls into power bars."""

    kind = "gather"
    rule = "fuji.rerolls"

    bars: int

    def slots(self, you: Seat | None) -> dict[str, object]:
        return {"bars": wording.bars(self.bars)}


@dataclass(frozen=True, slots=True, repr=False)
class SpentBar(PlayerEvent):
    kind = "bar"
    rule = "fuji.order"

    to: Seat

    def phrase_key(self) -> str:
        return "own bar" if self.to == self.seat else "bar"

    def slots(self, you: Seat | None) -> dict[str, object]:
        return {"to": player(self.to, you)}


@dataclass(frozen=True, slots=True, repr=False)
class Used(PlayerEvent):
    """A player used a card. `copied` is for a pocketknife that acted as it."""

    kind = "card"
    rule = "fuji.equipment"

    card: str
    copied: bool
    places: tuple[Location, ...]
    to: Seats

    def phrase_key(self) -> str:
        return "copy" if self.copied else "card"

    def slots(self, you: Seat | None) -> dict[str, object]:
        effect = wording.effect(self.card, self.places, [player(seat, you) for seat in self.to])
        return {"card": wording.cards([self.card]), "effect": effect}


@dataclass(frozen=True, slots=True, repr=False)
class Gave(PlayerEvent):
    kind = "give"
    rule = "fuji.equipment"

    card: str
    to: Seat

    def slots(self, you: Seat | None) -> dict[str, object]:
        return {"card": wording.cards([self.card]), "to": player(self.to, you)}


@dataclass(frozen=True, slots=True, repr=False)
class SetAside(EventWithCause):
    kind = "aside"

    dice: Dice

    def slots(self, you: Seat | None) -> dict[str, object]:
        return {"dice": wording.dice(self.dice)}


@dataclass(frozen=True, slots=True, repr=False)
class Lent(PlayerEvent):
    kind = "lend"
    rule = "fuji.equipment"

    to: Seat
    dice: Dice | None

    def seen_by(self, seat: Seat | None) -> Event:
        return self if seat in (self.seat, self.to) else replace(self, dice=None)

    def slots(self, you: Seat | None) -> dict[str, object]:
        known = self.dice if you in (self.seat, self.to) else None
        return {"die": wording.dice(known) if known else wording.A_DIE, "to": player(self.to, you)}


@dataclass(frozen=True, slots=True, repr=False)
class Refused(PlayerEvent):
    """A player refused to lend a die."""

    kind = "refuse"
    rule = "fuji.equipment"


@dataclass(frozen=True, slots=True, repr=False)
class Ordered(PlayerEvent):
    """A player set the order of moving."""

    kind = "order"
    rule = "fuji.order"

    order: Seats

    def slots(self, you: Seat | None) -> dict[str, object]:
        return {"order": ", then ".join(player(seat, you) for seat in self.order)}


@dataclass(frozen=True, slots=True, repr=False)
class Compared(PlayerEvent):
    kind = "compare"
    rule = "fuji.compare"

    comparison: DiceComparison

    def phrase_key(self) -> str:
        if self.comparison.succeeds and self.comparison.lead <= 0:
            return "enough"
        return "wins" if self.comparison.succeeds else "fails" if self.comparison.lead else "ties"

    def slots(self, you: Seat | None) -> dict[str, object]:
        found = self.comparison
        rivals = listed(wording.scored(rival.seat, rival.total, you) for rival in found.rivals)
        return {"total": found.own.total, "symbol": found.symbol, "rivals": rivals, "lead": found.lead}


@dataclass(frozen=True, slots=True, repr=False)
class Blocked(PlayerEvent):
    """A player won the comparison, but no route led to their destination any more."""

    kind = "blocked"
    rule = "fuji.order"

    at: Location

    def slots(self, you: Seat | None) -> dict[str, object]:
        return {"at": self.at}


@dataclass(frozen=True, slots=True, repr=False)
class Moved(EventWithCause):
    kind = "move"

    route: Route

    def slots(self, you: Seat | None) -> dict[str, object]:
        return {"at": self.route[-1]}


@dataclass(frozen=True, slots=True, repr=False)
class PickedUp(PlayerEvent):
    kind = "pickup"
    rule = "fuji.pickup"

    cards: tuple[str, ...]

    def phrase_key(self) -> str:
        return "pickup" if self.cards else "empty pile"

    def slots(self, you: Seat | None) -> dict[str, object]:
        return {"card": wording.cards(self.cards)} if self.cards else {}


@dataclass(frozen=True, slots=True, repr=False)
class LostStamina(PlayerEvent):
    """A player lost stamina, perhaps none, after their comparison. `left` is what remains."""

    kind = "stamina"
    rule = "fuji.stamina"

    lead: int
    loss: int
    left: int
    bandaged: bool
    injuries_due: int

    def phrase_key(self) -> str:
        return (
            "bandaged"
            if self.bandaged
            else "no lead"
            if self.lead <= 0
            else "stamina"
            if self.loss
            else "free"
        )

    def slots(self, you: Seat | None) -> dict[str, object]:
        return {"lead": self.lead, "loss": self.loss, "left": self.left}


@dataclass(frozen=True, slots=True, repr=False)
class Injured(PlayerEvent):
    kind = "injury"
    rule = "fuji.injury"

    injury: str

    def phrase_key(self) -> str:
        return self.injury


@dataclass(frozen=True, slots=True, repr=False)
class Erupted(Event):
    """The lava spread. If a player set off a marker, the event has that seat and the marker."""

    kind = "erupt"

    covered: tuple[Location, ...]
    marker: Location | None = None

    @property
    def rule(self) -> str:
        return "fuji.marker" if self.marker else "fuji.lava"

    def tell(self, you: Seat | None) -> str:
        spread = wording.spread(self.covered)
        if self.seat is None:
            return f"{wording.ERUPTS} {spread}"
        return f"{wording.EVENT_PHRASES['marker'].about(self.seat, you, at=self.marker)} {spread}"


@dataclass(frozen=True, slots=True, repr=False)
class EruptedExtra(Erupted):
    """An eruption that a house rule called for."""

    cause: str = ""

    @property
    def rule(self) -> str:
        return self.cause


@dataclass(frozen=True, slots=True, repr=False)
class StaminaChanged(EventWithCause):
    """A house rule gave a player stamina, or took some."""

    kind = "stamina"

    change: int
    left: int

    def phrase_key(self) -> str:
        return "healed" if self.change > 0 else "drained"

    def slots(self, you: Seat | None) -> dict[str, object]:
        return {"change": abs(self.change), "left": self.left}


@dataclass(frozen=True, slots=True, repr=False)
class Won(Event):
    kind = "win"
    rule = "fuji.win"

    def tell(self, you: Seat | None) -> str:
        return wording.WON


@dataclass(frozen=True, slots=True, repr=False)
class Lost(SeatEvent):
    """The team lost, because this seat is in the lava or has no stamina."""

    kind = "lose"
    rule = "fuji.lose"

    in_lava: bool

    def tell(self, you: Seat | None) -> str:
        cause = wording.EVENT_PHRASES["caught" if self.in_lava else "exhausted"].about(self.seat, you)
        return f"{capital(cause)} {wording.LOST}"


@dataclass(frozen=True, slots=True, repr=False)
class GrantedRerolls(EventWithCause):
    kind = "grant"

    count: int

    def slots(self, you: Seat | None) -> dict[str, object]:
        return {"rerolls": wording.rerolls(self.count)}


@dataclass(frozen=True, slots=True, repr=False)
class DrewCards(EventWithCause):
    """A house rule gave a player equipment."""

    kind = "draw"

    cards: tuple[str, ...]

    def slots(self, you: Seat | None) -> dict[str, object]:
        return {"cards": wording.cards(self.cards)}


@dataclass(frozen=True, slots=True, repr=False)
class PileRanOut(effects.RanOut):
    """A house rule called for equipment, and there was none."""
