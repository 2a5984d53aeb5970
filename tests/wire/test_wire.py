import importlib
from typing import get_args, get_type_hints

import pytest

import fujiwidgets as fw
from fujiwidgets.frontend.generate_wire import actions, generated
from fujiwidgets.games import specs
from fujiwidgets.screens.table.board_view import frames_of
from fujiwidgets.wire.classroom import Tab
from fujiwidgets.wire.replies import Reply, ScreenView
from tests.classroom.pages import Class
from tests.games.playing import random_moves
from tests.learners import act
from tests.paths import SAMPLES
from tests.screens.editing.teacher import Teacher
from tests.screens.visitor import Visitor, as_sent, upload
from tests.widgets.page import Page, position
from tests.wire.conforming import mismatch


def test_the_generated_typescript_is_up_to_date():
    stale = [path.name for path, text in generated().items() if path.read_text("utf-8") != text]
    assert (stale, len(generated())) == ([], 1 + len(specs())), "Run: npm run build"


@pytest.mark.parametrize("spec", specs().values(), ids=specs())
def test_every_scene_of_a_game_has_its_type(spec):
    scene = importlib.import_module(f"fujiwidgets.games.{spec.name}.display.wire").Scene
    game = spec.game(seed=3)
    for _ in zip(range(150), random_moves(game, 3), strict=False):
        pass
    frames = as_sent([*frames_of(game, 0, 0), *frames_of(game, None, None)])
    assert {mismatch(frame["scene"], scene) for frame in frames} == {None}


def course_replies():
    visitor = Visitor()
    for address in ("flush/joining-forces", "fuji/distributions", "flush/table-size", "daifugo/following"):
        visitor.send("go", address=address)
        while "step" in visitor.view or "experiment" in visitor.view:
            yield visitor.reply
            act(visitor)
            yield visitor.reply
            visitor.send("next")
        yield visitor.reply
    script = [
        *(("go", {"address": at}) for at in ("", "nowhere", "dice", "practice/fuji", "practice/weakest")),
        *(("go", {"address": at}) for at in ("fuji", "puzzles/flush", "puzzles/flush/1", "lab/flush")),
        *(("new_design", {}), ("add_rule", {}), ("add_rule", {"rule": "ties_flush"}), ("work", {})),
        *(("example", {"place": 0}), ("leave", {}), ("test", {"measure": "length", "direction": "same"})),
        *(("work", {}), ("work", {}), ("shelf", {}), ("open_design", {"design": "quick"})),
        ("go", {"address": "homework?lessons=flush/winning"}),
        ("go", {"address": "play/flush"}),
        ("deal", {"choices": {"players": 3, "seed": 1}}),
        *(("hint", {}), ("move", {"move": "99"}), ("share", {})),
    ]
    for action, fields in script:
        visitor.send(action, **fields)
        yield visitor.reply
    visitor.send("move", move=visitor.view["board"]["moves"][0])
    visitor.send("deal", choices={"players": 3, "seed": 1})
    yield visitor.reply
    visitor.send("choose", own=True)
    while visitor.view["status"] == "playing":
        visitor.send("move", move=visitor.view["board"]["moves"][0])
    visitor.send("review", seat=0)
    while "headline" not in visitor.view:
        yield visitor.reply
        visitor.send("weigh")
    yield visitor.reply


def class_replies(folder):
    room = Class(folder)
    yield room.visit().reply
    sam = room.join("Sam", "flush/joining-forces")
    room.teacher.send("hand_in", **upload((SAMPLES / "progress-v2.json").read_bytes()))
    room.tab("homework")
    yield room.teacher.reply
    room.teacher.send("add_files")
    lesson = room.room.library.lessons["flush/joining-forces"]
    asked = [step.kind for step in lesson.steps].index("predict")
    room.teacher.send("ask", lesson=lesson.address, step=asked)
    sam.send("refresh")
    sam.send("answer", answer=[])
    yield sam.reply
    room.teacher.send("phase", phase="played")
    yield room.teacher.reply
    room.teacher.send("release")
    room.teacher.send("give_practice", students=[1], misconception="flush/cards-stand-alone")
    sam.send("refresh")
    sam.send("begin_practice")
    yield sam.reply
    room.teacher.send("deal", game="flush", players=3, versions=[{}])
    sam.send("refresh")
    yield sam.reply
    plan = room.tab("plans")["plans"][0]["name"]
    room.teacher.send("edit_plan", name=plan, copy=True)
    room.teacher.send("run_plan", name=plan)
    for action in ("open_answer", "open_column", "open_record"):
        room.teacher.send(action, student=1, lesson=lesson.address, step=asked)
        yield room.teacher.reply
    for tab in get_args(Tab):
        room.tab(tab)
        yield room.teacher.reply
    yield room.projector().reply
    room.classes.serve_all()
    (teacher := room.teachers_page(room.classes.secret)).send("list_classes")
    yield teacher.reply
    room.database.close()


@pytest.mark.usefixtures("hasty")
def test_every_screen_sends_replies_of_their_type(tmp_path):
    replies = [*course_replies(), *class_replies(tmp_path), Teacher.new(tmp_path).reply]
    replies += Page(fw.Board(position())).replies
    assert {mismatch(reply, Reply) for reply in replies} == {None}
    screens = {get_args(get_type_hints(view)["screen"])[0] for view in get_args(ScreenView)}
    # A class's server writes that one into its page.
    assert {reply["view"]["screen"] for reply in replies} == screens - {"find-class"}


def test_no_action_has_a_field_that_a_message_itself_uses():
    assert [
        name for name, fields in actions() if {"do", "id", "key", "revision", "storage"} & {*fields}
    ] == []


def test_a_reply_that_departs_from_its_type_is_found():
    reply = Visitor("flush/winning").reply
    reply["view"]["marks"][0]["hints"] = "0"
    assert mismatch(reply, Reply) == "reply.view.marks.0.hints"


@pytest.mark.parametrize("fields", [{}, {"step": "0"}, {"step": True}, {"step": [0]}])
def test_an_action_with_a_field_of_the_wrong_type_is_refused(fields):
    visitor = Visitor("flush/winning")
    before = visitor.view
    assert (visitor.send("step", **fields), "for 'step'" in visitor.notice) == (before, True)
