"""`view.sample` for Fuji Flush: deal the hidden cards in a way that fits what one seat knows."""

import random
from collections import Counter

from fujiwidgets.engine.game import sampled_game
from fujiwidgets.engine.views import sample_game
from fujiwidgets.games.flush.model.state import NO_CARD, FlushState
from fujiwidgets.games.flush.model.view import FlushView
from fujiwidgets.games.flush.rules.tracking import track
from fujiwidgets.games.flush.setup.game import Flush


@sample_game.register
def sample(view: FlushView, rng: random.Random) -> Flush:
    known = track(view)
    free = Counter(known.unseen) - Counter(card for hand in known.held for card in hand)
    drawable = [*(free if known.pile is None else free & known.pile).elements()]
    rng.shuffle(drawable)
    draw = drawable[: view.draw_size]
    rest = [*(free - Counter(draw)).elements()]
    rng.shuffle(rest)
    hands = [
        bytes(view.hand if seat == view.seat else held + [rest.pop() for _ in range(size - len(held))])
        for seat, (size, held) in enumerate(zip(view.hand_sizes, known.held, strict=True))
    ]
    seed = rng.getrandbits(53)
    state = FlushState(
        hands=tuple(hands),
        table=tuple(card or NO_CARD for card in view.table),
        draw=bytes(draw),
        # What is left over is the discard pile that a set position began with.
        discard=bytes(known.discards + rest),
        waiting=() if view.to_move is None else (view.to_move,),
        winners=view.winners,
        seed=seed,
        reshuffles=0,
        deck=view.deck,
        house=view._house,
    )
    return sampled_game(Flush, view, state, seed)
