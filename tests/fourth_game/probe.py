"""What the conformance suite needs to know about Stones."""

SETUPS = [{"players": 2}, {"players": 4, "heap": 30}]
BAD_MOVES = ["", "0", "4", "two", None, 2.5]
HAS_SECRETS = False


def pieces(state):
    """Taken stones leave the game, so only the players are conserved."""
    return state.players


def cards(state):
    return state.heap


def with_other_secrets(state, seat, rng):
    return state


def with_other_secret(event, seat):
    return event
