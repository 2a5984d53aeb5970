"""How often the bots win, with 95% intervals, and how long a `strong` decision takes.

Run from the repository's root: python -m benchmarks.bots [flush | daifugo | fuji | rules | FOLDER]...
FOLDER holds maps of Fuji, as *.txt, which are played with 2 to 4 players at every level.
"""

import itertools
import statistics
import sys
import time
from collections.abc import Iterable
from pathlib import Path

from fujiwidgets.games import specs
from fujiwidgets.games.fuji.setup.shipped_maps import SHIPPED_MAPS
from fujiwidgets.lab.intervals import of_a_share
from fujiwidgets.spec.bots import bot_move
from tests.designs.rules import LowIsHigh, Mirrored

# Seeds below this were used to tune the bots.
FIRST_SEED = 100_000
MATCHES = {
    "flush": (5, [("simple", "random", 4000), ("strong", "random", 1500), ("strong", "simple", 600)]),
    "daifugo": (4, [("simple", "random", 4000), ("strong", "simple", 1500)]),
}
RECIPES = ["five_skip", "seven_give", "nine_reverse", "ten_discard"]
FLUSH_RECIPES = [
    {"when": "play", "card": [6, 7], "then": "discard"},
    {"when": "play", "card": 3, "then": "draw", "who": "next"},
    {"when": "join", "then": "reverse"},
]
CHANGED_RULES = {
    "ranks mirrored": ("daifugo", 4, [Mirrored], 150),
    "suit lock, 3 of spades, no overlap": ("daifugo", 4, ["suit_lock", "spade_three", "no_overlap"], 60),
    "the four named recipes": ("daifugo", 4, RECIPES, 60),
    "low cards high": ("flush", 5, [LowIsHigh], 300),
    "three recipes": ("flush", 5, FLUSH_RECIPES, 100),
}
"""The game, its players, its rules, and how many games the slow `strong` bot plays."""
TEAM_GAMES = 100
GAMES_OF_EACH_SETTING = 36


def report(what: str, name: str, games: Iterable[tuple[dict, str, str]]) -> None:
    """Each game is its options, the bot to measure, and the other seats' bot. The measured seat rotates."""
    spec, wins, seconds = specs()[name], [], []
    for seed, (options, measured, others) in enumerate(games, start=FIRST_SEED):
        game = spec.game(seed=seed, **options)
        seat = seed % game.players
        # A deal of Dai Fugō is won by the first player out.
        while (mover := game.to_move) is not None and not getattr(game.view(None), "out", ()):
            began = time.process_time()
            move = bot_move(game, mover, spec.bots[measured if mover == seat else others])
            if mover == seat and len(game.legal_moves()) > 1:
                seconds.append(time.process_time() - began)
            game.play(move)
        wins.append(seat in (game.winners or getattr(game.view(None), "out", ())))
    low, high = of_a_share(sum(wins), len(wins))
    times = f"median {statistics.median(seconds):.3f} s, longest {max(seconds):.2f} s"
    print(
        f"{what}: {statistics.mean(wins):.1%} ({low:.1%} to {high:.1%}) of {len(wins)}; {times}", flush=True
    )


def on_maps(folder: Path) -> None:
    settings = [
        *itertools.product(sorted(folder.glob("*.txt")), (2, 3, 4), (1, 2, 3, 4))
    ] * GAMES_OF_EACH_SETTING
    for bot, talk in (("simple", False), ("strong", False), ("strong", True)):
        options = (
            {"map": path, "players": players, "level": level, "talk": talk}
            for path, players, level in settings
        )
        report(f"fuji, {bot}, talk {talk}", "fuji", ((each, bot, bot) for each in options))


if __name__ == "__main__":
    for part in sys.argv[1:] or [*specs(), "rules"]:
        if part in MATCHES:
            players, matches = MATCHES[part]
            for bot, others, games in matches:
                report(f"{part}, {bot} against {others}", part, [({"players": players}, bot, others)] * games)
        elif part == "rules":
            for what, (name, players, rules, few) in CHANGED_RULES.items():
                for bot, games in (("simple", 2000), ("strong", few)):
                    match = ({"players": players, "rules": rules}, bot, "random")
                    report(f"{name}, {what}, {bot} against random", name, [match] * games)
        elif part == "fuji":
            for name, level, bot in itertools.product(SHIPPED_MAPS, (1, 4), ("simple", "strong")):
                game = ({"players": 3, "map": name, "level": level}, bot, bot)
                report(f"fuji, {name}, level {level}, {bot}", part, [game] * TEAM_GAMES)
        else:
            on_maps(Path(part))
