"""Generate puzzles of Fuji: a last round with every die shown, or the choice of the safest tile."""

from fujiwidgets.engine.chance import Chance
from fujiwidgets.games.fuji.bots import seat_odds
from fujiwidgets.games.fuji.setup.game import Fuji
from fujiwidgets.games.fuji.teaching.drills import Position
from fujiwidgets.games.fuji.text import lesson_wording as say
from fujiwidgets.odds.faces import FULL_SET, roll
from fujiwidgets.odds.symbols import LAND_TILES, VILLAGE_TILES, read_symbol
from fujiwidgets.spec.teaching import PuzzleDraft

# These leave nothing to chance or to a teammate. Two with many uses would make too many lines.
_MANY_USES = ("shovel", "machete", "map")
_FEW_USES = ("tape", "compass", "flare-gun")
_HOUSES = ("e1", "e2", "e3")
_CLEARLY_SAFER = 0.12


def _escape(chance: Chance) -> PuzzleDraft | None:
    """Draft a last round that one or two cards might win, or return None if the draw is unusable."""
    dice, tiles = [roll(FULL_SET, chance) for _ in _HOUSES], [*LAND_TILES, *VILLAGE_TILES]
    chance.shuffle(tiles)

    def lead(seat: int, tile: str) -> int:
        totals = [read_symbol(tile).total(hand) for hand in dice]
        return totals.pop(seat) - max(totals)

    close = [next((tile for tile in tiles if -4 <= lead(seat, tile) <= 3), "") for seat in range(len(dice))]
    if len({*close} - {""}) < len(close):
        return None
    turns = sum(lead(seat, tile) <= 0 for seat, tile in enumerate(close))
    if turns not in (1, 2):
        return None
    position: Position = {
        "map": "V R S L H\n. R L L H\n. . L L H",
        "skills": ["none"] * len(dice),
        "talk": False,
        "dice": [" ".join(hand) for hand in dice],
        "cards": [[chance.choice(_MANY_USES), chance.choice(_FEW_USES)], [], []],
        "positions": ["d1", "d2", "d3"],
        "destinations": [*_HOUSES],
        "symbols": dict(zip(_HOUSES, close, strict=True)),
        "phase": "equipment",
        "waiting": [0],
        "shown": [1, 2],
    }
    has_a_spare = turns > 1 and _one_card_wins(position)
    return {
        "say": say.PUZZLE_ESCAPE_FREELY if has_a_spare else say.PUZZLE_ESCAPE[turns - 1],
        "position": position,
        "turns": turns,
        "then": "ready",
        "goal": {"escape": "you"},
    }


def _one_card_wins(position: Position) -> bool:
    """Whether a single card gets everyone home. Even where two players fall short, one may do."""
    start = Fuji(**position)
    for move in start.legal_moves():
        game = start.copy()
        game.play(move)
        while not game.is_over and game.view(0).round == 1:
            game.play("ready")
        if game.winners:
            return True
    return False


def _safest(chance: Chance) -> PuzzleDraft | None:
    """Draft a choice of tiles, or return None unless one is clearly safest without the highest total."""
    tiles = [*LAND_TILES]
    chance.shuffle(tiles)
    position: Position = {
        "map": "V R L L . .\n. L S L . .\n. . L L L H",
        "basic": True,
        "talk": False,
        "rerolls": False,
        "dice": [" ".join(roll(FULL_SET, chance)), "any", "any"],
        "symbols": dict(zip(("c1", "d1", "b2", "c2", "d2", "c3", "d3", "e3"), tiles, strict=False)),
    }
    view = Fuji(**position).view(0)
    odds = sorted((seat_odds.chance_of(view, option), option.route[-1]) for option in view.options)
    totals = {at: seat_odds.symbols(view)[at].total(view.dice) for _, at in odds}
    (second, _), (best, safest) = odds[-2:]
    if best - second < _CLEARLY_SAFER or totals[safest] == max(totals.values()):
        return None
    return {"say": say.PUZZLE_SAFEST, "position": position, "goal": {"safest": "you"}}


PUZZLES = {"escape": _escape, "safest": _safest}
