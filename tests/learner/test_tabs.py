"""Two tabs, a reload, and a reply that never arrives."""

import pytest

from fujiwidgets.games import specs
from tests.learners import act, card, go_through
from tests.screens.visitor import Visitor

LESSON = "flush/pushing-through"
TABLE = "play/flush?players=3&seed=7"


def play(visitor, choice=0):
    return visitor.send("move", move=visitor.view["board"]["moves"][choice])


def finished_game(address=TABLE):
    visitor = Visitor(address)
    while visitor.view["status"] != "over":
        play(visitor)
    return visitor


def retrying(visitor):
    visitor.send("review", seat=0)
    while "headline" not in visitor.view:
        visitor.send("weigh")
    visitor.send("moment", at=0)
    visitor.send("redo")
    return play(visitor, -1)


@pytest.mark.parametrize("action", ["next", "hint", "retry"])
def test_an_older_tab_takes_nothing_from_a_finished_lesson(action):
    older = Visitor(LESSON)
    act(older) if action == "next" else None
    newer = older.another_tab()
    go_through(newer, LESSON, lambda page: page.view["step"].get("finished") or act(page))
    rights = [mark["right"] for mark in newer.view["marks"]]
    older.send(action)
    again = older.another_tab(LESSON)
    assert (
        [mark["right"] for mark in again.view["marks"]]
        == rights
        == [True, None, True, True, True, None, True]
    )
    assert (again.send("step", step=5)["step"]["written"], card(again, LESSON)["done"]) == ("Because.", True)


def test_two_tabs_that_answer_at_the_same_moment_both_keep_their_answers():
    first = Visitor(LESSON)
    second = first.another_tab("flush/winning")
    messages = [(tab, tab.message("answer", answer=tab.step.runner.truth)) for tab in (first, second)]
    for tab, message in messages:
        tab.hear(tab.session.receive(message))
    assert [first.open(at)["marks"][0]["right"] for at in (LESSON, "flush/winning")] == [True, True]


def test_an_answer_whose_reply_was_lost_is_stored_once_it_is_shown():
    visitor = Visitor(LESSON)
    visitor.session.receive(visitor.message("answer", answer=4))
    visitor.told = {}
    assert visitor.send("refresh")["step"]["finished"]
    assert visitor.reload()["step"]["given"] == "4 cards"


def test_a_move_whose_reply_was_lost_is_not_taken_for_another_tabs():
    visitor = Visitor(TABLE)
    visitor.session.receive(visitor.message("move", move=visitor.view["board"]["moves"][0]))
    visitor.told = {}
    visitor.send("refresh")
    log = play(visitor)["log"]
    assert (visitor.notice, visitor.reload()["log"]) == ("", log)


@pytest.mark.parametrize("at", [0, 3, 5])
def test_an_answered_step_opens_answered_and_is_one_attempt(at):
    visitor = Visitor(LESSON)
    for _ in range(at):
        act(visitor)
        visitor.send("next")
    act(visitor)
    before, after = visitor.view["step"], visitor.reload()["step"]
    assert [after.get(key) for key in ("feedback", "written")] == [
        before.get(key) for key in ("feedback", "written")
    ]
    assert visitor.send("next")["at"] == at + 1
    assert visitor.session.screen.page.progress.marks[at].attempts == 1


def test_a_guess_and_hints_outlive_a_reload():
    visitor = Visitor("flush/table-size")
    visitor.send("guess", choice=1)
    assert (visitor.reload()["experiment"]["guess"], visitor.send("next")["at"]) == (1, 1)
    visitor.open(LESSON)
    hints = visitor.send("hint")["step"]["hints"]
    assert visitor.reload()["step"]["hints"] == hints


def test_storage_that_is_cleared_under_an_open_tab_starts_afresh_and_whole():
    visitor = Visitor(LESSON)
    visitor.storage.clear()
    act(visitor)
    assert visitor.reload()["marks"][0]["right"] is True


@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize("action", ["hint", "move", "undo", "restart"])
def test_an_older_tab_at_a_table_catches_up_and_erases_nothing(action):
    older = Visitor(TABLE)
    newer = older.another_tab(TABLE)
    log = [play(newer) for _ in range(2)][-1]["log"]
    view = older.send(action, move=older.view["board"]["moves"][0])
    assert ("another tab" in older.notice, view["log"], newer.reload()["log"]) == (True, log, log)
    assert len(play(older)["log"]) > len(log)


@pytest.mark.parametrize("own", [True, False])
def test_dealing_the_same_seed_asks_before_it_replaces_an_unfinished_game(own):
    visitor = Visitor(TABLE)
    dealt, played = visitor.view["log"], play(visitor)["log"]
    visitor.open("play/flush")
    assert visitor.send("deal", choices={"players": 3, "seed": 7})["screen"] == "conflict"
    assert visitor.another_tab(TABLE).view["log"] == played
    assert visitor.send("choose", own=own)["log"] == visitor.reload()["log"] == (played if own else dealt)


def test_an_unfinished_game_outlasts_newer_ones_that_were_never_played():
    visitor = Visitor(TABLE)
    log = play(visitor)["log"]
    for seed in range(10, 22):
        visitor.open(f"play/flush?seed={seed}")
    assert (visitor.open(TABLE)["log"], sum(key.startswith("table/") for key in visitor.storage)) == (log, 8)


@pytest.mark.usefixtures("hasty")
def test_a_retry_outlives_a_reload_and_back_leads_to_the_review_and_then_the_game():
    visitor = finished_game()
    game = visitor.view["log"]
    retry = retrying(visitor)
    assert (retry["address"], visitor.reload()["log"]) == (
        "play/flush/retry/0?players=3&seed=7",
        retry["log"],
    )
    further = play(visitor)["log"]
    assert visitor.send("go", address="play/flush/review/0?players=3&seed=7")["screen"] == "review"
    assert visitor.send("go", address=TABLE)["log"] == game
    assert visitor.send("go", address=retry["address"])["log"] == further
    visitor.open(TABLE)
    assert (visitor.send("review", seat=0)["canGoOn"], visitor.send("go_on")["log"]) == (True, further)


def test_back_from_the_review_of_a_lessons_free_table_returns_to_that_table():
    visitor = finished_game("flush/winning/table")
    game = visitor.view["log"]
    (seat,) = visitor.view["reviews"]
    assert visitor.send("review", seat=seat)["address"] == f"flush/winning/table/review/{seat}"
    assert visitor.send("go", address="flush/winning/table")["log"] == game


def test_a_link_opened_again_offers_the_shared_position_and_ones_own_game():
    link = Visitor(TABLE).send("share")["remark"]["links"]["position"]
    visitor = Visitor(link)
    shared = visitor.view["log"]
    assert visitor.reload()["title"] == "A shared position"
    own = play(visitor)
    assert (own["title"], visitor.reload()["log"]) == ("Your game, from a link", own["log"])
    assert visitor.open(link)["screen"] == "conflict"
    assert visitor.send("choose", own=True)["log"] == own["log"]
    visitor.open(link)
    view = visitor.send("choose", own=False)
    assert (view["title"], view["log"]) == ("A shared position", shared)
    assert play(visitor, -1)["log"] != own["log"] == visitor.open(own["address"])["log"]
    assert Visitor(own["address"]).view["log"] == shared


@pytest.mark.parametrize("game", specs())
def test_a_link_to_a_bots_turn_opens_at_that_turn(game):
    sender = Visitor(f"play/{game}?players=3&seed=5")
    frames = []
    while sum(frame["opens"] for frame in frames[1:]) < 2:
        frames = play(sender, -1)["board"]["frames"]
    before_the_last = max(place for place, frame in enumerate(frames) if frame["opens"]) - 1
    recipient = Visitor(sender.send("share", back=1)["remark"]["links"]["position"])
    assert recipient.view["board"]["frames"][-1]["scene"] == frames[before_the_last]["scene"]
    assert recipient.send("resume")["log"] == sender.view["log"]
