"""Find the house rule that a learner overlooked: without it, their wrong answer would have been right."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.engine.hooks import HouseRule
from fujiwidgets.engine.views import CardGameView
from fujiwidgets.inputs.values import Json
from fujiwidgets.lessons import wording
from fujiwidgets.lessons.lesson import Do, Predict, Stage
from fujiwidgets.lessons.lines import MoveSequence, is_finished, lines, play_line, shortfalls
from fujiwidgets.lessons.outcomes import answer, asked_moment, outcome, play_out, supposing
from fujiwidgets.spec.game_spec import AnySpec
from fujiwidgets.spec.teaching import Prediction


@dataclass(frozen=True, slots=True)
class Overlooked:
    """One or more of a step's house rules, or an option that works as one, with the words to point it out."""

    rules: tuple[str, ...]
    """Their ids in the Rules panel."""
    headline: str
    text: str
    houses: tuple[HouseRule, ...] = ()
    option: str | None = None


def overlooked_in_answer(step: Predict, given: Prediction) -> Overlooked | None:
    """Return what a learner would have to overlook to give this wrong answer, or None."""
    candidates = _candidates(step.stage)
    return next((it for it in candidates if given in _answers_without(step, it)), None)


def deciding_rule(step: Predict) -> Overlooked | None:
    """Return a house rule without which the step would have another answer, or None."""
    candidates = _candidates(step.stage)
    return next((it for it in candidates if {*_answers_without(step, it)} - {answer(step)}), None)


def overlooked_in_miss(step: Do, line: MoveSequence) -> Overlooked | None:
    """Return a house rule without which these moves would meet the goal, or still could. Or return None."""

    def works(game: AnyGame) -> bool:
        plain = replace(step, stage=replace(step.stage, game=game))
        if is_finished(plain, line, after := play_line(plain, line)):
            return not shortfalls(plain, after)
        return any(solves and whole[: len(line)] == line for whole, solves in lines(plain).items())

    return _first(step.stage, works)


def overlooked_in_refusal(stage: Stage, move: str) -> Overlooked | None:
    """Return a house rule without which an illegal move would be allowed on this stage, or None."""

    def is_allowed(game: AnyGame) -> bool:
        game.play(move, stage.you)
        return True

    return _first(stage, is_allowed)


def _first(stage: Stage, test: Callable[[AnyGame], bool]) -> Overlooked | None:
    """Return the first candidate without which the stage's game passes a test."""
    for candidate in _candidates(stage):
        for forget in (_dropped_now, _never_in_force):
            with supposing(stage):
                if (game := forget(stage.spec, stage.game, candidate)) and test(game):
                    return candidate
    return None


def _candidates(stage: Stage) -> Iterator[Overlooked]:
    """Yield each house rule, then each unusual option, and then all the house rules at once."""
    history = history_of(stage.game)
    houses = history.engine.rules.house_rules
    for house in houses:
        is_named = house.label == house.title
        headline = wording.MISSED_NAMED_RULE.format(title=house.title) if is_named else wording.MISSED_RULE
        yield Overlooked((house.id,), headline, house.text, (house,))
    for name, option in stage.spec.teaching.rule_options.items():
        if (value := history.options.get(name, option.usual)) != option.usual:
            yield Overlooked((option.rule,), option.mistake, option.advice(value), option=name)
    if houses[1:]:
        ids, texts = tuple(house.id for house in houses), " ".join(house.text for house in houses)
        yield Overlooked(ids, wording.MISSED_RULES, texts, houses)


def _answers_without(step: Predict, candidate: Overlooked) -> Iterator[Prediction]:
    spec, asked = step.stage.spec, asked_moment(step)
    # The learner has seen the move made, so it stands even if only the house rule allows it.
    if _can_drop(step.stage.game, candidate):
        with supposing(step.stage):
            history = history_of(game := play_out(step))
            history.drop_rules(candidate.houses)
            if step.move is None:
                history.restart()
            else:
                history.redo_last_move()
            yield step.question.answer(asked, outcome(step.stage, game))
    with supposing(step.stage):
        if fresh := _never_in_force(spec, step.stage.game, candidate):
            plain = replace(step, stage=replace(step.stage, game=fresh))
            if step.question.choices(asked_moment(plain)) == step.question.choices(asked):
                yield answer(plain)


def _can_drop(game: AnyGame, candidate: Overlooked) -> bool:
    """A card that a rule has asked for is still owed, and only that rule can take it."""
    view = game.view(None)
    return bool(candidate.houses) and not (isinstance(view, CardGameView) and view.owed)


def _dropped_now(spec: AnySpec, game: AnyGame, candidate: Overlooked) -> AnyGame | None:
    """Return a copy of a game that goes on from here without the house rules."""
    if not _can_drop(game, candidate):
        return None
    plain = game.copy()
    history_of(plain).drop_rules(candidate.houses)
    return plain


def _never_in_force(spec: AnySpec, game: AnyGame, candidate: Overlooked) -> AnyGame | None:
    """Return a game played again without the rule, which undoes what it left behind, such as a revolution.

    Return None if that leads to another seat's turn, and raise InputError if the moves cannot be made.
    """
    history = history_of(game)
    options: Json = {name: value for name, value in history.options.items() if name != candidate.option}
    if houses := history.engine.rules.house_rules:
        options["rules"] = [house.source for house in houses if house not in candidate.houses]
    plain = spec.game(**options, seed=history.seed)
    for seat, move in zip(history.movers, game.moves, strict=True):
        plain.play(str(move), seat)
    return plain if plain.to_move == game.to_move else None
