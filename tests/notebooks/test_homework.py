"""The example homework and its script, with simulated students."""

import contextlib
import csv
import re
import runpy
import shutil
import signal
import subprocess
import sys
from functools import partial

import nbformat
import pytest

from tests.learners import act, miss
from tests.notebooks.chapters import run_cells
from tests.paths import ROOT
from tests.servers import wait_until, write_notebook
from tests.widgets.page import Page

HOMEWORK, SCRIPT = ROOT / "notebooks" / "homework.ipynb", ROOT / "notebooks" / "grade_homework.py"
RIGHT = "return [it for it in table if it * [*table, card].count(it) < card * [*table, card].count(card)]"
NO_JOINING = "return [it for it in table if it < card]"


class Student(Page):
    def work(self, answer, steps=99):
        while self.step and (steps := steps - 1) >= 0:
            answer(self)
            self.send("next")
            assert not self.notice


def slip_then_correct(page):
    if page.step.runner.step.kind in ("predict", "do"):
        miss(page)
        page.send("retry")
    if page.step.runner.step.kind == "reflect":
        page.send("write", text='=HYPERLINK("x"), 富士')
    else:
        act(page)


def take_every_hint(page):
    if page.step.runner.step.kind == "predict":
        for _ in range(3):
            page.send("hint")
    act(page)


def hand_in(folder, code=None):
    """Save the notebook with this code in its blank, and return it."""
    folder.mkdir(parents=True, exist_ok=True)
    notebook = nbformat.read(HOMEWORK, 4)
    for cell in notebook.cells:
        cell.source = cell.source.replace("raise NotImplementedError", code or "raise NotImplementedError")
    nbformat.write(notebook, folder / HOMEWORK.name)
    return notebook


def run_all(folder, code=None):
    notebook = hand_in(folder, code)
    with contextlib.chdir(folder):
        return run_cells(notebook.cells)


def do_homework(folder, code, answer):
    cells = run_all(folder, code)
    Student(cells["lesson"].shown).work(answer)
    Student(cells["house-rule"].shown).work(answer)
    Student(cells["practice"].shown).work(answer, steps=6)


def grade(folder, *options, script=SCRIPT):
    command = [sys.executable, script, "hand-ins", *options]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    assert "Traceback" not in done.stdout + done.stderr
    return done


def marks_in(folder):
    with (folder / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row.pop("student"): row for row in csv.DictReader(file)}


def points(row):
    return [row[part] for part in ("lesson", "house rule", "practice", "code", "total")]


def test_opening_it_writes_nothing_and_run_all_brings_the_work_back(tmp_path):
    assert "Part 4 is not done yet." in run_all(tmp_path)["check"].printed
    assert [path.name for path in tmp_path.iterdir()] == [HOMEWORK.name]
    do_homework(tmp_path, RIGHT, act)
    said = run_all(tmp_path, RIGHT)["check"].printed
    assert (said.count("is finished"), "5 of 5" in said, said.count("That is right")) == (2, True, 3)
    assert "gives [5, 5]. The engine flushes []." in run_all(tmp_path, NO_JOINING)["check"].printed


def test_the_self_check_says_when_only_the_last_next_is_left(tmp_path):
    student = Student(run_all(tmp_path)["house-rule"].shown)
    student.work(act, steps=3)
    act(student)
    said = run_all(tmp_path)["check"].printed
    assert ("Part 1 is not finished yet." in said, "Part 2 has all its answers." in said) == (True, True)


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    """The marks of a class, and what the script printed."""
    folder = tmp_path_factory.mktemp("class")
    students = folder / "hand-ins"
    do_homework(best := folder / "best" / "my work", RIGHT, act)
    shutil.copytree(best, best / ".ipynb_checkpoints")
    shutil.make_archive(students / "student-1", "zip", best.parent)

    do_homework(
        students / "student-2",
        f"assert len(table) < 4 or len({{*table, card}}) > len(table); {NO_JOINING}",
        slip_then_correct,
    )

    Student(run_all(loose := folder / "loose")["lesson"].shown).work(take_every_hint, steps=4)
    (loose / "answers.json").rename(students / "student-3_7_101_answers.json")
    (loose / HOMEWORK.name).rename(students / "student-3_7_102_homework-1.ipynb")

    hand_in(students / "student-4", f"{RIGHT}\n1 / 0")
    (students / "student-4" / "answers.json").write_bytes((best / "answers.json").read_bytes()[:200])

    (students / "student-5").mkdir()
    (students / "student-5" / HOMEWORK.name).write_bytes(HOMEWORK.read_bytes()[:200])
    hand_in(students / "student-6", "return [")
    hand_in(students / "student-7", "import os; os._exit(1)")
    (students / "=student-8.zip").write_text("not a zip")
    done = grade(folder)
    assert done.returncode == 0
    return marks_in(folder), done.stdout


def test_right_work_in_a_zip_earns_the_points_that_the_notebook_promises(marked):
    row = marked[0]["student-1"]
    assert (points(row), row["written answer"], row["notes"]) == (["5", "3", "5", "4", "17"], "Because.", "")
    prose = HOMEWORK.read_text(encoding="utf-8")
    assert f"worth {row['total']} points" in prose
    assert [line.split("(")[1][0] for line in prose.splitlines() if "## " in line and "(" in line] == points(
        row
    )[:4]


def test_only_first_answers_count_and_half_a_rule_earns_half(marked):
    assert points(marked[0]["student-2"]) == ["0", "0", "0", "2", "2"]


def test_unfinished_work_in_loose_files_earns_what_was_done_without_the_third_hint(marked):
    row = marked[0]["student-3_7"]
    assert points(row) == ["1", "0", "0", "0", "1"]
    assert row["notes"] == "No answer to 11 of the questions. The code is not done."


@pytest.mark.parametrize(
    ("student", "earned", "note"),
    [
        ("student-4", ["", "", "", "4", "4"], "answers.json was not marked. InputError: answers.json"),
        ("student-4", ["", "", "", "4", "4"], "A cell failed, at no cost: ZeroDivisionError"),
        ("student-5", ["", "", "", "", "0"], "answers.json was not marked. It is missing."),
        ("student-5", ["", "", "", "", "0"], "homework.ipynb is damaged"),
        ("student-6", ["", "", "", "0", "0"], "The code did not run: SyntaxError"),
        ("student-7", ["", "", "", "", "0"], "Python stopped"),
        ("'=student-8", ["", "", "", "", "0"], "student-8.zip is damaged"),
    ],
)
def test_a_faulty_hand_in_is_named_and_the_rest_of_it_is_marked(marked, student, earned, note):
    marks, said = marked
    assert points(marks[student]) == earned
    assert (note in marks[student]["notes"], note in said) == (True, True)


def test_a_students_words_are_no_formula(marked):
    assert marked[0]["student-2"]["written answer"] == """'=HYPERLINK("x"), 富士"""


@pytest.fixture
def trace(tmp_path):
    """The file that a hand-in makes, before it loops for ever."""
    trace, student = tmp_path / "it ran", tmp_path / "hand-ins" / "student-1"
    student.mkdir(parents=True)
    write_notebook(student / HOMEWORK.name, f"open({str(trace)!r}, 'w').close()\nwhile True: pass")
    return trace


def test_code_that_never_ends_is_stopped(tmp_path, trace):
    said = grade(tmp_path, "--seconds", "1").stdout
    assert re.search(r'The cell that begins "open\(.* was still running after 1 s', said)


def test_no_code_runs_none(tmp_path, trace):
    grade(tmp_path, "--no-code")
    assert (trace.exists(), marks_in(tmp_path)["student-1"]["code"]) == (False, "")


def test_ctrl_c_stops_the_marking_and_blames_no_student(tmp_path, trace):
    command = [sys.executable, SCRIPT, "hand-ins", "--seconds", "600"]
    # A job in a shell's background would otherwise pass on its deafness to Ctrl-C.
    listen = partial(signal.signal, signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, preexec_fn=listen) as script:
        wait_until(trace.exists, "the student's code runs")
        script.send_signal(signal.SIGINT)
        assert script.communicate()[1].startswith(b"Stopped.")
    assert marks_in(tmp_path) == {}


def test_the_lecturers_own_mistakes_get_a_sentence_and_spare_earlier_marks(tmp_path):
    assert grade(tmp_path).stderr == "hand-ins: No such file or directory.\n"
    (tmp_path / "hand-ins").mkdir()
    assert grade(tmp_path).stderr == "There are no hand-ins in hand-ins.\n"
    (tmp_path / "hand-ins" / "student-1").mkdir()
    (tmp_path / "marks.csv").write_text("edited")
    assert "marks.csv is there already" in grade(tmp_path).stderr
    assert (tmp_path / "marks.csv").read_text() == "edited"
    nbformat.write(nbformat.v4.new_notebook(), tmp_path / HOMEWORK.name)
    assert "keeps no fw.Tutorial" in grade(tmp_path, script=shutil.copy(SCRIPT, tmp_path)).stderr


def test_loose_files_are_paired_however_they_were_renamed(tmp_path):
    pairs = {
        "A": ("A_homework-Copy1.ipynb", "a_answers.json"),
        "b": ("b_homework_final.ipynb", "b answers (1).json"),
        "c_12": ("c_LATE_12_345_homework.ipynb", "c_12_346_answers.json"),
        "d": ("homework_d.ipynb", "answers_d.json"),
        "dee": ("dee_hw1.ipynb", "dee_answers.json"),
        "dee_lee": ("dee_lee week 1.ipynb", "dee_lee_answers.json"),
        "e_12": ("e_LATE_12_345_hw1.ipynb", "e_12_346_answers.json"),
        "f": ("f_homework.ipynb", "f_progress.json"),
        "g": ("g.ipynb", "g.json"),
    }
    for name in (name for pair in pairs.values() for name in pair):
        (tmp_path / name).touch()
    found = runpy.run_path(str(SCRIPT))["hand_ins"](tmp_path)
    assert {name: {path.name for path in paths} for name, paths in found.items()} == {
        name: {*pair} for name, pair in pairs.items()
    }


def test_the_manuals_steps_set_and_mark_homework_on_another_rule(tmp_path):
    page = (ROOT / "docs" / "homework.md").read_text(encoding="utf-8")
    rule, steps, blank, cases = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    write_notebook(tmp_path / HOMEWORK.name, rule, steps, "alias = sevens", blank)
    before, after = SCRIPT.read_text(encoding="utf-8").split("LAST_COLUMNS = ")
    (script := tmp_path / SCRIPT.name).write_text(f"{before}{rule}{cases}LAST_COLUMNS = {after}", "utf-8")

    (student := tmp_path / "hand-ins" / "student-1").mkdir(parents=True)
    forgets_the_rule = RIGHT.replace("return [", "return len([") + ")"
    write_notebook(student / HOMEWORK.name, blank.replace("raise NotImplementedError", forgets_the_rule))
    with contextlib.chdir(student):
        exec(rule + steps, names := {})
    Student(names["sevens"]).work(act)

    assert grade(tmp_path, script=script).stdout.startswith("The parts to mark are: sevens.")
    expected = {"sevens": "1", "code": "2", "total": "3", "written answer": "Because."}
    marks = marks_in(tmp_path)
    assert re.fullmatch(r"count_flushed\(.*7.*\) gave \d, not \d\.", marks["student-1"].pop("notes"))
    assert marks == {"student-1": expected}
