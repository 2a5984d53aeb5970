from collections import Counter

import pytest

from fujiwidgets.games import specs
from fujiwidgets.lessons import outcomes
from fujiwidgets.lessons.practice import practice_step
from fujiwidgets.lessons.runners import runner_for

PAIRS = [(spec, name) for spec in specs().values() for name in spec.teaching.misconceptions]


@pytest.mark.parametrize(("spec", "name"), PAIRS, ids=[name for _, name in PAIRS])
def test_whoever_holds_a_misconception_gets_its_positions_wrong_and_is_told_why(spec, name):
    for number in range(4):
        step = practice_step(spec, 1, number, {name: 10_000})
        run = runner_for(step)
        believed = outcomes.answer(step, spec.teaching.misconceptions[name].wrong_rule)
        run.answer(believed)
        assert (run.attempts[0].right, run.attempts[0].diagnosis) == (False, name)
        assert "{" not in step.say + run.feedback.headline + run.feedback.body


@pytest.mark.parametrize("spec", specs().values(), ids=specs())
def test_positions_are_fresh_repeatable_and_lean_toward_a_slip(spec):
    slip = next(iter(spec.teaching.misconceptions))
    steps = [practice_step(spec, 3, number, {slip: 1}) for number in range(60)]
    assert len({step.stage.game.to_json() for step in steps}) == 60
    assert practice_step(spec, 3, 5, {slip: 1}).stage.game.to_json() == steps[5].stage.game.to_json()
    aims = Counter(step.aims[0] for step in steps)
    assert 15 < aims[slip] < 45
    assert len(aims) > 5
