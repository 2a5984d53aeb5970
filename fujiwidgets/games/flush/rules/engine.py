"""`FlushEngine`: the rules of Fuji Flush as an `Engine`."""

from collections import Counter
from collections.abc import Iterable

from fujiwidgets.engine.effects.runner import Look
from fujiwidgets.engine.effects.state import Owed
from fujiwidgets.engine.effects.wording import NOTHING_OWED, owed_first
from fujiwidgets.engine.events import Events
from fujiwidgets.engine.hooks import HouseRule, Rule
from fujiwidgets.engine.interface import Engine
from fujiwidgets.engine.seats import NAMES, Seat, seat_to_move
from fujiwidgets.engine.speech import listed
from fujiwidgets.games.flush.model.moves import Move, Shed, sheds
from fujiwidgets.games.flush.model.state import FlushState
from fujiwidgets.games.flush.model.view import FlushView
from fujiwidgets.games.flush.rules.effects import ReactiveTurn
from fujiwidgets.games.flush.rules.legal_moves import FlushMoves, moves_from
from fujiwidgets.games.flush.rules.rulebook import FlushRules
from fujiwidgets.games.flush.rules.turn import Turn, retrace
from fujiwidgets.games.flush.text import wording
from fujiwidgets.games.flush.text.notation import read_move
from fujiwidgets.inputs.errors import IllegalMove, quoted


class FlushEngine(Engine[FlushState, Move, FlushView]):
    rules: FlushRules

    def __init__(self, changes: Iterable[Rule | HouseRule] = ()) -> None:
        self.rules = FlushRules(changes)

    def legal_moves(self, state: FlushState, seat: Seat) -> FlushMoves:
        return moves_from(state.hands[seat], state.house.owed) if seat in state.waiting else FlushMoves()

    def read_move(self, state: FlushState, seat: Seat | None, move: object) -> tuple[Seat, Move]:
        owed, waiting = state.house.owed, state.waiting
        if seat is None and waiting:
            turn = waiting[0]
        else:
            turn = seat_to_move(waiting, seat, owed.rule if owed else "flush.play", "flush.win")
        meant, hand = move if type(move) is int else read_move(move), state.hands[turn]
        if owed:
            return turn, _checked_shed(meant, hand, owed)
        if type(meant) is not int:
            raise IllegalMove(NOTHING_OWED, "flush.play")
        if not 0 <= meant < 256 or meant not in hand:
            raise IllegalMove(_not_held(quoted(meant), turn, hand), "flush.play")
        return turn, meant

    def apply(self, state: FlushState, seat: Seat, move: Move) -> tuple[FlushState, Events]:
        turn = Turn(self.rules, state)
        turn.make(seat, move)
        return turn.state_with(state.house), tuple(turn.events)

    def mover(self, origin: FlushState, look: Look | None = None) -> Turn:
        return ReactiveTurn(self.rules, origin, look) if self.rules.listeners else Turn(self.rules, origin)

    def resolve(
        self, state: FlushState, made: tuple[Seat, Move] | None, look: Look
    ) -> tuple[FlushState, Events, list[FlushState] | None]:
        if not made:
            return state, (), None
        turn = self.mover(state, look)
        turn.make(*made)
        return turn.state_now(), tuple(turn.events), None

    def retrace(
        self, state: FlushState, made: tuple[Seat, Move] | None, events: Events
    ) -> Iterable[FlushState]:
        return retrace(self.rules, state, events)

    def view(self, state: FlushState, seat: Seat | None, events: Events) -> FlushView:
        table, house, rules = state.table, state.house, self.rules
        groups = [rules.group(table, other) for other, card in enumerate(table) if card]
        return FlushView(
            seat=seat,
            players=len(table),
            to_move=state.waiting[0] if state.waiting else None,
            winners=state.winners,
            events=events,
            hand=() if seat is None else tuple(sorted(state.hands[seat])),
            hand_sizes=tuple(map(len, state.hands)),
            table=tuple([card or None for card in table]),
            worths=tuple([rules.worth(table, other) for other in range(len(table))]),
            groups=tuple(sorted({tuple(sorted(group)) for group in groups if group[1:]})),
            draw_size=len(state.draw),
            discard_size=len(state.discard),
            deck=state.deck,
            rules=rules.names,
            direction=house.direction,
            skips=house.skipped_seats,
            owed=house.owed,
            _engine=self,
            _house=house,
        )


def _checked_shed(move: Move, hand: bytes, owed: Owed) -> Shed:
    if not isinstance(move, Shed) or (move.verb, len(move.cards)) != (owed.verb, owed.at_once):
        raise IllegalMove(owed_first(owed, sheds(owed.verb, hand, owed.at_once)[0]), owed.rule)
    for card in Counter(move.cards) - Counter(hand):
        name = wording.ANOTHER.format(card=card) if card in [*hand] else quoted(card)
        raise IllegalMove(_not_held(name, owed.seat, hand), owed.rule)
    return move


def _not_held(card: str, seat: Seat, hand: bytes) -> str:
    return wording.NOT_IN_HAND.format(card=card, name=NAMES[seat], hand=listed(sorted(hand) or ["nothing"]))
