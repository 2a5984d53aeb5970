"""Setting up a position of Fuji: painting the map, and placing players, flags and dice."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from fujiwidgets.engine.seats import NAMES
from fujiwidgets.games.fuji.model.gear import CARDS, FULL_STAMINA, INJURIES, MOST_BARS, SKILLS, Phase
from fujiwidgets.games.fuji.model.terrain import Ground, coordinates, location
from fujiwidgets.games.fuji.setup.map_reader import lay_out
from fujiwidgets.games.fuji.setup.options import ANY, NO_SKILL, STAY, UNDECIDED
from fujiwidgets.games.fuji.teaching.sketch import (
    SYMBOLS,
    WALKABLE,
    Sketch,
    is_on_the_grid,
    read_signs,
    size_of,
    write_signs,
)
from fujiwidgets.games.fuji.text import editor_wording as say
from fujiwidgets.games.fuji.text import rule_text
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.odds.faces import FULL_SET, KIND, kinds_of
from fujiwidgets.odds.symbols import read_symbol
from fujiwidgets.spec.editing import Pieces, Placement, Position
from fujiwidgets.spec.settings import Setting

if TYPE_CHECKING:
    from fujiwidgets.games.fuji.display import wire

_LETTERS = {"volcano": "V", "rubble": "R", "land": "L", "start": "S", "village": "H"}
_GROUNDS = {"V": Ground.VOLCANO, "R": Ground.RUBBLE, "H": Ground.VILLAGE}
_MARKS = {"marker": "!", "token": "+"}


class FujiPieces(Pieces):
    def players(self, position: Position) -> int:
        return Sketch(position).players

    def settings(self, position: Position, usual: Sequence[Setting]) -> Sequence[Setting]:
        is_basic = Sketch(position).is_basic
        phases = tuple(it for it in say.PHASES if not is_basic or it.value != Phase.EQUIPMENT)
        return [Setting("phase", say.PHASE, phases), *usual]

    def choose(self, position: Position, name: str, value: object) -> Json:
        sketch = Sketch(position)
        if name == "players" and isinstance(value, int):
            sketch.waiting |= {*range(sketch.players, value)}
            sketch.players = value
        elif name == "basic":
            sketch.is_basic = bool(value)
        elif name == "phase":
            sketch.phase = str(value)
        elif name == "map":
            sketch.signs, sketch.symbols, sketch.lava = read_signs(value, position), {}, []
            sketch.positions = sketch.destinations = []
        return sketch.changes() | {name: value}

    def place(self, position: Position, placement: Placement) -> Json:
        sketch = Sketch(position)
        if placement.verb in ("die", "drop", "roll"):
            _place_dice(sketch, placement)
        elif placement.seat not in range(sketch.players):
            return {}
        elif is_on_the_grid(placement.at):
            _place_on_map(sketch, placement)
        else:
            _change_player(sketch, placement)
        return sketch.changes()

    def deal(self, position: Position) -> Json:
        return {"dice": None, "neutral": None, "players": self.players(position)}

    def from_record(self, options: Json) -> Json:
        dice = {"dice": [it or ANY for it in options["dice"]]} if "dice" in options else {}
        return options | dice | {"map": f"{options['map']}\n"}

    def problems(self, position: Position) -> list[str]:
        sketch = Sketch(position)
        found = [*_map_problems(sketch)]
        if sketch.neutral and kinds_of(sketch.neutral) != FULL_SET:
            found.append(say.NEUTRAL_SET)
        for seat, refusal in sketch.planned()[1].items():
            found.append(say.UNREACHABLE.format(name=NAMES[seat], reason=refusal))
        return found

    def layout(self, position: Position) -> "wire.Layout":
        sketch = Sketch(position)
        chance, (rows, columns) = sketch.by_chance(), size_of(sketch.signs)
        symbols, standing, cards = _symbols(sketch), sketch.standing(), sketch.held_cards()
        # An empty row and column, for the map to grow into.
        places = (location(row, column) for row in range(rows + 1) for column in range(columns + 1))
        return {
            "cells": [_cell(sketch, at, symbols.get(at, "")) for at in places],
            "team": [
                {
                    "at": standing[seat],
                    "destination": {STAY: standing[seat], UNDECIDED: ""}.get(heading, heading),
                    "dice": sketch.dice[seat] or player.dice,
                    "isRolled": not sketch.dice[seat],
                    "stamina": sketch.stamina[seat],
                    "isReady": seat not in sketch.waiting,
                    "isShown": seat in sketch.shown,
                    "skill": sketch.skills[seat],
                    "gear": [*cards[seat], *sketch.injuries[seat]],
                    "bars": sketch.bars[seat],
                }
                for seat, (player, heading) in enumerate(zip(chance.team, sketch.destinations, strict=True))
            ],
            "neutral": sketch.neutral or chance.neutral,
            "symbols": SYMBOLS,
            "isBasic": sketch.is_basic,
            "mostStamina": FULL_STAMINA,
            "mostBars": MOST_BARS,
            "skills": {name: it.title for name, it in rule_text.SKILLS.items()},
            "gear": {name: it.title for name, it in (rule_text.CARDS | rule_text.INJURIES).items()},
        }


def _symbols(sketch: Sketch) -> dict[str, str]:
    """Return each tile's symbol. While the map cannot be played, chance gives none."""
    drawn = {at: str(it) for at, it in sketch.by_chance().symbols.items()} if _is_playable(sketch) else {}
    return drawn | sketch.symbols


def _is_playable(sketch: Sketch) -> bool:
    try:
        return all(lay_out(write_signs(sketch.signs), count) for count in (4, sketch.players))
    except InputError:
        return False


def _cell(sketch: Sketch, at: str, symbol: str) -> "wire.Cell":
    (row, column), sign = coordinates(at), sketch.signs.get(at, "")
    is_laid_out = sign and (sketch.players == 4 or "4" not in sign)
    return {
        "at": at,
        "row": row,
        "column": column,
        "ground": _GROUNDS.get(sign[0], Ground.LAND) if is_laid_out else None,
        "symbol": symbol,
        "isStart": sign[:1] in ("S", "T"),
        "hasLava": at in sketch.lava,
        "hasMarker": _MARKS["marker"] in sign,
        "hasToken": _MARKS["token"] in sign and not sketch.is_basic,
    }


def _place_on_map(sketch: Sketch, placement: Placement) -> None:
    verb, seat, value, at = placement
    if verb == "ground":
        _paint(sketch, at, _LETTERS.get(value, ""))
    elif verb == "lava":
        sketch.lava = _toggled(sketch.lava, at)
    elif at not in sketch.paths():
        raise InputError(say.NOT_THERE)
    elif verb in _MARKS:
        sketch.signs[at] = "".join(_toggled([*sketch.signs[at]], _MARKS[verb]))
    elif verb == "symbol":
        sketch.symbols[at] = str(read_symbol(value))
    elif verb == "pawn":
        sketch.positions[seat] = at
    elif verb == "flag":
        heading = STAY if at == sketch.standing()[seat] else at
        sketch.destinations[seat] = UNDECIDED if sketch.destinations[seat] == heading else heading


def _paint(sketch: Sketch, at: str, letter: str) -> None:
    # Chance lays the tiles in reading order, so one more or less would move all that come after it.
    sketch.symbols = _symbols(sketch)
    if letter == "S":
        sketch.signs |= {old: f"L{sign[1:]}" for old, sign in sketch.signs.items() if sign[0] == letter}
    marks = sketch.signs.pop(at, " ")[1:].replace("4", "")
    if letter:
        sketch.signs[at] = letter + marks * (letter in WALKABLE)


def _place_dice(sketch: Sketch, placement: Placement) -> None:
    """The seat after the last stands for the neutral dice."""
    verb, seat, face, at = placement
    chance = sketch.by_chance()
    placed = [*sketch.dice, sketch.neutral]
    if seat not in range(len(placed)):
        return
    dice = [*(placed[seat] or [*(player.dice for player in chance.team), chance.neutral][seat])]
    if verb == "die":
        place = values.whole(at, "The die", 0, len(FULL_SET) - 1)
        dice[place : place + 1] = [values.one_of(face, "face", KIND)]
    placed[seat] = {"die": dice, "drop": dice[:-1], "roll": []}[verb]
    *sketch.dice, sketch.neutral = placed


def _change_player(sketch: Sketch, placement: Placement) -> None:
    verb, seat, value, _ = placement
    if verb == "stamina":
        sketch.stamina[seat] = values.whole(value, "Stamina", 1, FULL_STAMINA)
    elif verb == "bars":
        sketch.bars[seat] = values.whole(value, "The power bars", 0, MOST_BARS)
    elif verb == "ready":
        sketch.waiting ^= {seat}
    elif verb == "shown":
        sketch.shown ^= {seat}
    elif verb == "skill":
        skill = values.one_of(value, "skill", (*SKILLS, ANY, NO_SKILL))
        sketch.skills = [ANY if it == skill and it in SKILLS else it for it in sketch.skills]
        sketch.skills[seat] = skill
    elif verb == "gear" and value in INJURIES:
        sketch.injuries[seat] = _toggled(sketch.injuries[seat], value)
    elif verb == "gear" and value in CARDS:
        sketch.cards, sketch.are_cards_drawn = sketch.held_cards(), False
        held = _toggled(sketch.cards[seat], value)
        sketch.cards = [[card for card in hand if card != value] for hand in sketch.cards]
        sketch.cards[seat] = held


def _toggled(things: list[str], thing: str) -> list[str]:
    return [it for it in things if it != thing] if thing in things else [*things, thing]


def _map_problems(sketch: Sketch) -> Iterator[str]:
    letters = {sign[0] for sign in sketch.tiles().values()}
    if "V" not in letters:
        yield say.NO_VOLCANO
    if "S" not in letters:
        yield say.NO_START
    if {"V", "S"} <= letters and not _is_playable(sketch):
        yield say.NO_WAY
    standing = sketch.standing()
    yield from (say.IN_LAVA.format(name=NAMES[seat]) for seat, at in enumerate(standing) if at in sketch.lava)
    if all(sketch.signs.get(at, " ")[0] == "H" for at in standing):
        yield say.ALL_HOME
