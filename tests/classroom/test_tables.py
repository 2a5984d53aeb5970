"""Students playing each other."""

import json
import random
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

import fujiwidgets as fw
from fujiwidgets.classroom.dealing import versions_from
from fujiwidgets.engine.game import history_of
from fujiwidgets.games import specs
from fujiwidgets.screens.play.choices import setting_view
from tests.classroom.pages import Class


def dealt(lesson, students, game="flush", players=3, versions=({},)):
    pages = [lesson.join(f"S{number}") for number in range(students)]
    lesson.tab("tables")
    lesson.teacher.send("deal", game=game, players=players, versions=versions)
    assert lesson.teacher.notice == ""
    return pages


def play_once(page, rng):
    view = page.view
    moves = [move for move in view["board"]["moves"] if not move.startswith(("signal", "order"))]
    if moves:
        page.send("move", move="ready" if "ready" in moves and rng.random() < 0.7 else rng.choice(moves))
    return view["status"] != "over"


@pytest.mark.parametrize(
    ("game", "version", "label"),
    [
        ("flush", {"rules": "ties_flush"}, "Ties flush"),
        ("daifugo", {"rules": "revolution"}, "Revolution"),
        ("fuji", {"level": "4"}, "Level 4"),
        (
            "flush",
            {"rules": '[{"when": "play", "card": [2, 3], "then": "discard"}]'},
            "When a player plays a 2 or 3, that player discards a card",
        ),
    ],
)
def test_tables_play_to_the_end_with_bots_in_the_gaps_and_are_compared_by_rule(
    tmp_path, game, version, label
):
    lesson, rng = Class(tmp_path), random.Random(1)
    pages = dealt(lesson, 4, game, 3, [{}, version])
    assert [table["seated"].count(None) for table in lesson.teacher.view["tables"]] == [1, 1]
    while any([play_once(page, rng) for page in pages]):  # noqa: C419 (every page must have its turn)
        pass
    usual, changed = lesson.teacher.view["compared"]
    assert (usual["version"], label in changed["version"], usual["finished"], changed["finished"]) == (
        "The usual rules",
        True,
        1,
        1,
    )
    assert changed["averages"][0] == {"label": "moves", "value": len(lesson.room.tables.all[1].game.moves)}
    assert pages[0].send("review", seat=pages[0].view["board"]["you"])["screen"] == "review"
    lesson.database.close()


def test_each_device_gets_only_its_own_seat(lesson):
    pages = dealt(lesson, 3)
    game = lesson.room.tables.all[0].game
    for page in pages:
        board = page.view["board"]
        assert {tuple(frame["scene"]["hand"]) for frame in board["frames"]} == {game.view(board["you"]).hand}
        for action in ("save", "undo", "restart", "reveal", "resume", "review", "setup", "open", "replay"):
            page.send(action, seat=0)
            assert (page.notice, "download" in page.reply) == (
                "That cannot be done at a shared table.",
                False,
            )
        if board["you"] != game.to_move:
            page.send("move", move=str(game.legal_moves()[0]), seat=game.to_move)
            assert page.notice == "It is not your turn."
        assert str(game.seed) not in json.dumps([page.view, lesson.teacher.view])
    assert lesson.room.tables.all[0].game.moves == ()


def test_moves_sent_at_once_leave_a_game_that_replays(lesson):
    pages = dealt(lesson, 3, "fuji")
    devices = [*pages, *(lesson.visit(page.key) for page in pages)]

    def hammer(page):
        rng = random.Random(1)
        for _ in range(25):
            play_once(page, rng)
            assert "went wrong" not in page.notice

    with ThreadPoolExecutor(len(devices)) as threads:
        [*threads.map(hammer, devices)]
    game = lesson.room.tables.all[0].game
    lesson.restart()
    assert lesson.room.tables.all[0].game.moves == fw.load(game.to_json()).moves == game.moves
    assert {*history_of(game).movers} == {0, 1, 2}


def test_a_bot_stands_in_for_whoever_has_gone_and_a_latecomer_takes_a_bots_seat(lesson):
    stays, leaves = dealt(lesson, 2)
    tables, seat = lesson.room.tables, leaves.view["board"]["you"]
    late = lesson.join("Late")
    assert late.view["board"]["you"] == 2
    leaves.page.close()
    rng = random.Random(1)
    for _ in range(3):
        tables.mind_seats()
        play_once(stays, rng)
        play_once(late, rng)
    assert tables.all[0].game.to_move == seat
    lesson.room.roster.students[2].left_at -= 21
    tables.mind_seats()
    assert history_of(tables.all[0].game).movers.count(seat) == 1
    assert stays.view["shared"]["players"][seat] == "S1 (a bot stands in)"
    assert lesson.visit(leaves.key).view["shared"]["players"][seat] == "S1"
    before = lesson.teacher.view["tables"][0]["moves"]
    assert lesson.teacher.send("nudge", table=1)["tables"][0]["moves"] == before + 1


def test_a_teammates_move_neither_restarts_the_film_nor_locks_the_board(lesson):
    one, other = dealt(lesson, 2, "fuji", 2, [{"basic": "true"}])
    before = one.view["board"]
    assert other.view["status"] == "playing"
    other.send("move", move=next(move for move in other.view["board"]["moves"] if move.startswith("go")))
    after = one.view["board"]
    assert (after["playbackId"], after["liveFrom"]) == (before["playbackId"], len(before["frames"]) - 1)
    assert len(after["frames"]) == len(before["frames"]) + 1


def test_picked_cards_are_named_in_a_class_too(lesson):
    (page,) = dealt(lesson, 1, "daifugo")
    reply = page.page.receive({"do": "describe", "key": page.key, "game": "daifugo", "text": "9H 9S"})
    assert reply["description"]["label"] == "pair of 9s"


def test_two_versions_of_one_name_are_told_apart(tmp_path):
    lesson = Class(tmp_path)
    recipes = ({"when": "play", "then": then, "name": "Mine"} for then in ("skip", "reverse"))
    dealt(lesson, 4, versions=[{"rules": json.dumps([recipe])} for recipe in recipes])
    assert [table["version"] for table in lesson.teacher.view["tables"]] == ["Mine (1)", "Mine (2)"]


def test_each_set_of_rules_gets_a_table_or_the_teacher_is_told_why_not(lesson):
    versions = [{}, {"rules": "ties_flush"}]
    lesson.join("Ana")
    assert lesson.teacher.send("deal", game="flush", players=4, versions=versions)["activity"] is None
    assert "only 1 can be seated" in lesson.teacher.notice
    dealt(lesson, 1, players=4, versions=versions)
    assert [it["version"] for it in lesson.teacher.view["tables"]] == ["The usual rules", "Ties flush"]


@pytest.mark.parametrize("spec", specs().values(), ids=specs())
def test_every_version_is_named_in_words_that_stand_alone(spec):
    for setting in (it for it in spec.settings if not it.many):
        for choice in setting_view(setting, setting.default)["choices"][1:]:
            (version,) = versions_from(spec, 4, [{setting.name: choice["value"]}])
            assert re.search(r"[A-Za-z]{3}", version.name), version.name


@pytest.mark.parametrize(
    ("versions", "cause"), [([{"deals": "3"}, {"deals": "none"}], "no end"), ([{}, {}], "the same")]
)
def test_a_comparison_that_can_have_no_result_is_refused(lesson, versions, cause):
    for name in "AB":
        lesson.join(name)
    view = lesson.teacher.send("deal", game="daifugo", players=4, versions=versions)
    assert (cause in lesson.teacher.notice, view["activity"]) == (True, None)


def test_a_latecomer_is_told_to_wait_and_gets_a_removed_students_seat_or_a_new_table(tmp_path):
    lesson = Class(tmp_path)
    seat = dealt(lesson, 3)[0].view["board"]["you"]
    late, later = lesson.join("Late"), lesson.join("Later")
    assert ("Every seat is taken" in late.view["message"], lesson.teacher.view["withoutSeat"]) == (
        True,
        [4, 5],
    )
    lesson.teacher.send("remove", students=[1])
    assert (late.view["board"]["you"], later.view["screen"]) == (seat, "waiting")
    assert len(lesson.teacher.send("deal_latecomers")["tables"]) == 2
    assert later.view["shared"]["number"] == 2
    lesson.database.close()


def test_bots_play_on_when_a_tables_only_student_leaves(lesson, monkeypatch):
    monkeypatch.setattr("fujiwidgets.classroom.tables.SECONDS_A_MOVE", 0)
    (page,) = dealt(lesson, 1)
    page.page.close()
    lesson.room.roster.students[1].left_at -= 21
    for _ in range(4):
        lesson.room.tables.mind_seats()
    assert page.view["board"]["you"] in history_of(lesson.room.tables.all[0].game).movers
