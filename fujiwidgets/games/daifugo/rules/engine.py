"""`DaifugoEngine`: the rules of Dai Fugō as an `Engine`."""

from collections.abc import Iterable

from fujiwidgets.engine.effects.runner import Look
from fujiwidgets.engine.events import Events
from fujiwidgets.engine.hooks import HouseRule, Rule
from fujiwidgets.engine.interface import Engine
from fujiwidgets.engine.moves import LegalMoves
from fujiwidgets.engine.seats import Seat, Seats, around
from fujiwidgets.games.daifugo.model.cards import codes_in
from fujiwidgets.games.daifugo.model.moves import PASS, Move
from fujiwidgets.games.daifugo.model.state import DaifugoState, Gift
from fujiwidgets.games.daifugo.model.view import DaifugoView, SeenGift
from fujiwidgets.games.daifugo.rules.effects import ReactiveTurn
from fujiwidgets.games.daifugo.rules.legal_moves import moves_from
from fujiwidgets.games.daifugo.rules.referee import read_move
from fujiwidgets.games.daifugo.rules.rulebook import DaifugoRules, titles
from fujiwidgets.games.daifugo.rules.turn import Turn, first_to_answer
from fujiwidgets.games.daifugo.text import wording
from fujiwidgets.games.daifugo.text.notation import is_pass, read_cards, read_shed, readings


class DaifugoMoves(LegalMoves[Move]):
    __slots__ = ()

    @staticmethod
    def _readings(text: str) -> list[Move]:
        if move := PASS if is_pass(text) else read_shed(text):
            return [move]
        typed = read_cards(text)
        return readings(typed) if typed.cards else []


class DaifugoEngine(Engine[DaifugoState, Move, DaifugoView]):
    rules: DaifugoRules

    def __init__(self, changes: Iterable[Rule | HouseRule] = ()) -> None:
        self.rules = DaifugoRules(changes)

    def legal_moves(self, state: DaifugoState, seat: Seat) -> DaifugoMoves:
        if seat not in state.waiting:
            return DaifugoMoves()
        return DaifugoMoves(
            moves_from(self.rules, state.hands[seat], state.trick, state.gifts, state.house.owed)
        )

    def read_move(self, state: DaifugoState, seat: Seat | None, move: object) -> tuple[Seat, Move]:
        return read_move(self.rules, state, seat, move)

    def apply(self, state: DaifugoState, seat: Seat, move: Move) -> tuple[DaifugoState, Events]:
        turn = Turn(self.rules, state, None)
        turn.make(seat, move)
        return turn.state_now(), tuple(turn.events)

    def mover(self, origin: DaifugoState) -> Turn:
        return _play(self._turn(origin, None, None), None)

    def resolve(
        self, state: DaifugoState, made: tuple[Seat, Move] | None, look: Look
    ) -> tuple[DaifugoState, Events, list[DaifugoState] | None]:
        trace: list[DaifugoState] = []
        turn = _play(self._turn(state, trace, look), made)
        return turn.state_now(), tuple(turn.events), trace

    def retrace(
        self, state: DaifugoState, made: tuple[Seat, Move] | None, events: Events
    ) -> Iterable[DaifugoState]:
        trace: list[DaifugoState] = []
        _play(Turn(self.rules, state, trace), made)
        return trace

    def view(self, state: DaifugoState, seat: Seat | None, events: Events) -> DaifugoView:
        rules, trick, match, exits = self.rules, state.trick, state.match, state.exits
        house = state.house
        return DaifugoView(
            seat=seat,
            players=len(state.hands),
            to_move=state.waiting[0] if state.waiting else None,
            winners=state.winners,
            events=events,
            hand=() if seat is None else codes_in(state.hands[seat]),
            hand_sizes=tuple(hand.bit_count() for hand in state.hands),
            phase="exchange" if state.owed else house.owed.verb if house.owed else "play",
            trick=tuple(zip(trick.players, trick.plays, strict=True)),
            passed=rules.sitting_out(trick),
            to_answer=self._to_answer(state) if trick.plays and state.waiting else (),
            reversed=rules.reversed(trick),
            lock=rules.locked_suits(trick),
            out=exits.clean,
            disgraced=exits.fallen + exits.fouled,
            gifts=tuple(_seen(gift, seat) for gift in state.gifts),
            rules=rules.names,
            deal=match.number,
            deals=match.deals,
            ranking=match.previous,
            titles=wording.titles(titles(match.previous)) if match.previous else (None,) * len(state.hands),
            sheet=match.sheet,
            scores=state.scores,
            direction=house.direction,
            skips=house.skipped_seats,
            owed=house.owed,
            _trick=trick,
            _exits=exits,
            _exchange=match.exchange,
            _engine=self,
            _house=house,
        )

    def _turn(self, state: DaifugoState, trace: list[DaifugoState] | None, look: Look | None) -> Turn:
        rules = self.rules
        return ReactiveTurn(rules, state, trace, look) if rules.listeners else Turn(rules, state, trace)

    def _to_answer(self, state: DaifugoState) -> Seats:
        hands, last, sitting_out = state.hands, state.trick.players[-1], self.rules.sitting_out(state.trick)
        order = around(last, len(hands), state.house.direction)
        return tuple([seat for seat in order if first_to_answer(hands, last, sitting_out, (seat,))])


def _play(turn: Turn, made: tuple[Seat, Move] | None) -> Turn:
    if made:
        turn.make(*made)
    else:
        turn.begin()
    return turn


def _seen(gift: Gift, seat: Seat | None) -> SeenGift:
    secret = gift.cards and seat not in (gift.giver, gift.taker)
    return gift.giver, gift.taker, gift.size, None if secret else codes_in(gift.cards)
