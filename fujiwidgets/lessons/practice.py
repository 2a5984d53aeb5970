"""Generate practice questions: random positions on which a misconception gives a wrong answer."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from fujiwidgets.engine.chance import Chance, Stream
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.lessons.diagnosis import exposes
from fujiwidgets.lessons.lesson import Predict, Stage
from fujiwidgets.lessons.outcomes import asked_moment, why_unfit
from fujiwidgets.spec.game_spec import AnySpec
from fujiwidgets.spec.teaching import AnswerForm, Drill

# Showing a misconception once makes it nine times as likely as another, without crowding the rest out.
_WEIGHT_OF_A_SLIP = 8
_MOST_TRIES = 5000


def practice_step(spec: AnySpec, seed: int, number: int, slips: Mapping[str, int]) -> Predict:
    """Return question `number` of a seed, favouring the misconceptions that the learner has shown.

    `slips` counts how often they have shown each.
    """
    _drafter_of(spec)
    chance = Chance(seed, Stream.PRACTICE, number)
    weighted = [
        name
        for name in spec.teaching.misconceptions
        for _ in range(1 + _WEIGHT_OF_A_SLIP * slips.get(name, 0))
    ]
    return step_exposing(spec, chance.choice(weighted), chance)


def step_exposing(spec: AnySpec, aim: str, chance: Chance) -> Predict:
    """Return a random `predict` step that a learner with the misconception `aim` would get wrong."""
    draft = _drafter_of(spec)
    for _ in range(_MOST_TRIES):
        drill = draft(chance, aim)
        step = drill and _as_step(spec, drill, aim, chance)
        if step and exposes(step, aim) and not why_unfit(step):
            asked = asked_moment(step)
            return replace(step, say=f"{spec.teaching.introduce(asked)} {step.question.prompt(asked)}")
    raise RuntimeError(f"The drills of {spec.name} do not reach the misconception {aim!r}.")


def _drafter_of(spec: AnySpec) -> Callable[[Chance, str], Drill | None]:
    """Return the game's function for drafting positions. Raise InputError if it has no practice."""
    if spec.teaching.drill is None or not spec.teaching.has_practice:
        raise InputError(f"{spec.title} has no practice positions.")
    return spec.teaching.drill


def _as_step(spec: AnySpec, drill: Drill, aim: str, chance: Chance) -> Predict | None:
    game = spec.start(drill.position)
    for move in drill.script:
        game.play(move)
    question = spec.teaching.questions[chance.choice(spec.teaching.misconceptions[aim].asks)]
    stage = Stage(spec, game, drill.you)
    step = Predict(say="", stage=stage, aims=(aim,), move=drill.move, question=question, about=drill.you)
    if question.form is AnswerForm.NUMBER:
        asked = asked_moment(step)
        seats = [seat for seat in question.choices(asked) if not question.is_gone(asked, seat)]
        return replace(step, about=chance.choice(seats)) if seats else None
    return step
