"""What the conformance suite needs to know about Fuji Flush."""

from dataclasses import replace

SETUPS = [
    *({"players": players} for players in range(3, 9)),
    {"players": 5, "deck": "boxed"},
    {"players": 3, "deck": {2: 8, 3: 6, 9: 4}},
    {"hands": [[5, 9], [5, 2], [8, 3]], "draw": []},
    {
        "players": 4,
        "hand": 4,
        "rules": [
            {"when": "play", "card": 2, "then": "reverse"},
            {"when": "play", "card": 3, "then": "give"},
            {"when": "join", "then": "skip"},
            {"when": "flush", "card": [4, 5], "then": "discard"},
            {"when": "play", "card": 9, "then": "draw", "who": "next"},
        ],
    },
]
BAD_MOVES = ["", "pass", "five", "5 5", "99", -1, 0, 256, 10**40, 2.5, None, True, [5]]


def pieces(state):
    return sorted([*b"".join(state.hands), *state.draw, *state.discard, *filter(None, state.table)])


def cards(state):
    return state.hands, state.table, state.draw, state.discard


def with_other_secrets(state, seat, rng):
    """The same position for this seat, with every card that it cannot see dealt again."""
    piles = [*(hand for other, hand in enumerate(state.hands) if other != seat), state.draw, state.discard]
    cards = [*b"".join(piles)]
    rng.shuffle(cards)
    *hands, draw, discard = (bytes(cards.pop() for _ in pile) for pile in piles)
    if seat is not None:
        hands.insert(seat, state.hands[seat])
    return state._replace(hands=tuple(hands), draw=draw, discard=discard, seed=rng.getrandbits(32))


def with_other_secret(event, seat):
    """The same event for this seat, with another hidden card."""
    if event.kind == "give" and seat not in (event.seat, event.to):
        return replace(event, cards=(1,) * event.count)
    return replace(event, card=event.card + 1) if event.kind == "draw" and event.seat != seat else event
