"""The guide of a first game of Fuji Flush: the moment at which each basic rule first matters."""

from fujiwidgets.engine.seats import NAMES, Seat
from fujiwidgets.engine.speech import capital
from fujiwidgets.games.flush.model.view import FlushView
from fujiwidgets.games.flush.rules.events import Flushed, Joined, Played, Pushed, PushedAlong
from fujiwidgets.games.flush.text import guide_wording as say
from fujiwidgets.games.flush.text.wording import owned, owned_with_worth
from fujiwidgets.spec.guide import Moment, Note

Now = Moment[FlushView]


def _card_of(now: Now, seat: Seat) -> str:
    return owned_with_worth(seat, now.you, now.view.table[seat] or 0, now.view.worths[seat])


def _newcomer(now: Now) -> Seat | None:
    """The seat whose card has just arrived, once its worth has been told."""
    event = now.event
    is_alone = isinstance(event, Played) and now.view.table.count(event.card) == 1
    return event.seat if event and (is_alone or isinstance(event, Joined)) else None


def _turn(now: Now) -> str | None:
    return say.TURN.in_general if now.moves else None


def _flush(now: Now) -> str | None:
    if not isinstance(event := now.event, Flushed):
        return None
    winner = owned_with_worth(event.by, now.you, event.by_card, event.by_worth)
    loser = owned_with_worth(event.seat, now.you, event.card, event.worth)
    return capital(say.FLUSHED.format(winner=winner, loser=loser))


def _low_card(now: Now) -> str | None:
    seat, worths = _newcomer(now), now.view.worths
    if seat is None or worths[seat] == max(worths):
        return None
    return capital(say.STAYS.format(low=_card_of(now, seat), high=_card_of(now, worths.index(max(worths)))))


def _join(now: Now) -> str | None:
    if isinstance(event := now.event, Joined):
        return say.JOINED.format(card=event.card, worth=event.worth)
    for seat, card in enumerate(now.view.table):
        if card and card in now.moves:
            worth = now.view.worths[seat] + card
            return say.CAN_JOIN.format(theirs=owned(seat, now.you, card), card=card, worth=worth)
    return None


def _tie(now: Now) -> str | None:
    if (seat := _newcomer(now)) is None:
        return None
    table, worths = now.view.table, now.view.worths
    for other, card in enumerate(table):
        if card != table[seat] and worths[other] == worths[seat]:
            return capital(say.TIED.format(new=_card_of(now, seat), old=_card_of(now, other)))
    return None


def _push(now: Now) -> str | None:
    if type(event := now.event) is not Pushed:
        return None
    return capital(say.PUSHED.format(card=owned(event.seat, now.you, event.card)))


def _together(now: Now) -> str | None:
    if not isinstance(event := now.event, PushedAlong):
        return None
    return capital(say.PUSHED_ALONG.format(card=owned(event.seat, now.you, event.card)))


def _last_card(now: Now) -> str | None:
    view = now.view
    if not now.moves:
        return None
    if len(view.hand) == 1:
        return say.YOUR_LAST_CARD
    rivals = (seat for seat, size in enumerate(view.hand_sizes) if not size)
    return next((say.THEIR_LAST_CARD.format(name=NAMES[seat]) for seat in rivals), None)


GUIDE: dict[str, Note[FlushView]] = {
    "turn": Note(("flush.play",), say.TURN, _turn),
    "flush": Note(("flush.beat", "flush.draw"), say.FLUSH, _flush),
    "push": Note(("flush.push",), say.PUSH, _push),
    "push-together": Note(("flush.push-together",), say.TOGETHER, _together),
    "join": Note(("flush.join",), say.JOIN, _join),
    "tie": Note(("flush.no-join-on-total",), say.TIE, _tie),
    "last-card": Note(("flush.win",), say.LAST_CARD, _last_card),
    "low-card": Note(("flush.low-card-stays",), say.LOW_CARD, _low_card),
    "deal": Note(("flush.deal", "flush.reshuffle"), say.DEAL),
}
