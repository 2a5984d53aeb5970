"""Build a game's first state: what its options fix, and tiles, skills and cards drawn from the seed."""

from collections.abc import Iterator, Sequence
from typing import Any

from fujiwidgets.engine.chance import Chance, Stream
from fujiwidgets.games.fuji.model.gear import CARDS, DRAWN_SKILLS, FULL_STAMINA, SKILLS, UNSKILLED, Phase
from fujiwidgets.games.fuji.model.state import Card, FujiState, GameSettings, Player
from fujiwidgets.games.fuji.model.terrain import Ground, Location, Terrain
from fujiwidgets.games.fuji.rules import phases, turn
from fujiwidgets.games.fuji.rules.referee import read_move
from fujiwidgets.games.fuji.rules.rulebook import FujiRules
from fujiwidgets.games.fuji.rules.state_builder import StateBuilder
from fujiwidgets.games.fuji.setup import options as option
from fujiwidgets.games.fuji.setup.map_reader import lay_out
from fujiwidgets.inputs.errors import InputError, within
from fujiwidgets.inputs.values import Json
from fujiwidgets.odds.faces import FULL_SET, KIND, kinds_of
from fujiwidgets.odds.symbols import LAND_TILES, VILLAGE_TILES, Symbol, read_symbol

MID_ROUND = ("dice", "cards", "neutral", "destinations", "phase", "waiting", "shown")
"""With any of these the set-up is over, and the dice are rolled."""

# The numbers of the seed's shuffles.
_LAND, _VILLAGE, _SKILLS, _CARDS = range(4)


def first_state(rules: FujiRules, options: Json, seed: int) -> FujiState:
    """Return the first state of a game with these checked options."""
    count, basic = options["players"], options["basic"]
    land, starts = lay_out(options["map"], count)
    land = land.covered(frozenset(options.get("lava", ())))
    land = land._replace(tokens=frozenset()) if basic else land
    held = {card for hand in options.get("cards", ()) for card in hand}
    pile = [] if basic else [card for card in _shuffled([*CARDS], seed, _CARDS) if card not in held]
    team = []
    for seat, skill in enumerate([None] * count if basic else _skills(options, seed)):
        drawn = 0 if "cards" in options or not skill else SKILLS[skill].drawn
        team.append(_player(options, seat, starts[seat], skill)._replace(drawn=tuple(pile[:drawn])))
        del pile[:drawn]
        if team[-1].position in land.lava:
            raise InputError(
                f"Seat {seat} stands in lava at {team[-1].position}, so the game is lost already."
            )
    if all(player.position in land.terrain.village for player in team):
        raise InputError("Every player stands in the village, so the game is won already.")
    state = FujiState(
        GameSettings(seed, options["level"], basic, options["talk"], options.get("rerolls", True)),
        land,
        _tiles(land.terrain, seed)
        | {at: read_symbol(text) for at, text in options.get("symbols", {}).items()},
        tuple(team),
        tuple(pile),
        Phase.PLAN if basic else Phase.SETUP,
        tuple(range(count)),
    )
    return _mid_round(StateBuilder(rules, state), options) if any(map(options.get, MID_ROUND)) else state


def _shuffled(things: list[str], seed: int, number: int) -> list[str]:
    Chance(seed, Stream.DEAL, number).shuffle(things)
    return things


def _tiles(terrain: Terrain, seed: int) -> dict[Location, Symbol]:
    def endless(tiles: Sequence[str], number: int) -> Iterator[str]:
        chance = Chance(seed, Stream.DEAL, number)
        while True:
            stack = [*tiles]
            chance.shuffle(stack)
            yield from stack

    stacks = {Ground.LAND: endless(LAND_TILES, _LAND), Ground.VILLAGE: endless(VILLAGE_TILES, _VILLAGE)}
    return {
        at: read_symbol(next(stacks[ground])) for at, ground in terrain.grounds.items() if ground in stacks
    }


def _skills(options: Json, seed: int) -> list[str | None]:
    """Return each seat's skill: the one named in the options, or else a drawn one."""
    named = options.get("skills", [option.ANY] * options["players"])
    spare = (skill for skill in _shuffled([*DRAWN_SKILLS], seed, _SKILLS) if skill not in named)
    return [next(spare) if name == option.ANY else name if name in SKILLS else None for name in named]


def _entry(options: Json, name: str, seat: int, default: Any) -> Any:
    return options[name][seat] if name in options else default


def _player(options: Json, seat: int, start: Location, skill: str | None) -> Player:
    injuries = tuple(_entry(options, "injuries", seat, ()))
    return Player(
        position=_entry(options, "positions", seat, start),
        kinds=FULL_SET,
        stamina=_entry(options, "stamina", seat, FULL_STAMINA),
        skill=skill,
        injuries=injuries,
        cards=tuple(map(Card, _entry(options, "cards", seat, ()))),
        bars=_entry(options, "bars", seat, 0),
    )


def _mid_round(builder: StateBuilder, options: Json) -> FujiState:
    """Roll the first round, and then set the dice, destinations and phase that a position gives."""
    for seat, player in enumerate(builder.state.team):
        turn.keep_first_cards(builder, seat)
        size = SKILLS.get(player.skill or "", UNSKILLED).dice - ("leg" in player.injuries)
        builder.update(seat, kinds=FULL_SET[:size])
    phases.begin_round(builder, 1)
    for seat, text in enumerate(options.get("dice", ())):
        if text:
            dice = tuple(text.split())
            # Dice that no set could show are for this roll only. Kinds are public, and would give them away.
            from_a_set = all(kinds_of(dice).count(kind) <= FULL_SET.count(kind) for kind in FULL_SET)
            builder.update(seat, dice=dice, kinds=kinds_of(dice) if from_a_set else FULL_SET[: len(dice)])
    if "neutral" in options:
        by_kind = sorted(options["neutral"].split(), key=KIND.__getitem__)
        builder.set(neutral=(*by_kind[::2], *by_kind[1::2]))
    for seat, at in enumerate(options.get("destinations", ())):
        if at != option.UNDECIDED:
            with within(f"seat {seat}'s destination"):
                turn.make_move(builder, *read_move(builder.state, seat, at))
    phase = Phase(options.get("phase", Phase.PLAN))
    waiting = tuple(options.get("waiting", builder.state.seats))
    for seat in builder.state.seats:
        if not builder[seat].destination and (phase is not Phase.PLAN or seat not in waiting):
            raise InputError(
                f"Seat {seat} has finished planning, so destinations must give it one, or 'stay'."
            )
    if phase is Phase.EQUIPMENT and options["basic"]:
        raise InputError("The basic game has no equipment phase.")
    phases.open_phase(builder, phase)
    for seat in options.get("shown", ()):
        builder.update(seat, showing=True)
    return builder.state._replace(unconfirmed=waiting)
