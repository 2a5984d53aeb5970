"""Fuji Flush's coach: what it says of a card, and which lesson covers a poor choice."""

from fujiwidgets.engine.seats import Seats
from fujiwidgets.engine.speech import players
from fujiwidgets.games.flush.bots.search import weigh
from fujiwidgets.games.flush.bots.simple import STRONG_CARD
from fujiwidgets.games.flush.bots.worlds import unseen
from fujiwidgets.games.flush.model.state import NO_CARD, Card
from fujiwidgets.games.flush.model.view import FlushView
from fujiwidgets.games.flush.rules.house_rules import HOUSE_RULES
from fujiwidgets.games.flush.rules.rulebook import FlushRules
from fujiwidgets.games.flush.text import wording
from fujiwidgets.spec.coaching import Coach


class _Effects:
    """The immediate effects of playing a card."""

    def __init__(self, view: FlushView, card: Card) -> None:
        assert view.seat is not None, "an onlooker makes no moves"
        rules = FlushRules(rule for name, rule in HOUSE_RULES.items() if name in view.rules)
        table = tuple(
            card if seat == view.seat else other or NO_CARD for seat, other in enumerate(view.table)
        )
        self.worth = rules.worth(table, view.seat)
        self.partners: Seats = rules.pushed(table, view.seat)[1:]
        self.flushed = rules.flushed(table, view.seat)
        self.goes_through = view.seat in rules.pushed(table, (view.seat + 1) % view.players)
        self.helped = [seat for seat in self.partners if not view.hand_sizes[seat]]
        """The partners who are down to their last card."""
        self.stopped = [seat for seat in self.flushed if view.hand_sizes[seat] <= 1]
        """The flushed players who were close to winning."""


def _explain(view: FlushView, card: Card) -> str:
    play, hidden, said = _Effects(view, card), unseen(view), []
    if play.partners:
        partners = wording.owned_cards(play.partners, view.seat, view.table)
        said.append(wording.WHY_JOINS.format(partners=partners, worth=play.worth))
    if play.flushed:
        cards = wording.owned_cards(play.flushed, view.seat, view.table)
        said.append(wording.WHY_FLUSHES.format(cards=cards))
    if play.stopped:
        said.append(wording.WHY_STOPS.format(players=players(play.stopped, view.seat)))
    if play.helped and len(view.hand) > 1:
        said.append(wording.WHY_HELPS.format(players=players(play.helped, view.seat)))
    elif play.goes_through:
        said.append(wording.WHY_THROUGH)
    else:
        beating, equal = sum(other > play.worth for other in hidden), hidden.count(card)
        joinable = equal and not play.partners and "no_joining" not in view.rules
        phrase = wording.WHY_ODDS_JOINED if joinable else wording.WHY_ODDS
        said.append(phrase.format(hidden=len(hidden), beating=beating or wording.NONE, equal=equal))
    best = max(view.hand)
    if best >= STRONG_CARD and view.hand.count(best) == 1 < len(view.hand):
        said.append(wording.WHY_SPENDS if card == best else wording.WHY_KEEPS.format(card=best))
    return " ".join(said)


def _lesson(view: FlushView, made: Card, better: Card) -> str:
    one, other = _Effects(view, made), _Effects(view, better)
    if other.stopped and not one.stopped:
        return "flush/winning"
    if one.partners:
        return "flush/choosing-allies"
    if other.partners:
        return "flush/pushing-together" if other.goes_through else "flush/joining-forces"
    return "flush/flushing" if len(other.flushed) > len(one.flushed) else "flush/table-size"


COACH: Coach[Card, FlushView] = Coach(
    weigh=weigh,
    name=lambda view, card: wording.INSTRUCT.format(card=card),
    explain=_explain,
    aim=lambda view: wording.AIM,
    assumes=wording.ASSUMES,
    lesson=_lesson,
    settles=lambda event, seat: True if (event.kind, event.seat) == ("win", seat) else None,
)
