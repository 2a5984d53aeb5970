"""An author's own rule, in each kind of step."""

import csv
import io
from types import SimpleNamespace

import pytest

import fujiwidgets as fw
from fujiwidgets.classroom.reports.report import answers_csv
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.learner.learner import Learner
from fujiwidgets.lessons.files.library import Library, find_lesson, open_library
from fujiwidgets.lessons.runners import runner_for
from fujiwidgets.screens.learning.lesson import LessonScreen
from fujiwidgets.screens.session import Session
from tests.lessons.feedback import feedback_on, hints_of
from tests.screens.visitor import Visitor


class Lucky(fw.Rule):
    """A lucky card cannot be flushed."""

    def __init__(self, card=7):
        self.card = card

    def flushed(self, usual, table, seat):
        return [other for other in usual if table[other] != self.card]


class Fragile(fw.Rule):
    """It works for as long as it is not broken."""

    is_broken = True

    def flushed(self, usual, table, seat):
        return 1 / 0 if self.is_broken else usual


HANDS = {"hands": [[7, 2], [4, 3], [12, 3]]}
STAGE = {"say": "Well?", "position": HANDS, "you": 2, "script": [7, 4]}
PREDICT = STAGE | {"kind": "predict", "move": 12, "ask": "flushed"}
DO = STAGE | {"kind": "do", "goal": {"flush": [1]}, "bot": "best"}
WATCH = STAGE | {"kind": "watch", "script": [7, 4, 12]}
PLAY = {"kind": "play", "say": "Play.", "position": {"players": 3, "hand": 2}}


def experiment(rule, measure="games", **setup):
    settings = [{"label": "Usual"}, {"label": "Mine", "rules": [rule]}]
    setup = setup or {"watch": "flush", "players": 3, "hand": 2}
    return {"kind": "experiment", "say": "Which?", "measure": measure, "setup": setup, "settings": settings}


def lesson(rule, *steps):
    return find_lesson({"title": "Luck", "game": "flush", "position": {"rules": [rule]}, "step": steps})


class Reader(Visitor):
    """A page that shows one lesson."""

    def __init__(self, lesson, storage=None):
        self.lesson = lesson
        super().__init__(storage=storage)

    def open(self, address):
        self.learner, self.told, self.reply = Learner(), {}, {"revision": 0}
        self.learner.store.receive(self.storage, False)
        screen = LessonScreen(self.lesson, Library({self.lesson.address: self.lesson}, ()), self.learner)
        self.session = Session(screen, self.learner.store)
        return self.send("hello")


def test_feedback_and_hints_quote_the_rule_and_never_contradict_it():
    (step,) = lesson(Lucky, PREDICT).steps
    told = dict(feedback_on(step))
    assert all(Lucky.__doc__ in it.body and "too strong" not in it.body for it in told.values())
    assert [it.headline for it in told.values()].count("You missed the house rule “Lucky”.") == 1
    assert hints_of(step)[:2] == [Lucky.__doc__, "Work out what usually happens. Then apply “Lucky”."]


def test_a_misconception_is_still_found_and_its_advice_allows_for_the_rule():
    fives = PREDICT | {"position": {"hands": [[5, 2], [5, 3], [8, 3]]}, "script": [5, 5], "move": 8}
    page = Reader(lesson(Lucky, fives))
    feedback = page.send("answer", answer=[0, 1])["step"]["feedback"]
    assert feedback["diagnosis"] == "cards-stand-alone"
    assert feedback["body"].startswith("Unless “Lucky” says otherwise")
    assert page.send("next")["remember"][0]["text"].startswith("Unless “Lucky” says otherwise")


def test_a_rule_need_not_allow_for_what_only_a_misconception_brings_about():
    class Fussy(fw.Rule):
        """Equal cards are worth one more."""

        def worth(self, usual, table, seat):
            return usual + 1 if table[seat] and table.count(table[seat]) > 1 else usual

        def after(self, event, act):
            assert event.kind != "flush"

    fives = PREDICT | {"position": {"hands": [[5, 2], [5, 3], [8, 3]]}, "script": [5, 5], "move": 8}
    runner = runner_for(lesson(Fussy, fives).steps[0])
    runner.answer([2])
    assert not runner.feedback.right


def test_a_puzzle_is_solved_under_the_rule_and_its_free_table_keeps_it():
    page = Reader(lesson(Lucky, DO))
    page.send("explore")
    assert "House rule: A lucky card cannot be flushed." in str(page.send("move", move="12")["log"])
    page.send("leave")
    assert page.send("move", move="12")["step"]["feedback"]["right"]


@pytest.mark.usefixtures("hasty")
def test_a_whole_game_outlives_a_reload_and_is_reviewed():
    page = Reader(lesson(Lucky, PLAY))
    log = page.send("move", move=page.view["board"]["moves"][0])["log"]
    page = Reader(lesson(Lucky, PLAY), page.storage)
    assert page.view["log"] == log
    while page.view["status"] != "over":
        page.send("move", move=page.view["board"]["moves"][0])
    assert (page.send("review", seat=0)["screen"], page.notice) == ("review", "")


@pytest.mark.parametrize("step", [experiment(Lucky(20)), experiment(Lucky(2), "survival", card=2)])
def test_an_experiment_runs_the_rule(step):
    page = Reader(lesson(Lucky, step))
    page.send("guess", choice=1)
    assert (page.send("sample", count=1)["experiment"]["series"]["tallies"][1]["size"], page.notice) == (
        1,
        "",
    )


@pytest.mark.parametrize(
    "step", [PREDICT, DO, WATCH, PLAY, experiment(Fragile), experiment(Fragile, "survival", card=2)]
)
def test_a_rule_that_raises_is_named_with_its_step(step):
    with pytest.raises(InputError, match=r"^step 1: (?=.*Fragile\.flushed)(?=.*ZeroDivisionError)"):
        lesson(Fragile, step)


def test_a_rule_that_raises_later_is_named_on_the_page(monkeypatch):
    monkeypatch.setattr(Fragile, "is_broken", False)
    page = Reader(lesson(Fragile, PLAY))
    monkeypatch.undo()
    page.send("move", move=page.view["board"]["moves"][0])
    assert page.notice == "Fragile.flushed raised ZeroDivisionError: division by zero"


def test_a_class_that_needs_values_says_so():
    class Bonus(Lucky):
        def __init__(self, card):
            self.card = card

    with pytest.raises(InputError, match=r"Bonus\(\) raised TypeError.*give an object"):
        lesson(Bonus, PREDICT)


CELL = '''
SAFE = {7, 9}
class Mine(fw.Rule):
    """Some cards are safe."""
    def flushed(self, usual, table, seat):
        return [other for other in usual if table[other] not in SAFE]
'''


def test_a_steps_id_follows_the_answer_that_the_rule_leads_to_and_not_its_code():
    def step_id(cell, step=PREDICT):
        exec(cell, names := {"fw": fw, "__name__": "__main__"})
        return lesson(names["Mine"], step).steps[0].id

    logged = "calls = [1]" + CELL.replace("        return", "        calls.append(seat)\n        return")
    for step in (PREDICT, DO, PLAY):
        assert step_id(CELL, step) == step_id(logged, step) == step_id(CELL.replace("9", "20"), step)
    assert step_id(CELL) != step_id(CELL.replace("not in SAFE", "!= 99"))
    flushes_all = CELL.replace("in usual if table[other] not in SAFE", "in range(seat) if table[other]")
    assert step_id(CELL, DO) != step_id(flushes_all, DO)


def test_ids_are_the_same_in_every_process_and_differ_with_a_rules_values():
    ids = [lesson(rule, PREDICT).steps[0].id for rule in (Lucky, Lucky(7), Lucky(4))]
    assert ids == ["beb6b534e0d4", "beb6b534e0d4", "6052b9a90278"]


def test_answers_are_reported_with_neither_the_lesson_nor_the_rule():
    page = Reader(lesson(Lucky, PREDICT))
    page.send("answer", answer=[1])
    elsewhere = Visitor()
    elsewhere.open_progress(Visitor(storage=page.storage).save_progress("Mia"))
    student = SimpleNamespace(name="Mia", id=1, learner=elsewhere.learner)
    (row,) = csv.DictReader(io.StringIO(answers_csv([student], open_library())))
    assert (row["lesson"], row["question"], row["right"]) == ("flush/luck", "Well?", "yes")


def test_a_notebook_that_is_run_again_resumes_and_its_still_has_the_rule(tmp_path):
    def run_cell():
        names = {"fw": fw, "__name__": "__main__"}
        exec(CELL, names)
        given = {"title": "Luck", "position": {"rules": [names["Mine"]]}, "step": [PREDICT, DO, PLAY]}
        return fw.Tutorial(given, save=tmp_path / "answers.json")

    first = run_cell()
    for revision, message in enumerate([{"do": "answer", "answer": [1]}, {"do": "next"}]):
        first._receive(first, message | {"revision": revision}, [])
    again = run_cell()
    assert [it["right"] for it in again.answers] == [True, None, None]
    assert again._offline["place"] == first._offline["place"] == "Step 2 of 3"
    assert "Some cards are safe." in str(again._offline["board"]["rules"])
