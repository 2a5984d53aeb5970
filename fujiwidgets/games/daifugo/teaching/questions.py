"""What a lesson can ask about a move of Dai Fugō, and why the answer is what it is."""

from collections.abc import Iterable
from itertools import takewhile

from fujiwidgets.engine.effects.wording import must
from fujiwidgets.engine.seats import NAMES, Seats
from fujiwidgets.engine.speech import capital, either, listed, players
from fujiwidgets.engine.views import rulebook_of
from fujiwidgets.games.daifugo.display.piece_ids import card_id
from fujiwidgets.games.daifugo.model.cards import CODES, JOKER_RANK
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

DaifugoMoment = AskedMoment[DaifugoView]
DaifugoOutcome = Outcome[DaifugoView]

_LONGEST_LIST = 42
"""More characters of plays than this are only counted. The answer beside the feedback has their cards."""


def _pieces(codes: Iterable[str]) -> tuple[int, ...]:
    return tuple(sorted({*map(card_id, codes)}))


def _hand(asked: DaifugoMoment) -> tuple[int, ...]:
    return _pieces(asked.view.hand)


def _name_cards(asked: DaifugoMoment, answer: Prediction) -> str:
    assert isinstance(answer, tuple)
    return capital(wording.cards(CODES[id - len(NAMES)] for id in answer)) if answer else wording.NO_CARD


def _narration(asked: DaifugoMoment, outcome: DaifugoOutcome, *kinds: str) -> list[str]:
    return [event.tell(asked.you) for event in outcome.events if event.kind in kinds]


def _explain_playable(asked: DaifugoMoment, outcome: DaifugoOutcome) -> str:
    after, sentences = outcome.after, _narration(asked, outcome, "trick")
    if not after.trick:
        return " ".join([*sentences, wording.YOU_LEAD])
    top = after.trick[-1][1]
    plays = list(dict.fromkeys(wording.play(move) for move in outcome.legal_next if move.cards))
    direction = (
        wording.STRONGER if rulebook_of(after).adjusts("strength") else wording.direction(after.reversed)
    )
    need = wording.YOU_NEED.format(top=wording.play(top), needed=wording.shape(top), direction=direction)
    if after.lock:
        need += f" {wording.IN_SUITS.format(suits=wording.suits(after.lock))}"
    if not plays:
        return f"{need} {wording.YOU_CANNOT}"
    if top.rank == JOKER_RANK:
        return wording.YOU_HAVE_A_TRUMP.format(plays=either(plays))
    if len(either(plays)) > _LONGEST_LIST:
        return f"{need} {wording.YOU_CAN_SEVERAL.format(count=len(plays))}"
    return f"{need} {wording.YOU_CAN.format(plays=either(plays))}"


def _explain_next(asked: DaifugoMoment, outcome: DaifugoOutcome) -> str:
    after = outcome.after
    assert after.to_move is not None
    if after.owed:
        return wording.RULE_OWES.format(must=must(after.owed, asked.you))
    if after.phase == "exchange":
        phrase = wording.STILL_OWES
    else:
        phrase = wording.GOES_ON if after.trick else wording.LOSER_LEADS
    told = _narration(asked, outcome, "direction", "skip", "trick")
    return " ".join(told if outcome.seats("trick") else [*told, phrase.about(after.to_move, asked.you)])


def _explain_passes(asked: DaifugoMoment, outcome: DaifugoOutcome) -> str:
    seats = outcome.after.to_answer
    if len(seats) > 1:
        return wording.STILL_TO_PASS.format(players=players(seats, asked.you))
    return (
        wording.ONE_TO_PASS.about(seats[0], asked.you)
        if seats
        else " ".join(_narration(asked, outcome, "trick"))
    )


def _tribute(asked: DaifugoMoment, outcome: DaifugoOutcome) -> Gave | None:
    gifts = (event for event in outcome.events if isinstance(event, Gave))
    return next((gift for gift in gifts if gift.upward and gift.seat == asked.you), None)


def _cards_given(asked: DaifugoMoment, outcome: DaifugoOutcome) -> tuple[int, ...]:
    tribute = _tribute(asked, outcome)
    return _pieces(tribute.cards or ()) if tribute else ()


def _explain_gift(asked: DaifugoMoment, outcome: DaifugoOutcome) -> str:
    tribute = _tribute(asked, outcome)
    return tribute.tell(asked.you) if tribute else ""


def _points(asked: DaifugoMoment, outcome: DaifugoOutcome) -> int:
    return sum(event.points[asked.about] for event in outcome.events if isinstance(event, Scored))


def _unless_deal_goes_on(asked: DaifugoMoment, outcome: DaifugoOutcome) -> str | None:
    return wording.NEEDS_A_TURN if outcome.seats("score") else None


def _unless_your_turn(asked: DaifugoMoment, outcome: DaifugoOutcome) -> str | None:
    yours = outcome.after.to_move == asked.you and outcome.after.phase == "play"
    return _unless_deal_goes_on(asked, outcome) or (None if yours else wording.NEEDS_YOUR_TURN)


def _look_at_top(view: DaifugoView) -> tuple[str, Seats]:
    return wording.LOOK_TOP, _pieces(view.trick[-1][1].cards) if view.trick else ()


def _look_at_last_player(asked: DaifugoMoment) -> tuple[str, Seats]:
    return wording.LOOK_PASSES, tuple(seat for seat, _ in asked.view.trick[-1:])


def look_at_table(view: DaifugoView) -> tuple[str, Seats]:
    """Return the hint for a `do` step, and the cards to light up."""
    if view.phase != "play":
        return wording.LOOK_GIFT, ()
    if view.trick:
        return _look_at_top(view)
    return wording.LOOK_LEAD, ()


def introduce(asked: DaifugoMoment) -> str:
    """Return what a learner must be told of a generated position, since the board does not show its past."""
    view = asked.view
    if not view.events:
        return wording.NEW_DEAL.format(title=view.titles[asked.about])
    houses = [f"“{house.title}”" for house in rulebook_of(view).house_rules]
    sentences = [wording.EARLIER_REVOLUTION] * view.reversed
    if houses and not sentences:
        sentences.append(wording.WITH_HOUSE_RULES.format(rules=listed(houses)))
    this_trick = takewhile(lambda event: event.kind != "trick", reversed(asked.earlier))
    earlier = (
        event.seat for event in this_trick if isinstance(event, Passed) and event.seat not in view.passed
    )
    sentences += [wording.EARLIER_PASS.about(seat, asked.you) for seat in earlier][:1]
    return " ".join([*sentences, view.events[0].tell(asked.you)])


QUESTIONS: dict[str, Question[DaifugoView]] = {
    "playable": Question(
        AnswerForm.PIECES,
        "daifugo.follow",
        answer=lambda asked, outcome: _pieces(code for move in outcome.legal_next for code in move.cards),
        choices=_hand,
        prompt=lambda asked: wording.ASK_PLAYABLE,
        name=_name_cards,
        explain=_explain_playable,
        look=lambda asked: _look_at_top(asked.view),
        unfit=_unless_your_turn,
    ),
    "next": Question(
        AnswerForm.PLAYER,
        "daifugo.trick",
        answer=lambda asked, outcome: () if outcome.after.to_move is None else (outcome.after.to_move,),
        choices=everyone,
        prompt=lambda asked: wording.ASK_NEXT,
        name=name_players,
        explain=_explain_next,
        look=_look_at_last_player,
        unfit=_unless_deal_goes_on,
    ),
    "passes": Question(
        AnswerForm.NUMBER,
        "daifugo.trick",
        answer=lambda asked, outcome: len(outcome.after.to_answer),
        choices=lambda asked: (asked.mover,),
        prompt=lambda asked: wording.ASK_PASSES,
        name=name_number,
        explain=_explain_passes,
        look=_look_at_last_player,
        unfit=lambda asked, outcome: (
            _unless_deal_goes_on(asked, outcome) if asked.view.trick else wording.NEEDS_A_TURN
        ),
    ),
    "gives": Question(
        AnswerForm.PIECES,
        "daifugo.exchange",
        answer=_cards_given,
        choices=_hand,
        prompt=lambda asked: wording.ASK_GIVES,
        name=_name_cards,
        explain=_explain_gift,
        look=lambda asked: (wording.LOOK_HAND, ()),
        unfit=lambda asked, outcome: (
            wording.NEEDS_TRIBUTE if asked.view.events or not _cards_given(asked, outcome) else None
        ),
    ),
    "points": Question(
        AnswerForm.NUMBER,
        "daifugo.score",
        answer=_points,
        choices=everyone,
        prompt=lambda asked: wording.ASK_POINTS.about(asked.about, asked.you),
        name=name_number,
        explain=lambda asked, outcome: " ".join(_narration(asked, outcome, "score")),
        look=lambda asked: (wording.LOOK_ORDER, (asked.about,)),
        unfit=lambda asked, outcome: None if outcome.seats("score") else wording.NEEDS_SCORE,
        stops_before=("deal", "win"),
    ),
}
