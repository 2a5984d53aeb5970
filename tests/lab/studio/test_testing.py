import pytest

from fujiwidgets.lab.studio import testing
from fujiwidgets.lab.studio.findings import Findings
from fujiwidgets.lab.studio.runs import Runs
from fujiwidgets.lab.studio.testing import SkillTest
from fujiwidgets.spec.studio import Goal
from tests.lab.studio.designs import GUESS, designed, finished, first_look

ALONE = designed("flush", "no_joining")


@pytest.fixture(autouse=True)
def short_tests(monkeypatch):
    monkeypatch.setattr(testing, "games_at", lambda design, look: 60 * 4**look)


def test_a_test_under_way_shows_intervals_and_no_verdicts(monkeypatch):
    monkeypatch.setattr(testing, "SECONDS_AT_A_TIME", 0.04)
    test = testing.Test(ALONE, GUESS, 0, 1, Runs())
    assert test.rows_so_far() == {}
    while not test.done:
        test.work()
    rows = test.rows_so_far()
    assert ([*rows], {row.verdict for row in rows.values()}) == ([*ALONE.measures], {"unsure"})
    assert finished(test).rows["length"].verdict == "higher"


def test_games_that_have_been_played_are_not_played_again():
    runs = Runs()
    first = first_look(ALONE, runs)
    second = testing.Test(ALONE, GUESS, 0, 1, runs)
    assert (second.done, second.games) == (60, 240)
    assert finished(second) == finished(testing.Test(ALONE, GUESS, 0, 1, Runs()))
    assert testing.Test(ALONE, GUESS, 0, 0, runs).findings() == first
    assert testing.Test(ALONE, GUESS, 1, 0, runs).done == 0


def test_a_design_whose_games_never_end_is_given_up_with_no_verdicts():
    endless = {"when": "push", "standing": "first", "then": "draw"}
    found = first_look(designed("flush", endless, aim=(Goal("length", "more"),)))
    assert found.unfinished == (0, found.games)
    assert (found.outcome, {row.verdict for row in found.rows.values()}) == ("missed", {"unsure"})
    assert not SkillTest.can_follow(found)
    assert Findings.read(found.to_json()) == found


def test_skill_adds_a_row_and_leaves_the_others(monkeypatch, hasty):
    monkeypatch.setattr(testing, "SKILL_GAMES", 1)
    before = found = first_look(designed("flush", hand="2"))
    for games in (1, 4):
        assert SkillTest.can_follow(found)
        found = finished(SkillTest(found, Runs()))
        assert found == before.with_row("skill", found.rows["skill"])
        assert found.rows["skill"].games == games
    assert not SkillTest.can_follow(found)
    assert Findings.read(found.to_json()) == found
