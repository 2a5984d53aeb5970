"""`FlushEngine`: the rules of Fuji Flush as an `Engine`."""

from collections.abc import Iterable

from fujiwidgets.engine.events import Events
from fujiwidgets.engine.hooks import HouseRule, Rule
from fujiwidgets.engine.interface import Engine
from fujiwidgets.engine.seats import NAMES, Seat, seat_to_move
from fujiwidgets.engine.speech import listed
from fujiwidgets.games.flush.model.state import Card, Cards, FlushState
from fujiwidgets.games.flush.model.view import FlushView
from fujiwidgets.games.flush.rules.rulebook import FlushRules
from fujiwidgets.games.flush.rules.turn import retrace, take_turn
from fujiwidgets.games.flush.text import wording
from fujiwidgets.games.flush.text.notation import read_card
from fujiwidgets.inputs.errors import IllegalMove, quoted


class FlushEngine(Engine[FlushState, Card, FlushView]):
    rules: FlushRules

    def __init__(self, changes: Iterable[Rule | HouseRule] = ()) -> None:
        self.rules = FlushRules(changes)
        self._names = tuple(house.name for house in self.rules.house_rules)

    def legal_moves(self, state: FlushState, seat: Seat) -> Cards:
        return tuple(sorted({*state.hands[seat]})) if seat in state.waiting else ()

    def read_move(self, state: FlushState, seat: Seat | None, move: object) -> tuple[Seat, Card]:
        turn = seat_to_move(state.waiting, seat, "flush.play", "flush.win")
        card = move if type(move) is int else read_card(move)
        if not 0 <= card < 256 or card not in state.hands[turn]:
            hand = listed(sorted(state.hands[turn]) or ["nothing"])
            message = wording.NOT_IN_HAND.format(card=quoted(card), name=NAMES[turn], hand=hand)
            raise IllegalMove(message, "flush.play")
        return turn, card

    def apply(self, state: FlushState, seat: Seat, move: Card) -> tuple[FlushState, Events]:
        return take_turn(self.rules, state, seat, move)

    def retrace(
        self, state: FlushState, made: tuple[Seat, Card] | None, events: Events
    ) -> Iterable[FlushState]:
        return retrace(state, events)

    def view(self, state: FlushState, seat: Seat | None, events: Events) -> FlushView:
        table = state.table
        occupied = [other for other, card in enumerate(table) if card]
        groups = {tuple(sorted(self.rules.group(table, other))) for other in occupied}
        return FlushView(
            seat=seat,
            players=len(table),
            to_move=state.waiting[0] if state.waiting else None,
            winners=state.winners,
            events=events,
            hand=() if seat is None else tuple(sorted(state.hands[seat])),
            hand_sizes=tuple(map(len, state.hands)),
            table=tuple(card or None for card in table),
            worths=tuple(self.rules.worth(table, other) for other in range(len(table))),
            groups=tuple(sorted(group for group in groups if len(group) > 1)),
            draw_size=len(state.draw),
            discard_size=len(state.discard),
            deck=state.deck,
            rules=self._names,
        )
