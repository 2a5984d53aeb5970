"""One turn of Fuji Flush, from the card played up to the next player's choice."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial

from fujiwidgets.engine.chance import Chance, Stream
from fujiwidgets.engine.effects.events import DirectionChanged, Skipped
from fujiwidgets.engine.events import Event, Events
from fujiwidgets.engine.seats import Seat, Seats
from fujiwidgets.games.flush.model.state import NO_CARD, Card, FlushState
from fujiwidgets.games.flush.rules.events import (
    Discarded,
    Drew,
    DrewExtra,
    Flushed,
    Gave,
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


def take_turn(
    rules: FlushRules, state: FlushState, seat: Seat, card: Card, turn: Seat | None
) -> tuple[FlushState, Events]:
    """Play a seat's card, flush and draw. Then begin `turn`'s turn, push through and look for winners.

    A house rule's effects come between those halves, so NO_CARD leaves out the first, and None the second.
    """
    held, table, draw, discard, _, _, seed, reshuffles, deck, house = state
    hands, cards = [*held], [*table]
    events: list[Event]
    flushed: Seats = ()
    # The usual rules are not asked about empty places or full hands, which saves a tenth of the time.
    is_changed = rules.changes
    if card:
        hands[seat] = hands[seat].replace(_PILE_OF[card], b"", 1)
        cards[seat], before = card, table
        table = tuple(cards)
        strength, has_company = rules.worth(table, seat), any(before)
        flushed = rules.flushed(table, seat) if has_company or is_changed else ()
        if strength != card and (group := rules.group(table, seat))[1:]:
            events = [_played(seat, card, False), _joined(seat, card, group, strength)]
        else:
            events = [_played(seat, card, has_company and not flushed)]
        if flushed:
            for other in flushed:
                events.append(_flushed(other, table[other], rules.worth(table, other), seat, card, strength))
                discard += _PILE_OF[table[other]]
                cards[other] = NO_CARD
            table = tuple(cards)
    else:
        events = []

    pushed: Seats = ()
    if turn is None:
        turn = seat
    elif table[turn] or is_changed:
        pushed = rules.pushed(table, turn)
    for other in rules.drawers(flushed, pushed) if flushed or pushed else ():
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

    winners = rules.winners(hands, table, turn) if is_changed or not all(hands) else ()
    if winners:
        events += map(Won, winners)
    waiting = () if winners else (turn,)
    after = tuple(hands), table, draw, discard, waiting, winners, seed, reshuffles, deck, house
    return _new_state(after), tuple(events)


def retrace(state: FlushState, events: Events) -> Iterator[FlushState]:
    """Yield the state just after each event of a turn. It only moves the cards, and consults no rule."""
    for event in events:
        seat, hands, table = event.seat or 0, [*state.hands], [*state.table]
        match event:
            case Played(card=card):
                hands[seat], table[seat] = hands[seat].replace(_PILE_OF[card], b"", 1), card
            case Flushed(card=card) | Pushed(card=card):
                table[seat] = NO_CARD
                state = state._replace(discard=state.discard + _PILE_OF[card])
            case Reshuffled():
                state = after_reshuffle(state)
            case Discarded() | Gave():
                state = after_shedding(state, event)
                hands = [*state.hands]
                state = state.with_house(state.house._replace(owed=None))
            case Skipped() | DirectionChanged():
                state = state.with_house(event.changed(state.house))
            case Drew() | DrewExtra():
                hands[seat] += state.draw[:1]
                state = state._replace(draw=state.draw[1:])
            case Won():
                state = state._replace(waiting=(), winners=(*state.winners, seat))
        if type(event) is Pushed:
            state = state._replace(waiting=(seat,))
        state = state._replace(hands=tuple(hands), table=tuple(table))
        yield state


def after_reshuffle(state: FlushState) -> FlushState:
    draw = _reshuffled(state.discard, state.seed, state.reshuffles)
    return state._replace(draw=draw, discard=b"", reshuffles=state.reshuffles + 1)


def after_shedding(state: FlushState, event: Discarded | Gave) -> FlushState:
    hands, cards = [*state.hands], bytes(event.cards or ())
    for card in cards:
        hands[event.seat] = hands[event.seat].replace(_PILE_OF[card], b"", 1)
    if isinstance(event, Discarded):
        return state._replace(hands=tuple(hands), discard=state.discard + cards)
    hands[event.to] += cards
    return state._replace(hands=tuple(hands))


def _reshuffled(discard: bytes, seed: int, number: int) -> bytes:
    # Sorted first, so the new pile depends on which cards were discarded and not on their order.
    pile = sorted(discard)
    Chance(seed, Stream.RESHUFFLE, number).shuffle(pile)
    return bytes(pile)
