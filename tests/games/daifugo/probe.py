"""What the conformance suite needs to know about Dai Fugō."""

from dataclasses import replace

from fujiwidgets.games.daifugo.model.cards import cards_in, mask_of
from fujiwidgets.games.daifugo.rules.house_rules import HOUSE_RULES

SETUPS = [
    {"players": 3},
    {"players": 4, "deals": 2, "rules": ["revolution", "jack_back", "suit_lock"]},
    {"players": 5, "deals": 2, "rules": list(HOUSE_RULES)},
    {"players": 6, "previous": [5, 4, 3, 2, 1, 0], "exchange": (3, 2)},
    {"hands": ["7H JK 9H 4C", "7S 8S 9S", "10D KD"], "previous": [2, 0, 1], "deals": 2},
]
BAD_MOVES = ["", "give", "1H", "9H 9H", "3C 4D", "JK=5H", "3C 3D 3H 3S JK", "x" * 5000, 5, None, [1]]


def pieces(state):
    piles = [*state.hands, state.spent, *(play.mask for play in state.trick.plays)]
    return sorted(card for pile in piles for card in cards_in(pile))


def cards(state):
    return state.hands, state.trick, state.spent


def with_other_secrets(state, seat, rng):
    """The same position for this seat, with the other hands and the gifts between them dealt again."""
    pool = [card for other, hand in enumerate(state.hands) if other != seat for card in cards_in(hand)]
    rng.shuffle(pool)
    hands = tuple(
        hand if other == seat else mask_of(pool.pop() for _ in cards_in(hand))
        for other, hand in enumerate(state.hands)
    )
    gifts = tuple(
        gift._replace(cards=mask_of(range(gift.size)))
        if gift.cards and seat not in (gift.giver, gift.taker)
        else gift
        for gift in state.gifts
    )
    return state._replace(hands=hands, gifts=gifts, match=state.match._replace(seed=rng.getrandbits(32)))


def with_other_secret(event, seat):
    hidden = event.kind in ("exchange", "give") and seat not in (event.seat, event.to)
    return replace(event, cards=("JK",) * event.count) if hidden else event
