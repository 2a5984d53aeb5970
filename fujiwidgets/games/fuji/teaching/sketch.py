"""A position of Fuji while it is being set up. Unlike a game, it may be unfinished or wrong."""

import re
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any

from fujiwidgets.engine.game import history_of
from fujiwidgets.games.fuji.model.gear import CARDS, FULL_STAMINA, INJURIES, MOST_BARS, SKILLS, Phase
from fujiwidgets.games.fuji.model.state import FujiState
from fujiwidgets.games.fuji.model.terrain import LOCATION, Location, coordinates, location
from fujiwidgets.games.fuji.setup.game import Fuji
from fujiwidgets.games.fuji.setup.map_reader import LARGEST, confined, find_map
from fujiwidgets.games.fuji.setup.options import ANY, NO_SKILL, PLAYER_COUNTS, STAY, UNDECIDED, read_names
from fujiwidgets.games.fuji.setup.shipped_maps import SHIPPED_MAPS
from fujiwidgets.inputs import values
from fujiwidgets.inputs.characters import fold
from fujiwidgets.inputs.errors import IllegalMove, InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.odds.faces import COLOURS, FULL_SET, read_dice
from fujiwidgets.odds.symbols import LAND_TILES, VILLAGE_TILES, read_symbol
from fujiwidgets.spec.editing import Position

SYMBOLS = tuple(dict.fromkeys((*COLOURS.values(), *LAND_TILES, *VILLAGE_TILES)))
WALKABLE = "LSTH"

_PER_SEAT = ("dice", "positions", "destinations", "stamina", "skills", "cards", "injuries", "bars")


class Sketch:
    """Each option, read as far as it can be. Change its fields, and `changes` tells what differs."""

    def __init__(self, position: Position) -> None:
        self._given = given = position.options
        sizes = (len(it) for name in _PER_SEAT if isinstance(it := given.get(name), list))
        count = values.as_whole(given.get("players", next(sizes, 4)))
        self.players = count if count is not None and count in PLAYER_COUNTS else 4
        self.is_basic = bool(_or(False, values.flag, given.get("basic", False), "basic"))
        self.signs = read_signs(given.get("map", next(iter(SHIPPED_MAPS))), position)
        self.phase = values.spelled(given.get("phase"), [*Phase]) or Phase.PLAN.value
        self.lava = [*map(_place, _or([], values.items, given.get("lava", []), "lava", LARGEST**2))]
        pinned = given["symbols"] if isinstance(given.get("symbols"), dict) else {}
        self.symbols = {_place(at): str(_or("any", read_symbol, it)) for at, it in pinned.items()}
        self.neutral: list[str] = [*_or([], read_dice, given.get("neutral", ""), len(FULL_SET))]
        self.waiting, self.shown = self._seats("waiting", range(self.players)), self._seats("shown", ())
        self.dice: list[list[str]] = self._each("dice", [], lambda it: [*read_dice(it, len(FULL_SET))])
        self.positions: list[str] = self._each("positions", "", _place)
        self.destinations: list[str] = self._each("destinations", UNDECIDED, _place)
        self.stamina = self._each("stamina", FULL_STAMINA, lambda it: values.whole(it, "", 1, FULL_STAMINA))
        self.skills = self._each("skills", ANY, lambda it: values.one_of(it, "", (*SKILLS, ANY, NO_SKILL)))
        self.cards = self._each("cards", [], lambda it: read_names(it, "", CARDS))
        self.are_cards_drawn = "cards" not in given
        self.injuries = self._each("injuries", [], lambda it: read_names(it, "", INJURIES))
        self.bars = self._each("bars", 0, lambda it: values.whole(it, "", 0, MOST_BARS))
        self._as_read = self.options()

    def _each(self, name: str, default: Any, read: Callable[[Any], Any]) -> list[Any]:
        entries = _or([], values.items, self._given.get(name, []), name, LARGEST)[: self.players]
        return [_or(default, read, it) for it in entries] + [default] * (self.players - len(entries))

    def _seats(self, name: str, default: Collection[int]) -> set[int]:
        listed = _or([], values.one_or_more, self._given.get(name, default), name, LARGEST)
        return {seat for seat in range(self.players) if seat in map(values.as_whole, listed)}

    def tiles(self) -> dict[Location, str]:
        """Return the signs that are laid out for this many players."""
        return {at: sign for at, sign in self.signs.items() if self.players == 4 or "4" not in sign}

    def paths(self) -> set[Location]:
        return {at for at, sign in self.tiles().items() if sign[0] in WALKABLE}

    def standing(self) -> list[Location]:
        """Return where each player is, or "" for one who has no place on the map."""
        first, second = (next((at for at, it in self.tiles().items() if it[0] == to), "") for to in "ST")
        starts = [first, first, *[second or first if self.players == 4 else first] * 2]
        return [at or start for at, start in zip(self.positions, starts, strict=False)]

    def by_chance(self) -> FujiState:
        """Return a start with the tiles, dice and skills that the seed gives wherever none are placed."""
        known: Json = {"players": self.players, "basic": self.is_basic, "phase": Phase.PLAN.value}
        options = self.options()
        team = {name: options[name] for name in ("skills", "injuries") if options[name]}
        seed: Json = {"seed": self._given.get("seed", 0)}
        for more in (seed | team | {"map": options["map"]}, seed | team):
            with suppress(InputError):
                return history_of(Fuji(**known, **more)).origin
        return history_of(Fuji(**known, seed=0)).origin

    def held_cards(self) -> list[list[str]]:
        """Return each player's equipment, whether it is placed or drawn by chance."""
        if not self.are_cards_drawn:
            return self.cards
        return [[card.name for card in player.cards] for player in self.by_chance().team]

    def mend(self) -> None:
        """Let go of whatever no longer fits the map, the number of players or the kind of game."""
        paths, seats = self.paths(), range(self.players)
        for name, default in zip(_PER_SEAT, ([], "", UNDECIDED, FULL_STAMINA, ANY, [], [], 0), strict=True):
            is_kept = not self.is_basic or name in _PER_SEAT[:4]
            entries = getattr(self, name) if is_kept else []
            setattr(self, name, [*entries, *[default] * self.players][: self.players])
        if self.is_basic and self.phase == Phase.EQUIPMENT:
            self.phase = Phase.MOVE.value
        self.lava = [at for at in self.lava if at in self.tiles()]
        self.symbols = {at: it for at, it in self.symbols.items() if at in paths}
        self.positions = [at if at in paths else "" for at in self.positions]
        self.waiting, self.shown = self.waiting & {*seats} or {*seats}, self.shown & {*seats}
        self.neutral = self.neutral if self.players == 2 else []
        self.destinations = [at if at == STAY or at in paths else UNDECIDED for at in self.destinations]
        self._plan_for_the_rest()

    def planned(self) -> tuple[Fuji | None, dict[int, IllegalMove]]:
        """Try each flag on the engine. Return the game after that, if it starts, and each seat's refusal."""
        unplanned: Json = {"destinations": None, "waiting": None, "phase": Phase.PLAN.value}
        try:
            game = Fuji(seed=self._given.get("seed", 0), **self.options() | unplanned)
        except InputError:
            return None, {}
        refusals = {}
        for seat, at in enumerate(self.destinations):
            try:
                if at != UNDECIDED:
                    game.play(at, seat)
            except IllegalMove as refusal:
                refusals[seat] = refusal
        return game, refusals

    def _plan_for_the_rest(self) -> None:
        """Give a free tile to each player who has finished planning, and has no flag."""
        has_planned = (
            seat for seat in range(self.players) if self.phase != Phase.PLAN or seat not in self.waiting
        )
        for seat in (seat for seat in has_planned if self.destinations[seat] == UNDECIDED):
            game, _ = self.planned()
            moves = game.legal_moves(seat) if game else ()
            free = (move.places[0] for move in moves if move.verb == "go")
            self.destinations[seat] = STAY if any(move.verb == STAY for move in moves) else next(free, STAY)

    def options(self) -> Json:
        """Return each option as a lesson has it, or None where the default will do."""

        def unless(entries: list[Any], default: object) -> list[Any] | None:
            return None if all(entry == default for entry in entries) else [*entries]

        standing = self.standing()
        return {
            "players": self.players,
            "basic": self.is_basic,
            "map": write_signs(self.signs),
            "phase": self.phase,
            "lava": [*self.lava] or None,
            "symbols": {**self.symbols} or None,
            "neutral": " ".join(self.neutral) or None,
            "waiting": None if len(self.waiting) == self.players else sorted(self.waiting),
            "shown": sorted(self.shown) or None,
            "dice": unless([" ".join(dice) or ANY for dice in self.dice], ANY),
            "positions": standing if any(self.positions) and all(standing) else None,
            "destinations": unless(self.destinations, UNDECIDED),
            "stamina": unless(self.stamina, FULL_STAMINA),
            "skills": unless(self.skills, ANY),
            "cards": None if self.are_cards_drawn or self.is_basic else [[*it] for it in self.cards],
            "injuries": unless([[*it] for it in self.injuries], []),
            "bars": unless(self.bars, 0),
        }

    def changes(self) -> Json:
        self.mend()
        options = self.options()
        changes = {name: it for name, it in options.items() if it != self._as_read[name]}
        # An option that said only what is usual can be left the wrong length, or in the wrong kind of game.
        if changes.keys() & {"players", "basic"}:
            changes |= {name: options[name] for name in (*_PER_SEAT, "waiting") if name in self._given}
        if any(name in changes and changes[name] is None for name in _PER_SEAT):
            changes["players"] = self.players
        return changes


def read_signs(source: object, position: Position) -> dict[Location, str]:
    """Return each location's sign, even on a map that cannot be played."""
    try:
        text = find_map(confined(source, position.folder))
    except InputError:
        text = str(source).upper()
    return {
        location(row, column): sign
        for row, line in enumerate([line for line in text.split("\n") if line.strip()][:LARGEST])
        for column, sign in enumerate(line.split()[:LARGEST])
        if re.fullmatch(r"[VRLSTH][+!4]{0,3}", sign)
    }


def write_signs(signs: dict[Location, str]) -> str:
    rows, columns = size_of(signs)
    grid = [[signs.get(location(row, column), ".") for column in range(columns)] for row in range(rows)]
    return "".join(f"{' '.join(row)}\n" for row in grid)


def size_of(signs: Collection[Location]) -> tuple[int, int]:
    rows, columns = zip((0, 0), *map(coordinates, signs), strict=True)
    return max(rows) + 1, max(columns) + 1


def is_on_the_grid(at: str) -> bool:
    return bool(LOCATION.fullmatch(at)) and max(coordinates(at)) < LARGEST


def _place(typed: object) -> str:
    return fold(str(typed)).strip()


def _or(default: Any, read: Callable[..., Any], *arguments: object) -> Any:
    try:
        return read(*arguments)
    except InputError:
        return default
