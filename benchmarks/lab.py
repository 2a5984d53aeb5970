"""The batch kernels beside OpenSpiel, a million games, and two workers beside one.

Run from the repository's root: python -m benchmarks.lab
"""

import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial

import pyspiel

import fujiwidgets as fw

ROUNDS = 9
GAMES = 100_000
BASELINE_GAMES = 2000
ORDINARY_GAMES = 20_000

MILLION = """
import resource, time, fujiwidgets as fw
fw.simulate(fw.{game}, 1000)
began = time.perf_counter()
results = fw.simulate(fw.{game}, {games}, progress=False)
print(time.perf_counter() - began, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000)
"""


def dou_dizhu(seed: int) -> int:
    """Dealing takes time, as it does in our games, and is no decision."""
    game, rng, decisions = pyspiel.load_game("dou_dizhu"), random.Random(seed), 0
    for _ in range(BASELINE_GAMES):
        state = game.new_initial_state()
        while not state.is_terminal():
            decisions += not state.is_chance_node()
            state.apply_action(rng.choice(state.legal_actions()))
    return decisions


def ours(game: str, players: int, bots: str, seed: int) -> int:
    games = GAMES if bots == "random" else GAMES // 5
    return int(
        fw.simulate(game, games, players=players, bots=bots, seed=seed, progress=False).decisions.sum()
    )


def rate(play: Callable[[int], int], seed: int) -> float:
    began = time.perf_counter()
    return play(seed) / (time.perf_counter() - began)


def kernels() -> None:
    players: dict[str, Callable[[int], int]] = {"OpenSpiel dou_dizhu": dou_dizhu}
    for game, counts in (("flush", (3, 4, 5, 8)), ("daifugo", (3, 4, 5, 6))):
        players |= {f"{game}, {count} random": partial(ours, game, count, "random") for count in counts}
        players[f"{game}, 4 simple"] = partial(ours, game, 4, "simple")
    # The contenders take turns, so that a noisy machine slows them alike.
    rounds = [{name: rate(play, seed) for name, play in players.items()} for seed in range(ROUNDS)]
    for name in players:
        speed = statistics.median(rates[name] for rates in rounds)
        ratio = statistics.median(rates[name] / rates["OpenSpiel dou_dizhu"] for rates in rounds)
        print(f"{name:22}{speed:12,.0f} decisions a second {ratio:6.1f} x", flush=True)


def scaling() -> None:
    for game in ("Flush", "Daifugo"):
        scripts = (MILLION.format(game=game, games=games) for games in (GAMES, 10 * GAMES))
        (short, _), (long, memory) = (
            map(float, subprocess.check_output([sys.executable, "-c", script]).split()) for script in scripts
        )
        print(
            f"{game}: a million games in {long:.1f} s, {long / short:.1f} x a tenth of them, {memory:.0f} MB",
            flush=True,
        )


def workers() -> None:
    def seconds(count: int) -> float:
        began = time.perf_counter()
        fw.simulate(fw.Flush, ORDINARY_GAMES, rules=["ties_flush"], workers=count, progress=False)
        return time.perf_counter() - began

    one, two = seconds(1), seconds(2)
    print(f"The ordinary engine: one worker {one:.1f} s, two {two:.1f} s with their start, {one / two:.2f} x")


if __name__ == "__main__":
    kernels()
    scaling()
    workers()
