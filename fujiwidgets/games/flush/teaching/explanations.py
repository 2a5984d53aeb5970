"""Why a move of Fuji Flush came out as it did, in terms of the actual cards."""

from fujiwidgets.engine.seats import Seat
from fujiwidgets.engine.speech import capital, card_count, listed
from fujiwidgets.games.flush.model.view import FlushView
from fujiwidgets.games.flush.rules.events import Flushed, Pushed, PushedAlong
from fujiwidgets.games.flush.text import wording
from fujiwidgets.spec.teaching import AskedMoment, Outcome

FlushMoment = AskedMoment[FlushView]
FlushOutcome = Outcome[FlushView]


def next_turn(asked: FlushMoment) -> Seat:
    return (asked.mover + 1) % asked.view.players


def flushes(asked: FlushMoment, outcome: FlushOutcome) -> str:
    view = asked.view
    played, strength = view.table[asked.mover], view.worths[asked.mover]
    rivals = [seat for seat, card in enumerate(view.table) if card and card != played]
    beaten = [seat for seat in rivals if seat in outcome.seats("flush")]
    tied = [seat for seat in rivals if seat not in beaten and view.worths[seat] == strength]
    higher = [seat for seat in rivals if seat not in beaten and seat not in tied]
    new = _name(asked, [asked.mover]) if view.table.count(played) == 1 else _name_new_group(asked)
    if beaten:
        sentences = [wording.NEW_FLUSHES.format(new=new, cards=_name(asked, beaten))]
    else:
        sentences = [wording.NEW_FLUSHES_NOTHING.format(new=new)]
    for seats, (one, several) in ((tied, wording.TIES), (higher, wording.STAYS)):
        if seats:
            sentences.append((one if len(seats) == 1 else several).format(cards=_name(asked, seats)))
    return " ".join(map(capital, sentences))


def _name(asked: FlushMoment, seats: list[Seat]) -> str:
    """These seats' cards, with each group named once."""
    view, names = asked.view, {}
    for seat in seats:
        card = view.table[seat] or 0
        count = view.table.count(card)
        group = wording.GROUP.format(cards=wording.several(card, count), worth=view.worths[seat])
        names[card, view.worths[seat]] = wording.owned(seat, asked.you, card) if count == 1 else group
    return listed(names.values())


def _name_new_group(asked: FlushMoment) -> str:
    card, worth = asked.view.table[asked.mover] or 0, asked.view.worths[asked.mover]
    total = wording.added(card, asked.view.table.count(card), worth)
    return wording.NEW_IN_GROUP.format(card=wording.owned(asked.mover, asked.you, card), sum=total)


def worth(asked: FlushMoment, outcome: FlushOutcome) -> str:
    card, value = asked.view.table[asked.about], asked.view.worths[asked.about]
    assert card is not None
    count = asked.view.table.count(card)
    if count == 1:
        return wording.ALONE.format(card=wording.a(card), worth=value)
    return wording.TOGETHER.format(cards=wording.several(card, count), sum=wording.added(card, count, value))


def departures(asked: FlushMoment, outcome: FlushOutcome) -> str:
    """Each card that left the table, and whether it was replaced."""
    flushed, pushed = outcome.seats("flush"), outcome.seats("push")
    table, turn, sentences = asked.view.table, next_turn(asked), []
    if flushed:
        sentence = wording.REPLACED[len(flushed) > 1]
        sentences.append(capital(sentence.format(cards=wording.owned_cards(flushed, asked.you, table))))
    if len(pushed) > 1:
        sentences.append(
            capital(wording.PUSHED_TOGETHER.format(cards=wording.owned_cards(pushed, asked.you, table)))
        )
    else:
        phrase = wording.WAS_PUSHED if pushed else wording.NOTHING_TO_PUSH
        sentences.append(phrase.about(turn, asked.you, card=table[turn]))
    return " ".join(sentences)


def hand(asked: FlushMoment, outcome: FlushOutcome) -> str:
    own = [event for event in outcome.events if event.seat == asked.about]
    sentences = [_departure(asked, event) for event in own if isinstance(event, Flushed | Pushed)]
    count = card_count(outcome.after.hand_sizes[asked.about])
    return " ".join([*sentences, wording.HOLDS.about(asked.about, asked.you, count=count)])


def winners(asked: FlushMoment, outcome: FlushOutcome) -> str:
    after = outcome.after
    sentences = []
    for event in outcome.events:
        if isinstance(event, Flushed | Pushed) and not asked.view.hand_sizes[event.seat]:
            sentences.append(_departure(asked, event))
        elif isinstance(event, Pushed):
            count = card_count(after.hand_sizes[event.seat])
            sentences.append(wording.STILL_HOLDS.about(event.seat, asked.you, card=event.card, count=count))
        elif event.kind == "win":
            sentences.append(event.tell(asked.you))
    for seat, card in enumerate(after.table):
        if card and not after.hand_sizes[seat]:
            sentences.append(wording.STILL_WAITING.about(seat, asked.you, card=card))
    return " ".join(sentences) or wording.ALL_HOLD_CARDS


def _departure(asked: FlushMoment, event: Flushed | Pushed) -> str:
    if isinstance(event, PushedAlong):
        phrase = wording.WAS_PUSHED_ALONG
    else:
        phrase = wording.WAS_FLUSHED if isinstance(event, Flushed) else wording.WAS_PUSHED
    return phrase.about(event.seat, asked.you, card=event.card)
