"""The marking script's choice of files and its comparison of answers, with no kernel."""

import runpy
import shutil
from fractions import Fraction

import nbformat
import numpy as np
import pytest

import fujiwidgets as fw
from tests.learners import act
from tests.notebooks.test_homework import HOMEWORK, RIGHT, SCRIPT, hand_in
from tests.servers import write_notebook
from tests.widgets.page import Page

MOVES = fw.Daifugo(hands=[["9H", "9D", "4S"], ["5C"], ["6C"]]).legal_moves()
FUJI_MOVES = fw.Fuji(seed=1).legal_moves()


@pytest.fixture
def script():
    """The script's live globals, which `run_path` only copies."""
    return runpy.run_path(str(SCRIPT))["main"].__globals__


def marked(script, given, right):
    script["cases"] = lambda: [("all", [[4, 3], 6], right)]
    tests, notes = script["own_cases"](), []
    results = [script["try_one"](lambda *_: given, test.pickled_arguments) for test in tests]
    return script["score"](tests, results, notes), notes


@pytest.mark.parametrize(
    ("right", "same", "different"),
    [
        ([("9D", "9H"), ("4S",)], [["4S"], ["9D", "9H"]], [("9D",), ("4S",)]),
        ((1, 2), [1, 2], (2, 1)),
        ([5, 5, None], (None, 5, 5), [5, None, None]),
        ({frozenset({1, 2})}, [(2, 1)], [1, 2]),
        (
            {1: [2, 3], (4, 5): "error"},
            {(4, 5): "error", np.int64(1): {3, 2}},
            {"1": [2, 3], (4, 5): "error"},
        ),
        (np.array([1, 2]), range(1, 3), [1]),
        (np.True_, True, None),
        (Fraction(3, 10), 0.1 + 0.2, 0.3001),
        (10**20, 10**20, 10**20 + 1),
        (MOVES, [str(move) for move in MOVES][::-1], MOVES[1:]),
        (FUJI_MOVES, [str(move) for move in FUJI_MOVES][::-1], FUJI_MOVES[1:]),
    ],
)
def test_an_answer_is_compared_by_what_it_means(script, right, same, different):
    assert marked(script, right, right) == marked(script, same, right) == (2, [])
    assert marked(script, different, right)[0] == 0


def test_wrong_code_is_shown_a_failing_case(script):
    assert marked(script, [4], [4, 3]) == (0, ["flushed([4, 3], 6) gave [4], not [4, 3]."])


@pytest.mark.parametrize("right", [[object()], float("nan")])
def test_an_answer_that_cannot_be_compared_is_the_lecturers_error(script, right):
    with pytest.raises(SystemExit, match=r"Case 1 of your cases.* cannot be compared"):
        marked(script, 1, right)


@pytest.mark.parametrize("is_zipped", [False, True])
def test_the_notebook_with_the_work_is_marked_whatever_its_name(script, tmp_path, is_zipped):
    def pick(notes):
        handed_in = tmp_path / shutil.make_archive(folder, "zip", folder) if is_zipped else folder
        return script["pick"]([handed_in], HOMEWORK.name, notes).name

    hand_in(folder := tmp_path / "student-1", RIGHT)
    (folder / HOMEWORK.name).rename(folder / "final.ipynb")
    hand_in(folder)
    write_notebook(folder / "notes.ipynb", "1 + 1")
    assert pick(notes := []) == "final.ipynb"
    assert notes == ["Marked final.ipynb, and not homework.ipynb or notes.ipynb."]
    hand_in(folder, "return []")
    with pytest.raises(script["CannotMark"], match=r"final.ipynb or homework.ipynb"):
        pick([])


def test_two_different_progress_files_are_not_guessed_between(script, tmp_path):
    act(page := Page(fw.Practice("flush", seed=1, save=tmp_path / "final.json")))
    (tmp_path / "game.json").write_text(fw.Flush(seed=1).to_json())
    (tmp_path / "answers.json").touch()
    assert script["pick"]([tmp_path], "answers.json", []).name == "final.json"
    shutil.copy(tmp_path / "final.json", tmp_path / "answers.json")
    assert script["pick"]([tmp_path], "answers.json", []).name != "game.json"
    page.send("next")
    act(page)
    with pytest.raises(script["CannotMark"], match=r"answers.json or final.json"):
        script["pick"]([tmp_path], "answers.json", [])


def test_the_lecturers_notebook_gets_the_time_asked_for_and_loses_its_tagged_cells(script, tmp_path):
    slow = nbformat.v4.new_code_cell("slow()", metadata={"tags": ["skip-execution"]})
    script["HOMEWORK"] = tmp_path / HOMEWORK.name
    nbformat.write(nbformat.v4.new_notebook(cells=[slow]), script["HOMEWORK"])
    script["run"] = lambda notebook, result, files, seconds: ({"cells": len(notebook.cells)}, seconds)
    assert [script["open_answers"](b"", it) for it in (1, 600)] == [({"cells": 1}, 60), ({"cells": 1}, 600)]
