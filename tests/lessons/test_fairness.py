"""Every step and puzzle shows all that its answer depends on, and what it says is true."""

import re
from dataclasses import replace

import pytest

from fujiwidgets.engine.chance import Chance
from fujiwidgets.engine.game import history_of
from fujiwidgets.engine.speech import COUNTS
from fujiwidgets.games import find_spec, specs
from fujiwidgets.lessons import outcomes
from fujiwidgets.lessons.files.library import find_lesson, open_library
from fujiwidgets.lessons.files.puzzles import Puzzle, shipped_puzzles
from fujiwidgets.lessons.lesson import Predict, Task
from fujiwidgets.lessons.lines import solutions
from fujiwidgets.lessons.practice import practice_step
from fujiwidgets.lessons.runners import runner_for
from fujiwidgets.screens.learning.step_view import step_view
from tests.lessons.worlds import ALL_TWOS, worlds

LESSONS = open_library().lessons
FUJI = find_spec("fuji")
HABIT = "Aki leads the lowest cards first, and never splits a pair"


def is_fair(step, count=5):
    if isinstance(step, Predict):
        # With no move, the question is about the learner's own hand as it was dealt.
        return step.move is None or {*map(outcomes.answer, worlds(step, count))} == {outcomes.answer(step)}
    # How a bot chooses is hidden too, unless the step says.
    hardest = replace(step, defends=True) if step.bot and not step.defends and HABIT not in step.say else step
    return all({*solutions(step)} <= {*solutions(world)} for world in worlds(hardest, count))


def cards_used(step):
    return {sum(move.startswith("use ") for move in line) for line in solutions(step)}


def check_claims(step):
    game, you, say = step.stage.game, step.stage.you, step.say
    board = step_view(runner_for(step), "")["board"]
    scene, others = board["frames"][-1]["scene"], [seat for seat in range(game.players) if seat != you]
    if re.search("hands are open|hand is open|labels show (the other hands|what the others hold)", say):
        for seat in others:
            hand = game.view(seat).hand
            assert len(re.findall(r"JK|\d+|[JQKA]", board["notes"].get(str(seat), ""))) == len(hand)
    if "labels show" in say:
        assert board["notes"]
    if ALL_TWOS in say:
        assert {*history_of(game).state.draw} == {2}
    if "whatever the others do" in say:
        assert step.defends
    if turns := re.search(r" in (\w+) turns", say):
        assert {*map(len, solutions(step))} == {COUNTS.index(turns[1])}
    if re.search("dice are (shown|revealed)|dice on show", say):
        assert all(member["dice"] for member in scene["team"])
    if re.search("no rerolls|nobody will reroll", say):
        assert not any(option.rerolls for option in game.view(you).options)
    if re.search("he signals|have signalled", say):
        assert game.view(you).signals
    for words, counts in {
        "Use one card to": {1},
        "Use both cards": {2},
        "Use one card or two": {1, 2},
    }.items():
        assert words not in say or cards_used(step) == counts


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_a_lesson_shows_all_that_its_answers_depend_on(lesson):
    for step in lesson.steps:
        if isinstance(step, Task):
            assert is_fair(step), step.say
            check_claims(step)


@pytest.mark.parametrize("spec", specs().values(), ids=specs())
def test_so_do_puzzles_and_practice(spec):
    practice = (practice_step(spec, 4, 0, {name: 10_000}) for name in spec.teaching.misconceptions)
    for step in (*(puzzle.step for puzzle in shipped_puzzles(spec)), *practice):
        assert is_fair(step, 3 if isinstance(step, Predict) else 1), step.say
        check_claims(step)


def test_a_step_that_hides_its_draw_pile_is_found_out():
    step = find_lesson("mechanics/tension").steps[-1]
    assert not is_fair(replace(step, say="Win."), 20)


def test_the_miner_does_not_ask_for_both_cards_where_one_wins():
    table = FUJI.teaching.puzzles["escape"](Chance(168))
    assert (table["turns"], cards_used(Puzzle(FUJI, {"kind": "do", **table}).step)) == (2, {1, 2})
    assert "Use one card or two" in table["say"]


@pytest.mark.parametrize(
    ("number", "line", "body"),
    [
        (4, ["stay"], ""),
        (4, ["ready"], ""),
        (20, ["use flare-gun", "use map 3 to Ben"], "You found one of 2 ways."),
        (24, ["use tape 1", "use map 6 to Chie"], ""),
    ],
)
def test_moves_that_come_to_the_same_thing_are_one_way(number, line, body):
    run = runner_for(shipped_puzzles(FUJI)[number - 1].step)
    for move in line:
        run.play(move)
    assert (run.feedback.right, run.feedback.body) == (True, body)


def test_the_hint_for_staying_says_to_stay():
    run = runner_for(shipped_puzzles(FUJI)[3].step)
    for _ in range(3):
        run.take_hint()
    assert run.hints()[-1].text == "Stay where you are."
