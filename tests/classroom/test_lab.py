from concurrent.futures import Future

from fujiwidgets import heavy_work
from fujiwidgets.lab.studio import runs
from tests.classroom.pages import finish

ASKED = {"measure": "joins", "direction": "lower"}


def test_a_question_is_played_once_for_the_class_and_each_student_keeps_their_own_guess(lesson):
    first, second = (lesson.join(name, "lab/flush?design=boxed") for name in ("Sam", "Kit"))
    first.send("test", **ASKED)
    finish(first)
    assert second.send("test", **ASKED | {"direction": "higher"})["test"]["done"] == 2000
    assert finish(second) == 1
    marks = [page.view["findings"]["rows"][0]["guessedRight"] for page in (first, second)]
    assert marks == [True, False]


def test_a_student_who_gets_no_turn_is_answered_and_can_stop(lesson, monkeypatch):
    monkeypatch.setattr(runs, "_LONGEST_WAIT", 0)
    page = lesson.join("Sam", "lab/flush?design=boxed")
    busy_pool = heavy_work.pool.set(lambda job: Future())
    page.send("test", **ASKED)
    for _ in range(5):
        page.send("work")
    heavy_work.pool.reset(busy_pool)
    assert page.send("stop")["test"] == {"done": 0, "games": 2000, "isRunning": False}


def test_a_design_and_its_results_outlive_the_server(lesson):
    page = lesson.join("Sam", "lab/flush?design=boxed")
    page.send("name_design", name="Sam's deck")
    page.send("test", **ASKED)
    finish(page)
    lesson.restart()
    view = lesson.visit(page.key).view
    assert (view["name"], view["findings"]) == ("Sam's deck", page.view["findings"])


def test_the_teacher_sees_how_many_challenges_a_student_has_solved(lesson):
    page = lesson.join("Sam", "lab/flush?design=quick")
    page.send("set_table", setting="hand", value="4")
    page.send("add_rule")
    for menu, value in {"cards": "card=2", "then": "discard"}.items():
        page.send("word_rule", place=0, menu=menu, value=value)
    page.send("test", measure="length", direction="lower")
    finish(page)
    assert lesson.tab("class")["students"][0]["place"] == "Lab: Fuji Flush, with 1 of 3 challenges solved"
