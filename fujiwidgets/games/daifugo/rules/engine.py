"""`DaifugoEngine`: the rules of Dai Fugō as an `Engine`."""

from collections.abc import Iterable

from fujiwidgets.engine.effects.runner import Look
from fujiwidgets.engine.events import Events
from fujiwidgets.engine.hooks import HouseRule, Rule
from fujiwidgets.engine.interface import Engine
from fujiwidgets.engine.moves import LegalMoves
from fujiwidgets.engine.seats import Seat
from fujiwidgets.games.daifugo.model.cards import JOKER_RANK, codes_in
from fujiwidgets.games.daifugo.model.moves import PASS, Move, plays_beyond, plays_in, plays_like, sheds
from fujiwidgets.games.daifugo.model.state import DaifugoState, Gift
from fujiwidgets.games.daifugo.model.view import DaifugoView, SeenGift
from fujiwidgets.games.daifugo.rules.effects import ReactiveTurn
from fujiwidgets.games.daifugo.rules.referee import read_move
from fujiwidgets.games.daifugo.rules.rulebook import DaifugoRules, titles
from fujiwidgets.games.daifugo.rules.turn import Turn, yet_to_answer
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
        self._unusual_following = self.rules.adjusts("objection", "strength")
        # Only a misconception lets a play follow one of another kind or size.
        self._any_shape_follows = len(self.rules.changes) > len(self.rules.house_rules)
        self._suits_lock = self.rules.adjusts("locked_suits")

    def legal_moves(self, state: DaifugoState, seat: Seat) -> DaifugoMoves:
        if seat not in state.waiting:
            return DaifugoMoves()
        hand, trick = state.hands[seat], state.trick
        if owed := state.house.owed:
            return DaifugoMoves(sheds(owed.verb, hand, owed.at_once))
        if not trick.plays:
            return DaifugoMoves(sheds("give", hand, state.owed.size) if state.owed else plays_in(hand))
        top, objection = trick.plays[-1], self.rules.objection
        if self._unusual_following:
            plays = plays_in(hand) if self._any_shape_follows else plays_like(top, hand)
        else:
            plays = plays_beyond(top, hand, self.rules.reversed(trick))
        # Singles and sets beyond a real rank usually need no second look.
        if self._unusual_following or self._suits_lock or top.kind == "run" or top.rank == JOKER_RANK:
            plays = [play for play in plays if objection(trick, play) is None]
        plays.append(PASS)
        return DaifugoMoves(plays)

    def read_move(self, state: DaifugoState, seat: Seat | None, move: object) -> tuple[Seat, Move]:
        return read_move(self.rules, state, seat, move)

    def apply(self, state: DaifugoState, seat: Seat, move: Move) -> tuple[DaifugoState, Events]:
        turn = Turn(self.rules, state)
        turn.make(seat, move)
        return turn.state, tuple(turn.events)

    def resolve(
        self, state: DaifugoState, made: tuple[Seat, Move] | None, look: Look
    ) -> tuple[DaifugoState, Events, list[DaifugoState] | None]:
        turn = ReactiveTurn(self.rules, state, look) if self.rules.listeners else Turn(self.rules, state)
        _play(turn, made)
        return turn.state, tuple(turn.events), turn.trace

    def retrace(
        self, state: DaifugoState, made: tuple[Seat, Move] | None, events: Events
    ) -> Iterable[DaifugoState]:
        return _play(Turn(self.rules, state), made).trace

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
            to_answer=yet_to_answer(rules, state, trick.players[-1]) if trick.plays and state.waiting else (),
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


def _play(turn: Turn, made: tuple[Seat, Move] | None) -> Turn:
    if made:
        turn.make(*made)
    else:
        turn.begin()
    return turn


def _seen(gift: Gift, seat: Seat | None) -> SeenGift:
    secret = gift.cards and seat not in (gift.giver, gift.taker)
    return gift.giver, gift.taker, gift.size, None if secret else codes_in(gift.cards)
