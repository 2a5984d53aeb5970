"""Whether the coach's chances come true: its estimate at each of seat 0's decisions, beside the result.

Seat 0 follows the hints, and the others are `simple`. For Fuji it also prints the calibration to put in
fujiwidgets/games/fuji/bots/forecaster.py: add the shift to the old shift times the slope, and multiply the
slopes.
Run from the repository's root: python -m benchmarks.coach [GAME]...
"""

import sys

import numpy as np

from fujiwidgets.coach.advice import Advice
from fujiwidgets.games import specs
from fujiwidgets.games.fuji.setup.shipped_maps import SHIPPED_MAPS
from fujiwidgets.spec.bots import bot_move

GAMES = {"flush": 300, "daifugo": 120, "fuji": 180}
BANDS = (0, 0.1, 0.3, 0.5, 0.7, 0.9, 1.01)


def observations(name: str) -> np.ndarray:
    spec, rows = specs()[name], []
    for seed in range(200_000, 200_000 + GAMES[name]):
        options = {"map": [*SHIPPED_MAPS][seed % 5], "level": 1 + seed % 4, "players": 2 + seed % 3}
        game, chances = spec.game(seed=seed, **options if spec.is_cooperative else {}), []
        while (seat := game.to_move) is not None and not getattr(game.view(None), "out", ()):
            if seat == 0 and len(game.legal_moves()) > 1:
                best = Advice(game, 0).estimates[0]
                chances.append(best.chance)
                game.play(best.move)
            else:
                game.play(bot_move(game, seat, spec.bots["simple"]))
        won = 0 in (game.winners or getattr(game.view(None), "out", ()))
        rows += [(chance, won) for chance in chances]
    return np.array(rows)


def calibration(chances: np.ndarray, wins: np.ndarray) -> np.ndarray:
    """The shift and the slope of a logistic fit, by Newton's method."""
    clipped = chances.clip(0.001, 0.999)
    rows, weights = np.stack([np.ones_like(chances), np.log(clipped / (1 - clipped))], 1), np.zeros(2)
    for _ in range(20):
        fitted = 1 / (1 + np.exp(-rows @ weights))
        weights += np.linalg.solve((rows.T * fitted * (1 - fitted)) @ rows, rows.T @ (wins - fitted))
    return weights


if __name__ == "__main__":
    for name in sys.argv[1:] or GAMES:
        chances, wins = observations(name).T
        bands = np.digitize(chances, BANDS)
        found = (
            f"{chances[bands == band].mean():.0%}: {wins[bands == band].mean():.0%}"
            for band in np.unique(bands)
        )
        print(
            f"{name}: {', '.join(found)}; shift and slope {calibration(chances, wins).round(2)}", flush=True
        )
