"""What a lesson can ask about a move of Fuji, and why the answer is what it is."""

from fujiwidgets.engine.seats import NAMES, Seat, Seats
from fujiwidgets.engine.speech import COUNTS, capital, listed
from fujiwidgets.games.fuji.bots import seat_odds
from fujiwidgets.games.fuji.display.piece_ids import FIRST_DIE, place_id, place_of
from fujiwidgets.games.fuji.model.gear import INJURY_THRESHOLDS, Phase
from fujiwidgets.games.fuji.model.scores import Score
from fujiwidgets.games.fuji.model.view import FujiView, RouteOption
from fujiwidgets.games.fuji.rules.events import Compared, Erupted, LostStamina
from fujiwidgets.games.fuji.rules.rulebook import FujiRules, neighbours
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

FujiMoment = AskedMoment[FujiView]
FujiOutcome = Outcome[FujiView]

_AFTER_COMPARING = ("move", "blocked", "stamina")
_NEXT_ROUND = ("round",)


def _you(asked: FujiMoment) -> Seat:
    assert asked.you is not None, "a learner has a seat"
    return asked.you


def _symbol(view: FujiView, seat: Seat) -> Symbol:
    return seat_odds.symbols(view)[seat_odds.target(view, seat)]


def _score(view: FujiView, you: Seat, seat: Seat) -> Score:
    """A seat's dice, as they are counted for the learner's move."""
    if not view.comparisons:
        return Score(you, view.dice, view.worths, 0, sum(view.worths))
    mine = view.comparisons[you]
    return next((score for score in mine.rivals if score.seat == seat), mine.own)


def _explain_score(asked: FujiMoment, seat: Seat) -> str:
    score, symbol = _score(asked.view, _you(asked), seat), _symbol(asked.view, _you(asked)).text
    counted = [die for die, worth in zip(score.dice, score.worths, strict=True) if worth]
    phrase = say.MATCHING if counted[1:] else say.ONE_MATCHES if counted else say.NOTHING_COUNTS
    slots = {"count": capital(COUNTS[len(counted)]), "die": "".join(map(wording.die, counted[:1]))}
    sentence = phrase.about(seat, asked.you, symbol=symbol, sum=say.added(score.worths), **slots)
    return f"{sentence} {say.BONUS.format(bonus=score.bonus, total=score.total)}" if score.bonus else sentence


def _look_at_symbol(asked: FujiMoment) -> tuple[str, Seats]:
    you = _you(asked)
    lit = (place_id(seat_odds.target(asked.view, you)),)
    hint = say.LOOK_SYMBOL if asked.about == you else say.LOOK_RIVALS
    return hint.format(symbol=_symbol(asked.view, you).text), lit


def _needs_destination(asked: FujiMoment, outcome: FujiOutcome) -> str | None:
    return None if asked.view.team[_you(asked)].destination else say.NO_MOVE_YET


def _name_dice(asked: FujiMoment, answer: Prediction) -> str:
    assert isinstance(answer, tuple)
    return capital(wording.dice(asked.view.dice[id - FIRST_DIE] for id in answer)) if answer else say.NO_DICE


def _stoppers(asked: FujiMoment, outcome: FujiOutcome) -> Seats:
    mine = outcome.during.comparisons[_you(asked)]
    level = (rival.seat for rival in mine.rivals if rival.total >= mine.own.total)
    return () if mine.succeeds else tuple(sorted(seat for seat in level if seat is not None))


def _explain_stoppers(asked: FujiMoment, outcome: FujiOutcome) -> str:
    mine = asked.view.comparisons[_you(asked)]
    theirs = listed(say.RIVAL_SCORES.format(name=NAMES[it.seat or 0], total=it.total) for it in mine.rivals)
    if mine.succeeds:
        verdict = say.ENOUGH if mine.lead else say.TIE_IS_ENOUGH
    else:
        verdict = say.TOO_LOW if mine.lead else say.TIE_FAILS
    return f"{say.YOU_SCORE.format(total=mine.own.total, symbol=mine.symbol)} {theirs}. {verdict}"


def _option(view: FujiView, you: Seat) -> RouteOption | None:
    route = view.team[you].route
    alike = (
        option
        for option in view.options
        if (option.route[-1:], len(option.route)) == (route[-1:], len(route))
    )
    return next(alike, None)


def _rerolls(asked: FujiMoment, outcome: FujiOutcome) -> int:
    option = _option(outcome.during, _you(asked))
    return option.rerolls if option else 0


def _explain_rerolls(asked: FujiMoment, outcome: FujiOutcome) -> str:
    route, symbol = asked.view.team[_you(asked)].route, _symbol(asked.view, _you(asked))
    steps, got = len(route) - 1, _rerolls(asked, outcome)
    usual = FujiRules().rerolls(steps, symbol)
    arrow = int(symbol.bonus and usual > 0)
    distance = capital(f"going {wording.steps(steps)}" if steps else say.STAYING)
    sentences = [say.REROLLS_FOR.format(steps=distance, rerolls=wording.rerolls(usual - arrow))]
    sentences += [say.ARROW] * arrow
    return " ".join(sentences + [say.NOT_THE_USUAL.format(rerolls=wording.rerolls(got))] * (got != usual))


def _tired(asked: FujiMoment, outcome: FujiOutcome) -> LostStamina | None:
    return next(
        (event for event in outcome.events if isinstance(event, LostStamina) and event.seat == asked.about),
        None,
    )


def explain_loss(outcome: FujiOutcome, seat: Seat) -> str:
    """Tell a seat's score, and what its lead cost."""
    you, sentences = outcome.after.seat, []
    for event in (event for event in outcome.events if event.seat == seat):
        if isinstance(event, Compared):
            found = event.comparison
            sentences.append(say.AGAINST.about(seat, you, total=found.own.total, theirs=found.to_beat))
        elif isinstance(event, LostStamina) and event.loss:
            phrase = say.LEAD_COSTS if event.lead > 0 else say.NO_LEAD_COSTS
            sentences.append(phrase.about(seat, you, lead=event.lead, loss=event.loss))
        elif isinstance(event, LostStamina) or event.kind == "blocked":
            sentences.append(event.tell(you))
    return " ".join(sentences)


def _explain_injuries(asked: FujiMoment, outcome: FujiOutcome) -> str:
    tired = _tired(asked, outcome)
    assert tired, "the reader has checked that there is one"
    before = tired.left + tired.loss
    phrase = say.DROPS if tired.loss else say.KEEPS
    drop = phrase.about(asked.about, asked.you, before=before, left=tired.left)
    if not tired.injuries_due:
        return f"{drop} {say.PASSED_NONE}"
    passed = listed(mark for mark in INJURY_THRESHOLDS if tired.left <= mark < before)
    return f"{drop} {say.PASSED.format(thresholds=passed, count=say.INJURY_COUNTS[tired.injuries_due])}"


def _needs_stamina(asked: FujiMoment, outcome: FujiOutcome) -> str | None:
    return None if _tired(asked, outcome) else say.NOT_RESOLVED


def _eruptions(outcome: FujiOutcome) -> list[Erupted]:
    return [event for event in outcome.events if isinstance(event, Erupted)]


def _explain_lava(asked: FujiMoment, outcome: FujiOutcome) -> str:
    eruptions = _eruptions(outcome)
    causes = [say.SETS_OFF.about(event.seat or 0, asked.you) for event in eruptions if event.marker]
    return " ".join([*causes, say.spreads(len(eruptions), sum(len(event.covered) for event in eruptions))])


def _name_places(asked: FujiMoment, answer: Prediction) -> str:
    assert isinstance(answer, tuple)
    return listed(map(place_of, answer)) if answer else say.NO_PLACE


def introduce(asked: FujiMoment) -> str:
    """Return what a learner must be told of a generated position, before its question."""
    view, you = asked.view, _you(asked)
    plan = say.YOU_HEAD if view.team[you].route[1:] else say.YOU_STAY
    sentences = [plan.format(symbol=_symbol(view, you).text)]
    if view.markers or view.lava[1:]:
        return say.ALL_SUCCEED if all(found.succeeds for found in view.comparisons) else say.ALL_SHOWN
    return " ".join([say.ALL_SHOWN] * bool(view.comparisons) + sentences)


def look_at_board(view: FujiView) -> tuple[str, Seats]:
    """Return the hint for a `do` step, and the locations to light up."""
    if view.phase is Phase.PLAN or view.seat is None:
        return say.LOOK_PLAN, ()
    heading = (view.team[seat].destination for seat in (view.seat, *neighbours(view.seat, view.players)))
    return say.LOOK_DICE, tuple(place_id(at) for at in heading if at)


QUESTIONS: dict[str, Question[FujiView]] = {
    "dice": Question(
        AnswerForm.PIECES,
        "fuji.total",
        answer=lambda asked, outcome: tuple(
            FIRST_DIE + place for place, worth in enumerate(outcome.during.worths) if worth
        ),
        choices=lambda asked: tuple(range(FIRST_DIE, FIRST_DIE + len(asked.view.dice))),
        prompt=lambda asked: say.ASK_DICE,
        name=_name_dice,
        explain=lambda asked, outcome: _explain_score(asked, _you(asked)),
        look=_look_at_symbol,
        stops_before=_AFTER_COMPARING,
        unfit=_needs_destination,
    ),
    "total": Question(
        AnswerForm.NUMBER,
        "fuji.total",
        answer=lambda asked, outcome: _score(outcome.during, _you(asked), asked.about).total,
        choices=lambda asked: (
            _you(asked),
            *(neighbours(_you(asked), asked.view.players) if asked.view.comparisons else ()),
        ),
        prompt=lambda asked: say.ASK_TOTAL.about(asked.about, asked.you),
        name=name_number,
        explain=lambda asked, outcome: _explain_score(asked, asked.about),
        look=_look_at_symbol,
        stops_before=_AFTER_COMPARING,
        unfit=_needs_destination,
    ),
    "stoppers": Question(
        AnswerForm.PLAYERS,
        "fuji.compare",
        answer=_stoppers,
        choices=lambda asked: tuple(seat for seat in everyone(asked) if seat != asked.you),
        prompt=lambda asked: say.ASK_STOPPERS,
        name=name_players,
        explain=_explain_stoppers,
        look=lambda asked: (
            say.LOOK_RIVALS.format(symbol=_symbol(asked.view, _you(asked)).text),
            neighbours(_you(asked), asked.view.players),
        ),
        stops_before=("stamina",),
        unfit=lambda asked, outcome: (
            None if asked.view.comparisons and asked.view.players > 2 else say.NOT_REVEALED
        ),
    ),
    "rerolls": Question(
        AnswerForm.NUMBER,
        "fuji.rerolls",
        answer=_rerolls,
        choices=lambda asked: (_you(asked),),
        prompt=lambda asked: say.ASK_REROLLS,
        name=lambda asked, answer: capital(wording.rerolls(answer if isinstance(answer, int) else 0)),
        explain=_explain_rerolls,
        look=lambda asked: (say.LOOK_STEPS, tuple(map(place_id, asked.view.team[_you(asked)].route[1:]))),
        unfit=lambda asked, outcome: None if _option(asked.view, _you(asked)) else say.NOT_PLANNING,
    ),
    "loss": Question(
        AnswerForm.NUMBER,
        "fuji.stamina",
        answer=lambda asked, outcome: tired.loss if (tired := _tired(asked, outcome)) else 0,
        choices=everyone,
        prompt=lambda asked: say.ASK_LOSS.about(asked.about, asked.you),
        name=lambda asked, answer: say.STAMINA.format(count=answer),
        explain=lambda asked, outcome: explain_loss(outcome, asked.about),
        look=lambda asked: (say.LOOK_LEAD, (asked.about,)),
        opens_with="compare",
        ends_with="stamina",
        unfit=_needs_stamina,
    ),
    "injuries": Question(
        AnswerForm.NUMBER,
        "fuji.injury",
        answer=lambda asked, outcome: tired.injuries_due if (tired := _tired(asked, outcome)) else 0,
        choices=everyone,
        prompt=lambda asked: say.ASK_INJURIES.about(asked.about, asked.you),
        name=name_number,
        explain=_explain_injuries,
        look=lambda asked: (say.LOOK_MARKS, (asked.about,)),
        opens_with="compare",
        ends_with="stamina",
        unfit=_needs_stamina,
    ),
    "lava": Question(
        AnswerForm.PIECES,
        "fuji.lava",
        answer=lambda asked, outcome: tuple(
            sorted(place_id(at) for event in _eruptions(outcome) for at in event.covered)
        ),
        choices=lambda asked: tuple(
            place_id(tile.at) for tile in asked.view.tiles if tile.at not in asked.view.lava
        ),
        prompt=lambda asked: say.ASK_LAVA,
        name=_name_places,
        explain=_explain_lava,
        look=lambda asked: (say.LOOK_LAVA, tuple(map(place_id, asked.view.markers))),
        stops_before=_NEXT_ROUND,
        opens_with="erupt",
        unfit=lambda asked, outcome: None if _eruptions(outcome) else say.NOT_RESOLVED,
    ),
}
