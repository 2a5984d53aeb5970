"""What each card does, and the dice moves that cards share with skills."""

from collections.abc import Callable

from fujiwidgets.engine.seats import Seat
from fujiwidgets.games.fuji.model.gear import CARDS, FLARE, Phase
from fujiwidgets.games.fuji.model.moves import Move
from fujiwidgets.games.fuji.model.state import Demand
from fujiwidgets.games.fuji.rules import events
from fujiwidgets.games.fuji.rules.movement import arrive
from fujiwidgets.games.fuji.rules.state_builder import StateBuilder
from fujiwidgets.odds import faces
from fujiwidgets.odds.faces import Dice

RULE = "fuji.equipment"


def use(game: StateBuilder, seat: Seat, move: Move) -> None:
    player = game[seat]
    spent = next(card for card in player.cards if card.name == move.words[0])
    again = player.can("tinkerer") and not spent.worn
    kept = (
        card._replace(worn=True) if card is spent else card
        for card in player.cards
        if again or card is not spent
    )
    game.update(seat, cards=tuple(kept))
    game.unconfirm(*game.state.seats)
    if at_once := _AT_ONCE.get(move.card):
        at_once(game, seat, move)
    game.emit(events.Used(seat, move.card, len(move.words) > 1, move.places, move.seats))
    if then := _THEN.get(move.card):
        then(game, seat, move)


def give(game: StateBuilder, seat: Seat, move: Move) -> None:
    (to,), given = move.seats, next(card for card in game[seat].cards if card.name == move.card)
    game.update(seat, cards=tuple(card for card in game[seat].cards if card is not given))
    game.update(to, cards=(*game[to].cards, given))
    game.unconfirm(*game.state.seats)
    game.emit(events.Gave(seat, given.name, to))


def reroll(game: StateBuilder, seat: Seat, positions: tuple[int, ...], cause: str) -> None:
    dice = faces.reroll(game[seat].dice, positions, game.chance(seat))
    game.update(seat, dice=dice)
    game.emit(events.Rerolled(seat, cause, tuple(dice[at - 1] for at in positions), game[seat].showing))


def set_aside(game: StateBuilder, seat: Seat, positions: tuple[int, ...], cause: str) -> None:
    dice = _take(game, seat, positions)
    game.update(seat, aside=game[seat].aside + dice)
    game.emit(events.SetAside(seat, cause, dice))


def lend(game: StateBuilder, seat: Seat, positions: tuple[int, ...], to: Seat) -> None:
    dice = _take(game, seat, positions)
    game.update(to, dice=game[to].dice + dice)
    game.emit(events.Lent(seat, to, dice))


def _take(game: StateBuilder, seat: Seat, positions: tuple[int, ...]) -> Dice:
    dice = game[seat].dice
    game.update(seat, dice=tuple(die for at, die in enumerate(dice, start=1) if at not in positions))
    return tuple(dice[at - 1] for at in positions)


def _binoculars(game: StateBuilder, seat: Seat, move: Move) -> None:
    (one, other), state = move.places, game.state
    game.set(
        symbols={**state.symbols, one: state.symbols[other], other: state.symbols[one]},
        signals=tuple(signal for signal in state.signals if signal.at not in move.places),
    )


def _water_flask(game: StateBuilder, seat: Seat, move: Move) -> None:
    drinker, rerolls = (move.seats[0], 1) if move.seats else (seat, 2)
    game.update(drinker, rerolls=game[drinker].rerolls + rerolls)


def _carabiner(game: StateBuilder, seat: Seat, move: Move) -> None:
    seats = tuple(other for other in game.state.seats if game[other].dice)
    game.set(demand=Demand("reroll", seats, seat) if seats else None)


def _torch(game: StateBuilder, seat: Seat, move: Move) -> None:
    game.set(signals=tuple(signal for signal in game.state.signals if signal.seat != seat))
    reroll(game, seat, move.dice, RULE)


def _rope(game: StateBuilder, seat: Seat, move: Move) -> None:
    if game.state.phase is Phase.PLAN:
        game.update(seat, destination=None, route=())
    arrive(game, seat, (game[seat].position, *move.places), RULE)


def _turn(game: StateBuilder, seat: Seat, move: Move) -> None:
    turns, player = CARDS[move.card].turns, game[seat]
    value = turns[1] if turns else move.face
    dice = tuple(
        faces.turned(die, value) if at in move.dice else die for at, die in enumerate(player.dice, 1)
    )
    game.update(seat, dice=dice)
    game.emit(events.Turned(seat, RULE, tuple(dice[at - 1] for at in move.dice), player.showing))


_Effect = Callable[[StateBuilder, Seat, Move], None]

# The use of one of these says all there is to say. The others have events of their own after it.
_AT_ONCE: dict[str, _Effect] = {
    "binoculars": _binoculars,
    "wireless": lambda game, seat, move: game.update(seat, showing=True),
    "flare-gun": lambda game, seat, move: game.update(seat, bonus=game[seat].bonus + FLARE),
    "water-flask": _water_flask,
    "first-aid-kit": lambda game, seat, move: game.update(seat, bandaged=True),
    "fire-lighter": lambda game, seat, move: game.set(demand=Demand("lend", move.seats, seat)),
    "carabiner": _carabiner,
}
_THEN: dict[str, _Effect] = {
    "torch": _torch,
    "rope": _rope,
    "shovel": _turn,
    "tape": _turn,
    "compass": _turn,
    "machete": lambda game, seat, move: set_aside(game, seat, move.dice, RULE),
    "map": lambda game, seat, move: lend(game, seat, move.dice, move.seats[0]),
}
