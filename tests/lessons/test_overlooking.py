"""A misconception is named only if it explains an answer better than overlooking a house rule does."""

import pytest

from fujiwidgets.games import find_spec
from fujiwidgets.learner.mastery import open_misconceptions
from fujiwidgets.lessons.files.library import find_lesson
from fujiwidgets.lessons.files.step_reader import Header, read_steps
from fujiwidgets.lessons.runners import runner_for
from tests.screens.visitor import Visitor

TIES = {"hands": [[7, 2], [3, 9], [3, 4], [6, 5]], "rules": ["ties_flush"]}
MEADOW = {
    "basic": True,
    "map": "V R S L L H\n. . L L H H",
    "dice": ["Y5 P3 Y1 B3 B2 P1", "B6 Y2 B4 P2 Y4 P1", "P4 B1 P5 B3 P6 Y3"],
    "symbols": {"d1": "yellow", "d2": "blue", "c2": "pink"},
    "destinations": ["d1", "d2", "c2"],
    "phase": "move",
    "waiting": [0],
}


def run(game, aims=(), **table):
    (step,) = read_steps([{"say": "Go.", **table}], Header((find_spec(game),), aims))
    return runner_for(step)


def predicted(game, answer, **table):
    step = run(game, kind="predict", **table)
    if isinstance(answer, list):
        ids = {step.name((id,)): id for id in step.step.question.choices(step.asked)}
        answer = [ids[label] for label in answer]
    step.answer(answer)
    return step


def test_no_card_in_testing_a_rule_is_put_down_to_the_tie_rule():
    step = runner_for(find_lesson("mechanics/testing-a-rule").steps[4])
    step.answer([])
    said = step.feedback
    assert (said.headline, said.rule) == ("You missed the house rule “Ties flush”.", "ties_flush")
    assert said.body.startswith("A tie between different numbers flushes too. So an 8 flushes two 4s.")
    assert (said.diagnosis, step.attempts[0].right, step.attempts[0].diagnosis) == (None, False, None)


def test_an_overlooked_rule_leaves_no_misconception_in_the_record(tmp_path):
    (tmp_path / "ties.toml").write_text(
        'title = "T"\ngame = "flush"\nobjective = "O"\n[[step]]\nkind = "predict"\nsay = "Which go?"\n'
        'position = { hands = [[7, 2], [3, 9], [3, 4], [6, 5]], rules = ["ties_flush"] }\n'
        'you = 3\nscript = [7, 3, 3]\nmove = 6\nask = "flushed"'
    )
    held = {}
    for answer in ((), (1, 2, 3)):
        visitor = Visitor("flush/ties", folder=tmp_path)
        visitor.send("answer", answer=answer)
        held[answer] = [concept.name for concept in open_misconceptions(visitor.learner.concepts)]
    assert held == {(): [], (1, 2, 3): ["low-card-flushed"]}


@pytest.mark.parametrize(
    ("game", "table", "answer", "rule"),
    [
        (
            "flush",
            {"position": {"hands": [[5, 2], [5, 3], [8, 2]], "rules": ["no_joining"]}, "script": [5, 5]}
            | {"move": 8, "ask": "flushed"},
            [],
            "no_joining",
        ),
        (
            "flush",
            {
                "position": {"hands": [[4, 2], [9, 3], [8, 2]], "rules": [{"when": "flush", "then": "draw"}]},
                "script": [4],
            }
            | {"move": 9, "ask": "hand", "about": 0},
            2,
            "recipe 1",
        ),
        (
            "daifugo",
            {"position": {"hands": ["5H 3C", "JS 4C", "7D KD"], "rules": ["jack_back"]}, "you": 2}
            | {"script": ["5H"], "move": "JS", "ask": "playable"},
            ["K♦"],
            "daifugo.jack_back",
        ),
        (
            # Only the house rule allows the 9 that is asked about.
            "daifugo",
            {"position": {"hands": ["JH 3C", "9S 4C", "7D KD"], "rules": ["jack_back"]}, "you": 2}
            | {"script": ["JH"], "move": "9S", "ask": "playable"},
            ["K♦"],
            "daifugo.jack_back",
        ),
        (
            # The rule fired in an earlier trick.
            "daifugo",
            {
                "position": {
                    "hands": ["5H 9C 3C", "7D KD", "4S 6S"],
                    "rules": [{"when": "play", "rank": "5", "then": "revolution"}],
                },
            }
            | {"you": 1, "script": ["5H", "pass", "pass"], "move": "9C", "ask": "playable"},
            ["K♦"],
            "recipe 1",
        ),
        (
            "daifugo",
            {"position": {"hands": ["5H 3C", "9S 4C", "7D KD"], "rules": ["five_skip"]}, "you": 2}
            | {"move": "5H", "ask": "next"},
            ["Ben"],
            "daifugo.five_skip",
        ),
        (
            "daifugo",
            {
                "position": {
                    "hands": ["5H 3C 4D", "9S 4C", "7D KD AS"],
                    "previous": [0, 1, 2],
                    "exchange": [2, 2],
                }
            }
            | {"you": 2, "ask": "gives"},
            ["A♠"],
            "daifugo.exchange",
        ),
        (
            "fuji",
            {"position": MEADOW | {"rules": ["ties_succeed"]}, "move": "ready", "ask": "stoppers"},
            ["Ben"],
            "ties_succeed",
        ),
        ("fuji", {"position": MEADOW | {"level": 3}, "move": "ready", "ask": "loss"}, 3, "fuji.stamina"),
    ],
)
def test_a_prediction_that_fits_the_usual_rules_names_what_was_overlooked(game, table, answer, rule):
    said = predicted(game, answer, **table).feedback
    assert (said.right, said.diagnosis, said.rule) == (False, None, rule)
    assert said.headline.startswith(("You missed the house rule", "You used the"))


def test_of_several_house_rules_it_names_the_one_that_matters():
    position = TIES | {"rules": ["ties_flush", {"when": "push", "then": "skip"}]}
    step = predicted("flush", [], position=position, you=3, script=[7, 3, 3], move=6, ask="flushed")
    assert step.feedback.rule == "ties_flush"


def test_the_first_hint_is_the_house_rule_that_decides_the_answer():
    step = run("flush", kind="predict", position=TIES, you=3, script=[7, 3, 3], move=6, ask="flushed")
    step.take_hint()
    assert step.hints()[0].text == "A tie between different numbers flushes too. So an 8 flushes two 4s."


def test_a_move_that_would_work_without_the_house_rule_is_no_misconception():
    position = TIES
    table = {"position": position, "you": 3, "script": [7, 3, 3], "goal": {"spare": 1}}
    step = run("flush", ("only-top-card-flushes",), kind="do", **table)
    step.play("6")
    assert (step.feedback.rule, step.attempts[0].right, step.attempts[0].diagnosis) == (
        "ties_flush",
        False,
        None,
    )


def test_a_dead_end_that_only_the_house_rule_makes_says_so():
    position = {"hands": [[7, 2, 2], [3, 9, 2], [3, 4, 2], [6, 5, 2]], "rules": ["ties_flush"]}
    table = {"position": position, "you": 3, "script": [7, 3, 3], "turns": 2, "replies": [2, 2, 2]}
    step = run("flush", kind="do", goal={"spare": 1}, **table)
    step.play("6")
    assert (step.finished, step.feedback.rule) == (False, "ties_flush")


def test_a_move_that_only_the_house_rule_forbids_is_no_misconception():
    position = {"hands": ["JH 3C", "4C KD 2S", "7D"], "rules": ["jack_back"]}
    step = run("daifugo", kind="do", position=position, you=1, script=["JH"], goal={"follow": 1})
    step.play("2S")  # A learner who ranked the 2 lowest would try it too.
    assert (step.feedback.rule, step.feedback.diagnosis, step.attempts) == ("daifugo.jack_back", None, [])
