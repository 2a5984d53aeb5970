import pytest

import fujiwidgets as fw
from fujiwidgets.games import specs
from tests.screens.visitor import Visitor

LAB_QUESTIONS = [
    (spec.name, number) for spec in specs().values() for number in range(len(spec.lab.questions))
]


def run(page, **asked):
    page.send("run", **{"change": 0, "guess": "higher", "bots": "random", "games": 2} | asked)
    while page.view["run"]["running"]:
        page.send("work")
    return page.view["found"]


@pytest.mark.parametrize(("game", "change"), LAB_QUESTIONS)
def test_every_change_can_be_run_and_either_version_opened(game, change):
    page = Visitor(f"lab/{game}")
    found = run(page, change=change)
    assert found["sentence"].startswith(page.view["changes"][change]["watch"])
    assert found["verdict"] == "unsure"
    table = page.send("watch", version=1, number=2)
    assert (table["status"], table["address"]) == ("over", f"lab/{game}/table")
    assert page.send("go", address=f"lab/{game}")["found"] == found


def test_a_stopped_run_keeps_its_games_and_can_go_on():
    page = Visitor("lab/flush")
    page.send("run", change=0, guess="same", bots="random", games=100_000)
    assert "run" not in page.send("stop")
    page.send("run", change=0, guess="same", bots="random", games=100_000)
    while not page.view["run"]["done"]:
        page.send("work")
    done = page.send("stop")["run"]["done"]
    assert page.view["found"]
    page.send("watch", version=0, number=done + 1)
    assert f"from 1 to {done}" in page.notice
    assert page.send("more")["run"]["games"] == 4 * done
    page.send("run", change=0, guess="same", bots="random", games=100_001)
    assert "from 1 to 100000" in page.notice


def test_the_widget_hands_its_results_to_python():
    lab = fw.Lab("flush", seed=2)
    asked = {"do": "run", "change": 3, "guess": "lower", "bots": "random", "games": 50}
    for message in (asked, {"do": "work"}, {"do": "work"}):
        lab._receive(lab, message | {"revision": lab._session._revision}, [])
    assert lab.results[1].to_csv() == fw.simulate(fw.Flush, 50, seed=2, deck="boxed").to_csv()
