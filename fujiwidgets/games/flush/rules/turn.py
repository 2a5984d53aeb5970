"""One turn of Fuji Flush, from the card played up to the next player's choice."""

from collections.abc import Iterator, Sequence
from operator import add

from fujiwidgets.engine.chance import Chance, Stream
from fujiwidgets.engine.effects.events import DirectionChanged, Skipped
from fujiwidgets.engine.effects.state import HouseState
from fujiwidgets.engine.events import Event, Events, shared
from fujiwidgets.engine.seats import Seat
from fujiwidgets.games.flush.model.moves import Move
from fujiwidgets.games.flush.model.state import NO_CARD, PILE_OF, Card, Cards, FlushState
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
from fujiwidgets.games.flush.rules.legal_moves import moves_from
from fujiwidgets.games.flush.rules.rulebook import FlushRules

_played, _joined, _flushed, _drew = shared(Played), shared(Joined), shared(Flushed), shared(Drew)
_pushed, _pushed_along, _won = shared(Pushed), shared(PushedAlong), shared(Won)


class Turn:
    """Works out moves, one after another, on a working copy of a state's fields."""

    __slots__ = ("_house", "events", "rules", *FlushState._fields[:-1])

    def __init__(self, rules: FlushRules, state: FlushState) -> None:
        self.rules = rules
        self.events: list[Event] = []
        (
            hands,
            self.table,
            self.draw,
            self.discard,
            self.waiting,
            self.winners,
            self.seed,
            self.reshuffles,
            self.deck,
            self._house,
        ) = state
        self.hands = [*hands]

    def legal_moves(self) -> Sequence[Move]:
        return moves_from(self.hands[self.waiting[0]], None)

    def make(self, seat: Seat, move: Move) -> None:
        """Make a legal move, and go on to the next choice."""
        # Only a rule with `after` asks for a shed, and such a game has a `ReactiveTurn`.
        self.play(seat, move)  # type: ignore[arg-type]
        turn = (seat + 1) % len(self.hands)
        self.waiting = (turn,)
        if self.table[turn] or not self.rules.ends_as_usual:
            self.begin(turn)

    def standings(self) -> list[int]:
        return [*map(add, map(len, self.hands), map(bool, self.table))]

    def state_now(self) -> FlushState:
        return self.state_with(self._house)

    def state_with(self, house: HouseState) -> FlushState:
        # This skips the constructor that is written in Python.
        return tuple.__new__(
            FlushState,
            (
                tuple(self.hands),
                self.table,
                self.draw,
                self.discard,
                self.waiting,
                self.winners,
                self.seed,
                self.reshuffles,
                self.deck,
                house,
            ),
        )

    def play(self, seat: Seat, card: Card) -> None:
        """Put a seat's card on the table, where it may join some cards and flush others."""
        rules, events, hands, cards = self.rules, self.events, self.hands, [*self.table]
        hands[seat] = hands[seat].replace(PILE_OF[card], b"", 1)
        has_company, cards[seat] = any(cards), card
        self.table = table = tuple(cards)
        strength = rules.worth(table, seat)
        flushed = rules.flushed(table, seat) if has_company or rules.flushes_alone else ()
        if strength != card and (group := rules.group(table, seat))[1:]:
            events += _played(seat, card, False), _joined(seat, card, group, strength)
        else:
            events.append(_played(seat, card, has_company and not flushed))
        if flushed:
            for other in flushed:
                gone, cards[other] = table[other], NO_CARD
                events.append(_flushed(other, gone, rules.worth(table, other), seat, card, strength))
                self.discard += PILE_OF[gone]
            self.table = tuple(cards)
            for other in rules.drawers(flushed, ()):
                events.append(_drew(other, self.draw_card(other)))

    def begin(self, turn: Seat) -> None:
        """Begin a seat's turn: push cards through, and look for winners.

        Usually nothing happens unless that seat has a card on the table, and then it need not be called.
        """
        rules, events = self.rules, self.events
        if pushed := rules.pushed(self.table, turn):
            for other in rules.drawers((), pushed):
                events.append(_drew(other, self.draw_card(other)))
            cards = [*self.table]
            for other in pushed:
                gone, cards[other] = cards[other], NO_CARD
                events.append(_pushed(other, gone) if other == turn else _pushed_along(other, gone, turn))
                self.discard += PILE_OF[gone]
            self.table = tuple(cards)
        self.look_for_winners(turn)

    def look_for_winners(self, turn: Seat) -> None:
        if winners := self.rules.winners(self.hands, self.table, turn):
            self.waiting, self.winners = (), winners
            self.events += map(_won, winners)

    def draw_card(self, seat: Seat) -> Card:
        """Move the top card to a seat's hand, and return it. An empty pile is first made anew."""
        if not self.draw:
            self.reshuffle()
            self.events.append(Reshuffled(seat))
        card, self.draw = self.draw[0], self.draw[1:]
        self.hands[seat] += PILE_OF[card]
        return card

    def reshuffle(self) -> None:
        # Sorted first, so the new pile depends on which cards were discarded and not on their order.
        pile = sorted(self.discard)
        Chance(self.seed, Stream.RESHUFFLE, self.reshuffles).shuffle(pile)
        self.draw, self.discard, self.reshuffles = bytes(pile), b"", self.reshuffles + 1

    def shed(self, seat: Seat, cards: Cards, to: Seat | None) -> None:
        """Move cards from a seat's hand to another's, or for None to the discard pile."""
        for card in cards:
            self.hands[seat] = self.hands[seat].replace(PILE_OF[card], b"", 1)
            if to is None:
                self.discard += PILE_OF[card]
            else:
                self.hands[to] += PILE_OF[card]


def retrace(rules: FlushRules, state: FlushState, events: Events) -> Iterator[FlushState]:
    """Yield the state just after each event of a turn. It only moves the cards, and consults no rule."""
    turn, house = Turn(rules, state), state.house
    for event in events:
        seat, table = event.seat or 0, [*turn.table]
        match event:
            case Played(card=card):
                turn.hands[seat], table[seat] = turn.hands[seat].replace(PILE_OF[card], b"", 1), card
            case Flushed(card=card) | Pushed(card=card):
                table[seat] = NO_CARD
                turn.discard += PILE_OF[card]
            case Reshuffled():
                turn.reshuffle()
            case Discarded() | Gave():
                turn.shed(seat, event.cards or (), event.to if isinstance(event, Gave) else None)
                house = house._replace(owed=None)
            case Skipped() | DirectionChanged():
                house = event.changed(house)
            case Drew() | DrewExtra():
                turn.draw_card(seat)
            case Won():
                turn.waiting, turn.winners = (), (*turn.winners, seat)
        if type(event) is Pushed:
            turn.waiting = (seat,)
        turn.table = tuple(table)
        yield turn.state_with(house)
