"""How often `simple` wins against `random` bots, with seats rotated.

Run from the repository's root: python -m benchmarks.bots
"""

from math import sqrt

from fujiwidgets.core.bots import bot_move
from fujiwidgets.games import kits

# Seeds below these were used to tune the bots.
SEEDS = range(100_000, 104_000)


def share_won(name: str, players: int) -> float:
    kit, wins = kits()[name], 0
    for seed in SEEDS:
        game, seat = kit.game(players=players, seed=seed), seed % players
        while (mover := game.to_move) is not None:
            game.play(bot_move(game, mover, kit.bots["simple" if mover == seat else "random"]))
        wins += seat in game.winners
    return wins / len(SEEDS)


if __name__ == "__main__":
    for name, players in (("flush", 5), ("daifugo", 4)):
        share = share_won(name, players)
        print(f"{name}, {players} players: {share:.1%} ± {1.96 * sqrt(share * (1 - share) / len(SEEDS)):.1%}")
