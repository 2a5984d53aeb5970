"""What each card does, and the dice moves that cards share with skills."""

from collections.abc import Callable

from fujiwidgets.engine.seats import Seat
from fujiwidgets.games.fuji.model.gear import CARDS, FLARE_BONUS, Phase
from fujiwidgets.games.fuji.model.moves import Move
from fujiwidgets.games.fuji.model.state import PendingChoice
from fujiwidgets.games.fuji.rules import events
from fujiwidgets.games.fuji.rules.movement import arrive
from fujiwidgets.games.fuji.rules.state_builder import StateBuilder
from fujiwidgets.odds import faces
from fujiwidgets.odds.faces import Dice

RULE = "fuji.equipment"


def use(builder: StateBuilder, seat: Seat, move: Move) -> None:
    """Spend a card, and apply its effect."""
    player = builder[seat]
    spent = next(card for card in player.cards if card.name == move.words[0])
    again = player.has_skill("tinkerer") and not spent.worn
    kept = (
        card._replace(worn=True) if card is spent else card
        for card in player.cards
        if again or card is not spent
    )
    builder.update(seat, cards=tuple(kept))
    builder.unconfirm(*builder.state.seats)
    if at_once := _BEFORE_EVENT.get(move.card):
        at_once(builder, seat, move)
    builder.emit(events.Used(seat, move.card, len(move.words) > 1, move.places, move.seats))
    if then := _AFTER_EVENT.get(move.card):
        then(builder, seat, move)


def give(builder: StateBuilder, seat: Seat, move: Move) -> None:
    """Hand a card to a teammate."""
    (to,), given = move.seats, next(card for card in builder[seat].cards if card.name == move.card)
    builder.update(seat, cards=tuple(card for card in builder[seat].cards if card is not given))
    builder.update(to, cards=(*builder[to].cards, given))
    builder.unconfirm(*builder.state.seats)
    builder.emit(events.Gave(seat, given.name, to))


def reroll(builder: StateBuilder, seat: Seat, positions: tuple[int, ...], cause: str) -> None:
    """Reroll the dice at these positions. `cause` is the id of the rule that allows it."""
    dice = faces.reroll(builder[seat].dice, positions, builder.chance(seat))
    builder.update(seat, dice=dice)
    builder.emit(events.Rerolled(seat, cause, tuple(dice[at - 1] for at in positions), builder[seat].showing))


def set_aside(builder: StateBuilder, seat: Seat, positions: tuple[int, ...], cause: str) -> None:
    """Set aside the dice at these positions. `cause` is the id of the rule that allows it."""
    dice = _take(builder, seat, positions)
    builder.update(seat, aside=builder[seat].aside + dice)
    builder.emit(events.SetAside(seat, cause, dice))


def lend(builder: StateBuilder, seat: Seat, positions: tuple[int, ...], to: Seat) -> None:
    """Pass the dice at these positions to a teammate, for this round."""
    dice = _take(builder, seat, positions)
    builder.update(to, dice=builder[to].dice + dice)
    builder.emit(events.Lent(seat, to, dice))


def _take(builder: StateBuilder, seat: Seat, positions: tuple[int, ...]) -> Dice:
    dice = builder[seat].dice
    builder.update(seat, dice=faces.without(dice, positions))
    return tuple(dice[at - 1] for at in positions)


def _binoculars(builder: StateBuilder, seat: Seat, move: Move) -> None:
    (one, other), state = move.places, builder.state
    builder.set(
        symbols={**state.symbols, one: state.symbols[other], other: state.symbols[one]},
        signals=tuple(signal for signal in state.signals if signal.at not in move.places),
    )


def _water_flask(builder: StateBuilder, seat: Seat, move: Move) -> None:
    drinker, rerolls = (move.seats[0], 1) if move.seats else (seat, 2)
    builder.update(drinker, rerolls=builder[drinker].rerolls + rerolls)


def _carabiner(builder: StateBuilder, seat: Seat, move: Move) -> None:
    seats = tuple(other for other in builder.state.seats if builder[other].dice)
    builder.set(demand=PendingChoice("reroll", seats, seat) if seats else None)


def _torch(builder: StateBuilder, seat: Seat, move: Move) -> None:
    builder.set(signals=tuple(signal for signal in builder.state.signals if signal.seat != seat))
    reroll(builder, seat, move.dice, RULE)


def _rope(builder: StateBuilder, seat: Seat, move: Move) -> None:
    if builder.state.phase is Phase.PLAN:
        builder.update(seat, destination=None, route=())
    arrive(builder, seat, (builder[seat].position, *move.places), RULE)


def _turn(builder: StateBuilder, seat: Seat, move: Move) -> None:
    turns, player = CARDS[move.card].turns, builder[seat]
    value = turns[1] if turns else move.face
    dice = tuple(
        faces.turned(die, value) if at in move.dice else die for at, die in enumerate(player.dice, 1)
    )
    builder.update(seat, dice=dice)
    builder.emit(events.Turned(seat, RULE, tuple(dice[at - 1] for at in move.dice), player.showing))


_Effect = Callable[[StateBuilder, Seat, Move], None]

# These effects come before the `Used` event, which tells them. The others follow it, with their own events.
_BEFORE_EVENT: dict[str, _Effect] = {
    "binoculars": _binoculars,
    "wireless": lambda builder, seat, move: builder.update(seat, showing=True),
    "flare-gun": lambda builder, seat, move: builder.update(seat, bonus=builder[seat].bonus + FLARE_BONUS),
    "water-flask": _water_flask,
    "first-aid-kit": lambda builder, seat, move: builder.update(seat, bandaged=True),
    "fire-lighter": lambda builder, seat, move: builder.set(demand=PendingChoice("lend", move.seats, seat)),
    "carabiner": _carabiner,
}
_AFTER_EVENT: dict[str, _Effect] = {
    "torch": _torch,
    "rope": _rope,
    "shovel": _turn,
    "tape": _turn,
    "compass": _turn,
    "machete": lambda builder, seat, move: set_aside(builder, seat, move.dice, RULE),
    "map": lambda builder, seat, move: lend(builder, seat, move.dice, move.seats[0]),
}
