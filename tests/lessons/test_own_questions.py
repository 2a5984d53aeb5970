"""The steps whose answer is the author's own."""

import json
import shutil
from fractions import Fraction

import pytest

from fujiwidgets.inputs.errors import InputError
from fujiwidgets.lessons.files.reader import read_lesson
from fujiwidgets.lessons.own_questions import as_number
from fujiwidgets.lessons.runners import runner_for
from tests.paths import SAMPLES
from tests.screens.visitor import Visitor

SAMPLE = SAMPLES / "lesson-v1-questions.toml"
ADDRESS = "flush/ours"


@pytest.fixture
def folder(tmp_path):
    shutil.copy(SAMPLE, tmp_path / "ours.toml")
    return tmp_path


def step_with(tmp_path, keys):
    head = 'title = "T"\ngame = "flush"\nobjective = "O"\n[[step]]\nsay = "Which?"\n'
    (tmp_path / "one.toml").write_text(head + keys, encoding="utf-8")
    return read_lesson(tmp_path / "one.toml").steps[0]


def feedback_on(step, answer):
    runner = runner_for(step)
    runner.answer(answer)
    return runner.feedback.right, runner.feedback.body


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        *(
            (typed, "1/2")
            for typed in (
                0.5,
                "0.5",
                "0,5",
                ".5",
                " 1/2 ",
                "1 / 2",
                "½",
                "\uff10.\uff15",
                "\u0660\u066b\u0665",
            )
        ),
        *((typed, 1200) for typed in (1200, "1,200", "1 200", "1200.", "+1200")),
        *((typed, -3) for typed in ("-3", "\u22123", "-6/2")),
        ("25 %", 25),
        ("0,125", "1/8"),
    ],
)
def test_a_number_is_read_as_people_write_it(typed, number):
    assert as_number(typed) == Fraction(number)


@pytest.mark.parametrize("typed", ["", "six", "1/0", "1e9", "1.2.3", "1½", "9" * 40, float("nan"), True, [1]])
def test_what_is_not_a_number_is_not_read_as_one(typed):
    assert as_number(typed) is None


def test_each_wrong_answer_gets_its_own_feedback():
    choice, number, _, chance = read_lesson(SAMPLE).steps
    assert [feedback_on(choice, it) for it in choice.choices] == [
        (False, "You took each 5 alone. Add them up."),
        (True, ""),
        (False, "A tie flushes nobody."),
    ]
    assert [feedback_on(number, it) for it in ("11", 6, "7")] == [
        (True, ""),
        (False, "The 5s have joined."),
        (False, ""),
    ]
    assert [feedback_on(chance, it)[0] for it in ("0.17", "2/12", "16.7%", "0.16", "16.7")] == [
        *[True] * 3,
        False,
        False,
    ]
    assert feedback_on(chance, "60%")[1].startswith("There are six faces")


def test_a_learners_comma_may_mark_thousands_or_decimals(tmp_path):
    steps = [step_with(tmp_path, f'kind = "number"\nanswer = {answer}') for answer in (1500, 1.5, 15)]
    assert [feedback_on(step, "1,500")[0] for step in steps] == [True, True, False]


def test_a_percentage_may_be_given_with_or_without_its_sign_or_as_a_share(tmp_path):
    step = step_with(tmp_path, 'kind = "number"\nanswer = "25%"')
    assert [feedback_on(step, it)[0] for it in ("25", "25%", "1/4", "0.25%")] == [True, True, True, False]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ('kind = "choice"\nchoices = ["A"]\nanswer = "A"', "at least 2"),
        ('kind = "choice"\nchoices = "A or B"\nanswer = "A"', "must be a list"),
        ('kind = "choice"\nchoices = ["A", "a"]\nanswer = "A"', "'a' twice"),
        ('kind = "choice"\nchoices = ["Yes", "No"]\nanswer = 1', "one of the choices, written out"),
        ('kind = "choice"\nchoices = ["Yes", "No"]\nanswer = "no"\nfeedback = { No = "x" }', "'No' is right"),
        ('kind = "choice"\nchoices = [1, 2]\nanswer = 2\nfeedback = { 3 = "x" }', "Each key of 'feedback'"),
        ('kind = "number"\nanswer = "twelve"', "'answer' must be a number"),
        ('kind = "number"\nanswer = 3\nwithin = -1', "below 0"),
        ('kind = "number"\nanswer = 0.5\nwithin = "5%"', "percent sign"),
        ('kind = "number"\nanswer = 3\nwithin = 1\nfeedback = { 4 = "x" }', "'4' is right"),
        ('kind = "number"\nanswer = 3\nfeedback = "No."', "must be a table"),
        ('kind = "number"\nanswer = 3\nscript = ["5"]', "needs one of its own"),
    ],
)
def test_a_question_that_cannot_be_marked_is_refused(tmp_path, keys, message):
    with pytest.raises(InputError, match=f"step 1: .*{message}"):
        step_with(tmp_path, keys)


def test_the_answer_is_kept_back_until_one_is_given_and_outlives_a_reload(folder):
    visitor = Visitor(ADDRESS, folder=folder)
    assert (visitor.view["question"]["board"], "truth" in visitor.view["question"]) == (None, False)
    assert visitor.send("hint")["question"]["hints"] == ["Equal cards join forces."]
    visitor.send("answer", answer="Nothing")
    shown = visitor.reload()["question"]
    assert (shown["given"], shown["truth"], shown["feedback"]["right"]) == (
        "Nothing",
        "10, since they join",
        False,
    )
    assert visitor.send("next")["question"]["board"]["conceal"]
    visitor.send("answer", answer="eleven")
    assert ("must be a number" in visitor.notice, visitor.view["marks"][1]["right"]) == (True, None)


def test_reordering_the_choices_keeps_the_answers(folder):
    visitor = Visitor(ADDRESS, folder=folder)
    visitor.send("answer", answer="Nothing")
    text = SAMPLE.read_text("utf-8").replace(
        '["5, as it says", "10, since they join", "Nothing"]',
        '["Nothing", "5, as it says", "10, since they join"]',
    )
    (folder / "ours.toml").write_text(text, "utf-8")
    shown = visitor.reload()["question"]
    assert (shown["choices"][0], shown["given"]) == ("Nothing", "Nothing")


def test_only_a_record_with_such_a_question_needs_version_5(folder):
    visitor = Visitor("flush/winning", folder=folder)
    assert json.loads(visitor.save_progress("Ana"))["version"] == 2
    visitor.send("go", address=ADDRESS)
    assert json.loads(visitor.save_progress("Ana"))["version"] == 5


def test_the_samples_of_version_5_open(folder):
    in_browser = Visitor(storage=json.loads((SAMPLES / "storage-v5.json").read_text("utf-8")), folder=folder)
    from_file = Visitor(folder=folder)
    from_file.open_progress((SAMPLES / "progress-v5.json").read_text("utf-8"))
    for visitor in (in_browser, from_file):
        assert [mark["right"] for mark in visitor.send("go", address=ADDRESS)["marks"]] == [
            False,
            True,
            None,
            None,
        ]
