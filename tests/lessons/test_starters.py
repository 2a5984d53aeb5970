"""The sentence starters of a reflection."""

import pytest

from fujiwidgets.inputs.errors import InputError
from fujiwidgets.lessons.files.reader import read_lesson
from fujiwidgets.lessons.runners import runner_for
from fujiwidgets.screens.learning.step_view import step_view
from tests.paths import SAMPLES


@pytest.fixture
def reflection(tmp_path):
    def reflection(line=""):
        text = (SAMPLES / "lesson-v1.toml").read_text(encoding="utf-8")
        path = tmp_path / "mine.toml"
        path.write_text(text.replace('kind = "reflect"', f'kind = "reflect"\n{line}'), encoding="utf-8")
        return read_lesson(path).steps[2]

    return reflection


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("", ("I think that", "I noticed that", "One reason is that")),
        ('starters = ["Two 5s…", "Two 5s", "It helps to ..."]', ("Two 5s", "It helps to")),
        ('starters = "I would say"', ("I would say",)),
        ("starters = []", ()),
    ],
)
def test_starters_are_offered_and_leave_the_id_alone(reflection, line, offered):
    assert step_view(runner_for(reflection(line)), "x")["starters"] == offered
    assert reflection(line).id == reflection().id


@pytest.mark.parametrize("starters", ['["..."]', '["a", "b", "c", "d", "e"]', f'["{"a" * 61}"]', "[true]"])
def test_unusable_starters_are_refused_at_their_step(reflection, starters):
    with pytest.raises(InputError, match=r"step 3: .*'starters'"):
        reflection(f"starters = {starters}")


@pytest.mark.parametrize("bare", ["I think that ", "i think  that...", "One reason is that."])
def test_a_bare_starter_is_not_an_answer(reflection, bare):
    runner = runner_for(reflection())
    with pytest.raises(InputError, match="finish the sentence"):
        runner.write(bare)
    assert not runner.attempts
    runner.write("I think that they add up.")
    assert runner.written == "I think that they add up."


def test_an_answer_from_before_there_were_starters_still_shows(reflection):
    runner = runner_for(reflection())
    runner.repeat("I think that")
    assert runner.written == "I think that"
