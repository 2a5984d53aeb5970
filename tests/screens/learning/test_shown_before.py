"""A wrong answer that two misconceptions explain is traced to the one that the learner has shown."""

import pytest

from tests import quiz
from tests.screens.visitor import Visitor

STEP = """
[[step]]
kind = "predict"
say = "Well?"
position = {{ hands = [[5, 2], [5, 3], [8, 4]] }}
you = 2
script = [5, 5]
move = 8
ask = "{ask}"
"""


@pytest.mark.parametrize(("first", "blamed"), [([], "push-draws"), ([0, 1], "cards-stand-alone")])
def test_an_earlier_mistake_settles_it_and_a_reload_says_the_same(tmp_path, first, blamed):
    quiz.write(tmp_path / "quiz.toml", STEP.format(ask="flushed"), STEP.format(ask="draws"))
    learner = Visitor("flush/quiz", folder=tmp_path)
    learner.send("answer", answer=first)
    learner.send("next")
    feedback = learner.send("answer", answer=[0, 1])["step"]["feedback"]
    assert learner.learner.facts[-1].diagnosis == blamed
    assert learner.reload()["step"]["feedback"] == feedback
