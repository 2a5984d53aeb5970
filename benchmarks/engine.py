"""Random play through `legal_moves` and `play`, beside RLCard's raw games.

Run from the repository's root: python -m benchmarks.engine
"""

import random
import statistics
import time
from collections.abc import Callable
from functools import partial

from rlcard.games.doudizhu.game import DoudizhuGame
from rlcard.games.uno.game import UnoGame

import fujiwidgets as fw

ROUNDS = 31
GAMES = 100

Player = Callable[[int, random.Random], int]
"""Plays one game from a seed, and returns its number of decisions."""


def ours(start: Callable[..., fw.Flush | fw.Daifugo], seed: int, rng: random.Random) -> int:
    game, decisions = start(seed=seed), 0
    while not game.is_over:
        game.play(rng.choice(game.legal_moves()))
        decisions += 1
    return decisions


def uno(game: UnoGame, seed: int, rng: random.Random) -> int:
    game.init_game()
    decisions = 0
    while not game.is_over():
        game.step(rng.choice(game.get_legal_actions()))
        decisions += 1
    return decisions


def dou_dizhu(game: DoudizhuGame, seed: int, rng: random.Random) -> int:
    state, _ = game.init_game()
    decisions = 0
    while not game.is_over():
        state, _ = game.step(rng.choice(state["actions"]))
        decisions += 1
    return decisions


def rate(play: Player, round_number: int) -> float:
    rng, began = random.Random(round_number), time.perf_counter()
    decisions = sum(play(round_number * GAMES + number, rng) for number in range(GAMES))
    return decisions / (time.perf_counter() - began)


def compare(baseline: str, players: dict[str, Player]) -> None:
    # The contenders take turns in short rounds, so that a noisy machine slows them alike.
    rounds = [{name: rate(play, number) for name, play in players.items()} for number in range(ROUNDS)]
    for name in players:
        speed = statistics.median(rates[name] for rates in rounds)
        ratio = statistics.median(rates[name] / rates[baseline] for rates in rounds)
        print(f"{name:22}{speed:10,.0f} decisions a second {ratio:6.2f} x")


if __name__ == "__main__":
    flush = {f"Flush, {count} players": partial(ours, partial(fw.Flush, count)) for count in (3, 4, 5, 8)}
    compare("RLCard Uno", {"RLCard Uno": partial(uno, UnoGame()), **flush})
    daifugo = {"Dai Fugō, 4 players": partial(ours, partial(fw.Daifugo, 4))}
    compare("RLCard Dou Dizhu", {"RLCard Dou Dizhu": partial(dou_dizhu, DoudizhuGame()), **daifugo})
