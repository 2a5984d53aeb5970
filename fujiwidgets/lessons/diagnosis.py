"""Find the misconception behind a wrong answer.

Each misconception has a wrong rule. It explains an answer if the engine gives that answer when it plays by
the wrong rule. If no wrong rule does, there is no diagnosis. Nor is there one if overlooking the step's own
house rule explains the answer just as well, unless the misconception is about that very rule.
"""

from collections.abc import Container, Iterator
from functools import lru_cache
from typing import NamedTuple

from fujiwidgets.engine.hooks import Rule
from fujiwidgets.lessons.lesson import Do, Predict, Stage, Step, Task
from fujiwidgets.lessons.lines import MoveSequence, lines, play_line, shortfalls
from fujiwidgets.lessons.outcomes import answer, supposing, under_rules
from fujiwidgets.lessons.overlooking import (
    Overlooked,
    overlooked_in_answer,
    overlooked_in_miss,
    overlooked_in_refusal,
)
from fujiwidgets.spec.teaching import Prediction


class Diagnosis(NamedTuple):
    """Why an answer was wrong. With neither field, nothing explains it."""

    misconception: str | None
    overlooked: Overlooked | None


def diagnose_answer(step: Predict, given: Prediction, shown: Container[str] = ()) -> Diagnosis:
    """Return the likeliest cause of a wrong prediction.

    Of several that fit, that is one of the step's `aims`, or else one that the learner has `shown` before.
    """
    overlooked = overlooked_in_answer(step, given)
    first = next(fitting := _giving(step, given, overlooked), None)
    if shown and first not in step.aims and first not in shown:
        first = next((name for name in fitting if name in shown), first)
    return Diagnosis(first, overlooked)


def misconceptions_behind(step: Predict, given: Prediction) -> Iterator[str]:
    """Yield every misconception that explains this wrong answer, the step's `aims` first."""
    if given != answer(step):
        yield from _giving(step, given, overlooked_in_answer(step, given))


def diagnose_miss(step: Do, line: MoveSequence) -> Diagnosis:
    """Return the mistake under which moves that missed the goal would have met it.

    One move is weak evidence, and some wrong rule often rescues it by luck. So only the lesson's own
    misconceptions are tried.
    """
    overlooked = overlooked_in_miss(step, line)
    candidates = ((name, rule) for name, rule in _candidate_rules(step, overlooked) if name in step.aims)
    rescuing = (name for name, rule in candidates if _meets_goal(step, line, rule))
    return Diagnosis(next(rescuing, None), overlooked)


def diagnose_refusal(step: Do, now: Stage, move: str) -> Diagnosis:
    """Return the mistake under which an illegal move would have been allowed in the position `now`."""
    overlooked = overlooked_in_refusal(now, move)
    for name, rule in _candidate_rules(step, overlooked):
        with supposing(now):
            under_rules(now.game, [rule]).play(move, now.you)
            return Diagnosis(name, overlooked)
    return Diagnosis(None, overlooked)


@lru_cache(maxsize=2048)
def exposes(step: Step, misconception: str) -> bool:
    """Whether a learner who holds this misconception can go wrong here because of it."""
    if misconception not in step.stage.spec.teaching.misconceptions:
        return False
    rule = step.stage.spec.teaching.misconceptions[misconception].wrong_rule
    if isinstance(step, Predict):
        return _answer_under(step, rule) not in (None, answer(step))
    if isinstance(step, Do):
        return _allows_more(step.stage, rule) or any(
            not solves and _meets_goal(step, line, rule) for line, solves in lines(step).items()
        )
    return False


@lru_cache(maxsize=2048)
def exposed_by(step: Predict) -> tuple[str, ...]:
    """Return the names of all the misconceptions that would give a wrong answer to this step."""
    return tuple(name for name in step.stage.spec.teaching.misconceptions if exposes(step, name))


def _giving(step: Predict, given: Prediction, overlooked: Overlooked | None) -> Iterator[str]:
    return (name for name, rule in _candidate_rules(step, overlooked) if _answer_under(step, rule) == given)


def _candidate_rules(step: Task, overlooked: Overlooked | None) -> Iterator[tuple[str, Rule]]:
    """Yield the name and wrong rule of each misconception that may be blamed, the step's `aims` first."""
    known = step.stage.spec.teaching.misconceptions
    for name in dict.fromkeys((*step.aims, *known)):
        if not overlooked or any(known[name].rule == house.id for house in overlooked.houses):
            yield name, known[name].wrong_rule


def _answer_under(step: Predict, rule: Rule) -> Prediction | None:
    with supposing(step.stage):
        return answer(step, rule)
    return None


def _allows_more(stage: Stage, rule: Rule) -> bool:
    with supposing(stage):
        return bool({*under_rules(stage.game, [rule]).legal_moves()} - {*stage.game.legal_moves()})
    return False


def _meets_goal(step: Do, line: MoveSequence, rule: Rule) -> bool:
    with supposing(step.stage):
        return not shortfalls(step, play_line(step, line, rule))
    return False
