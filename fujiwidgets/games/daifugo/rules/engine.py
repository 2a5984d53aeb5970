"""`DaifugoEngine`: the rules of Dai Fugō as an `Engine`."""

from collections.abc import Iterable

from fujiwidgets.engine.events import Events
from fujiwidgets.engine.hooks import HouseRule, Rule
from fujiwidgets.engine.interface import Engine
from fujiwidgets.engine.seats import Seat
from fujiwidgets.games.daifugo.model.cards import JOKER_RANK, codes_in
from fujiwidgets.games.daifugo.model.moves import PASS, Move, gifts, plays_beyond, plays_in
from fujiwidgets.games.daifugo.model.state import DaifugoState, Gift
from fujiwidgets.games.daifugo.model.view import DaifugoView, SeenGift
from fujiwidgets.games.daifugo.rules.house_rules import HOUSE_RULES
from fujiwidgets.games.daifugo.rules.referee import read_move
from fujiwidgets.games.daifugo.rules.rulebook import DaifugoRules, titles
from fujiwidgets.games.daifugo.rules.turn import Turn, yet_to_answer
from fujiwidgets.games.daifugo.text import wording


class DaifugoEngine(Engine[DaifugoState, Move, DaifugoView]):
    rules: DaifugoRules

    def __init__(self, changes: Iterable[Rule | HouseRule] = ()) -> None:
        self.rules = DaifugoRules(changes)
        self._unusual_following = self.rules.adjusts("objection") or self.rules.adjusts("strength")
        self._suits_lock = self.rules.adjusts("locked_suits")
        self._names = tuple(
            name for name, rule in HOUSE_RULES.items() if type(rule) in map(type, self.rules.changes)
        )

    def begin(self, state: DaifugoState) -> tuple[DaifugoState, Events]:
        turn = Turn(self.rules, state)
        turn.collect_tributes()
        return turn.state, tuple(turn.events)

    def legal_moves(self, state: DaifugoState, seat: Seat) -> tuple[Move, ...]:
        if seat not in state.waiting:
            return ()
        hand, trick = state.hands[seat], state.trick
        if trick.plays:
            objection = self.rules.objection
            if self._unusual_following:
                plays = plays_in(hand)
            else:
                top = trick.plays[-1]
                plays = plays_beyond(top, hand, self.rules.reversed(trick))
                # Singles and sets beyond a real rank need no second look, unless suits can lock.
                if top.kind != "run" and top.rank != JOKER_RANK and not self._suits_lock:
                    return (*plays, PASS)
            return (*[play for play in plays if objection(trick, play) is None], PASS)
        return gifts(hand, state.owed.size) if state.owed else tuple(plays_in(hand))

    def read_move(self, state: DaifugoState, seat: Seat | None, move: object) -> tuple[Seat, Move]:
        return read_move(self.rules, state, seat, move)

    def apply(self, state: DaifugoState, seat: Seat, move: Move) -> tuple[DaifugoState, Events]:
        turn = Turn(self.rules, state)
        turn.make(seat, move)
        return turn.state, tuple(turn.events)

    def retrace(
        self, state: DaifugoState, made: tuple[Seat, Move] | None, events: Events
    ) -> Iterable[DaifugoState]:
        turn = Turn(self.rules, state)
        if made:
            turn.make(*made)
        else:
            turn.collect_tributes()
        return turn.trace

    def view(self, state: DaifugoState, seat: Seat | None, events: Events) -> DaifugoView:
        rules, trick, match, exits = self.rules, state.trick, state.match, state.exits
        return DaifugoView(
            seat=seat,
            players=len(state.hands),
            to_move=state.waiting[0] if state.waiting else None,
            winners=state.winners,
            events=events,
            hand=() if seat is None else codes_in(state.hands[seat]),
            hand_sizes=tuple(hand.bit_count() for hand in state.hands),
            phase="exchange" if state.owed else "play",
            trick=tuple(zip(trick.players, trick.plays, strict=True)),
            passed=rules.sitting_out(trick),
            to_answer=yet_to_answer(rules, state, trick.players[-1]) if trick.plays and state.waiting else (),
            reversed=rules.reversed(trick),
            lock=rules.locked_suits(trick),
            out=exits.clean,
            disgraced=exits.fallen + exits.fouled,
            gifts=tuple(_seen(gift, seat) for gift in state.gifts),
            rules=self._names,
            deal=match.number,
            deals=match.deals,
            ranking=match.previous,
            titles=wording.titles(titles(match.previous)) if match.previous else (None,) * len(state.hands),
            sheet=match.sheet,
            scores=state.scores,
        )


def _seen(gift: Gift, seat: Seat | None) -> SeenGift:
    secret = gift.cards and seat not in (gift.giver, gift.taker)
    return gift.giver, gift.taker, gift.size, None if secret else codes_in(gift.cards)
