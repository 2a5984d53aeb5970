"""`view.sample` for Fuji: roll the hidden dice and shuffle the pile, to fit what one seat knows."""

import random
from itertools import takewhile

from fujiwidgets.engine.game import sampled_game
from fujiwidgets.engine.views import sample_game
from fujiwidgets.games.fuji.model.view import FujiView
from fujiwidgets.games.fuji.rules.events import Lent, Rerolled, SetAside, Turned
from fujiwidgets.games.fuji.rules.phases import NEUTRAL_KINDS
from fujiwidgets.games.fuji.setup.game import Fuji
from fujiwidgets.odds.faces import FACES, KIND, Dice, Die

_Slot = Die | str
"""A die that is known, or only the letter of its kind."""


@sample_game.register
def sample(view: FujiView, rng: random.Random) -> Fuji:
    known, seed = view._blanked, rng.getrandbits(53)
    team = tuple(
        player._replace(dice=_rolled(slots, member.holds, rng)) if member.dice is None else player
        for player, member, slots in zip(known.team, view.team, _slots(view, rng), strict=True)
    )
    neutral = [*view.neutral, *NEUTRAL_KINDS[len(view.neutral) :]] if view.neutral else []
    state = known._replace(
        settings=known.settings._replace(seed=seed),
        team=team,
        pile=tuple(rng.sample(known.pile, len(known.pile))),
        neutral=_rolled(neutral, len(neutral), rng),
    )
    return sampled_game(Fuji, view, state, seed)


def _slots(view: FujiView, rng: random.Random) -> list[list[_Slot]]:
    """Follow this round's loans, and the dice that were set aside."""
    hands = [[*member.kinds] for member in view.team]
    for event in reversed([*takewhile(lambda event: event.kind != "round", reversed(view.events))]):
        if isinstance(event, Rerolled | Turned) or (isinstance(event, Lent) and not event.dice):
            hands[event.seat] = [KIND.get(slot, slot) for slot in hands[event.seat]]
        if isinstance(event, SetAside | Lent):
            hand = hands[event.seat]
            for slot in event.dice or rng.sample(hand, min(1, len(hand))):
                alike = [held for held in hand if KIND.get(held, held) == KIND.get(slot, slot)]
                if alike:
                    hand.remove(slot if slot in alike else min(alike, key=len))
                if isinstance(event, Lent):
                    hands[event.to].append(slot)
    return hands


def _rolled(slots: list[_Slot], count: int, rng: random.Random) -> Dice:
    # A die that a hurt leg has cost stays on the table until the round ends.
    slots = [*slots, *rng.choices([*FACES], k=count)][:count]
    return tuple(rng.choice(FACES[slot]) if slot in FACES else slot for slot in slots)
