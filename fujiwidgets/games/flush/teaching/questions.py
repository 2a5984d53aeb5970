"""What a lesson can ask about a move of Fuji Flush, and why the answer is what it is."""

from collections.abc import Callable, Sequence

from fujiwidgets.engine.effects.events import EffectEvent, RuleFired
from fujiwidgets.engine.seats import Seat, Seats
from fujiwidgets.engine.speech import COUNTS, Phrase, capital, card_count, listed, players
from fujiwidgets.engine.views import rulebook_of
from fujiwidgets.games.flush.model.view import FlushView
from fujiwidgets.games.flush.rules.events import DrewExtra, Flushed, Pushed, PushedAlong
from fujiwidgets.games.flush.text import wording
from fujiwidgets.spec.teaching import (
    AnswerForm,
    AskedMoment,
    Outcome,
    Prediction,
    Question,
    everyone,
    name_number,
    name_players,
)

FlushMoment = AskedMoment[FlushView]
FlushOutcome = Outcome[FlushView]

NEXT_TURN = ("push",)
"""The kinds of event that belong to the start of the next player's turn."""


def _next_turn(asked: FlushMoment) -> Seat:
    if rulebook_of(asked.after).listeners:
        return asked.after._house.turn
    return (asked.mover + 1) % asked.view.players


def _unless_a_card_is_played(asked: FlushMoment, outcome: FlushOutcome) -> str | None:
    return None if outcome.seats("play") else wording.NEEDS_A_PLAY


def _unless_turn_begins(asked: FlushMoment, outcome: FlushOutcome) -> str | None:
    return (
        wording.NEEDS_A_TURN
        if outcome.after.owed and outcome.after._house.turn_is_over
        else _unless_a_card_is_played(asked, outcome)
    )


def _effects(asked: FlushMoment, outcome: FlushOutcome) -> list[str]:
    """Tell what a house rule added. Its own sentence is long, and is on the board already."""
    if not any(isinstance(event, RuleFired) for event in outcome.events):
        return []
    effects = [event for event in outcome.events if isinstance(event, EffectEvent)]
    drawers = {event.seat for event in effects if isinstance(event, DrewExtra)}
    told = [event.tell(asked.you) for event in effects if not isinstance(event, DrewExtra)]
    if drawers:
        return [wording.RULE_DRAWS.format(players=players(drawers, asked.you)), *told]
    return told or [wording.RULE_APPLIES]


def _explain_flushes(asked: FlushMoment, outcome: FlushOutcome) -> str:
    view = asked.view
    played, strength = view.table[asked.mover], view.worths[asked.mover]
    partners = _group_of(view, asked.mover)
    rivals = [seat for seat in _occupied(view) if seat not in partners]
    beaten = [seat for seat in rivals if seat in outcome.seats("flush")]
    tied = [seat for seat in rivals if seat not in beaten and view.worths[seat] == strength]
    higher = [seat for seat in rivals if seat not in beaten and seat not in tied]
    new = _name_new_group(asked) if partners[1:] else wording.owned(asked.mover, asked.you, played)
    if beaten:
        sentences = [wording.NEW_FLUSHES.format(new=new, cards=name_with_groups(view, beaten))]
    else:
        sentences = [wording.NEW_FLUSHES_NOTHING.format(new=new)]
    if any(view.worths[seat] == strength for seat in beaten):
        sentences.append(wording.TIE_IS_ENOUGH)
    for seats, (one, several) in ((tied, wording.TIES), (higher, wording.STAYS)):
        if seats:
            sentences.append(
                (one if len(seats) == 1 else several).format(cards=name_with_groups(view, seats))
            )
    return " ".join(map(capital, sentences))


def name_with_groups(view: FlushView, seats: list[Seat]) -> str:
    """List these seats' cards, with each group named once. A long list becomes a count."""
    names = {}
    for seat in seats:
        card, group = view.table[seat] or 0, _group_of(view, seat)
        together = wording.GROUP.format(cards=wording.several(card, len(group)), worth=view.worths[seat])
        names[group] = together if group[1:] else wording.owned(seat, view.seat, card)
    is_long = len(names) > 1 and len(seats) > 2
    return wording.MANY_CARDS.format(count=COUNTS[len(seats)]) if is_long else listed(names.values())


def _group_of(view: FlushView, seat: Seat) -> Seats:
    return next((group for group in view.groups if seat in group), (seat,))


def _name_new_group(asked: FlushMoment) -> str:
    card, worth = asked.view.table[asked.mover] or 0, asked.view.worths[asked.mover]
    total = wording.added(card, asked.view.table.count(card), worth)
    return wording.NEW_IN_GROUP.format(card=wording.owned(asked.mover, asked.you, card), sum=total)


def _explain_worth(asked: FlushMoment, outcome: FlushOutcome) -> str:
    card, value = asked.view.table[asked.about], asked.view.worths[asked.about]
    assert card is not None
    count = asked.view.table.count(card)
    if count == 1:
        return wording.ALONE.format(card=wording.a(card), worth=value)
    if not _group_of(asked.view, asked.about)[1:]:
        return wording.NOT_JOINED.format(worth=value)
    return wording.TOGETHER.format(cards=wording.several(card, count), sum=wording.added(card, count, value))


def _explain_departures(asked: FlushMoment, outcome: FlushOutcome) -> str:
    """Tell which cards left the table, and whether they were replaced."""
    flushed, pushed = outcome.seats("flush"), outcome.seats("push")
    sentences = [
        *_about(asked, flushed, wording.WAS_FLUSHED, wording.FLUSHED_TOGETHER),
        *_about(asked, pushed, wording.WAS_PUSHED, wording.PUSHED_TOGETHER),
    ]
    if not pushed:
        sentences.append(wording.NOTHING_TO_PUSH.about(_next_turn(asked), asked.you))
    return " ".join([*sentences, *_effects(asked, outcome)])


def _about(asked: FlushMoment, seats: Sequence[Seat], one: Phrase, several: str) -> list[str]:
    """Return one sentence about all of these seats, or none if there are none."""
    if seats[1:]:
        return [capital(several.format(players=players(seats, asked.you)))]
    return [one.about(seat, asked.you, card=asked.view.table[seat]) for seat in seats]


def _explain_hand(asked: FlushMoment, outcome: FlushOutcome) -> str:
    own = [event for event in outcome.events if event.seat == asked.about]
    sentences = [_departure(asked, event) for event in own if isinstance(event, Flushed | Pushed)]
    count = card_count(outcome.after.hand_sizes[asked.about])
    return " ".join(
        [*sentences, *_effects(asked, outcome), wording.HOLDS.about(asked.about, asked.you, count=count)]
    )


def _explain_winners(asked: FlushMoment, outcome: FlushOutcome) -> str:
    after, winners = outcome.after, outcome.seats("win")
    flushed = [seat for seat in outcome.seats("flush") if not asked.view.hand_sizes[seat]]
    waiting = [seat for seat in _occupied(after) if not after.hand_sizes[seat]]
    pushed = outcome.seats("push") if winners else ()
    sentences = [
        *_about(asked, pushed, wording.WAS_PUSHED, wording.PUSHED_TOGETHER),
        *_about(asked, winners, wording.WINS, wording.ALL_WIN),
        *_about(asked, () if winners else flushed, wording.LAST_FLUSHED, wording.FLUSHED_TOGETHER),
        *_about(asked, waiting, wording.STILL_WAITING, wording.ALL_WAITING),
    ]
    return " ".join(sentences) or wording.ALL_HOLD_CARDS


def _departure(asked: FlushMoment, event: Flushed | Pushed) -> str:
    if isinstance(event, PushedAlong):
        phrase = wording.WAS_PUSHED_ALONG
    else:
        phrase = wording.WAS_FLUSHED if isinstance(event, Flushed) else wording.WAS_PUSHED
    return phrase.about(event.seat, asked.you, card=event.card)


def _occupied(view: FlushView) -> Seats:
    return tuple(seat for seat, card in enumerate(view.table) if card)


def _cards(asked: FlushMoment) -> Seats:
    return _occupied(asked.view)


def _sheds(asked: FlushMoment, outcome: FlushOutcome) -> Seats:
    left = {*outcome.seats("flush"), *outcome.seats("push")}
    return tuple(sorted(left - {*outcome.seats("draw")}))


def _name_cards(asked: FlushMoment, answer: Prediction) -> str:
    assert isinstance(answer, tuple)
    return capital(wording.owned_cards(answer, asked.you, asked.view.table)) if answer else wording.NO_CARD


def _then(phrase: Phrase) -> Callable[[FlushMoment], str]:
    """Return a prompt about the player whose turn comes next."""
    return lambda asked: phrase.about(_next_turn(asked), asked.you)


def _look_at_new_card(asked: FlushMoment) -> tuple[str, Seats]:
    card = wording.owned(asked.mover, asked.you, asked.view.table[asked.mover])
    sentence = wording.LOOK_FLUSHED.format(card=card, worth=asked.view.worths[asked.mover])
    return capital(sentence), (asked.mover,)


def _look_at_equals(asked: FlushMoment) -> tuple[str, Seats]:
    table = asked.view.table
    equals = tuple(seat for seat, card in enumerate(table) if card == table[asked.about])
    return wording.LOOK_WORTH.format(card=table[asked.about]), equals


def _look_at_next_turn(asked: FlushMoment) -> tuple[str, Seats]:
    return _then(wording.LOOK_TURN)(asked), (_next_turn(asked),)


def _look_at_empty_hands(asked: FlushMoment) -> tuple[str, Seats]:
    return wording.LOOK_WINNERS, tuple(seat for seat, size in enumerate(asked.view.hand_sizes) if not size)


def look_at_table(view: FlushView) -> tuple[str, Seats]:
    """Return the hint for a `do` step, and the seats to light up."""
    return (wording.LOOK_PUZZLE if _occupied(view) else wording.LOOK_EMPTY), _occupied(view)


def introduce(asked: FlushMoment) -> str:
    """Return the sentence that says which card was just played."""
    return wording.PLAYS.about(asked.mover, asked.you, card=wording.a(asked.view.table[asked.mover] or 0))


QUESTIONS: dict[str, Question[FlushView]] = {
    "flushed": Question(
        AnswerForm.PIECES,
        "flush.beat",
        answer=lambda asked, outcome: outcome.seats("flush"),
        choices=_cards,
        prompt=lambda asked: wording.ASK_FLUSHED,
        name=_name_cards,
        explain=_explain_flushes,
        look=_look_at_new_card,
        unfit=_unless_a_card_is_played,
        stops_before=NEXT_TURN,
    ),
    "pushed": Question(
        AnswerForm.PIECES,
        "flush.push",
        answer=lambda asked, outcome: outcome.seats("push"),
        choices=_cards,
        prompt=_then(wording.ASK_PUSHED),
        name=_name_cards,
        explain=_explain_departures,
        look=_look_at_next_turn,
        unfit=_unless_turn_begins,
    ),
    "draws": Question(
        AnswerForm.PLAYERS,
        "flush.draw",
        answer=lambda asked, outcome: outcome.seats("draw"),
        choices=everyone,
        prompt=_then(wording.ASK_DRAWS),
        name=name_players,
        explain=_explain_departures,
        look=_look_at_next_turn,
        unfit=_unless_turn_begins,
    ),
    "sheds": Question(
        AnswerForm.PLAYERS,
        "flush.push",
        answer=_sheds,
        choices=everyone,
        prompt=_then(wording.ASK_SHEDS),
        name=name_players,
        explain=_explain_departures,
        look=_look_at_next_turn,
        unfit=_unless_turn_begins,
    ),
    "winners": Question(
        AnswerForm.PLAYERS,
        "flush.win",
        answer=lambda asked, outcome: outcome.seats("win"),
        choices=everyone,
        prompt=_then(wording.ASK_WINNERS),
        name=name_players,
        explain=_explain_winners,
        look=_look_at_empty_hands,
    ),
    "worth": Question(
        AnswerForm.NUMBER,
        "flush.join",
        answer=lambda asked, outcome: outcome.during.worths[asked.about],
        choices=_cards,
        prompt=lambda asked: wording.ASK_WORTH.format(
            card=wording.owned(asked.about, asked.you, asked.view.table[asked.about])
        ),
        name=name_number,
        explain=_explain_worth,
        look=_look_at_equals,
        is_gone=lambda asked, seat: not asked.after.table[seat],
        unfit=_unless_a_card_is_played,
        stops_before=NEXT_TURN,
    ),
    "hand": Question(
        AnswerForm.NUMBER,
        "flush.draw",
        answer=lambda asked, outcome: outcome.after.hand_sizes[asked.about],
        choices=everyone,
        prompt=lambda asked: wording.ASK_HAND.about(asked.about, asked.you),
        name=lambda asked, answer: card_count(answer) if isinstance(answer, int) else "",
        explain=_explain_hand,
        look=lambda asked: (wording.LOOK_HAND, (asked.about,)),
    ),
}
