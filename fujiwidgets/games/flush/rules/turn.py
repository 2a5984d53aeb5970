"""One turn of Fuji Flush, from the card played up to the next player's choice."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial

from fujiwidgets.engine.chance import Chance, Stream
from fujiwidgets.engine.events import Event, Events, SeatEvent
from fujiwidgets.engine.seats import Seat
from fujiwidgets.games.flush.model.state import NO_CARD, Card, FlushState
from fujiwidgets.games.flush.rules.events import (
    Drew,
    Flushed,
    Joined,
    Played,
    Pushed,
    PushedAlong,
    Reshuffled,
    Won,
)
from fujiwidgets.games.flush.rules.rulebook import FlushRules

# Events are immutable and few are distinct, and looking one up is six times as fast as making it.
_cached = lru_cache(maxsize=50_000)
_played, _joined, _flushed, _drew = _cached(Played), _cached(Joined), _cached(Flushed), _cached(Drew)
_pushed, _pushed_along = _cached(Pushed), _cached(PushedAlong)

# FlushState(...) without its Python-level constructor.
_new_state: Callable[[tuple[object, ...]], FlushState] = partial(tuple.__new__, FlushState)

_PILE_OF = [bytes([card]) for card in range(256)]


def take_turn(rules: FlushRules, state: FlushState, seat: Seat, card: Card) -> tuple[FlushState, Events]:
    """Play a card, then flush, draw, push through and look for winners. Return the state and events."""
    held, before, draw, discard, _, _, seed, reshuffles, deck = state
    hands, cards = [*held], [*before]
    hands[seat] = hands[seat].replace(_PILE_OF[card], b"", 1)
    cards[seat] = card
    table = tuple(cards)

    strength, flushed = rules.worth(table, seat), rules.flushed(table, seat)
    events: list[Event] = [_played(seat, card, not flushed and strength == card and any(before))]
    if strength != card and (group := rules.group(table, seat))[1:]:
        events.append(_joined(seat, card, group, strength))
    if flushed:
        for other in flushed:
            events.append(_flushed(other, table[other], rules.worth(table, other), seat, card, strength))
            discard += _PILE_OF[table[other]]
            cards[other] = NO_CARD
        table = tuple(cards)

    turn = (seat + 1) % len(table)
    pushed = rules.pushed(table, turn)
    for other in rules.drawers(flushed, pushed):
        if not draw:
            draw, discard, reshuffles = _reshuffled(discard, seed, reshuffles), b"", reshuffles + 1
            events.append(Reshuffled(other))
        hands[other] += draw[:1]
        events.append(_drew(other, draw[0]))
        draw = draw[1:]
    if pushed:
        for other in pushed:
            gone = table[other]
            events.append(_pushed(other, gone) if other == turn else _pushed_along(other, gone, turn))
            discard += _PILE_OF[gone]
            cards[other] = NO_CARD
        table = tuple(cards)

    winners = rules.winners(hands, table, turn)
    if winners:
        events += map(Won, winners)
    waiting = () if winners else (turn,)
    after = tuple(hands), table, draw, discard, waiting, winners, seed, reshuffles, deck
    return _new_state(after), tuple(events)


def retrace(state: FlushState, events: Events) -> Iterator[FlushState]:
    """Yield the state just after each event of a turn. It only moves the cards, and consults no rule."""
    for event in events:
        assert isinstance(event, SeatEvent), "every event of this game belongs to a seat"
        seat, hands, table = event.seat, [*state.hands], [*state.table]
        match event:
            case Played(card=card):
                hands[seat], table[seat] = hands[seat].replace(_PILE_OF[card], b"", 1), card
            case Flushed(card=card) | Pushed(card=card):
                table[seat] = NO_CARD
                state = state._replace(discard=state.discard + _PILE_OF[card])
            case Reshuffled():
                draw = _reshuffled(state.discard, state.seed, state.reshuffles)
                state = state._replace(draw=draw, discard=b"", reshuffles=state.reshuffles + 1)
            case Drew():
                hands[seat] += state.draw[:1]
                state = state._replace(draw=state.draw[1:])
            case Won():
                state = state._replace(waiting=(), winners=(*state.winners, seat))
        if type(event) is Pushed:
            state = state._replace(waiting=(seat,))
        state = state._replace(hands=tuple(hands), table=tuple(table))
        yield state


def _reshuffled(discard: bytes, seed: int, number: int) -> bytes:
    # Sorted first, so the new pile depends on which cards were discarded and not on their order.
    pile = sorted(discard)
    Chance(seed, Stream.RESHUFFLE, number).shuffle(pile)
    return bytes(pile)
