"""List the legal moves of Fuji, including those that a skill or a card allows."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from itertools import combinations, permutations

from fujiwidgets.engine.seats import Seat
from fujiwidgets.games.fuji.model.gear import ANY, CARDS, GRADES, INJURIES, KNIFE, SKILLS, Phase
from fujiwidgets.games.fuji.model.moves import READY, REFUSE, STAY, Move
from fujiwidgets.games.fuji.model.state import FujiState, Player
from fujiwidgets.games.fuji.model.terrain import Location, Route, in_order, routes
from fujiwidgets.games.fuji.rules.rulebook import neighbours
from fujiwidgets.odds.faces import VALUE


def legal_moves(state: FujiState, seat: Seat) -> tuple[Move, ...]:
    """Return every move that is open to a seat, with "ready" first if it is one."""
    if state.won is not None:
        return ()
    if state.demand:
        return tuple(_answers(state.demand.verb, state.team[seat])) if seat in state.demand.seats else ()
    ready = (READY,) if seat in state.unconfirmed and may_confirm(state, seat) else ()
    return (*ready, *_IN_PHASE[state.phase](state, seat))


def routes_in_range(state: FujiState, seat: Seat) -> Mapping[Location, tuple[Route, ...]]:
    """Return the routes to each location that a seat can reach."""
    player = state.team[seat]
    return routes(state.land, player.position, player.range)


def held_by_neighbours(state: FujiState, seat: Seat) -> dict[Location, Seat]:
    """Return the destinations that a seat's neighbours have chosen, and who chose each."""
    return {at: other for other in neighbours(seat, len(state.team)) if (at := state.team[other].destination)}


def destinations(state: FujiState, seat: Seat) -> list[Location]:
    """Return the locations that a seat may choose. With no other, it may always stay."""
    held = held_by_neighbours(state, seat)
    return [at for at in routes_in_range(state, seat) if at not in held] or [state.team[seat].position]


def may_confirm(state: FujiState, seat: Seat) -> bool:
    """Whether a seat may say "ready". With no destination that means staying, which a neighbour may bar."""
    player = state.team[seat]
    return (
        state.phase is not Phase.PLAN
        or bool(player.destination)
        or player.position in destinations(state, seat)
    )


def signal_targets(state: FujiState) -> set[Location]:
    """The locations that a signal can be about."""
    if state.phase is Phase.PLAN:
        return {at for seat in state.seats for at in routes_in_range(state, seat)}
    return {player.destination for player in state.team if player.destination}


def swappable(state: FujiState) -> tuple[Location, ...]:
    """Return the locations whose tiles the binoculars can swap."""
    land = state.land
    taken = {at for player in state.team for at in (player.position, player.destination)}
    return in_order(land.open - land.terrain.village - land.markers - land.tokens - taken)


def rope_targets(state: FujiState, seat: Seat) -> list[Location]:
    """Return the locations that the rope can take a seat to."""
    land = state.land
    return [
        at
        for at in land.terrain.adjacent[state.team[seat].position]
        if at in land.open - land.terrain.village
    ]


def usable(state: FujiState, player: Player) -> list[str]:
    """Return the names of a player's cards that can be used in this phase."""
    return [card.name for card in player.cards if not card.fresh and state.phase in CARDS[card.name].phases]


def has_spare_die(player: Player) -> bool:
    """Whether a player has more dice than their skill allows, and so must leave one behind."""
    return player.skill is not None and len(player.kinds) > SKILLS[player.skill].dice


def _answers(verb: str, player: Player) -> Iterator[Move]:
    """Yield the moves that answer a pending choice."""
    if verb == "injury":
        for injury in INJURIES:
            if injury not in player.injuries:
                kinds = sorted({*player.kinds}) if injury == "leg" else []
                yield from [Move(verb, (injury, kind)) for kind in kinds] or [Move(verb, (injury,))]
        return
    if verb == "lend":
        yield REFUSE
    yield from (Move(verb, dice=(position,)) for position in _positions(player))


def _setting_up(state: FujiState, seat: Seat) -> Iterator[Move]:
    player = state.team[seat]
    if player.drawn and player.skill:
        for kept in combinations(player.drawn, SKILLS[player.skill].kept):
            yield Move("keep", tuple(sorted(kept)))
    if has_spare_die(player):
        yield from (Move("leave", (kind,)) for kind in sorted({*player.kinds}))


def _planning(state: FujiState, seat: Seat) -> Iterator[Move]:
    ways = routes_in_range(state, seat)
    for at in destinations(state, seat):
        yield STAY if at == state.team[seat].position else Move("go", places=(at,))
        yield from (Move("go", places=(at, *route[1:-1])) for route in ways[at][1:])
    yield from _with_cards(state, seat)


def _rerolling(state: FujiState, seat: Seat) -> Iterator[Move]:
    player = state.team[seat]
    if seat in state.unconfirmed:
        yield from _rerolls(len(player.dice)) if player.rerolls else ()
        if player.has_skill("buddy") and not player.aside:
            yield from (Move("aside", dice=(position,)) for position in _positions(player))


def _equipping(state: FujiState, seat: Seat) -> Iterator[Move]:
    player = state.team[seat]
    yield from _rerolls(len(player.dice)) if player.rerolls else ()
    yield from _with_cards(state, seat)


def _moving(state: FujiState, seat: Seat) -> Iterator[Move]:
    player = state.team[seat]
    if player.bars and player.has_skill("gatherer"):
        yield from (Move("bar", seats=(other,)) for other in state.seats)
    if not player.ordered:
        yield from (Move("order", seats=order) for order in permutations(state.seats) if order != state.order)


def _with_cards(state: FujiState, seat: Seat) -> Iterator[Move]:
    player, others = state.team[seat], [other for other in state.seats if other != seat]
    for card in usable(state, player) if "arm" not in player.injuries else ():
        copies = (name for other in others for name in usable(state, state.team[other]))
        for words in [(KNIFE, name) for name in copies] if card == KNIFE else [(card,)]:
            yield from _uses(state, seat, words)
    if player.has_skill("manager"):
        yield from (Move("give", (card.name,), seats=(other,)) for card in player.cards for other in others)
    if state.settings.talk:
        said = {signal.at for signal in state.signals if (signal.seat, signal.phase) == (seat, state.phase)}
        for at in in_order(signal_targets(state) - said):
            yield from _signals(at)


def _uses(state: FujiState, seat: Seat, words: tuple[str, ...]) -> Iterator[Move]:
    player, gear = state.team[seat], CARDS[words[-1]]
    if gear.places:
        spots = swappable(state) if gear.places == 2 else rope_targets(state, seat)
        yield from (Move("use", words, places) for places in combinations(spots, gear.places))
        return
    positions = [
        at for at in _positions(player) if not gear.turns or VALUE[player.dice[at - 1]] == gear.turns[0]
    ]
    others = [other for other in state.seats if other != seat]
    for dice in _subsets(positions, *gear.dice):
        for seats in _subsets(others, *gear.teammates):
            for face in range(1, 7) if gear.face else (0,):
                yield Move("use", words, dice=dice, seats=seats, face=face)


def _positions(player: Player) -> range:
    return range(1, len(player.dice) + 1)


def _subsets(things: Iterable[int], fewest: int, most: int) -> Iterator[tuple[int, ...]]:
    pool = [*things]
    for size in range(fewest, min(most, len(pool)) + 1):
        yield from combinations(pool, size)


@cache
def _rerolls(dice: int) -> tuple[Move, ...]:
    return tuple(Move("reroll", dice=chosen) for chosen in _subsets(range(1, dice + 1), 1, ANY))


@lru_cache(maxsize=1024)
def _signals(at: Location) -> tuple[Move, ...]:
    return tuple(Move("signal", (grade,), (at,)) for grade in GRADES)


_IN_PHASE = {
    Phase.SETUP: _setting_up,
    Phase.PLAN: _planning,
    Phase.REROLL: _rerolling,
    Phase.EQUIPMENT: _equipping,
    Phase.MOVE: _moving,
}
