"""How often `simple` wins: against `random` bots with seats rotated, and as a team on each of Fuji's maps.

Run from the repository's root: python -m benchmarks.bots
"""

from fujiwidgets.core.bots import bot_move
from fujiwidgets.games import kits
from fujiwidgets.games.fuji.atlas import ATLAS
from fujiwidgets.lab.intervals import of_a_share

# Seeds below these were used to tune the bots.
SEEDS = range(100_000, 104_000)
TEAM_GAMES = 200


def share_won(name: str, players: int) -> float:
    kit, wins = kits()[name], 0
    for seed in SEEDS:
        game, seat = kit.game(players=players, seed=seed), seed % players
        while (mover := game.to_move) is not None:
            game.play(bot_move(game, mover, kit.bots["simple" if mover == seat else "random"]))
        wins += seat in game.winners
    return wins / len(SEEDS)


def share_escaped(**options: object) -> float:
    kit, wins = kits()["fuji"], 0
    for seed in SEEDS[:TEAM_GAMES]:
        game = kit.game(players=3, seed=seed, **options)
        while (mover := game.to_move) is not None:
            game.play(bot_move(game, mover, kit.bots["simple"]))
        wins += bool(game.winners)
    return wins / TEAM_GAMES


def report(what: str, share: float, games: int) -> None:
    low, high = of_a_share(round(share * games), games)
    print(f"{what}: {share:.1%} ({low:.1%} to {high:.1%})", flush=True)


if __name__ == "__main__":
    for name, players in (("flush", 5), ("daifugo", 4)):
        report(f"{name}, {players} players", share_won(name, players), len(SEEDS))
    for name in ATLAS:
        for level in (1, 4):
            report(f"fuji, {name}, level {level}", share_escaped(map=name, level=level), TEAM_GAMES)
