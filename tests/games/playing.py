import random


def random_moves(game, seed):
    """Play at random to the end, and yield each move's events."""
    rng = random.Random(seed)
    for _ in range(20_000):
        if game.is_over:
            return
        yield game.play(rng.choice(game.legal_moves()))
    raise AssertionError(f"This game does not end: {game.to_json()}")


def finished(game, seed=0):
    for _ in random_moves(game, seed):
        pass
    return game
