"""Find the misconception behind a wrong answer.

Each misconception has a wrong rule. It explains an answer if the engine gives that answer when it plays by
the wrong rule. If no wrong rule does, there is no diagnosis.
"""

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
    """Return the likeliest misconception behind a wrong prediction, or None."""
    return next(misconceptions_behind(step, given), None)


def misconceptions_behind(step: Predict, given: Prediction) -> Iterator[str]:
    """Yield every misconception that gives this wrong answer, the step's `aims` first."""
    if given != answer(step):
        yield from (name for name, rule in _candidate_rules(step) if answer(step, rule) == given)


def diagnose_miss(step: Do, line: MoveSequence) -> str | None:
    """Return a misconception under which moves that missed the goal would have met it, or None.

    One move is weak evidence, and some wrong rule often rescues it by luck. So only the lesson's own
    misconceptions are tried.
    """
    candidates = ((name, rule) for name, rule in _candidate_rules(step) if name in step.aims)
    return next((name for name, rule in candidates if _meets_goal(step, line, rule)), None)


def diagnose_refusal(step: Do, game: AnyGame, move: str) -> str | None:
    """Return a misconception under which an illegal move would have been allowed, or None."""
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
    """Return the names of all the misconceptions that would give a wrong answer to this step."""
    return tuple(name for name in step.stage.spec.teaching.misconceptions if exposes(step, name))


def _candidate_rules(step: Task) -> Iterator[tuple[str, Rule]]:
    """Yield the name and wrong rule of each of the game's misconceptions, the step's `aims` first."""
    known = step.stage.spec.teaching.misconceptions
    for name in dict.fromkeys((*step.aims, *known)):
        yield name, known[name].wrong_rule


def _meets_goal(step: Do, line: MoveSequence, rule: Rule) -> bool:
    try:
        return not shortfalls(step, play_line(step, line, rule))
    except InputError:  # Under this rule the line cannot be played, so the learner did not have it in mind.
        return False
