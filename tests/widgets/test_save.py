"""`save=`: a learner's answers outlive the kernel."""

import csv
import errno
import json
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import fujiwidgets as fw
from fujiwidgets.cli import main
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.learner.facts import Answered
from fujiwidgets.learner.progress_file import ProgressFile
from tests.learners import act, miss, play_on
from tests.paths import ROOT, SAMPLES
from tests.widgets.page import Page

LESSON = "flush/joining-forces"
FILE = Path("answers.json")


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def tutorial(lesson=LESSON, save=FILE, storage=None):
    return Page(fw.Tutorial(lesson, save=save), storage)


def answers_in(path=FILE):
    return ProgressFile.read(Path(path).read_text("utf-8")).answers


def go_on(page, steps=1, answer=act):
    for _ in range(steps):
        answer(page)
        page.send("next")
    return page


def test_a_tutorial_resumes_and_a_grader_sees_the_answers_with_no_page():
    page = tutorial()
    page.send("hint")
    miss(page)
    page.send("retry")
    go_on(page, 3)
    graded = fw.Tutorial(LESSON, save=FILE)
    assert graded.answers == page.widget.answers
    assert [(it["right"], it["hints"]) for it in graded.answers[:3:2]] == [(False, 1), (True, 0)]
    again = Page(graded)
    assert again.step.runner.step == page.step.runner.step
    while again.step:
        go_on(again)
    assert fw.Tutorial(LESSON, save=FILE).done


@pytest.mark.parametrize(
    "make", [lambda: fw.Tutorial(LESSON, save=FILE), lambda: fw.Practice("flush", 1, save=FILE)]
)
@pytest.mark.parametrize(
    ("before", "after", "point"),
    [([], ["hint"] * 3, 1), (["hint"] * 2, [], 1), (["hint"] * 3, [], 0), (["explore", "leave"], [], 0)],
)
def test_a_point_is_for_a_right_answer_that_was_not_given_away(make, before, after, point):
    page = Page(make())
    for action in before:
        page.send(action)
        assert not page.notice
    # Running the cell again must not wipe the help that was taken.
    act(page := Page(make()))
    for action in after:
        page.send(action)
    assert (make().answers[0]["right"], make().points[0], page.widget.points[0]) == (True, point, point)


def test_running_the_cell_again_gives_no_second_first_try():
    miss(tutorial())
    page = tutorial()
    page.send("retry")
    act(page)
    assert fw.Tutorial(LESSON, save=FILE).answers[0]["right"] is False


@pytest.mark.parametrize("seed", [3, None])
def test_practice_resumes_after_its_answers(seed):
    page = go_on(Page(fw.Practice("flush", seed, save=FILE)), 2)
    miss(page)
    again = Page(fw.Practice("flush", seed, save=FILE))
    assert again.widget.answers == page.widget.answers
    assert [it["right"] for it in again.widget.answers] == [True, True, False]
    assert again.view["number"] == 4
    assert fw.Practice("fuji", seed, save=FILE).answers == []


def test_a_second_practice_widget_gives_no_second_first_try():
    first, second = (Page(fw.Practice("flush", 3, save=FILE)) for _ in range(2))
    miss(first)
    act(second)
    assert first.widget.points == second.widget.points == [0]


def test_a_course_and_a_tutorial_are_one_record():
    course = Page(fw.Course("flush", save=FILE))
    course.send("go", address=LESSON)
    go_on(course, 3)
    assert [it["attempts"] for it in fw.Tutorial(LESSON, save=FILE).answers[:4]] == [1, 0, 1, 0]


def test_widgets_that_share_a_file_lose_nothing_of_each_others():
    pages = [tutorial(), tutorial("flush/flushing"), Page(fw.Practice("daifugo", 1, save=FILE))]
    for page in pages * 2:
        go_on(page)
    again = [tutorial(), tutorial("flush/flushing"), Page(fw.Practice("daifugo", 1, save=FILE))]
    assert [page.widget.answers for page in again] == [page.widget.answers for page in pages]
    assert all(any(it["right"] for it in page.widget.answers) for page in again)


def test_kernels_that_write_at_once_lose_nothing():
    code = (
        f"import sys; sys.path.insert(0, {str(ROOT)!r}); import fujiwidgets as fw;"
        "from tests.widgets.page import Page; from tests.learners import act;"
        "page = Page(fw.Practice('flush', int(sys.argv[1]), save='answers.json'));"
        "print(flush=True); input();"
        "[(act(page), page.send('next')) for _ in range(15)]"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    kernels = [subprocess.Popen([sys.executable, "-c", code, seed], **pipes) for seed in "12"]
    for kernel in kernels:
        kernel.stdout.readline()
    for kernel in kernels:
        kernel.stdin.write(b"\n")
        kernel.stdin.flush()
    assert [(kernel.communicate(), kernel.returncode)[1] for kernel in kernels] == [0, 0]
    assert answers_in() == 30


def test_looking_writes_nothing():
    for widget in (fw.Tutorial(LESSON, save=FILE), fw.Course(save=FILE), fw.Practice("fuji", save=FILE)):
        Page(widget).send("refresh")
    assert not FILE.exists()
    act(tutorial())
    before = FILE.stat()
    tutorial("flush/flushing")
    assert FILE.stat().st_ino == before.st_ino


def test_the_file_and_the_browser_keep_their_own_answers():
    browser = {}
    course = Page(fw.Course(), browser)
    course.send("go", address=LESSON)
    miss(course)
    before = {**browser}
    go_on(tutorial(storage=browser))
    assert (browser, answers_in()) == (before, 1)
    assert fw.Tutorial(LESSON, save=FILE).answers[0]["right"]


@pytest.mark.usefixtures("hasty")
def test_a_lessons_game_goes_on_after_a_restart():
    page = tutorial("flush/first-game", storage=(browser := {}))
    play_on(page, moves=2)
    again = tutorial("flush/first-game", storage=browser)
    assert again.step.table.game.moves == page.step.table.game.moves != ()


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[: len(data) // 2],
        lambda data: b"[1, 2]",
        lambda data: b"\0" * 100,
        lambda data: json.dumps(json.loads(data) | {"version": 99}).encode(),
        lambda data: fw.Flush().to_json().encode(),
    ],
)
def test_a_damaged_file_is_never_overwritten(damage):
    page = go_on(tutorial(), 2)
    whole = FILE.read_bytes()
    FILE.write_bytes(damaged := damage(whole))
    with pytest.raises(InputError, match=r"answers\.json"):
        fw.Tutorial(LESSON, save=FILE)
    page.send("answer", answer=page.step.runner.truth)
    assert "Your answers are not being saved to answers.json" in page.notice
    assert FILE.read_bytes() == damaged

    FILE.rename("damaged.json")
    page.send("next")
    assert (page.notice, answers_in()) == (None, 2)


@pytest.mark.parametrize("replacement", [None, "other.json"])
def test_a_file_that_is_deleted_or_replaced_does_not_get_the_old_answers_back(replacement):
    page = go_on(tutorial(), 2)
    FILE.unlink()
    if replacement:
        miss(tutorial(save=replacement))
        shutil.copy(replacement, FILE)
    page.send("answer", answer=page.step.runner.truth)
    assert "deleted or replaced" in page.notice
    assert [it["right"] for it in fw.Tutorial(LESSON, save=FILE).answers[:3]] == [
        False if replacement else None,
        None,
        None,
    ]


def test_what_one_widget_takes_out_of_the_file_another_does_not_put_back():
    page = go_on(tutorial(), 2)
    file = ProgressFile.read(FILE.read_text("utf-8"))
    FILE.write_text(replace(file, facts=[it for it in file.facts if not isinstance(it, Answered)]).to_json())
    page.send("hint")
    assert answers_in() == 0


def test_a_widgets_answers_include_those_given_in_another():
    lesson = fw.Tutorial(LESSON, save=FILE)
    miss(tutorial())
    assert lesson.answers[0]["right"] is False


@pytest.mark.parametrize("questions", [1, 2, 5])
def test_a_lesson_that_repeats_anothers_questions_is_not_done_in_advance(questions):
    def lesson(title, count):
        steps = [{"kind": "number", "say": f"What is {it} + 1?", "answer": it + 1} for it in range(count)]
        return {"title": title, "step": steps}

    page = tutorial(lesson("Warm-up", 2))
    for answer in "12":
        page.send("answer", answer=answer)
        page.send("next")
    assert fw.Tutorial(lesson("Warm-up", 2), save=FILE).done
    exam = fw.Tutorial(lesson("Exam", questions), save=FILE)
    assert (exam.done, exam.points) == (False, [0] * questions)


def test_a_lesson_file_that_is_renamed_keeps_its_answers():
    shutil.copy(SAMPLES / "lesson-v1.toml", "one.toml")
    page = tutorial("one.toml")
    while page.step:
        go_on(page)
    Path("one.toml").rename("two.toml")
    assert fw.Tutorial("two.toml", save=FILE).done


def test_a_full_disk_leaves_the_last_whole_file(monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    page = go_on(tutorial(), 2)
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        page.send("answer", answer=page.step.runner.truth)
    assert "No space left on device" in page.notice
    assert ([*Path().iterdir()], answers_in()) == ([FILE], 1)
    page.send("next")
    assert answers_in() == 2


def test_the_file_stays_where_it_was_named_and_its_folder_is_made(tmp_path, monkeypatch):
    page = tutorial(save="week 1/answers.json")
    monkeypatch.chdir(tmp_path.parent)
    act(page)
    assert answers_in(tmp_path / "week 1" / FILE) == 1


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("progress-v*.json")), ids=lambda path: path.name)
def test_a_progress_file_of_any_version_is_added_to(sample):
    shutil.copy(sample, FILE)
    before = ProgressFile.read(FILE.read_text("utf-8"))
    act(Page(fw.Practice("flush", 77, save=FILE)))
    after = ProgressFile.read(FILE.read_text("utf-8"))
    assert (after.name, after.id, after.answers) == (before.name, before.id, before.answers + 1)
    assert {fact.id for fact in before.facts} < {fact.id for fact in after.facts}


def reported(*arguments):
    assert main(["report", *arguments]) == 0
    with next(Path().glob("*-answers.csv")).open(encoding="utf-8-sig") as table:
        return sorted(row[0] for row in [*csv.reader(table)][1:] if any(row))


@pytest.mark.parametrize(
    ("files", "names"),
    [
        (["a/answers.json", "b/answers.json"], ["a", "b"]),
        (["a/homework/answers.json", "b/homework/answers.json"], ["a", "b"]),
        (["a.json", "b.json"], ["a", "b"]),
        (["a/answers.json", "b/answers.json", "c.json"], ["a", "b", "c"]),
        (["a/answers.json"], ["a"]),
        (["a/hw.json", "b/hw (1).json", "c/HW.json"], ["a", "b", "c"]),
        (["7A/a.json", "7B/b.json"], ["a", "b"]),
        (["1/a.json", "1/b.json", "2/a.json", "2/b.json"], ["1 a", "1 b", "2 a", "2 b"]),
        (["a.json", ".ipynb_checkpoints/old.json"], ["a"]),
    ],
)
def test_a_report_tells_students_by_their_files_and_folders(files, names):
    for name in files:
        act(tutorial(save=f"in/{name}"))
    assert sorted({*reported("in")}) == names


def test_a_report_says_when_two_students_hand_in_one_record(capsys):
    act(tutorial(save="in/a/answers.json"))
    shutil.copytree("in/a", "in/b")
    assert {*reported("in")} == {"a"}
    assert "began as one file" in capsys.readouterr().out


def test_an_answer_that_a_corrected_rule_makes_right_earns_its_point(tmp_path):
    def homework(bonus, name):
        class Bonus(fw.Rule):
            def worth(self, usual, table, seat):
                return usual + bonus

        position = {"hands": [[5, 2], [3, 2], [4, 3]], "rules": [Bonus]}
        step = {
            "id": "a",
            "kind": "predict",
            "say": "Worth?",
            "position": position,
            "move": 5,
            "ask": "worth",
        }
        return fw.Tutorial({"title": "Mine", "game": "flush", "step": [step]}, save=tmp_path / name)

    for given in (6, 7, 8):
        Page(homework(2, f"{given}.json")).send("answer", answer=given)
    assert [homework(2, f"{given}.json").points for given in (6, 7, 8)] == [[0], [1], [0]]
    assert [homework(1, f"{given}.json").points for given in (6, 7, 8)] == [[1], [1], [0]]
