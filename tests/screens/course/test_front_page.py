"""The front page, each unit's page, and saving from anywhere."""

import json
from datetime import date, timedelta

import pytest

from fujiwidgets.games import specs
from fujiwidgets.lessons.files.puzzles import shipped_puzzles
from fujiwidgets.screens.course.daily import puzzle_on
from tests.learners import act, go_through, miss
from tests.screens.visitor import Visitor


@pytest.mark.parametrize("name", [*specs(), "mechanics"])
def test_a_units_page_is_at_its_name_and_has_its_lessons_in_order(name):
    visitor = Visitor(name)
    lessons = [it.address for it in visitor.session.screen.syllabus.lessons if it.unit == name]
    unit = visitor.view["unit"]
    assert (visitor.view["address"], [card["address"] for card in unit["lessons"]]) == (name, lessons)
    assert (visitor.view["next"]["address"], unit["game"] is None) == (lessons[0], name == "mechanics")


def test_each_unit_has_its_own_next_lesson():
    visitor = Visitor()
    go_through(visitor, "flush/flushing")
    visitor.send("go", address="fuji/lava")
    second = visitor.open("flush")["unit"]["lessons"][1]
    assert (visitor.view["next"], visitor.open("fuji")["next"]["address"]) == (second, "fuji/lava")


def test_a_game_under_way_is_offered_until_it_ends():
    visitor = Visitor(address := "play/flush?players=3&seed=1")
    visitor.send("move", move=visitor.view["board"]["moves"][0])
    assert (visitor.open("")["begun"], visitor.open("flush")["unit"]["game"]["underWay"]) == (True, address)
    assert visitor.open(address)["canUndo"]
    while moves := visitor.view["board"]["moves"]:
        visitor.send("move", move=moves[0])
    assert visitor.open("flush")["unit"]["game"]["underWay"] is None


def test_the_days_go_through_every_puzzle_before_any_comes_again():
    every = {puzzle for spec in specs().values() for puzzle in shipped_puzzles(spec)}
    days = [puzzle_on(date(2027, 2, 1) + timedelta(day), specs()) for day in range(len(every))]
    assert {daily.puzzle for daily in days} == every
    assert {daily.route.name for daily in days[:3]} == {*specs()}
    assert puzzle_on(date(2027, 2, 1), ["mechanics"]) is None


def test_todays_puzzle_is_everybodys_and_is_marked_once_solved(monkeypatch):
    class Today(date):
        @classmethod
        def today(cls):
            return cls(2027, 2, 1)

    monkeypatch.setattr("fujiwidgets.screens.course.daily.date", Today)
    visitor = Visitor()
    daily = visitor.view["daily"]
    assert Visitor("puzzles/today").view["address"] == daily["address"]
    for answer, is_solved in ((miss, False), (act, True)):
        visitor.send("go", address=daily["address"])
        answer(visitor)
        assert visitor.send("go", address="")["daily"] == daily | {"isSolved": is_solved}
    assert visitor.open(daily["game"])["unit"]["game"]["solved"] == 1


@pytest.mark.parametrize(
    "address",
    [
        *("", "flush", "nowhere", "dice", "flush/winning", "flush/winning/table", "puzzles/fuji/1"),
        *("practice/weakest", "play/fuji", "play/flush?seed=1", "lab", "lab/flush/table?design=quick"),
    ],
)
def test_progress_is_saved_from_any_page_even_if_it_has_moved_on_since_the_press(address):
    visitor = Visitor("flush/flushing")
    act(visitor)
    before = visitor.send("go", address=address)
    after = visitor.send("save_progress", revision=-1)
    assert json.loads(visitor.reply["download"]["text"])["facts"]
    assert (visitor.notice, after["address"], after["screen"]) == ("", before["address"], before["screen"])
