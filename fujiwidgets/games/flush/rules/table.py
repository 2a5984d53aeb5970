"""What happens on the table in a turn of Fuji Flush. No hand or pile affects it, so it can be remembered."""

from collections.abc import Callable
from functools import lru_cache, partial
from threading import Lock

from fujiwidgets.engine.events import Events, shared
from fujiwidgets.engine.hooks import HouseRule
from fujiwidgets.engine.seats import Seat, Seats
from fujiwidgets.games.flush.model.state import NO_CARD, PILE_OF, Card, TableCards
from fujiwidgets.games.flush.rules.events import Flushed, Joined, Played, Pushed, PushedAlong
from fujiwidgets.games.flush.rules.rulebook import FlushRules

_played, _joined, _flushed = shared(Played), shared(Joined), shared(Flushed)
_pushed, _pushed_along = shared(Pushed), shared(PushedAlong)

TableChange = tuple[Events, TableCards, bytes, Seats, tuple[HouseRule, ...]]
"""The events, the table after them, the cards that left it, the seats that must draw, and any house rules
that applied and have yet to be reported."""
Step = Callable[..., TableChange]

_TABLES_REMEMBERED = 30_000


def played(rules: FlushRules, before: TableCards, seat: Seat, card: Card) -> TableChange:
    """Put a seat's card on the table, where it may join some cards and flush others."""
    cards = [*before]
    cards[seat] = card
    table = tuple(cards)
    strength, flushed = rules.worth(table, seat), rules.flushed(table, seat)
    events: Events
    if strength != card and (group := rules.group(table, seat))[1:]:
        events = _played(seat, card, False), _joined(seat, card, group, strength)
    else:
        events = (_played(seat, card, not flushed and any(before)),)
    if not flushed:
        return events, table, b"", (), ()
    gone = b""
    for other in flushed:
        events += (_flushed(other, table[other], rules.worth(table, other), seat, card, strength),)
        gone += PILE_OF[table[other]]
        cards[other] = NO_CARD
    return events, tuple(cards), gone, rules.drawers(flushed, ()), ()


def pushed_through(rules: FlushRules, table: TableCards, turn: Seat) -> TableChange:
    """Take off the table the cards that go through as a seat's turn begins."""
    if not (pushed := rules.pushed(table, turn)):
        return (), table, b"", (), ()
    events: Events = ()
    cards, gone = [*table], b""
    for other in pushed:
        card, cards[other] = table[other], NO_CARD
        events += (_pushed(other, card) if other == turn else _pushed_along(other, card, turn),)
        gone += PILE_OF[card]
    return events, tuple(cards), gone, rules.drawers((), pushed), ()


def steps_under(rules: FlushRules) -> tuple[Step, Step]:
    """Return `played` and `pushed_through` under some rules. A user's own rule is always asked afresh."""
    if rules.built_in_overrides is None:
        return partial(played, rules), partial(pushed_through, rules)
    return _remembered(rules.built_in_overrides)


@lru_cache(maxsize=4)
def _remembered(house_rules: tuple[HouseRule, ...]) -> tuple[Step, Step]:
    """The same tables come up again and again, and looking one up is ten times as fast."""
    applied: list[HouseRule] = []
    rules, lock = FlushRules(house_rules).reporting_to(applied.append), Lock()

    def noting_rules(step: Step, *arguments: object) -> TableChange:
        with lock:
            applied.clear()
            events, table, gone, drawers, _ = step(rules, *arguments)
            return events, table, gone, drawers, tuple({*applied})

    def remembering(step: Step) -> Step:
        asked = partial(noting_rules, step) if house_rules else partial(step, rules)
        return lru_cache(_TABLES_REMEMBERED)(asked)

    return remembering(played), remembering(pushed_through)
