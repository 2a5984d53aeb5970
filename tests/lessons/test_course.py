"""The lessons that ship."""

import re

import pytest

from fujiwidgets.engine.game import history_of
from fujiwidgets.lessons.files import checker
from fujiwidgets.lessons.files.library import open_library
from fujiwidgets.lessons.lesson import Do, Experiment, Play, Predict
from fujiwidgets.lessons.lines import lines
from fujiwidgets.lessons.runners import runner_for

LIBRARY = open_library()

# Model-labelled against the rules. The lessons' words rely on these answers.
ANSWERS = {
    "flush/flushing": ["Aki's 4 and Ben's 3", "No card", "5", "Ben's 6 and Chie's 4", "Your 7 and Dan's 5"],
    "flush/first-game": [],
    "flush/pushing-through": ["4 cards", "You", "9", "3 cards", "Aki"],
    "flush/joining-forces": ["Chie's 3", "12", "6", "8", "Your 9 and Dan's 4"],
    "flush/value-and-total": ["8", "Chie's 2", "7", "Dan's 11"],
    "flush/pushing-together": ["Aki's 6 and your 6", "Chie", "8", "7", "You, Aki and Emi"],
    "flush/winning": ["Nobody", "You", "7", "5, 8, 3 or 8, 5, 3", "Ben and Emi"],
    "flush/choosing-allies": ["6", "Aki", "8", "9", "5"],
    "flush/table-size": ["7"],
    "daifugo/ranks": ["10♥ and Q♥", "2♦", "JK", "No card", "A♦, 2♠ and the joker"],
    "daifugo/first-game": [],
    "daifugo/following": ["9♥ and 9♠", "J♣, J♠ and A♥", "8D 8H 8S", "5C 5D", "Q♣ and Q♦"],
    "daifugo/runs-and-joker": [
        "JS QS KS",
        "9♦, 10♦ and J♦",
        "9H 10H JK=JH",
        "A♥ and the joker",
        "10♣ and 10♥",
    ],
    "daifugo/passing": ["Chie", "You", "2", "pass, KD KS", "You"],
    "daifugo/going-out": ["A♠ and 2♥", "3", "Ben", "AD, 4C", "Chie"],
    "daifugo/planning-an-exit": [
        "2S, 4C",
        "5C 5D, 2S, 9H or 2S, 5C 5D, 9H",
        "JK, 6D 6S, 10S",
        "AS, 3C 4C 5C, 7D or 3C 4C 5C, AS, 7D",
    ],
    "daifugo/rich-and-poor": ["2♦", "give 9H, 2S, 5C 5D", "Dan", "1", "2♥ and the joker"],
    "daifugo/house-rules": ["Ben", "8D, 4C 4D, KH", "5♣, 5♦, 5♥ and 5♠", "4♣ and 7♦", "3♣ and 6♦"],
    "fuji/symbols": ["Yellow 5, yellow 6 and yellow 3", "12", "13", "6", "7"],
    "fuji/first-game": [],
    "fuji/either-or": [
        "Yellow 2, blue 6 and yellow 4",
        "17",
        "Pink 3 and pink 5",
        "10",
        "3.0 / 13.0",
        "11",
        "14",
    ],
    "fuji/neighbours": ["4", "Nobody", "Ben", "Dan", "Chie"],
    "fuji/distributions": [
        "2.8% / 16.7% / 5.6%",
        "9.3% / 6.1%",
        "0",
        "33.5% / 13.9% / 2.1%",
        "7.0 / 7.0 / 7.0",
        "go d2",
    ],
    "fuji/choosing-a-tile": ["go b2", "29.9% / 88.5% / 4.0%", "go c1", "go d2", "go b2"],
    "fuji/rerolls": ["No rerolls", "2 rerolls", "reroll 2 4 6", "42.6% / 73.9%", "go e1", "1 reroll"],
    "fuji/stamina": ["2 stamina", "0 stamina", "3 stamina", "1", "2 stamina"],
    "fuji/lava": ["b1 and a2", "c1 and b2", "b1, c1, a2 and b2", "go d1", "b1, c1 and b2"],
    "fuji/teamwork": [
        "3 stamina",
        "use machete 1, and 10 more",
        "use shovel 2 to 5 or use shovel 3 to 6",
        "Nobody",
        "bar to Chie",
        "use map 3 to Ben or use map 5 to Ben",
    ],
    "fuji/the-escape": [
        "signal d2 good",
        "go f2",
        "3 stamina",
        "d1 and c2",
        "use compass 1 3, and 3 more",
    ],
    "mechanics/ties": ["Chie's 3", "Q♣", "Ben", "5", "A♣ and A♦"],
    "mechanics/rules-to-feelings": ["Aki's 11", "6"],
    "mechanics/feedback-loops": ["2♣ and the joker", "6", "give JD, 2H, 4C 4H"],
    "mechanics/luck-and-choice": ["go c1", "Ben", "88.4% / 11.0%", "go b2"],
    "mechanics/hidden-information": ["9H 9S, KD, 4C or KD, 9H 9S, 4C", "go b2", "signal d2 poor"],
    "mechanics/testing-a-rule": ["Ben's 3 and Chie's 3"],
    "mechanics/tension": ["Aki", "You, Ben and Chie", "Aki", "6, 12, 9"],
    "mechanics/catching-up": ["4 cards", "You", "3H, 6H, 9C 9D 9S or 6H, 3H, 9C 9D 9S"],
}


def test_the_course_is_whole_and_in_order():
    assert (list(LIBRARY.lessons), LIBRARY.problems) == (list(ANSWERS), ())


@pytest.mark.parametrize("address", ANSWERS)
def test_each_step_has_the_answer_that_its_words_assume(address):
    found = []
    for step in LIBRARY.lessons[address].steps:
        if isinstance(step, Predict):
            run = runner_for(step)
            found.append(run.name(run.truth))
        elif isinstance(step, Experiment) and step.trials[0].exact:
            found.append(" / ".join(trial.format_statistic(trial.exact) for trial in step.trials))
        elif isinstance(step, Do):
            ways = [", ".join(line) for line, solves in lines(step).items() if solves]
            found.append(f"{ways[0]}, and {len(ways) - 1} more" if ways[3:] else " or ".join(ways))
    assert found == ANSWERS[address]


@pytest.mark.parametrize("lesson", LIBRARY.lessons.values(), ids=LIBRARY.lessons)
def test_each_lesson_has_the_shape_of_a_good_one(lesson):
    # A mistake of strategy has no wrong rule, so its lesson is made of puzzles and experiments.
    has_trials = sum(isinstance(step, Do | Experiment) for step in lesson.steps) >= 3
    assert lesson.misconceptions or has_trials or isinstance(lesson.steps[0], Play)
    assert checker.faults(lesson) + checker.advice(lesson) == []
    for step in lesson.steps:
        assert not re.search(r"[\[\]{}_=]|\bseat\b", step.say)


def test_flush_lessons_hold_for_both_decks():
    for lesson in LIBRARY.lessons.values():
        for step in (
            step for step in lesson.steps if step.stage.spec.name == "flush" and step.stage.game.moves
        ):
            boxed = step.stage.spec.start(history_of(step.stage.game).options | {"deck": "boxed"})
            assert (
                boxed.view(0).hand
                == history_of(step.stage.game).engine.view(history_of(step.stage.game).states[0], 0, ()).hand
            )
