"""Why a move of Fuji Flush came out as it did, in terms of the actual cards."""

from fujiwidgets.engine.seats import Seat
from fujiwidgets.engine.speech import capital, card_count, listed
from fujiwidgets.games.flush.model.view import FlushView
from fujiwidgets.games.flush.rules.events import Flushed, Pushed, PushedAlong
from fujiwidgets.games.flush.text import wording
from fujiwidgets.spec.teaching import AskedMoment, Outcome

Asked = AskedMoment[FlushView]
Result = Outcome[FlushView]


def next_turn(posed: Asked) -> Seat:
    return (posed.mover + 1) % posed.view.players


def flushes(posed: Asked, outcome: Result) -> str:
    view = posed.view
    played, strength = view.table[posed.mover], view.worths[posed.mover]
    rivals = [seat for seat, card in enumerate(view.table) if card and card != played]
    beaten = [seat for seat in rivals if seat in outcome.seats("flush")]
    tied = [seat for seat in rivals if seat not in beaten and view.worths[seat] == strength]
    higher = [seat for seat in rivals if seat not in beaten and seat not in tied]
    new = _name(posed, [posed.mover]) if view.table.count(played) == 1 else _name_new_group(posed)
    if beaten:
        sentences = [wording.NEW_FLUSHES.format(new=new, cards=_name(posed, beaten))]
    else:
        sentences = [wording.NEW_FLUSHES_NOTHING.format(new=new)]
    for seats, (one, several) in ((tied, wording.TIES), (higher, wording.STAYS)):
        if seats:
            sentences.append((one if len(seats) == 1 else several).format(cards=_name(posed, seats)))
    return " ".join(map(capital, sentences))


def _name(posed: Asked, seats: list[Seat]) -> str:
    """These seats' cards, with each group named once."""
    view, names = posed.view, {}
    for seat in seats:
        card = view.table[seat] or 0
        count = view.table.count(card)
        group = wording.GROUP.format(cards=wording.several(card, count), worth=view.worths[seat])
        names[card, view.worths[seat]] = wording.owned(seat, posed.you, card) if count == 1 else group
    return listed(names.values())


def _name_new_group(posed: Asked) -> str:
    card, worth = posed.view.table[posed.mover] or 0, posed.view.worths[posed.mover]
    total = wording.added(card, posed.view.table.count(card), worth)
    return wording.NEW_IN_GROUP.format(card=wording.owned(posed.mover, posed.you, card), sum=total)


def worth(posed: Asked, outcome: Result) -> str:
    card, value = posed.view.table[posed.about], posed.view.worths[posed.about]
    assert card is not None
    count = posed.view.table.count(card)
    if count == 1:
        return wording.ALONE.format(card=wording.a(card), worth=value)
    return wording.TOGETHER.format(cards=wording.several(card, count), sum=wording.added(card, count, value))


def departures(posed: Asked, outcome: Result) -> str:
    """Each card that left the table, and whether it was replaced."""
    flushed, pushed = outcome.seats("flush"), outcome.seats("push")
    table, turn, sentences = posed.view.table, next_turn(posed), []
    if flushed:
        sentence = wording.REPLACED[len(flushed) > 1]
        sentences.append(capital(sentence.format(cards=wording.owned_cards(flushed, posed.you, table))))
    if len(pushed) > 1:
        sentences.append(
            capital(wording.PUSHED_TOGETHER.format(cards=wording.owned_cards(pushed, posed.you, table)))
        )
    else:
        phrase = wording.WAS_PUSHED if pushed else wording.NOTHING_TO_PUSH
        sentences.append(phrase.about(turn, posed.you, card=table[turn]))
    return " ".join(sentences)


def hand(posed: Asked, outcome: Result) -> str:
    own = [event for event in outcome.events if event.seat == posed.about]
    sentences = [_departure(posed, event) for event in own if isinstance(event, Flushed | Pushed)]
    count = card_count(outcome.after.hand_sizes[posed.about])
    return " ".join([*sentences, wording.HOLDS.about(posed.about, posed.you, count=count)])


def winners(posed: Asked, outcome: Result) -> str:
    after = outcome.after
    sentences = []
    for event in outcome.events:
        if isinstance(event, Flushed | Pushed) and not posed.view.hand_sizes[event.seat]:
            sentences.append(_departure(posed, event))
        elif isinstance(event, Pushed):
            count = card_count(after.hand_sizes[event.seat])
            sentences.append(wording.STILL_HOLDS.about(event.seat, posed.you, card=event.card, count=count))
        elif event.kind == "win":
            sentences.append(event.tell(posed.you))
    for seat, card in enumerate(after.table):
        if card and not after.hand_sizes[seat]:
            sentences.append(wording.STILL_WAITING.about(seat, posed.you, card=card))
    return " ".join(sentences) or wording.ALL_HOLD_CARDS


def _departure(posed: Asked, event: Flushed | Pushed) -> str:
    if isinstance(event, PushedAlong):
        phrase = wording.WAS_PUSHED_ALONG
    else:
        phrase = wording.WAS_FLUSHED if isinstance(event, Flushed) else wording.WAS_PUSHED
    return phrase.about(event.seat, posed.you, card=event.card)
