"""Trace a wrong answer to the wrong rule that gives it. Where none does, guess nothing."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from fujiwidgets.engine.game import AnyGame
from fujiwidgets.engine.hooks import Rule
from fujiwidgets.inputs.errors import IllegalMove, InputError
from fujiwidgets.lessons.lesson import Do, Predict, Step, Task
from fujiwidgets.lessons.lines import MoveSequence, lines, play_line, shortfalls
from fujiwidgets.lessons.outcomes import answer, under_rules
from fujiwidgets.spec.teaching import Prediction


def diagnose_answer(step: Predict, given: Prediction) -> str | None:
    return next(misconceptions_behind(step, given), None)


def misconceptions_behind(step: Predict, given: Prediction) -> Iterator[str]:
    """Every misconception that gives this wrong answer, the step's own first."""
    if given != answer(step):
        yield from (name for name, rule in _candidate_rules(step) if answer(step, rule) == given)


def diagnose_miss(step: Do, line: MoveSequence) -> str | None:
    """The misconception under which a line that missed the goal would have met it.

    One move is weak evidence, and some wrong rule often rescues it by luck. So only the lesson's own
    misconceptions are suspected.
    """
    candidates = ((name, rule) for name, rule in _candidate_rules(step) if name in step.aims)
    return next((name for name, rule in candidates if _meets_goal(step, line, rule)), None)


def diagnose_refusal(step: Do, game: AnyGame, move: str) -> str | None:
    """The misconception under which an illegal move would have been allowed."""
    for name, rule in _candidate_rules(step):
        with suppress(IllegalMove):
            under_rules(game, [rule]).play(move, step.stage.you)
            return name
    return None


def exposes(step: Step, misconception: str) -> bool:
    """Whether a learner who holds this misconception can go wrong here because of it."""
    if misconception not in step.stage.spec.teaching.misconceptions:
        return False
    rule = step.stage.spec.teaching.misconceptions[misconception].wrong_rule
    if isinstance(step, Predict):
        return answer(step, rule) != answer(step)
    if isinstance(step, Do):
        allows_more = {*under_rules(step.stage.game, [rule]).legal_moves()} - {*step.stage.game.legal_moves()}
        return bool(allows_more) or any(
            not solves and _meets_goal(step, line, rule) for line, solves in lines(step).items()
        )
    return False


@lru_cache(maxsize=2048)
def exposed_by(step: Predict) -> tuple[str, ...]:
    return tuple(name for name in step.stage.spec.teaching.misconceptions if exposes(step, name))


def _candidate_rules(step: Task) -> Iterator[tuple[str, Rule]]:
    known = step.stage.spec.teaching.misconceptions
    for name in dict.fromkeys((*step.aims, *known)):
        yield name, known[name].wrong_rule


def _meets_goal(step: Do, line: MoveSequence, rule: Rule) -> bool:
    try:
        return not shortfalls(step, play_line(step, line, rule))
    except InputError:  # Under this rule the line cannot be played, so the learner did not have it in mind.
        return False
