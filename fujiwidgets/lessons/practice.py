"""Endless fresh positions on which a wrong rule and the true one differ."""

from collections.abc import Mapping
from dataclasses import replace

from fujiwidgets.core.chance import Chance, Stream
from fujiwidgets.core.kit import AnyKit
from fujiwidgets.core.teaching import Drill, Form
from fujiwidgets.lessons import wording
from fujiwidgets.lessons.diagnosis import exposes
from fujiwidgets.lessons.lesson import Predict, Stage
from fujiwidgets.lessons.outcomes import pose

# One slip makes its misconception nine times as likely as another, without crowding the rest out.
_WEIGHT_OF_A_SLIP = 8
_MOST_TRIES = 5000


def practice_step(kit: AnyKit, seed: int, number: int, slips: Mapping[str, int]) -> Predict:
    """Position `number` of a seed, leaning toward the misconceptions that the learner has shown."""
    chance = Chance(seed, Stream.PRACTICE, number)
    urn = [name for name in kit.misconceptions for _ in range(1 + _WEIGHT_OF_A_SLIP * slips.get(name, 0))]
    aim = chance.choice(urn)
    for _ in range(_MOST_TRIES):
        drill = kit.drill(chance)
        step = drill and _as_step(kit, drill, aim, chance)
        if step and exposes(step, aim):
            played = wording.PLAYS.about(pose(step).mover, step.stage.you, move=kit.name_move(step.move))
            return replace(step, say=f"{played} {step.question.prompt(pose(step))}")
    raise RuntimeError(f"The drills of {kit.name} do not reach the misconception {aim!r}.")


def _as_step(kit: AnyKit, drill: Drill, aim: str, chance: Chance) -> Predict:
    game = kit.start(drill.position)
    for move in drill.script:
        game.play(move)
    assert game.to_move is not None, "a drill's move is still to be played"
    mover, you = game.to_move, chance.choice((game.to_move, chance.below(game.players)))
    question = kit.questions[chance.choice(kit.misconceptions[aim].asks)]
    step = Predict(
        say="", stage=Stage(kit, game, you), aims=(aim,), move=drill.move, question=question, about=mover
    )
    if question.form is Form.NUMBER:
        return replace(step, about=chance.choice(question.choices(pose(step))))
    return step
