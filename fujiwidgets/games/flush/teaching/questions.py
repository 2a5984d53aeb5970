"""What a lesson can ask about a move of Fuji Flush."""

from collections.abc import Callable

from fujiwidgets.engine.seats import Seats
from fujiwidgets.engine.speech import Phrase, capital, card_count
from fujiwidgets.games.flush.model.view import FlushView
from fujiwidgets.games.flush.teaching import explanations
from fujiwidgets.games.flush.teaching.explanations import FlushMoment, FlushOutcome, next_turn
from fujiwidgets.games.flush.text import wording
from fujiwidgets.spec.teaching import AnswerForm, Prediction, Question, everyone, name_number, name_players

NEXT_TURN = ("push",)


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
    return lambda asked: phrase.about(next_turn(asked), asked.you)


def _look_at_new_card(asked: FlushMoment) -> tuple[str, Seats]:
    card = wording.owned(asked.mover, asked.you, asked.view.table[asked.mover])
    sentence = wording.LOOK_FLUSHED.format(card=card, worth=asked.view.worths[asked.mover])
    return capital(sentence), (asked.mover,)


def _look_at_equals(asked: FlushMoment) -> tuple[str, Seats]:
    table = asked.view.table
    equals = tuple(seat for seat, card in enumerate(table) if card == table[asked.about])
    return wording.LOOK_WORTH.format(card=table[asked.about]), equals


def _look_at_next_turn(asked: FlushMoment) -> tuple[str, Seats]:
    return _then(wording.LOOK_TURN)(asked), (next_turn(asked),)


def _look_at_empty_hands(asked: FlushMoment) -> tuple[str, Seats]:
    return wording.LOOK_WINNERS, tuple(seat for seat, size in enumerate(asked.view.hand_sizes) if not size)


def look_at_table(view: FlushView) -> tuple[str, Seats]:
    return (wording.LOOK_PUZZLE if _occupied(view) else wording.LOOK_EMPTY), _occupied(view)


def introduce(asked: FlushMoment) -> str:
    return wording.PLAYS.about(asked.mover, asked.you, card=wording.a(asked.view.table[asked.mover] or 0))


QUESTIONS: dict[str, Question[FlushView]] = {
    "flushed": Question(
        AnswerForm.PIECES,
        "flush.beat",
        answer=lambda asked, outcome: outcome.seats("flush"),
        choices=_cards,
        prompt=lambda asked: wording.ASK_FLUSHED,
        name=_name_cards,
        explain=explanations.flushes,
        look=_look_at_new_card,
        stops_before=NEXT_TURN,
    ),
    "pushed": Question(
        AnswerForm.PIECES,
        "flush.push",
        answer=lambda asked, outcome: outcome.seats("push"),
        choices=_cards,
        prompt=_then(wording.ASK_PUSHED),
        name=_name_cards,
        explain=explanations.departures,
        look=_look_at_next_turn,
    ),
    "draws": Question(
        AnswerForm.PLAYERS,
        "flush.draw",
        answer=lambda asked, outcome: outcome.seats("draw"),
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
        answer=lambda asked, outcome: outcome.seats("win"),
        choices=everyone,
        prompt=_then(wording.ASK_WINNERS),
        name=name_players,
        explain=explanations.winners,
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
        explain=explanations.worth,
        look=_look_at_equals,
        stops_before=NEXT_TURN,
    ),
    "hand": Question(
        AnswerForm.NUMBER,
        "flush.draw",
        answer=lambda asked, outcome: outcome.after.hand_sizes[asked.about],
        choices=everyone,
        prompt=lambda asked: wording.ASK_HAND.about(asked.about, asked.you),
        name=lambda asked, answer: card_count(answer) if isinstance(answer, int) else "",
        explain=explanations.hand,
        look=lambda asked: (wording.LOOK_HAND, (asked.about,)),
    ),
}
