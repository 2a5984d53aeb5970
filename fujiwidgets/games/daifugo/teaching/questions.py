"""What a lesson can ask about a move of Dai Fugō, and why the answer is what it is."""

from collections.abc import Iterable
from itertools import takewhile

from fujiwidgets.engine.seats import NAMES, Seats
from fujiwidgets.engine.speech import capital, players
from fujiwidgets.games.daifugo.display.piece_ids import card_id
from fujiwidgets.games.daifugo.model.cards import CODES
from fujiwidgets.games.daifugo.model.view import DaifugoView
from fujiwidgets.games.daifugo.rules.events import Gave, Passed, Scored
from fujiwidgets.games.daifugo.text import wording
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

Asked = AskedMoment[DaifugoView]
Result = Outcome[DaifugoView]


def _pieces(codes: Iterable[str]) -> tuple[int, ...]:
    return tuple(sorted({*map(card_id, codes)}))


def _hand(posed: Asked) -> tuple[int, ...]:
    return _pieces(posed.view.hand)


def _name_cards(posed: Asked, answer: Prediction) -> str:
    assert isinstance(answer, tuple)
    return capital(wording.cards(CODES[id - len(NAMES)] for id in answer)) if answer else wording.NO_CARD


def _told(posed: Asked, outcome: Result, *kinds: str) -> list[str]:
    return [event.tell(posed.you) for event in outcome.events if event.kind in kinds]


def _explain_playable(posed: Asked, outcome: Result) -> str:
    after, sentences = outcome.after, _told(posed, outcome, "trick")
    if not after.trick:
        return " ".join([*sentences, wording.YOU_LEAD])
    top = after.trick[-1][1]
    plays = list(dict.fromkeys(wording.play(move) for move in outcome.moves if move.cards))
    need = wording.YOU_NEED.format(
        top=wording.play(top), needed=wording.shape(top), direction=wording.direction(after.reversed)
    )
    examples = " or ".join(filter(None, (", ".join(plays[:-1]), *plays[-1:])))
    return f"{need} {wording.YOU_CAN.format(plays=examples) if plays else wording.YOU_CANNOT}"


def _explain_next(posed: Asked, outcome: Result) -> str:
    after = outcome.after
    assert after.to_move is not None
    if after.phase == "exchange":
        phrase = wording.STILL_OWES
    else:
        phrase = wording.GOES_ON if after.trick else wording.LOSER_LEADS
    return " ".join(_told(posed, outcome, "trick")) or phrase.about(after.to_move, posed.you)


def _explain_passes(posed: Asked, outcome: Result) -> str:
    seats = outcome.after.to_answer
    if len(seats) > 1:
        return wording.STILL_TO_PASS.format(players=players(seats, posed.you))
    return (
        wording.ONE_TO_PASS.about(seats[0], posed.you) if seats else " ".join(_told(posed, outcome, "trick"))
    )


def _tribute(posed: Asked, outcome: Result) -> Gave | None:
    gifts = (event for event in outcome.events if isinstance(event, Gave))
    return next((gift for gift in gifts if gift.upward and gift.seat == posed.you), None)


def _given(posed: Asked, outcome: Result) -> tuple[int, ...]:
    tribute = _tribute(posed, outcome)
    return _pieces(tribute.cards or ()) if tribute else ()


def _explain_gift(posed: Asked, outcome: Result) -> str:
    tribute = _tribute(posed, outcome)
    return tribute.tell(posed.you) if tribute else ""


def _points(posed: Asked, outcome: Result) -> int:
    return sum(event.points[posed.about] for event in outcome.events if isinstance(event, Scored))


def _unless_deal_goes_on(posed: Asked, outcome: Result) -> str | None:
    return wording.NEEDS_A_TURN if outcome.seats("score") else None


def _unless_your_turn(posed: Asked, outcome: Result) -> str | None:
    yours = outcome.after.to_move == posed.you and outcome.after.phase == "play"
    return _unless_deal_goes_on(posed, outcome) or (None if yours else wording.NEEDS_YOUR_TURN)


def _look_at_top(view: DaifugoView) -> tuple[str, Seats]:
    return wording.LOOK_TOP, _pieces(view.trick[-1][1].cards) if view.trick else ()


def _look_at_last_player(posed: Asked) -> tuple[str, Seats]:
    return wording.LOOK_PASSES, tuple(seat for seat, _ in posed.view.trick[-1:])


def look_at_table(view: DaifugoView) -> tuple[str, Seats]:
    if view.trick:
        return _look_at_top(view)
    return (wording.LOOK_GIFT if view.phase == "exchange" else wording.LOOK_LEAD), ()


def introduce(posed: Asked) -> str:
    """What a learner must be told of a made-up position, since the board does not show its past."""
    view = posed.view
    if not view.events:
        return wording.NEW_DEAL.format(title=view.titles[posed.about])
    sentences = [wording.EARLIER_REVOLUTION] * view.reversed
    this_trick = takewhile(lambda event: event.kind != "trick", reversed(posed.earlier))
    earlier = (
        event.seat for event in this_trick if isinstance(event, Passed) and event.seat not in view.passed
    )
    sentences += [wording.EARLIER_PASS.about(seat, posed.you) for seat in earlier][:1]
    return " ".join([*sentences, view.events[0].tell(posed.you)])


QUESTIONS: dict[str, Question[DaifugoView]] = {
    "playable": Question(
        AnswerForm.PIECES,
        "daifugo.follow",
        answer=lambda posed, outcome: _pieces(code for move in outcome.moves for code in move.cards),
        choices=_hand,
        prompt=lambda posed: wording.ASK_PLAYABLE,
        name=_name_cards,
        explain=_explain_playable,
        look=lambda posed: _look_at_top(posed.view),
        unfit=_unless_your_turn,
    ),
    "next": Question(
        AnswerForm.PLAYER,
        "daifugo.trick",
        answer=lambda posed, outcome: () if outcome.after.to_move is None else (outcome.after.to_move,),
        choices=everyone,
        prompt=lambda posed: wording.ASK_NEXT,
        name=name_players,
        explain=_explain_next,
        look=_look_at_last_player,
        unfit=_unless_deal_goes_on,
    ),
    "passes": Question(
        AnswerForm.NUMBER,
        "daifugo.trick",
        answer=lambda posed, outcome: len(outcome.after.to_answer),
        choices=lambda posed: (posed.mover,),
        prompt=lambda posed: wording.ASK_PASSES,
        name=name_number,
        explain=_explain_passes,
        look=_look_at_last_player,
        unfit=lambda posed, outcome: (
            _unless_deal_goes_on(posed, outcome) if posed.view.trick else wording.NEEDS_A_TURN
        ),
    ),
    "gives": Question(
        AnswerForm.PIECES,
        "daifugo.exchange",
        answer=_given,
        choices=_hand,
        prompt=lambda posed: wording.ASK_GIVES,
        name=_name_cards,
        explain=_explain_gift,
        look=lambda posed: (wording.LOOK_HAND, ()),
        unfit=lambda posed, outcome: (
            wording.NEEDS_TRIBUTE if posed.view.events or not _given(posed, outcome) else None
        ),
    ),
    "points": Question(
        AnswerForm.NUMBER,
        "daifugo.score",
        answer=_points,
        choices=everyone,
        prompt=lambda posed: wording.ASK_POINTS.about(posed.about, posed.you),
        name=name_number,
        explain=lambda posed, outcome: " ".join(_told(posed, outcome, "score")),
        look=lambda posed: (wording.LOOK_ORDER, (posed.about,)),
        unfit=lambda posed, outcome: None if outcome.seats("score") else wording.NEEDS_SCORE,
        stops_before=("deal", "win"),
    ),
}
