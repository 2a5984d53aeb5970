"""Mastery, the mixed review and the puzzles."""

import json
from dataclasses import asdict

from fujiwidgets.lessons.library import open_library
from fujiwidgets.lessons.marks import Mark
from tests.screens.visitor import Visitor


def having_finished(**lessons):
    """A learner who got the last step of each of these lessons right, or not."""
    storage = {}
    for name, right in lessons.items():
        address = name.replace("_", "/", 1).replace("_", "-")
        marks = [asdict(Mark(step.kind, "", right, 1)) for step in open_library().lessons[address].steps]
        storage[f"lesson/{address}"] = json.dumps(
            {"version": 1, "at": 0, "reached": len(marks), "marks": marks}
        )
    return Visitor("", storage)


def mastery(visitor, address):
    cards = (card for unit in visitor.open("")["units"] for card in unit["lessons"])
    return next(card["mastery"] for card in cards if card["address"] == address)


def solve(visitor):
    run = visitor.session.screen.page.step.run
    if run.step.kind == "predict":
        return visitor.send("answer", answer=run.truth)
    return [visitor.send("move", move=move) for move in run.solutions[0]][-1]


def test_nothing_is_mastered_or_offered_at_first():
    visitor = Visitor()
    assert (visitor.view["review"], mastery(visitor, "flush/winning")["latest"]) == (None, [])
    assert "nothing to review" in visitor.open("practice/weakest")["message"]


def test_the_review_mixes_the_weakest_objectives_and_three_in_a_row_master_one():
    visitor = having_finished(flush_winning=True, daifugo_planning_an_exit=False, flush_table_size=True)
    assert visitor.view["review"]["titles"] == ["Planning an exit", "Winning"]
    assert mastery(visitor, "flush/table-size") == {"latest": [True], "needed": 1, "mastered": True}
    games, takes = [], set()
    visitor.open("practice/weakest?seed=1")
    for _ in range(6):
        games.append(visitor.view["game"])
        takes.add(str(visitor.view["step"]["board"]["frames"]))
        solve(visitor)
        visitor.send("next")
    assert (games, len(takes)) == (["daifugo", "flush"] * 3, 6)
    assert [each["mastery"]["mastered"] for each in visitor.view["objectives"]] == [True, True]
    assert (visitor.view["canGoOn"], visitor.open("")["review"]) == (False, None)


def test_a_hint_or_a_second_try_does_not_count():
    visitor = having_finished(flush_winning=True)
    visitor.open("practice/weakest?seed=1")
    visitor.send("hint")
    solve(visitor)
    visitor.send("retry")
    solve(visitor)
    assert mastery(visitor, "flush/winning")["latest"] == [True, False]


def test_a_puzzle_is_marked_by_its_first_try_and_leads_to_the_next():
    visitor = Visitor("puzzles/daifugo/1")
    assert solve(visitor)["step"]["feedback"]["right"]
    assert visitor.send("next")["address"] == "puzzles/daifugo/2"
    visitor.send("hint")
    visitor.reload()
    solve(visitor)
    assert visitor.send("explore")["address"] == "puzzles/daifugo/2/table"
    easy, medium, hard = visitor.open("puzzles/daifugo")["grades"]
    assert [puzzle["mark"] for puzzle in easy["puzzles"][:3]] == ["unaided", "solved", None]
    assert (easy["name"], medium["name"], hard["name"]) == ("Easy", "Medium", "Hard")
    assert mastery(visitor, "daifugo/planning-an-exit")["latest"] == [True]
    assert "from 1 to 24" in visitor.open("puzzles/daifugo/25")["message"]
