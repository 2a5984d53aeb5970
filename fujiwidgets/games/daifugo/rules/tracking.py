"""What a seat can work out about the hidden cards, from the events that it has seen."""

from typing import NamedTuple

from fujiwidgets.engine.events import Events
from fujiwidgets.engine.seats import Seat
from fujiwidgets.games.daifugo.model.cards import WHOLE_DECK, Mask, mask_of_codes
from fujiwidgets.games.daifugo.model.view import DaifugoView
from fujiwidgets.games.daifugo.rules.events import Discarded, Gave, GaveAway, Played


class Tracked(NamedTuple):
    unseen: Mask
    """The cards that the viewer neither holds nor has seen leave play."""
    held: list[Mask]
    """For each other seat, the viewer's gifts that it surely still holds."""
    tribute: tuple[Seat, Mask] | None
    """The seat that paid the viewer its best cards, and those cards. It has been given none since."""


def hand_of(view: DaifugoView) -> Mask:
    """Return the viewer's hand as a mask."""
    return mask_of_codes(view.hand)


def this_deal(view: DaifugoView) -> Events:
    """Return the events of the present deal."""
    events = view.events
    start = next((place for place in reversed(range(len(events))) if events[place].kind == "deal"), 0)
    return events[start:]


def track(view: DaifugoView) -> Tracked:
    """Follow the cards through the present deal's events."""
    gone, held, tribute = 0, [0] * view.players, None
    for event in this_deal(view):
        if isinstance(event, Played):
            gone |= event.move.mask
        elif isinstance(event, Discarded):
            gone |= mask_of_codes(event.cards)
        elif isinstance(event, Gave | GaveAway):
            cards = mask_of_codes(event.cards)
            held[event.seat] &= ~cards if cards else 0
            held[event.to] |= cards
            if isinstance(event, Gave) and event.upward and event.to == view.seat:
                tribute = event.seat, cards
            elif tribute and event.to == tribute[0] and not cards:
                tribute = None
    unseen = WHOLE_DECK & ~gone & ~hand_of(view)
    sure = [cards & unseen if size else 0 for cards, size in zip(held, view.hand_sizes, strict=True)]
    return Tracked(unseen, sure, tribute)
