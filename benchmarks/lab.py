"""The lab's speed: under one rule beside RLCard, on the batch kernels beside OpenSpiel, and as it grows.

Run from the repository's root: python -m benchmarks.lab [rules] [kernels] [scaling] [workers]
"""

import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import pyspiel
from rlcard.games.doudizhu.game import DoudizhuGame
from rlcard.games.uno.game import UnoGame

import fujiwidgets as fw
from benchmarks import engine
from fujiwidgets.games.daifugo.rules import house_rules as daifugo
from fujiwidgets.games.flush.rules import house_rules as flush

ROUNDS = 9
GAMES = 100_000
BASELINE_GAMES = 2000
GAMES_UNDER_A_RULE = 500
WORKERS_GAMES = 100_000
MEASURES = ("length", "choices", "lead_changes", "comeback", "first_wins")

RULES: dict[str, list[Any]] = {
    "flush": [
        *flush.HOUSE_RULES,
        {"when": "push", "card": [2, 3, 4], "standing": "first", "then": "draw"},
        {"when": "flush", "standing": "last", "then": "discard"},
        {"when": "play", "card": 2, "then": "skip"},
        {"when": "join", "then": "reverse"},
        {"when": "play", "card": 7, "then": "give"},
        {"when": "push", "once": True, "then": "draw", "who": "others"},
        {"when": "flush", "then": "skip"},
        {"when": "play", "then": "reverse"},
        {"when": "play", "then": "skip"},
    ],
    "daifugo": [
        # That rule needs five players.
        *(name for name in daifugo.HOUSE_RULES if name != "one_for_two"),
        {"when": "play", "rank": "5", "then": "skip"},
        {"when": "play", "kind": "pair", "then": "revolution"},
        {"when": "play", "suit": "H", "then": "cut"},
        {"when": "trick", "standing": "last", "then": "discard"},
        {"when": "pass", "standing": "last", "once": True, "then": "give", "who": "first"},
        {"when": "play", "then": "skip"},
        {"when": "play", "then": "cut"},
    ],
}

ONE_RUN = """
import re, time, fujiwidgets as fw
fw.simulate({game!r}, 10, rules={rules!r}, progress=False)
began = time.process_time()
results = fw.simulate({game!r}, {games}, rules={rules!r}, progress=False)
seconds = time.process_time() - began
kept = sum(column.itemsize * len(column) for column in results._run.columns.values())
# `ru_maxrss` would start from the parent's peak.
peak = int(re.search("VmHWM:(.*)kB", open("/proc/self/status").read())[1])
print(seconds, peak / 1000, kept / 1e6)
"""

Contender = Callable[[int], int]
"""Plays some games from a seed, and returns their number of decisions."""


def openspiel(seed: int) -> int:
    """Dealing takes time, as it does in our games, and is no decision."""
    game, rng, decisions = pyspiel.load_game("dou_dizhu"), random.Random(seed), 0
    for _ in range(BASELINE_GAMES):
        state = game.new_initial_state()
        while not state.is_terminal():
            decisions += not state.is_chance_node()
            state.apply_action(rng.choice(state.legal_actions()))
    return decisions


def rlcard(play: engine.Player, games: int, seed: int) -> int:
    rng = random.Random(seed)
    return sum(play(seed, rng) for _ in range(games))


def ours(game: str, games: int, seed: int, **options: Any) -> int:
    return int(fw.simulate(game, games, seed=seed, progress=False, **options).decisions.sum())


def rate(play: Contender, seed: int) -> float:
    began = time.process_time()
    return play(seed) / (time.process_time() - began)


def race(contenders: Mapping[str, Contender]) -> dict[str, list[float]]:
    """Return each one's rate in each round. They take turns, so that a noisy machine slows them alike."""
    rounds = [{name: rate(play, seed) for name, play in contenders.items()} for seed in range(ROUNDS)]
    return {name: [rates[name] for rates in rounds] for name in contenders}


def ratio(rates: list[float], others: list[float]) -> float:
    return statistics.median(one / other for one, other in zip(rates, others, strict=True))


def rules() -> None:
    baselines = {
        "flush": ("Uno", partial(rlcard, partial(engine.uno, UnoGame()), 300)),
        "daifugo": ("Dou Dizhu", partial(rlcard, partial(engine.dou_dizhu, DoudizhuGame()), 40)),
    }
    for game, (name, baseline) in baselines.items():
        print(f"{game}, 4 random bots and one rule, beside RLCard's {name}")
        print("decisions a second, RLCard's, ratio | the five measures add | 2,000 games of simple bots")
        for rule in RULES[game]:
            play = partial(ours, game, GAMES_UNDER_A_RULE, players=4, rules=[rule])
            theirs, plain, measured = race(
                {"baseline": baseline, "plain": play, "measured": partial(play, measures=MEASURES)}
            ).values()
            began = time.process_time()
            ours(game, 2000, 0, players=4, rules=[rule], bots="simple", measures=MEASURES)
            print(
                f"{statistics.median(plain):9,.0f}{statistics.median(theirs):9,.0f}"
                f"{ratio(plain, theirs):6.2f} x |{ratio(plain, measured) - 1:5.0%} |"
                f"{time.process_time() - began:5.1f} s | {rule}",
                flush=True,
            )


def kernels() -> None:
    contenders: dict[str, Contender] = {"OpenSpiel dou_dizhu": openspiel}
    for game, counts in (("flush", (3, 4, 5, 8)), ("daifugo", (3, 4, 5, 6))):
        for players, bots in (*((count, "random") for count in counts), (4, "simple")):
            play = partial(ours, game, GAMES if bots == "random" else GAMES // 5, players=players, bots=bots)
            contenders[f"{game}, {players} {bots}"] = play
            if players == 4:
                contenders[f"{game}, 4 {bots}, measured"] = partial(play, measures=MEASURES)
    rates = race(contenders)
    for name, own in rates.items():
        if name.endswith(", measured"):
            print(f"  the five measures add {ratio(rates[name.removesuffix(', measured')], own) - 1:.0%}")
        else:
            times = ratio(own, rates["OpenSpiel dou_dizhu"])
            print(f"{name:22}{statistics.median(own):12,.0f} decisions a second {times:6.1f} x", flush=True)


def scaling() -> None:
    for game, house_rules, games in (
        ("flush", [], GAMES),
        ("daifugo", [], GAMES),
        ("flush", ["ties_flush"], GAMES // 10),
        ("daifugo", ["five_skip"], GAMES // 20),
    ):
        scripts = (ONE_RUN.format(game=game, rules=house_rules, games=count) for count in (games, 10 * games))
        (short, less, _), (long, more, kept) = (
            map(float, subprocess.check_output([sys.executable, "-c", script]).split()) for script in scripts
        )
        print(
            f"{game} {house_rules}: {10 * games:,} games in {long:.1f} s, {long / short:.1f} x a tenth. "
            f"Peak memory {less:.0f} MB, then {more:.0f} MB, of which {kept:.0f} MB is the results",
            flush=True,
        )


def workers() -> None:
    def seconds(count: int) -> float:
        began = time.perf_counter()
        ours("flush", WORKERS_GAMES, 0, rules=["ties_flush"], workers=count)
        return time.perf_counter() - began

    one, two = seconds(1), seconds(2)
    print(f"The ordinary engine: one worker {one:.1f} s, two {two:.1f} s with their start, {one / two:.2f} x")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (rules, kernels, scaling, workers)}
    for asked in sys.argv[1:] or parts:
        parts[asked]()
