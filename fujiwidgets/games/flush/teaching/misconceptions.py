"""What learners wrongly believe about Fuji Flush, each as a rule that the engine can play."""

from collections.abc import Sequence

from fujiwidgets.engine.hooks import Rule
from fujiwidgets.engine.seats import Seat, Seats, around
from fujiwidgets.games.flush.model.state import Card, TableCards
from fujiwidgets.games.flush.model.view import FlushView
from fujiwidgets.games.flush.rules.house_rules import TiesFlush
from fujiwidgets.games.flush.rules.rulebook import FlushRules
from fujiwidgets.games.flush.text import wording
from fujiwidgets.spec.teaching import Misconception

_TRUE_RULES = FlushRules()


def _others(table: TableCards, seat: Seat) -> Seats:
    return tuple(other for other in around(seat, len(table))[1:] if table[other])


def _outranked(table: TableCards, seat: Seat) -> bool:
    return any(
        _TRUE_RULES.worth(table, other) > _TRUE_RULES.worth(table, seat) for other in _others(table, seat)
    )


class OnlyLastCard(Rule):
    def flushed(self, usual: Seats, table: TableCards, seat: Seat) -> Seats:
        return tuple(other for other in usual if table[other] == table[seat - 1])


class LowCardFlushed(Rule):
    def flushed(self, usual: Seats, table: TableCards, seat: Seat) -> Seats:
        return _TRUE_RULES.group(table, seat) + usual if _outranked(table, seat) else usual


class OnlyTopCardFlushes(Rule):
    def flushed(self, usual: Seats, table: TableCards, seat: Seat) -> Seats:
        return () if _outranked(table, seat) else usual


class FlushSheds(Rule):
    def drawers(self, usual: Seats, flushed: Seats, pushed: Seats) -> Seats:
        return ()


class PushDraws(Rule):
    def drawers(self, usual: Seats, flushed: Seats, pushed: Seats) -> Seats:
        return usual + pushed


class CardsStandAlone(Rule):
    def group(self, usual: Seats, table: TableCards, seat: Seat) -> Seats:
        return (seat,)

    def worth(self, usual: int, table: TableCards, seat: Seat) -> int:
        return table[seat]


class JoinOnTotal(Rule):
    def group(self, usual: Seats, table: TableCards, seat: Seat) -> Seats:
        return (seat, *(other for other in _others(table, seat) if self._match(table, seat, other)))

    def worth(self, usual: int, table: TableCards, seat: Seat) -> int:
        return sum(table[member] for member in self.group((), table, seat)) if usual else 0

    def _match(self, table: TableCards, one: Seat, other: Seat) -> bool:
        return table[one] in (table[other], _TRUE_RULES.worth(table, other)) or (
            table[other] == _TRUE_RULES.worth(table, one)
        )


class PartnersWait(Rule):
    def pushed(self, usual: Seats, table: TableCards, turn: Seat) -> Seats:
        return usual[:1]


class PartnersDraw(Rule):
    def drawers(self, usual: Seats, flushed: Seats, pushed: Seats) -> Seats:
        return usual + pushed[1:]


class EmptyHandWins(Rule):
    def winners(self, usual: Seats, hands: Sequence[Sequence[Card]], table: TableCards, turn: Seat) -> Seats:
        return tuple(seat for seat, hand in enumerate(hands) if not hand)


class WinOnOwnTurn(Rule):
    def winners(self, usual: Seats, hands: Sequence[Sequence[Card]], table: TableCards, turn: Seat) -> Seats:
        return (turn,) if turn in usual else ()


def _slots(view: FlushView) -> dict[str, object]:
    return {"grouped": view.table[view.groups[0][0]] if len(view.groups) == 1 else wording.ANY_CARD}


def _misconception(
    name: str, wrong_rule: Rule, rule: str, *asks: str
) -> tuple[str, Misconception[FlushView]]:
    return name, Misconception(wrong_rule, rule, wording.MISCONCEPTIONS[name], asks, _slots)


MISCONCEPTIONS = dict(
    [
        _misconception("only-last-card", OnlyLastCard(), "flush.beat", "flushed"),
        _misconception("low-card-flushed", LowCardFlushed(), "flush.low-card-stays", "flushed"),
        _misconception("only-top-card-flushes", OnlyTopCardFlushes(), "flush.beat", "flushed"),
        _misconception("flush-sheds", FlushSheds(), "flush.draw", "sheds", "hand"),
        _misconception("push-draws", PushDraws(), "flush.push", "draws", "hand"),
        _misconception("cards-stand-alone", CardsStandAlone(), "flush.join", "flushed", "worth"),
        _misconception("join-on-total", JoinOnTotal(), "flush.no-join-on-total", "worth", "flushed"),
        _misconception("ties-flush", TiesFlush(), "flush.beat", "flushed"),
        _misconception("partners-wait", PartnersWait(), "flush.push-together", "pushed", "sheds"),
        _misconception("partners-draw", PartnersDraw(), "flush.push-together", "draws"),
        _misconception("empty-hand-wins", EmptyHandWins(), "flush.win", "winners"),
        _misconception("win-on-own-turn", WinOnOwnTurn(), "flush.win", "winners"),
    ]
)
