"""Every address that the course writes opens again after a reload."""

import pytest

from tests.learners import go_through
from tests.screens.lab.designer import PUSH_ON, Designer
from tests.screens.visitor import Visitor, upload

pytestmark = pytest.mark.usefixtures("hasty")


class Reloader(Designer):
    """After each action, a second browser with a copy of its storage opens its address."""

    def send(self, action, **details):
        view = super().send(action, **details)
        if action == "work":
            return view
        assert self.notice == ""
        reloaded = Visitor(view["address"], dict(self.storage))
        assert (reloaded.view.get("message"), reloaded.notice) == (None, ""), view["address"]
        return view

    def play_out(self):
        while moves := self.view["board"]["moves"]:
            Visitor.send(self, "move", move=moves[0])

    def review(self):
        self.play_out()
        self.send("review", seat=self.view["reviews"][0])
        while "headline" not in self.view:
            Visitor.send(self, "weigh")
        self.send("redo")


def test_a_mixed_review_from_start_to_finish():
    page = Reloader()
    go_through(page, "flush/winning")
    go_through(page, "practice/weakest")
    assert page.view["canGoOn"] is False
    assert (page.reload()["screen"], page.view["objectives"]) == ("mixed", [])


@pytest.mark.parametrize("address", ["flush/flushing", "practice/flush?seed=1", "puzzles/flush/1"])
def test_a_steps_table_and_its_review(address):
    page = Reloader(address)
    page.send("explore")
    page.review()


def test_free_play_from_the_set_up_a_link_and_a_file():
    page = Reloader("play/flush")
    rules = '[{"name": "Sōsō & 100% + #1?", "when": "push", "then": "discard"}]'
    page.send("deal", choices={"players": "3", "hand": "3", "rules": rules, "seed": "1", "bots": "random"})
    link = page.send("share")["remark"]["links"]["position"]
    page.review()
    page.send("go", address=link)
    page.send("move", move=page.view["board"]["moves"][0])
    page.send("save")
    page.send("open", **upload(page.reply["download"]["text"]))
    page.send("go", address="play/fuji")
    page.send("deal", choices={"map": "rope-bridge", "humans": [0, 1]})


def test_a_game_of_a_stopped_test(monkeypatch):
    monkeypatch.setattr("fujiwidgets.lab.studio.testing.SECONDS_AT_A_TIME", 0.001)
    page = Reloader("lab/flush")
    page.start("Mine", **PUSH_ON)
    page.send("test", measure="length", direction="lower")
    while page.view["test"]["done"] < 1:
        page.send("work")
    page.send("stop")
    assert page.send("watch", side="own", number=1)["screen"] == "table"
    assert page.reload()["screen"] == "studio"


def test_the_lab_and_its_tables():
    page = Reloader("lab/flush")
    page.start("Mine", **PUSH_ON)
    page.finish()
    for action, fields in (("example", {"place": 0}), ("play_design", {})):
        page.send(action, **fields)
        page.send("leave")
    page.run()
    page.send("watch", side="own", number=1)
    page.send("leave")
    page.add_recipe(**PUSH_ON)
    page.send("watch", side="rival", number=2)
