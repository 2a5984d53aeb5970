"""`fujiwidgets.Fuji`, the public class."""

import os
from collections.abc import Iterable, Mapping

from fujiwidgets.engine.chance import read_seed
from fujiwidgets.engine.game import Game
from fujiwidgets.engine.house_rules import RuleEntry, read_rules
from fujiwidgets.games.fuji.model.moves import Move
from fujiwidgets.games.fuji.model.state import FujiState
from fujiwidgets.games.fuji.model.view import FujiView
from fujiwidgets.games.fuji.rules.engine import FujiEngine
from fujiwidgets.games.fuji.rules.house_rules import HOUSE_RULES, FujiRecipe
from fujiwidgets.games.fuji.setup.deal import first_state
from fujiwidgets.games.fuji.setup.options import read_options
from fujiwidgets.games.fuji.setup.shipped_maps import SHIPPED_MAPS
from fujiwidgets.inputs.errors import UnknownOption, unknown

_POSITION = (
    "positions",
    "stamina",
    "lava",
    "cards",
    "injuries",
    "bars",
    "neutral",
    "destinations",
    "phase",
    "waiting",
    "shown",
    "rerolls",
)
OPTIONS = (
    "players",
    "seed",
    "level",
    "map",
    "skills",
    "talk",
    "basic",
    "rules",
    "dice",
    "symbols",
    *_POSITION,
)
_FIRST_MAP = next(iter(SHIPPED_MAPS))


class Fuji(Game[FujiState, Move, FujiView]):
    """A game of Fuji. A move is text such as "go d1", "stay", "reroll 1 3 4", "use shovel 2 to 6" or "ready".

    players: 2 to 4; four by default.
    seed: fixes all chance. Without one the game is random, or with `dice` the seed is 0.
    level: 1 to 4. A higher one costs more stamina.
    map: the name of a map, its file or its text.
    skills: one for each seat. By default they are drawn at random.
    talk: whether signals are allowed.
    basic: plays without skills, equipment and injuries.
    rules: house rules, by name, as recipes or as subclasses of `Rule`.
    dice: each seat's first roll, as text such as "Y6 Y2 B6 B3 P1 Y4".
    symbols: a dictionary from location to symbol. The other locations get random ones.

    A position may also give positions, stamina, cards, injuries, bars and destinations (one a seat), lava,
    neutral, phase, waiting (the seats that have not confirmed it), shown (those whose dice all can see) and
    rerolls=False.
    """

    _name = "fuji"

    def __init__(
        self,
        players: int | None = None,
        *,
        seed: int | None = None,
        level: int = 1,
        map: str | os.PathLike[str] | None = None,
        skills: Iterable[str] | str | None = None,
        talk: bool = True,
        basic: bool = False,
        rules: Iterable[RuleEntry] | RuleEntry = (),
        dice: Iterable[str | Iterable[str] | None] | None = None,
        symbols: Mapping[str, str] | None = None,
        **position: object,
    ) -> None:
        for name in position:
            if name not in _POSITION:
                raise UnknownOption(unknown("option", name, OPTIONS))
        settings = {"level": level, "map": _FIRST_MAP if map is None else map, "basic": basic, "talk": talk}
        options = read_options(
            {"players": players, "dice": dice, "skills": skills, "symbols": symbols} | settings | position
        )
        seed = read_seed(0 if seed is None and dice is not None else seed)
        if any(chosen := read_rules(rules, HOUSE_RULES, FujiRecipe)):
            options["rules"] = chosen.for_record()
        engine = FujiEngine(chosen.all)
        super().__init__(engine, first_state(engine.rules, options, seed), options["players"], seed, options)
        self._game_history.record_version += chosen.has_recipes
