"""Fuji Flush's coach: what it says of a move, and which lesson covers a poor choice."""

from fujiwidgets.engine.seats import Seats, around
from fujiwidgets.engine.speech import listed, players
from fujiwidgets.engine.views import rulebook_of
from fujiwidgets.games.flush.bots.search import settles, weigh
from fujiwidgets.games.flush.bots.simple import strengths
from fujiwidgets.games.flush.model.moves import Move, Shed
from fujiwidgets.games.flush.model.state import NO_CARD, Card
from fujiwidgets.games.flush.model.view import FlushView
from fujiwidgets.games.flush.rules.events import Joined
from fujiwidgets.games.flush.rules.tracking import track
from fujiwidgets.games.flush.text import wording
from fujiwidgets.spec.coaching import Coach
from fujiwidgets.spec.search import outcome_of


class _Result:
    """What a move does at once, read from the events that it causes."""

    def __init__(self, view: FlushView, move: Move) -> None:
        self.outcome = outcome_of(view, move)
        self.join = next((event for event in self.outcome.events if isinstance(event, Joined)), None)
        self.partners = self.join.group[1:] if self.join else ()
        self.flushed = [seat for seat in self._seats("flush") if seat != view.seat]
        self.is_flushed = view.seat in self._seats("flush")
        self.goes_through = view.seat in self._seats("push")
        self.winners = self._seats("win")
        self.helped = [seat for seat in self.partners if not view.hand_sizes[seat]]
        """The partners who are down to their last card."""
        self.stopped = [seat for seat in self.flushed if view.hand_sizes[seat] <= 1]
        """The flushed players who were close to winning."""

    def _seats(self, kind: str) -> Seats:
        return tuple(event.seat or 0 for event in self.outcome.events if event.kind == kind)


def _explain(view: FlushView, move: Move) -> str:
    result, said = _Result(view, move), []
    if result.join:
        partners = wording.few_cards(result.partners, view.seat, view.table)
        said.append(wording.WHY_JOINS.format(partners=partners, worth=result.join.worth))
    if result.flushed:
        cards = wording.few_cards(result.flushed, view.seat, view.table)
        said.append(wording.WHY_FLUSHES.format(cards=cards))
    if result.stopped:
        said.append(wording.WHY_STOPS.format(players=players(result.stopped, view.seat)))
    said += result.outcome.effects[isinstance(move, Shed) :]
    if result.winners:
        loses = wording.WHY_LOSES.format(players=players(result.winners, view.seat))
        said.append(wording.WHY_WINS if view.seat in result.winners else loses)
    elif isinstance(move, Shed):
        kept = [*view.hand]
        for card in move.cards:
            kept.remove(card)
        said.append(wording.WHY_SHEDS.format(cards=listed(kept or [wording.NONE])))
    else:
        said += [_prospects(view, move, result), *_best_card(view, move)]
    return " ".join(said)


def _prospects(view: FlushView, card: Card, result: _Result) -> str:
    if result.is_flushed:
        return wording.WHY_FLUSHES_ITSELF
    if result.helped and len(view.hand) > 1:
        return wording.WHY_HELPS.format(players=players(result.helped, view.seat))
    if result.goes_through:
        return wording.WHY_THROUGH
    rules, seat, hidden = rulebook_of(view), view.seat or 0, track(view).unseen
    group = (seat, *result.partners)
    rival = next((other for other in around(seat, view.players) if other not in group), group[-1])

    def met_by(other: Card) -> tuple[Card, ...]:
        return tuple(other if at == rival else card if at in group else NO_CARD for at in range(view.players))

    beating = sum(hidden.count(other) for other in {*hidden} if seat in rules.flushed(met_by(other), rival))
    can_be_joined = card in hidden and not result.partners and seat in rules.group(met_by(card), rival)
    phrase = wording.WHY_ODDS_JOINED if can_be_joined else wording.WHY_ODDS
    return phrase.format(hidden=len(hidden), beating=beating or wording.NONE, equal=hidden.count(card))


def _best_card(view: FlushView, card: Card) -> list[str]:
    known = strengths(view)
    best = max(view.hand, key=known.place.__getitem__)
    if best in known.strong and view.hand.count(best) == 1 < len(view.hand):
        return [wording.WHY_SPENDS if card == best else wording.WHY_KEEPS.format(card=best)]
    return []


def _lesson(view: FlushView, made: Move, better: Move) -> str:
    one, other = _Result(view, made), _Result(view, better)
    if other.stopped and not one.stopped:
        return "flush/winning"
    if one.partners:
        return "flush/choosing-allies"
    if other.partners:
        return "flush/pushing-together" if other.goes_through else "flush/joining-forces"
    return "flush/flushing" if len(other.flushed) > len(one.flushed) else "flush/table-size"


COACH: Coach[Move, FlushView] = Coach(
    weigh=weigh,
    name=lambda view, move: wording.instruct(move, view.owed),
    explain=_explain,
    aim=lambda view: wording.AIM,
    assumes=wording.ASSUMES,
    lesson=_lesson,
    settles=settles,
)
