"""What a lesson can ask about a move of Fuji Flush."""

from collections.abc import Callable

from fujiwidgets.engine.seats import Seats
from fujiwidgets.engine.speech import Phrase, capital, card_count
from fujiwidgets.games.flush.model.view import FlushView
from fujiwidgets.games.flush.teaching import explanations
from fujiwidgets.games.flush.teaching.explanations import Asked, Result, next_turn
from fujiwidgets.games.flush.text import wording
from fujiwidgets.spec.teaching import AnswerForm, Prediction, Question, everyone, name_number, name_players

NEXT_TURN = ("push",)


def _occupied(view: FlushView) -> Seats:
    return tuple(seat for seat, card in enumerate(view.table) if card)


def _cards(posed: Asked) -> Seats:
    return _occupied(posed.view)


def _sheds(posed: Asked, outcome: Result) -> Seats:
    left = {*outcome.seats("flush"), *outcome.seats("push")}
    return tuple(sorted(left - {*outcome.seats("draw")}))


def _name_cards(posed: Asked, answer: Prediction) -> str:
    assert isinstance(answer, tuple)
    return capital(wording.owned_cards(answer, posed.you, posed.view.table)) if answer else wording.NO_CARD


def _then(phrase: Phrase) -> Callable[[Asked], str]:
    return lambda posed: phrase.about(next_turn(posed), posed.you)


def _look_at_new_card(posed: Asked) -> tuple[str, Seats]:
    card = wording.owned(posed.mover, posed.you, posed.view.table[posed.mover])
    sentence = wording.LOOK_FLUSHED.format(card=card, worth=posed.view.worths[posed.mover])
    return capital(sentence), (posed.mover,)


def _look_at_equals(posed: Asked) -> tuple[str, Seats]:
    table = posed.view.table
    equals = tuple(seat for seat, card in enumerate(table) if card == table[posed.about])
    return wording.LOOK_WORTH.format(card=table[posed.about]), equals


def _look_at_next_turn(posed: Asked) -> tuple[str, Seats]:
    return _then(wording.LOOK_TURN)(posed), (next_turn(posed),)


def _look_at_empty_hands(posed: Asked) -> tuple[str, Seats]:
    return wording.LOOK_WINNERS, tuple(seat for seat, size in enumerate(posed.view.hand_sizes) if not size)


def look_at_table(view: FlushView) -> tuple[str, Seats]:
    return (wording.LOOK_PUZZLE if _occupied(view) else wording.LOOK_EMPTY), _occupied(view)


def introduce(posed: Asked) -> str:
    return wording.PLAYS.about(posed.mover, posed.you, card=wording.a(posed.view.table[posed.mover] or 0))


QUESTIONS: dict[str, Question[FlushView]] = {
    "flushed": Question(
        AnswerForm.PIECES,
        "flush.beat",
        answer=lambda posed, outcome: outcome.seats("flush"),
        choices=_cards,
        prompt=lambda posed: wording.ASK_FLUSHED,
        name=_name_cards,
        explain=explanations.flushes,
        look=_look_at_new_card,
        stops_before=NEXT_TURN,
    ),
    "pushed": Question(
        AnswerForm.PIECES,
        "flush.push",
        answer=lambda posed, outcome: outcome.seats("push"),
        choices=_cards,
        prompt=_then(wording.ASK_PUSHED),
        name=_name_cards,
        explain=explanations.departures,
        look=_look_at_next_turn,
    ),
    "draws": Question(
        AnswerForm.PLAYERS,
        "flush.draw",
        answer=lambda posed, outcome: outcome.seats("draw"),
        choices=everyone,
        prompt=_then(wording.ASK_DRAWS),
        name=name_players,
        explain=explanations.departures,
        look=_look_at_next_turn,
    ),
    "sheds": Question(
        AnswerForm.PLAYERS,
        "flush.push",
        answer=_sheds,
        choices=everyone,
        prompt=_then(wording.ASK_SHEDS),
        name=name_players,
        explain=explanations.departures,
        look=_look_at_next_turn,
    ),
    "winners": Question(
        AnswerForm.PLAYERS,
        "flush.win",
        answer=lambda posed, outcome: outcome.seats("win"),
        choices=everyone,
        prompt=_then(wording.ASK_WINNERS),
        name=name_players,
        explain=explanations.winners,
        look=_look_at_empty_hands,
    ),
    "worth": Question(
        AnswerForm.NUMBER,
        "flush.join",
        answer=lambda posed, outcome: outcome.during.worths[posed.about],
        choices=_cards,
        prompt=lambda posed: wording.ASK_WORTH.format(
            card=wording.owned(posed.about, posed.you, posed.view.table[posed.about])
        ),
        name=name_number,
        explain=explanations.worth,
        look=_look_at_equals,
        stops_before=NEXT_TURN,
    ),
    "hand": Question(
        AnswerForm.NUMBER,
        "flush.draw",
        answer=lambda posed, outcome: outcome.after.hand_sizes[posed.about],
        choices=everyone,
        prompt=lambda posed: wording.ASK_HAND.about(posed.about, posed.you),
        name=lambda posed, answer: card_count(answer) if isinstance(answer, int) else "",
        explain=explanations.hand,
        look=lambda posed: (wording.LOOK_HAND, (posed.about,)),
    ),
}
