"""Fit the weights in fujiwidgets/games/flush/bots/evaluation.py, and print them.

Seat 0 plays by the rollout policy, and each other seat as `simple` or `random`. Each of seat 0's turns is
one observation.
Run from the repository's root: python -m benchmarks.flush_weights
"""

import numpy as np

import fujiwidgets as fw
from fujiwidgets.engine.game import history_of
from fujiwidgets.games.flush.bots.evaluation import own_features, rival_features
from fujiwidgets.games.flush.bots.rollout_policy import RolloutPolicy
from fujiwidgets.games.flush.setup.deal import PLAYER_COUNTS

GAMES = 2500
STEPS = 30


def by_instinct(view, moves, rng):
    return RolloutPolicy(view.deck, 0, view.players).choice(
        view.hand, [card or 0 for card in view.table], view.hand_sizes
    )


def observations(players: int) -> tuple[np.ndarray, np.ndarray]:
    """For each turn and rival, the measures whose weighted sum is the rival's score less seat 0's."""
    rows, wins = [], []
    for seed, others in enumerate((["random"], ["simple"], ["random", "simple"])):
        bots = [by_instinct, *others * players][:players]
        results = fw.simulate(fw.Flush, GAMES, bots=bots, seed=seed, players=players, progress=False)
        for number in range(GAMES):
            game = results.game(number)
            won = 0 in game.winners
            for state in history_of(game).states:
                if state.waiting == (0,):
                    own = [-measure for measure in own_features(state.hands[0], state.deck, players)]
                    seats = zip(state.hands[1:], state.table[1:], bots[1:], strict=True)
                    rows.append(
                        [
                            [*own, *rival_features(len(hand), card > 0, bot == "simple")]
                            for hand, card, bot in seats
                        ]
                    )
                    wins.append(won)
    return np.array(rows), np.array(wins)


def fitted(rows: np.ndarray, wins: np.ndarray) -> np.ndarray:
    """The likeliest weights, by damped Fisher scoring."""
    weights = np.zeros(rows.shape[-1])
    for _ in range(STEPS):
        odds = np.exp(rows @ weights)
        chance = 1 / (1 + odds.sum(1))
        slope = -(rows * (odds / odds.sum(1, keepdims=True))[..., None]).sum(1)
        information = (slope.T * (chance * (1 - chance))) @ slope + np.eye(len(weights))
        weights += np.linalg.solve(information, slope.T @ (wins - chance) - weights) / 2
    return weights


if __name__ == "__main__":
    for players in PLAYER_COUNTS:
        weights = ", ".join(f"{weight:.2f}" for weight in fitted(*observations(players)))
        print(f"    {players}: ({weights}),", flush=True)
