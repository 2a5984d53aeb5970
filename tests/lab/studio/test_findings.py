import json
from array import array
from dataclasses import replace
from math import inf, nan
from statistics import median

import pytest

from fujiwidgets.engine.game import history_of
from fujiwidgets.lab.studio.findings import LOOKS, Findings, judge, risk_of
from fujiwidgets.learner.storage.store import READ_ERRORS
from fujiwidgets.spec.studio import Goal
from tests.lab.studio.designs import GUESS, designed, judged, played

GAMES = 400
BLANK = designed("flush")


@pytest.fixture(scope="module")
def usual():
    return played(BLANK, BLANK.own, GAMES)


@pytest.fixture(scope="module")
def found():
    rule = {"when": "flush", "standing": "last", "then": "give", "who": "first"}
    return judged(designed("flush", rule, start="neck-and-neck"), 100)


def outcome_if_lengths_became(usual, change, *aim, games=GAMES):
    rival, own = usual.first(games), usual.first(games)
    own.columns["length"] = array("d", map(change, rival.columns["length"], range(games)))
    return judge(replace(BLANK, aim=aim), GUESS, rival, own, 0).outcome


def scaled(factor, noise=0):
    return lambda length, number: factor * length + (noise if number % 2 else -noise)


@pytest.mark.parametrize(
    ("way", "factor", "change", "outcome"),
    [
        ("more", 1, scaled(1.2), "met"),
        ("more", 1, scaled(0.8), "missed"),
        ("more", 1, scaled(1), "missed"),
        ("more", 1, scaled(1.01, noise=10), "unsure"),
        ("less", 1, scaled(0.8), "met"),
        ("less", 1, scaled(1.2), "missed"),
        ("more", 2, scaled(2.2), "met"),
        ("more", 2, scaled(1.8), "missed"),
        ("more", 2, scaled(2, noise=10), "unsure"),
        ("less", 0.5, scaled(0.4), "met"),
        ("less", 0.5, scaled(0.6), "missed"),
        ("no_more", 1, scaled(1), "met"),
        ("no_more", 1, scaled(0.5), "met"),
        ("no_more", 1, scaled(1, noise=3), "met"),
        ("no_more", 1, scaled(1, noise=15), "unsure"),
        ("no_more", 1, scaled(1.01), "missed"),
        ("no_less", 1, scaled(1.5), "met"),
        ("no_less", 1, scaled(0.9), "missed"),
    ],
)
def test_a_goal_is_met_or_missed_only_when_its_interval_says_so(usual, way, factor, change, outcome):
    assert outcome_if_lengths_became(usual, change, Goal("length", way, factor)) == outcome


def test_a_handful_of_games_settles_nothing(usual):
    assert outcome_if_lengths_became(usual, scaled(3), Goal("length", "more"), games=20) == "unsure"


@pytest.mark.parametrize(
    ("outcomes", "outcome"),
    [((), None), (("met", "met"), "met"), (("met", "unsure"), "unsure"), (("unsure", "missed"), "missed")],
)
def test_an_aim_fares_as_its_worst_goal_does(found, outcomes, outcome):
    assert replace(found, outcomes=outcomes).outcome == outcome


def test_each_measure_gets_a_row_and_each_goal_an_outcome(found):
    assert [*found.rows] == [*found.design.measures]
    assert (found.rows["lead_changes"].verdict, found.rows["length"].verdict) == ("higher", "higher")
    assert (found.outcomes, found.games, found.unfinished) == (("met", "missed"), 100, (0, 0))


def test_all_the_looks_at_all_the_measures_share_a_risk_of_one_in_twenty():
    risks = [risk_of(BLANK, look) for look in range(len(LOOKS)) for _ in BLANK.shown]
    assert sum(risks) == pytest.approx(0.05)


def test_the_telling_games_are_what_they_are_called(usual):
    tellings = judge(BLANK, GUESS, usual, usual, 0).tellings
    lengths, deficits = [*usual.measured("length")], [*usual.measured("deficit")]
    assert history_of(usual.game(tellings["longest"])).move_count == max(lengths)
    assert deficits[tellings["highlight"]] == max(deficits) > 1
    assert abs(lengths[tellings["typical"]] - median(lengths)) <= 2


def test_a_design_with_no_comeback_has_no_biggest_one():
    snowball = {"when": "push", "then": "draw", "who": "last", "count": 2}
    found = judged(designed("flush", snowball), 30)
    assert (found.rows["comeback"].after.mean, [*found.tellings]) == (0, ["longest", "typical"])


def test_findings_survive_being_stored(found):
    assert Findings.read(json.loads(json.dumps(found.to_json()))) == found


@pytest.mark.parametrize(
    "change",
    [
        {"look": 3},
        {"look": 0.5},
        {"games": inf},
        {"seed": None},
        {"seed": inf},
        {"guess": ["length", "sideways"]},
        {"guess": ["escape", "same"]},
        {"outcomes": ["met"]},
        {"outcomes": ["met", "won"]},
        {"tellings": {"longest": 100}},
        {"tellings": {"funniest": 0}},
        {"unfinished": [0]},
        {"ran_out": -1},
        {"rows": []},
        {"design": {}},
    ],
    ids=str,
)
def test_damaged_findings_are_refused(found, change):
    with pytest.raises(READ_ERRORS):
        Findings.read(found.to_json() | change)


@pytest.mark.parametrize("average", [None, [nan, 0, 1], [10**400, 0, 1], [0, 1]])
def test_a_row_that_is_missing_or_is_not_three_numbers_is_refused(found, average):
    data = found.to_json()
    _, *rest = data["rows"].pop("comeback")
    data["rows"] |= {"comeback": [average, *rest]} if average else {}
    with pytest.raises(READ_ERRORS):
        Findings.read(data)
