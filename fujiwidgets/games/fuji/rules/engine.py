"""`FujiEngine`: the rules of Fuji as an `Engine`."""

from collections.abc import Iterable, Iterator

from fujiwidgets.engine.effects.runner import Look
from fujiwidgets.engine.events import Events
from fujiwidgets.engine.hooks import HouseRule, Rule
from fujiwidgets.engine.interface import Engine
from fujiwidgets.engine.moves import LegalMoves
from fujiwidgets.engine.seats import Seat
from fujiwidgets.games.fuji.model.gear import SKILLS, Phase
from fujiwidgets.games.fuji.model.moves import Move
from fujiwidgets.games.fuji.model.state import FujiState, Player
from fujiwidgets.games.fuji.model.terrain import in_order
from fujiwidgets.games.fuji.model.view import FujiView, PlayerView, RouteOption, Tile
from fujiwidgets.games.fuji.rules import legal_moves, phases, turn
from fujiwidgets.games.fuji.rules.effects import ReactiveBuilder
from fujiwidgets.games.fuji.rules.referee import read_move
from fujiwidgets.games.fuji.rules.rulebook import FujiRules, compare, reroll_allowance
from fujiwidgets.games.fuji.rules.state_builder import StateBuilder
from fujiwidgets.games.fuji.text.notation import parse
from fujiwidgets.odds.faces import Dice


class FujiMoves(LegalMoves[Move]):
    __slots__ = ()

    @staticmethod
    def _readings(text: str) -> list[Move]:
        return [parse(text)]


class FujiEngine(Engine[FujiState, Move, FujiView]):
    rules: FujiRules

    def __init__(self, changes: Iterable[Rule | HouseRule] = ()) -> None:
        self.rules = FujiRules(changes)

    def legal_moves(self, state: FujiState, seat: Seat) -> FujiMoves:
        return FujiMoves(legal_moves.legal_moves(state, seat))

    def read_move(self, state: FujiState, seat: Seat | None, move: object) -> tuple[Seat, Move]:
        return read_move(state, seat, move)

    def apply(self, state: FujiState, seat: Seat, move: Move) -> tuple[FujiState, Events]:
        builder = _play(StateBuilder(self.rules, state), (seat, move))
        return builder.state, tuple(builder.events)

    def resolve(
        self, state: FujiState, made: tuple[Seat, Move] | None, look: Look
    ) -> tuple[FujiState, Events, list[FujiState] | None]:
        rules = self.rules
        builder = _play(
            ReactiveBuilder(rules, state, look) if rules.listeners else StateBuilder(rules, state), made
        )
        return builder.state, tuple(builder.events), builder.trace

    def retrace(self, state: FujiState, made: tuple[Seat, Move] | None, events: Events) -> list[FujiState]:
        return _play(StateBuilder(self.rules, state), made).trace

    def view(self, state: FujiState, seat: Seat | None, events: Events) -> FujiView:
        land, team, revealed = state.land, state.team, state.phase is Phase.MOVE
        own = None if seat is None else team[seat]
        goal = state.symbols[own.destination] if own and own.destination else None
        members = tuple(_member(player, revealed or other == seat) for other, player in enumerate(team))
        neutral = state.neutral if revealed else state.neutral[: phases.NEUTRAL_SHOWN]
        return FujiView(
            seat=seat,
            players=len(team),
            to_move=state.waiting[0] if state.waiting else None,
            winners=state.winners,
            events=events,
            round=state.round,
            phase=state.phase,
            dice=own.dice if own else (),
            rerolls=own.rerolls if own else 0,
            positions=tuple(player.position for player in team),
            stamina=tuple(player.stamina for player in team),
            lava=in_order(land.lava),
            next_lava=in_order(self.rules.spread(land)),
            markers=in_order(land.markers),
            tokens=in_order(land.tokens),
            tiles=tuple(
                Tile(at, ground, str(state.symbols.get(at, "")))
                for at, ground in land.terrain.grounds.items()
            ),
            team=members,
            neutral=neutral,
            signals=state.signals,
            options=tuple(self._options(state, seat)),
            worths=tuple(self.rules.worth(die, goal) for die in own.dice) if own and goal else (),
            comparisons=tuple(compare(self.rules, state, other) for other in state.seats if revealed),
            order=state.order,
            waiting=state.waiting,
            demand=state.demand,
            is_over=state.won is not None,
            level=state.settings.level,
            basic=state.settings.basic,
            talk=state.settings.talk,
            rules=self.rules.names,
            _blanked=_blanked(state, members, neutral),
            _engine=self,
            _house=state.house,
        )

    def _options(self, state: FujiState, seat: Seat | None) -> Iterator[RouteOption]:
        if seat is None or state.phase is not Phase.PLAN or state.won is not None:
            return
        held, free = legal_moves.held_by_neighbours(state, seat), legal_moves.destinations(state, seat)
        for at, routes in legal_moves.routes_in_range(state, seat).items():
            for route in routes:
                rerolls = reroll_allowance(self.rules, state, seat, route)
                yield RouteOption(route, rerolls, None if at in free else held[at])


def _play(builder: StateBuilder, made: tuple[Seat, Move] | None) -> StateBuilder:
    state = builder.state
    if made:
        turn.make_move(builder, *made)
    elif state.phase is Phase.SETUP:
        for seat, player in enumerate(state.team):
            if player.skill and len(player.drawn) == SKILLS[player.skill].kept:
                turn.keep_first_cards(builder, seat)
    elif not any(player.dice for player in state.team):
        phases.begin_round(builder, 1)
    builder.settle()
    return builder


def _blanked(state: FujiState, members: tuple[PlayerView, ...], neutral: Dice) -> FujiState:
    team = tuple(
        player._replace(dice=seen.dice or ()) for player, seen in zip(state.team, members, strict=True)
    )
    return state._replace(
        settings=state.settings._replace(seed=0), team=team, pile=tuple(sorted(state.pile)), neutral=neutral
    )


def _member(player: Player, seen: bool) -> PlayerView:
    return PlayerView(
        skill=player.skill,
        injuries=player.injuries,
        cards=player.cards,
        drawn=player.drawn,
        bars=player.bars,
        kinds=player.kinds,
        holds=len(player.dice),
        dice=player.dice if seen or player.showing else None,
        aside=player.aside,
        destination=player.destination,
        route=player.route,
        bonus=player.bonus,
        bandaged=player.bandaged,
    )
