"""`view.sample` for Dai Fugō: deal the hidden cards in a way that fits what one seat knows."""

import random

from fujiwidgets.engine.game import sampled_game
from fujiwidgets.engine.views import rulebook_of, sample_game
from fujiwidgets.games.daifugo.model.cards import WHOLE_DECK, Mask, cards_in, mask_of, mask_of_codes
from fujiwidgets.games.daifugo.model.state import DaifugoState, Gift, Match
from fujiwidgets.games.daifugo.model.view import DaifugoView, SeenGift
from fujiwidgets.games.daifugo.rules.tracking import hand_of, track
from fujiwidgets.games.daifugo.setup.game import Daifugo


@sample_game.register
def sample(view: DaifugoView, rng: random.Random) -> Daifugo:
    hands, seed = _hands(view, rng), rng.getrandbits(53)
    state = DaifugoState(
        hands=tuple(hands),
        trick=view._trick,
        waiting=() if view.to_move is None else (view.to_move,),
        spent=WHOLE_DECK - sum(hands) - sum(play.mask for _, play in view.trick),
        exits=view._exits,
        gifts=tuple(_gift(seen, hands) for seen in view.gifts),
        match=Match(seed, view.deals, view._exchange, view.deal, view.ranking, view.sheet),
        winners=view.winners,
        house=view._house,
    )
    return sampled_game(Daifugo, view, state, seed)


def _hands(view: DaifugoView, rng: random.Random) -> list[Mask]:
    unseen, hands, tribute = track(view)
    cards = cards_in(unseen & ~sum(hands))
    if view.seat is not None:
        hands[view.seat] = hand_of(view)
    rng.shuffle(cards)
    if tribute:
        # Whoever paid the tribute kept no card that would have had to go in its place.
        poor, paid = tribute
        best, size = rulebook_of(view).tribute, paid.bit_count()
        by_fit = sorted(cards, key=lambda card: card in best(cards_in(paid | 1 << card), size))
        hands[poor] |= mask_of(by_fit[: view.hand_sizes[poor] - hands[poor].bit_count()])
        cards = [card for card in cards if not hands[poor] >> card & 1]
        rng.shuffle(cards)
    return [
        hand | mask_of([cards.pop() for _ in range(size - hand.bit_count())])
        for hand, size in zip(hands, view.hand_sizes, strict=True)
    ]


def _gift(seen: SeenGift, hands: list[Mask]) -> Gift:
    giver, taker, size, codes = seen
    if codes is None:
        return Gift(giver, taker, size, mask_of(cards_in(hands[taker] or WHOLE_DECK)[-size:]))
    return Gift(giver, taker, size, mask_of_codes(codes))
