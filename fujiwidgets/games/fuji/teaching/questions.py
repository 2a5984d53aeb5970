"""What a lesson can ask about a move of Fuji, and why the answer is what it is."""

from fujiwidgets.engine.seats import Seat, Seats
from fujiwidgets.engine.speech import capital, listed
from fujiwidgets.games.fuji.bots import seat_odds
from fujiwidgets.games.fuji.display.piece_ids import FIRST_DIE, place_id, place_of
from fujiwidgets.games.fuji.model.gear import THRESHOLDS, Phase
from fujiwidgets.games.fuji.model.scores import Score
from fujiwidgets.games.fuji.model.view import FujiView, RouteOption
from fujiwidgets.games.fuji.rules.events import Compared, Erupted, Tired
from fujiwidgets.games.fuji.rules.rulebook import FujiRules, beside
from fujiwidgets.games.fuji.text import lesson_wording as say
from fujiwidgets.games.fuji.text import wording
from fujiwidgets.odds.symbols import Symbol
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

Asked = AskedMoment[FujiView]
Result = Outcome[FujiView]

_AFTER_COMPARING = ("move", "blocked", "stamina")
_NEXT_ROUND = ("round",)


def _you(posed: Asked) -> Seat:
    assert posed.you is not None, "a learner has a seat"
    return posed.you


def _symbol(view: FujiView, seat: Seat) -> Symbol:
    return seat_odds.symbols(view.tiles)[view.team[seat].destination or view.positions[seat]]


def _score(view: FujiView, you: Seat, seat: Seat) -> Score:
    """A seat's dice, as they are counted for the learner's move."""
    if not view.comparisons:
        return Score(you, view.dice, view.worths, 0, sum(view.worths))
    mine = view.comparisons[you]
    return next((score for score in mine.rivals if score.seat == seat), mine.own)


def _explain_score(posed: Asked, seat: Seat) -> str:
    score, symbol = _score(posed.view, _you(posed), seat), _symbol(posed.view, _you(posed)).text
    counted = [die for die, worth in zip(score.dice, score.worths, strict=True) if worth]
    if counted:
        slots = {"symbol": symbol, "dice": wording.dice(counted), "sum": say.added(score.worths)}
        sentence = say.COUNTING.about(seat, posed.you, **slots)
    else:
        sentence = say.NOTHING_COUNTS.about(seat, posed.you, symbol=symbol)
    return f"{sentence} {say.BONUS.format(bonus=score.bonus, total=score.total)}" if score.bonus else sentence


def _look_at_symbol(posed: Asked) -> tuple[str, Seats]:
    you = _you(posed)
    lit = (place_id(posed.view.team[you].destination or posed.view.positions[you]),)
    hint = say.LOOK_SYMBOL if posed.about == you else say.LOOK_RIVALS
    return hint.format(symbol=_symbol(posed.view, you).text), lit


def _needs_destination(posed: Asked, outcome: Result) -> str | None:
    return None if posed.view.team[_you(posed)].destination else say.NO_MOVE_YET


def _name_dice(posed: Asked, answer: Prediction) -> str:
    assert isinstance(answer, tuple)
    return capital(wording.dice(posed.view.dice[id - FIRST_DIE] for id in answer)) if answer else say.NO_DICE


def _stoppers(posed: Asked, outcome: Result) -> Seats:
    mine = outcome.during.comparisons[_you(posed)]
    level = (rival.seat for rival in mine.rivals if rival.total >= mine.own.total)
    return () if mine.succeeds else tuple(sorted(seat for seat in level if seat is not None))


def _option(view: FujiView, you: Seat) -> RouteOption | None:
    route = view.team[you].route
    alike = (
        option
        for option in view.options
        if (option.route[-1:], len(option.route)) == (route[-1:], len(route))
    )
    return next(alike, None)


def _rerolls(posed: Asked, outcome: Result) -> int:
    option = _option(outcome.during, _you(posed))
    return option.rerolls if option else 0


def _explain_rerolls(posed: Asked, outcome: Result) -> str:
    route, symbol = posed.view.team[_you(posed)].route, _symbol(posed.view, _you(posed))
    steps, got = len(route) - 1, _rerolls(posed, outcome)
    usual = FujiRules().rerolls(steps, symbol)
    arrow = int(symbol.bonus and usual > 0)
    distance = capital(f"going {wording.steps(steps)}" if steps else say.STAYING)
    sentences = [say.REROLLS_FOR.format(steps=distance, rerolls=wording.rerolls(usual - arrow))]
    sentences += [say.ARROW.format(at=route[-1])] * arrow
    return " ".join(sentences + [say.NOT_THE_USUAL.format(rerolls=wording.rerolls(got))] * (got != usual))


def _tired(posed: Asked, outcome: Result) -> Tired | None:
    return next(
        (event for event in outcome.events if isinstance(event, Tired) and event.seat == posed.about), None
    )


def _explain_loss(posed: Asked, outcome: Result) -> str:
    own = (event for event in outcome.events if event.seat == posed.about)
    return " ".join(event.tell(posed.you) for event in own if event.kind in ("compare", "blocked", "stamina"))


def _explain_injuries(posed: Asked, outcome: Result) -> str:
    tired = _tired(posed, outcome)
    assert tired, "the reader has checked that there is one"
    passed = [mark for mark in THRESHOLDS if tired.left <= mark < tired.left + tired.loss]
    if not tired.injuries_due:
        return f"{tired.tell(posed.you)} {say.PASSED_NONE}"
    count = say.INJURY_COUNTS[tired.injuries_due]
    return f"{tired.tell(posed.you)} {say.PASSED.format(thresholds=listed(passed), count=count)}"


def _needs_stamina(posed: Asked, outcome: Result) -> str | None:
    return None if _tired(posed, outcome) else say.NOT_RESOLVED


def _eruptions(outcome: Result) -> list[Erupted]:
    return [event for event in outcome.events if isinstance(event, Erupted)]


def _name_places(posed: Asked, answer: Prediction) -> str:
    assert isinstance(answer, tuple)
    return listed(map(place_of, answer)) if answer else say.NO_PLACE


def introduce(posed: Asked) -> str:
    view, you = posed.view, _you(posed)
    plan = say.YOU_HEAD if view.team[you].route[1:] else say.YOU_STAY
    sentences = [plan.format(symbol=_symbol(view, you).text)]
    if view.markers or view.lava[1:]:
        return say.ALL_SUCCEED if all(found.succeeds for found in view.comparisons) else say.ALL_SHOWN
    return " ".join([say.ALL_SHOWN] * bool(view.comparisons) + sentences)


def look_at_board(view: FujiView) -> tuple[str, Seats]:
    if view.phase is Phase.PLAN or view.seat is None:
        return say.LOOK_PLAN, ()
    heading = (view.team[seat].destination for seat in (view.seat, *beside(view.seat, view.players)))
    return say.LOOK_DICE, tuple(place_id(at) for at in heading if at)


QUESTIONS: dict[str, Question[FujiView]] = {
    "dice": Question(
        AnswerForm.PIECES,
        "fuji.total",
        answer=lambda posed, outcome: tuple(
            FIRST_DIE + place for place, worth in enumerate(outcome.during.worths) if worth
        ),
        choices=lambda posed: tuple(range(FIRST_DIE, FIRST_DIE + len(posed.view.dice))),
        prompt=lambda posed: say.ASK_DICE,
        name=_name_dice,
        explain=lambda posed, outcome: _explain_score(posed, _you(posed)),
        look=_look_at_symbol,
        stops_before=_AFTER_COMPARING,
        unfit=_needs_destination,
    ),
    "total": Question(
        AnswerForm.NUMBER,
        "fuji.total",
        answer=lambda posed, outcome: _score(outcome.during, _you(posed), posed.about).total,
        choices=lambda posed: (
            _you(posed),
            *(beside(_you(posed), posed.view.players) if posed.view.comparisons else ()),
        ),
        prompt=lambda posed: say.ASK_TOTAL.about(posed.about, posed.you),
        name=name_number,
        explain=lambda posed, outcome: _explain_score(posed, posed.about),
        look=_look_at_symbol,
        stops_before=_AFTER_COMPARING,
        unfit=_needs_destination,
    ),
    "stoppers": Question(
        AnswerForm.PLAYERS,
        "fuji.compare",
        answer=_stoppers,
        choices=lambda posed: tuple(seat for seat in everyone(posed) if seat != posed.you),
        prompt=lambda posed: say.ASK_STOPPERS,
        name=name_players,
        explain=lambda posed, outcome: Compared(_you(posed), posed.view.comparisons[_you(posed)]).tell(
            posed.you
        ),
        look=lambda posed: (
            say.LOOK_RIVALS.format(symbol=_symbol(posed.view, _you(posed)).text),
            beside(_you(posed), posed.view.players),
        ),
        stops_before=("stamina",),
        unfit=lambda posed, outcome: (
            None if posed.view.comparisons and posed.view.players > 2 else say.NOT_REVEALED
        ),
    ),
    "rerolls": Question(
        AnswerForm.NUMBER,
        "fuji.rerolls",
        answer=_rerolls,
        choices=lambda posed: (_you(posed),),
        prompt=lambda posed: say.ASK_REROLLS,
        name=lambda posed, answer: capital(wording.rerolls(answer if isinstance(answer, int) else 0)),
        explain=_explain_rerolls,
        look=lambda posed: (say.LOOK_STEPS, tuple(map(place_id, posed.view.team[_you(posed)].route[1:]))),
        unfit=lambda posed, outcome: None if _option(posed.view, _you(posed)) else say.NOT_PLANNING,
    ),
    "loss": Question(
        AnswerForm.NUMBER,
        "fuji.stamina",
        answer=lambda posed, outcome: tired.loss if (tired := _tired(posed, outcome)) else 0,
        choices=everyone,
        prompt=lambda posed: say.ASK_LOSS.about(posed.about, posed.you),
        name=lambda posed, answer: say.STAMINA.format(count=answer),
        explain=_explain_loss,
        look=lambda posed: (say.LOOK_LEAD, (posed.about,)),
        opens_with="compare",
        ends_with="stamina",
        unfit=_needs_stamina,
    ),
    "injuries": Question(
        AnswerForm.NUMBER,
        "fuji.injury",
        answer=lambda posed, outcome: tired.injuries_due if (tired := _tired(posed, outcome)) else 0,
        choices=everyone,
        prompt=lambda posed: say.ASK_INJURIES.about(posed.about, posed.you),
        name=name_number,
        explain=_explain_injuries,
        look=lambda posed: (say.LOOK_MARKS, (posed.about,)),
        opens_with="compare",
        ends_with="stamina",
        unfit=_needs_stamina,
    ),
    "lava": Question(
        AnswerForm.PIECES,
        "fuji.lava",
        answer=lambda posed, outcome: tuple(
            sorted(place_id(at) for event in _eruptions(outcome) for at in event.covered)
        ),
        choices=lambda posed: tuple(
            place_id(tile.at) for tile in posed.view.tiles if tile.at not in posed.view.lava
        ),
        prompt=lambda posed: say.ASK_LAVA,
        name=_name_places,
        explain=lambda posed, outcome: " ".join(event.tell(posed.you) for event in _eruptions(outcome)),
        look=lambda posed: (say.LOOK_LAVA, tuple(map(place_id, posed.view.markers))),
        stops_before=_NEXT_ROUND,
        opens_with="erupt",
        unfit=lambda posed, outcome: None if _eruptions(outcome) else say.NOT_RESOLVED,
    ),
}
