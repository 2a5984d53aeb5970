"""A lesson given as a dictionary."""

import itertools
import tomllib
from fractions import Fraction

import numpy as np
import pytest

import fujiwidgets as fw
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.learner.learner import Learner
from fujiwidgets.lessons.files.library import Library, find_lesson, open_library
from fujiwidgets.screens.learning.lesson import LessonScreen

PREDICT = {
    "kind": "predict",
    "say": "Which cards go?",
    "position": {"hands": [[5, 9], [5, 2], [8, 7]]},
    "you": 2,
    "script": [5, 5],
    "move": 8,
    "ask": "flushed",
}
NUMBER = {"kind": "number", "say": "What is the chance of a 6?", "answer": "1/6"}


def lesson(*steps, **head):
    return find_lesson({"title": "Two fives", "game": "flush", "step": steps or [PREDICT]} | head)


def ids(found):
    return [step.id for step in found.steps]


@pytest.mark.parametrize(
    "address", ["flush/winning", *(it for it in open_library().lessons if "first" in it)]
)
def test_a_shipped_file_has_the_same_steps_as_a_dictionary(address):
    shipped = find_lesson(address)
    assert ids(find_lesson(tomllib.loads(shipped.path.read_text("utf-8")))) == ids(shipped)


def test_pythons_values_mean_what_a_files_do():
    natural = PREDICT | {
        "position": {"hands": np.array([[5, 9], [5, 2], [8, 7]]), "rules": None},
        "you": np.int64(2),
        "script": (card for card in (5, 5)),
        "hints": None,
    }
    chance = NUMBER | {"answer": Fraction(1, 6), "feedback": {6: "That is the face."}}
    assert ids(lesson(natural, chance, game=fw.Flush)) == ids(lesson(PREDICT, NUMBER))


def test_moves_bots_and_a_maps_path_are_taken_as_they_are(tmp_path):
    hands = ["4C 2S", "KD", "5S 9H"]
    move = fw.Daifugo(hands=hands).legal_moves()[0]
    watch = {"kind": "watch", "say": "Look.", "position": {"hands": hands}, "script": [move]}
    assert lesson(watch, game="daifugo").steps[0].stage.game.moves == (move,)
    (path := tmp_path / "row.txt").write_text("V R S L L H")
    play = {"kind": "play", "say": "Run.", "position": {"map": path}, "bot": fw.bots.random}
    typed = play | {"position": {"map": "V R S L L H"}, "bot": "random"}
    assert ids(lesson(play, game="fuji")) == ids(lesson(typed, game="fuji"))


def test_the_game_is_worked_out_where_it_can_be():
    assert lesson(game=None).address == "flush/two-fives"
    assert lesson(NUMBER, game=None).address == "mechanics/two-fives"
    with pytest.raises(InputError, match="The key 'game' is missing"):
        lesson({"kind": "play", "say": "Play.", "position": {"players": 3}}, game=None)


def test_titles_in_any_script_have_addresses_of_their_own():
    titles = ["大富豪", "कि", "का", "🎲", "🌋"]
    addresses = [lesson(title=title).address for title in titles]
    assert addresses[0] == "flush/大富豪"
    assert len({*addresses}) == len(titles)


def looped():
    step = {**PREDICT}
    step["position"] = {"hands": [step]}
    return step


def doubling():
    hands = [1]
    for _ in range(12):
        hands = [hands] * 10
    return PREDICT | {"position": {"hands": hands}}


@pytest.mark.parametrize(
    ("step", "message"),
    [
        (PREDICT | {"move": 3}, "step 2: move '3'"),
        (PREDICT | {"say": print}, "step 2: 'say': .* cannot be part of a lesson"),
        (PREDICT | {"position": fw.Flush()}, "step 2: 'position': .* cannot be part of a lesson"),
        (PREDICT | {5: 1}, "step 2: Unknown key '5'"),
        (PREDICT | {(1, 2): 1}, "step 2: A key must be text or a number"),
        (PREDICT | {"you": 10**5000}, "step 2: 'you': It holds a huge number"),
        (PREDICT | {"script": itertools.count()}, "step 2: 'script': The lesson is too large"),
        (PREDICT | {"say": "a" * 2_000_000}, "step 2: 'say': The lesson is too large"),
        (looped(), "step 2: 'position': 'hands': It contains itself"),
        (doubling(), "step 2: 'position': 'hands': The lesson is too large"),
        ("predict", "step 2: A step must be a dictionary"),
    ],
    ids=itertools.count(),
)
def test_a_fault_is_named_with_its_step(step, message):
    with pytest.raises(InputError, match=message):
        lesson(NUMBER, step)


def test_a_later_change_to_the_dictionary_does_nothing():
    setup = {"card": 20}
    settings = [{"label": "Three", "players": 3}, {"label": "Four", "players": 4}]
    step = {
        "kind": "experiment",
        "say": "Which?",
        "measure": "survival",
        "setup": setup,
        "settings": settings,
    }
    trial = lesson(step).steps[0].trials[0]
    setup["card"] = "nonsense"
    assert trial.make().label == "Three"


@pytest.mark.parametrize("answered", [0, 1])
def test_a_copy_of_a_shipped_lesson_keeps_its_answers_apart(answered):
    shipped = find_lesson("flush/winning")
    copy = find_lesson(tomllib.loads(shipped.path.read_text("utf-8")) | {"title": "Winning"})
    assert copy.address == "flush/winning-own"
    learner, pair = Learner(), (shipped, copy)
    alone = [Library({it.address: it}, ()) for it in pair]
    LessonScreen(pair[answered], alone[answered], learner)._turn_to(2)
    reached = [learner.coursework(library).progress(it).at for it, library in zip(pair, alone, strict=True)]
    assert reached == [2 * (answered == 0), 2 * (answered == 1)]
    assert learner.coursework(open_library()).progress(shipped).at == reached[0]
