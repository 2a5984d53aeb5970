"""Generate small positions for practice, each likely to expose one misconception."""

from collections.abc import Sequence
from typing import TypedDict

from fujiwidgets.engine.chance import Chance
from fujiwidgets.engine.seats import Seat
from fujiwidgets.games.fuji.model.terrain import Location, location
from fujiwidgets.games.fuji.setup.game import Fuji
from fujiwidgets.games.fuji.teaching.misconceptions import MISCONCEPTIONS
from fujiwidgets.spec.teaching import Drill

_MEADOW = "V R S L L L\n. . T L L H"
_SLOPE = "V R L L L .\nR H L S L L\n. L L L L H"
_SLOPE_PATHS = ("c1", "d1", "e1", "c2", "d2", "e2", "f2", "b3", "c3", "d3", "e3")


class Position(TypedDict, total=False):
    """The keywords of `Fuji` that drills and puzzles use to set up a position."""

    players: int
    seed: int
    map: str
    basic: bool
    talk: bool
    rerolls: bool
    skills: Sequence[str]
    cards: Sequence[Sequence[str]]
    dice: Sequence[str]
    symbols: dict[Location, str]
    positions: Sequence[Location]
    destinations: Sequence[Location]
    lava: Sequence[Location]
    phase: str
    waiting: Sequence[Seat]
    shown: Sequence[Seat]


def drill(chance: Chance, misconception: str) -> Drill | None:
    """Draft a random position for this misconception."""
    asks = MISCONCEPTIONS[misconception].asks
    if "lava" in asks:
        return _eruption(chance)
    players = 4 if misconception == "all-are-neighbours" else 3
    position: Position = {"players": players, "map": _MEADOW, "seed": chance.below(10**9), "talk": False}
    if misconception == "bonus-hurts":
        position |= {"skills": ["none"] * 3, "cards": [[], ["flare-gun"], []]}
    else:
        position["basic"] = True
    if misconception == "village-is-safe":
        position["positions"] = ["f2", "d1", "d2"]
    game = Fuji(**(position | {"waiting": range(players)}))
    for _ in range(players):
        game.play(chance.choice([move for move in game.legal_moves() if move.verb in ("go", "stay")]))
        game.play("ready")
    if "total" in asks or "rerolls" in asks:
        return Drill(position | {"phase": "plan"}, (), str(game.moves[0]), 0)
    position["destinations"] = _destinations(game)
    if misconception == "bonus-hurts":
        return Drill(
            position | {"phase": "equipment", "waiting": [1]}, ("use flare-gun", *["ready"] * 5), "ready", 0
        )
    return Drill(position | {"phase": "move", "waiting": [0]}, (), "ready", 0)


def _destinations(game: Fuji) -> list[Location]:
    """Each seat's destination, once all have chosen."""
    return [player.route[-1] for player in game.view(0).team]


def _eruption(chance: Chance) -> Drill | None:
    """Draft a position in which everyone succeeds, so that the question is about lava alone."""
    marked = chance.choice(_SLOPE_PATHS)
    rows = [line.split() for line in _SLOPE.split("\n")]
    text = "\n".join(
        " ".join(sign + "!" * (location(row, column) == marked) for column, sign in enumerate(signs))
        for row, signs in enumerate(rows)
    )
    starts = [chance.choice([at for at in _SLOPE_PATHS[1:] if at != marked]) for _ in range(3)]
    lava = chance.choice(([], ["b1"], ["a2", "b1"], ["a2", "b1", "c1"]))
    position: Position = {
        "map": text,
        "basic": True,
        "talk": False,
        "seed": chance.below(10**9),
        "positions": starts,
    }
    game = Fuji(**(position | {"lava": lava, "phase": "plan"}))
    for seat in range(3):
        view = game.view(seat)
        free = [option.route[-1] for option in view.options if option.held_by is None and option.route[1:]]
        game.play(chance.choice(free), seat)
    destinations = _destinations(game)
    colours = ("yellow", "blue", "pink")
    position |= {
        "lava": lava,
        "dice": ["Y5 Y5 Y6 Y6 B2 P1", "B6 B6 B4 B3 Y3 P1", "P4 P3 P5 P5 B2 Y3"],
        "symbols": dict(zip(destinations, colours, strict=True)),
        "destinations": destinations,
    }
    return Drill(position | {"phase": "move", "waiting": [0]}, (), "ready", 0)
