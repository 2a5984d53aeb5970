"""What a seat can work out about the hidden cards, from the events that it has seen."""

from collections import Counter
from typing import NamedTuple

from fujiwidgets.games.flush.model.state import Card
from fujiwidgets.games.flush.model.view import FlushView
from fujiwidgets.games.flush.rules.events import (
    Discarded,
    Drew,
    DrewExtra,
    Flushed,
    Gave,
    Played,
    Pushed,
    Reshuffled,
)


class Tracked(NamedTuple):
    unseen: list[Card]
    """The cards that may be in another hand or in the draw pile."""
    discards: list[Card]
    """The cards that were seen to be discarded since the last reshuffle."""
    held: list[list[Card]]
    """For each other seat, the viewer's gifts that it surely still holds."""
    pile: Counter[Card] | None
    """After a reshuffle of known cards, those that may still be in the draw pile."""


def track(view: FlushView) -> Tracked:
    """Follow the cards through a view's events."""
    discards, held = list[Card](), [list[Card]() for _ in range(view.players)]
    pile, drawn = None, 0
    for event in view.events:
        if isinstance(event, Played):
            _forget(held[event.seat], event.card)
        elif isinstance(event, Flushed | Pushed):
            discards.append(event.card)
        elif isinstance(event, Drew | DrewExtra):
            drawn += 1
            if pile and event.card:
                pile[event.card] -= 1
        elif isinstance(event, Reshuffled):
            pile, discards, drawn = Counter(discards), [], 0
            shuffled = pile.total()
        elif isinstance(event, Discarded | Gave):
            _note_shed(view, event, held, discards)
    # A set position's first reshuffle takes in cards that nobody saw discarded.
    if pile is not None and shuffled != view.draw_size + drawn:
        pile = None
    seen = Counter((*view.hand, *filter(None, view.table), *discards))
    return Tracked([*(Counter(dict(view.deck)) - seen).elements()], discards, held, pile)


def _note_shed(
    view: FlushView, event: Discarded | Gave, held: list[list[Card]], discards: list[Card]
) -> None:
    hand = held[event.seat]
    if isinstance(event, Discarded):
        discards += event.cards or ()
    elif event.cards is None:
        for card in [*{*hand}] * event.count:
            _forget(hand, card)
    elif event.seat == view.seat:
        held[event.to] += event.cards
    for card in event.cards or ():
        _forget(hand, card)


def _forget(hand: list[Card], card: Card) -> None:
    if card in hand:
        hand.remove(card)
