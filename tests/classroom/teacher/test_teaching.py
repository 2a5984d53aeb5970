"""The teacher's screen, and what it puts on the students'."""

import json

import pytest

from fujiwidgets.frontend.generate_wire import actions as all_actions
from tests.classroom.pages import Class, teachers_actions
from tests.learners import act
from tests.paths import SAMPLES

JOINING = "flush/joining-forces"


def test_assigned_lessons_come_first_and_a_teachers_own_are_among_them(tmp_path):
    (tmp_path / "mine.toml").write_bytes((SAMPLES / "lesson-v1.toml").read_bytes())
    (tmp_path / "broken.toml").write_text("title = ")
    lesson = Class(tmp_path / "data", folder=tmp_path)
    assert "broken.toml" in lesson.tab("lessons")["problems"][0]["file"]
    for address in ("flush/mine", JOINING, "fuji/lava"):
        lesson.teacher.send("assign", lesson=address, on=True)
    lesson.teacher.send("assign", lesson=JOINING, on=False)
    lesson.restart()
    home = lesson.join("Sam").view
    assert [card["address"] for card in home["assigned"]] == ["flush/mine", "fuji/lava"]
    assert home["next"]["address"] == "flush/mine"
    lesson.database.close()


def test_the_teacher_sees_each_step_who_is_stuck_and_the_misconceptions_ranked(lesson):
    ana, bo, cy = (lesson.join(name, JOINING) for name in ("Ana", "Bo", "Cy"))
    for _ in range(3):
        ana.send("answer", answer=[0, 1, 2])
        ana.send("retry")
    bo.send("answer", answer=[0, 1, 2])
    bo.send("next")
    cy.send("go", address="flush/winning")
    cy.send("answer", answer=[2])
    cy.page.close()
    standing = [(s["place"], s["at"], s.get("stuck"), s["here"]) for s in lesson.tab("class")["students"]]
    assert standing == [
        ("Joining forces", 0, "3 tries", True),
        ("Joining forces", 1, None, True),
        ("Winning", 0, None, False),
    ]
    first, second = lesson.tab("misconceptions")["beliefs"]
    assert (first["supposed"], first["students"], first["place"]) == (
        "As if each 5 stood alone.",
        [1, 2],
        [JOINING, 0],
    )
    assert (second["id"], len(first["board"]["frames"])) == ("flush/empty-hand-wins", 1)
    lesson.connections.sessions.open[2].arrived -= 200
    lesson.room.resumed_at -= 200
    assert lesson.teacher.view["students"][1]["stuck"] == "3 minutes here"


def test_a_question_to_the_room_keeps_its_answer_back_until_it_is_played_out(lesson):
    pages = [lesson.join(name, "flush/winning") for name in "ABC"]
    lesson.teacher.send("ask", lesson=JOINING, step=1)
    assert "Only a step with one answer" in lesson.teacher.notice
    lesson.teacher.send("ask", lesson=JOINING, step=0)
    pages[0].send("answer", answer=[2])  # Made on the screen before, and so dropped.
    assert lesson.teacher.view["projected"]["answered"] == 0
    for page, answer in zip(pages, ([2], [0, 1, 2], [0, 1, 2]), strict=True):
        assert page.view["step"]["hintsLeft"] == 0
        assert page.send("answer", answer=answer)["screen"] == "waiting"
    for action in ("answer", "retry", "explore", "hint", "next", "go"):
        assert pages[1].send(action, answer=[2], address=JOINING)["screen"] == "waiting"
    asking = lesson.teacher.view["projected"]
    assert (asking["answered"], "spread" in asking, "truth" in asking["step"]) == (3, False, False)
    lesson.restart()
    spread = lesson.teacher.send("phase", phase="spread")["projected"]["spread"]
    assert spread == [
        {"answer": "Aki's 5, Ben's 5 and Chie's 3", "count": 2},
        {"answer": "Chie's 3", "count": 1},
    ]
    played = lesson.teacher.send("phase", phase="played")["projected"]
    assert [(row["right"], row["why"]) for row in played["spread"]] == [
        (False, "As if each 5 stood alone."),
        (True, None),
    ]
    back = lesson.visit(pages[1].key)
    assert "each 5 alone" in back.view["step"]["feedback"]["headline"]
    lesson.teacher.send("release")
    assert back.view["address"] == "flush/winning"


def test_a_pause_stops_every_screen_and_a_hold_keeps_the_class_to_a_step(lesson):
    sam = lesson.join("Sam", JOINING)
    lesson.teacher.send("pause", on=True)
    view = sam.send("answer", answer=[2])
    assert (view["paused"], view["marks"][0]["right"]) == (True, None)
    lesson.teacher.send("hold", lesson=JOINING, step=2)
    assert (sam.view["at"], sam.view["paused"]) == (2, True)
    lesson.teacher.send("pause", on=False)
    sam.send("answer", answer=12)
    for action in ("next", "go", "step"):
        assert sam.send(action, address="", step=0)["at"] == 2
    lesson.teacher.send("release")
    assert (sam.view["at"], sam.view["marks"][2]["right"]) == (0, True)
    assert sam.send("hint")["marks"][2]["right"] is True


def test_everybodys_rolls_are_pooled_beside_the_exact_odds(lesson):
    lesson.teacher.send("hold", lesson="fuji/distributions", step=0)
    for name, count in (("A", 100), ("B", 1), ("C", 100)):
        page = lesson.join(name)
        page.send("guess", choice=1)
        page.send("sample", count=count)
    _, pooled, _ = lesson.teacher.view["projected"]["experiment"]["samples"]
    assert (pooled["size"], sum(bar["count"] for bar in pooled["bars"]), pooled["exact"]) == (
        201,
        201,
        "16.7%",
    )

    def pooled_after_holding(step):
        lesson.teacher.send("hold", lesson="fuji/distributions", step=step)
        own = page.view["experiment"]["samples"][1]["size"]
        return own, lesson.teacher.view["projected"]["experiment"]["samples"][1]["size"]

    assert [pooled_after_holding(step) for step in (1, 0)] == [(0, 0), (100, 201)]


def test_the_summary_counts_a_question_once_when_it_is_asked_and_then_met_in_the_lesson(lesson):
    sam = lesson.join("Sam")
    lesson.teacher.send("ask", lesson=JOINING, step=0)
    sam.send("refresh")
    sam.send("answer", answer=[0, 1, 2])
    lesson.teacher.send("end_question")
    sam.send("refresh")
    sam.send("go", address=JOINING)
    sam.send("answer", answer=[2])
    assert [row["right"] for row in lesson.report()] == ["yes", "no"]
    lesson.teacher.send("report", form="html")
    assert "<td>0 of 1</td>" in lesson.teacher.reply["download"]["text"]


def test_showing_the_spread_closes_the_question(lesson):
    late = lesson.join("Sam")
    lesson.teacher.send("ask", lesson=JOINING, step=0)
    assert late.view["screen"] == "lesson"
    lesson.teacher.send("phase", phase="spread")
    assert late.send("answer", answer=[2])["screen"] == "waiting"
    assert lesson.teacher.view["projected"]["answered"] == 0


def test_a_student_and_the_teacher_see_the_same_name_and_the_place_in_words(lesson):
    lesson.join("Sam")
    assert lesson.join("sam", "lab/flush").view["student"]["nickname"] == "sam (2)"
    places = [(s["name"], s["place"]) for s in lesson.tab("class")["students"]]
    assert places == [("Sam", "Front page"), ("sam (2)", "Lab: Fuji Flush")]
    dealt = lesson.teacher.send("deal", game="flush", players=3, versions=[])
    assert [student["place"] for student in dealt["students"]] == ["At table 1"] * 2


def test_reflections_are_listed_under_their_question(lesson):
    lesson.teacher.send("hold", lesson="flush/pushing-through", step=5)
    lesson.join("Sam").send("write", text="<b>No draw</b>")
    (found,) = lesson.tab("reflections")["reflections"]
    assert (found["question"].startswith("A flushed card"), found["written"]) == (
        True,
        [[1, "<b>No draw</b>", []]],
    )


def test_no_message_breaks_the_teachers_screen(lesson):
    lesson.join("Sam")
    actions = teachers_actions()
    keys = {field for _, fields in all_actions() for field in fields} - {"id", "key"}
    for action in (action for action in actions if action not in ("delete", "download_site")):
        for value in (None, -1, 10**30, "x", [], [[]], {"a": 1}, 2.5):
            view = lesson.teacher.send(action, **dict.fromkeys(keys, value))
            is_sound = view["screen"] in ("teacher", "editor") and "went wrong" not in lesson.teacher.notice
            assert is_sound, action


def test_a_rewritten_reflection_is_shown_latest_and_both_are_kept(lesson):
    lesson.teacher.send("hold", lesson="flush/pushing-through", step=5)
    sam = lesson.join("Sam")
    for text in ("First thought", "Second thought"):
        sam.send("retry")
        sam.send("write", text=text)
    lesson.restart()
    assert lesson.visit(sam.key).view["step"]["written"] == "Second thought"
    assert lesson.tab("reflections")["reflections"][0]["written"] == [
        [1, "Second thought", ["First thought"]]
    ]
    (row,) = lesson.report()
    assert (row["first answer"], row["latest answer"]) == ("First thought", "Second thought")


def test_after_a_restart_a_right_move_is_still_made_and_is_one_attempt(lesson):
    sam = lesson.join("Sam", "flush/choosing-allies")
    act(sam)
    lesson.restart()
    sam = lesson.visit(sam.key)
    assert (sam.view["step"]["feedback"]["right"], sam.send("next")["at"]) == (True, 1)
    assert [(row["right"], row["attempts"]) for row in lesson.report()] == [("yes", "1")]


def roll(page, count=100):
    page.send("refresh")
    page.send("guess", choice=1)
    page.send("sample", count=count)


def pooled(lesson):
    return [(it["size"], it["exact"]) for it in lesson.projector().view["projected"]["experiment"]["samples"]]


def test_the_pool_begins_empty_with_each_hold_and_keeps_rolls_through_try_again(lesson):
    absent, sam = lesson.join("Ana"), lesson.join("Sam")
    lesson.teacher.send("hold", lesson="fuji/distributions", step=0)
    roll(absent)
    absent.page.close()
    lesson.teacher.send("release")
    lesson.teacher.send("hold", lesson="fuji/distributions", step=0)
    assert pooled(lesson) == [(0, None)] * 3
    roll(sam)
    sam.send("retry")
    assert pooled(lesson)[1][0] == 100
    roll(sam)
    assert pooled(lesson)[1][0] == 200


def test_rolls_of_the_same_dice_are_pooled_whatever_each_student_was_looking_for(lesson):
    lesson.teacher.send("hold", lesson="fuji/distributions", step=0)
    for setting, name in enumerate("ABC"):
        page = lesson.join(name)
        page.send("guess", choice=setting)
        page.send("sample", count=100)
    assert [size for size, _ in pooled(lesson)] == [300] * 3


def test_hiding_names_hides_them_on_every_page_and_the_projector_is_not_sent_them(lesson):
    lesson.teacher.send("hold", lesson="flush/pushing-through", step=5)
    lesson.join("Zebedee").send("write", text="No draw")
    projector, other_tab = lesson.projector(), lesson.teachers_page(lesson.room.secret)
    assert "Zebedee" in json.dumps(projector.view)
    lesson.teacher.send("hide_names", on=True)
    lesson.teacher.send("release")
    assert other_tab.view["hidesNames"]
    for what in ("invitation", "reflections", "misconception", "results"):
        lesson.teacher.send("project", what=what)
        assert (projector.view["projection"], "Zebedee" in json.dumps(projector.view)) == (what, False)


def test_only_the_teacher_ends_a_pause(lesson):
    sam = lesson.join("Sam")
    lesson.teacher.send("pause", on=True)
    for action in ("hold", "ask", "phase", "deal", "release"):
        lesson.teacher.send(
            action, lesson=JOINING, step=0, phase="played", game="flush", players=3, versions=[]
        )
        assert (lesson.teacher.notice, sam.view["paused"]) == ("", True)


@pytest.mark.parametrize(
    ("question", "wrong", "right"),
    [
        (
            {"choices": ["Yes", "No"], "answer": "No", "within": "", "feedback": {"Yes": "Count again."}},
            "Yes",
            "No",
        ),
        ({"choices": [], "answer": "3,5", "within": "0.1", "feedback": {"3": "Count again."}}, "3", "3.45"),
    ],
)
def test_a_question_is_typed_and_put_to_the_room(lesson, question, wrong, right):
    ana, bo = lesson.join("Ana"), lesson.join("Bo")
    lesson.teacher.send("ask_own", say="Is it <so>?", **question)
    assert lesson.teacher.notice == ""
    for page, answer in ((ana, wrong), (bo, right)):
        assert (page.view["question"]["say"], "Count again." in json.dumps(page.view)) == (
            ["Is it <so>?"],
            False,
        )
        assert page.send("answer", answer=answer)["screen"] == "waiting"
    lesson.restart()
    spread = lesson.teacher.send("phase", phase="played")["projected"]["spread"]
    assert {it["right"]: it["why"] for it in spread if it["count"]} == {False: "Count again.", True: None}
    assert "Count again." in json.dumps(lesson.visit(ana.key).view["question"]["feedback"])
    lesson.teacher.send("ask_own", say="Another?", **question)
    assert lesson.teacher.view["projected"]["answered"] == 0
    lesson.teacher.send("release")
    assert [(row["question"], row["right"]) for row in lesson.report()] == [
        ("Is it <so>?", "no"),
        ("Is it <so>?", "yes"),
    ]


def test_a_faulty_typed_question_leaves_the_class_as_it_is(lesson):
    view = lesson.teacher.send("ask_own", say="How many?", choices=[], answer="lots", within="", feedback={})
    assert (lesson.teacher.notice.startswith("The right number: Write a number"), view["activity"]) == (
        True,
        None,
    )


def ask_how_many(lesson):
    lesson.teacher.send("ask_own", say="How many?", choices=[], answer="9", within="", feedback={})


def test_after_a_question_the_class_is_back_at_its_rolls_or_its_games(lesson):
    sam = lesson.join("Sam")
    lesson.teacher.send("hold", lesson="fuji/distributions", step=0)
    roll(sam)
    for _ in range(2):
        ask_how_many(lesson)
        assert "question" in sam.view
    lesson.teacher.send("end_question")
    assert (pooled(lesson)[1][0], sam.view["experiment"]["samples"][1]["size"]) == (100, 100)
    lesson.teacher.send("deal", game="flush", players=3, versions=[])
    hand = sam.view["board"]["frames"][-1]
    ask_how_many(lesson)
    lesson.teacher.send("end_question")
    assert sam.view["board"]["frames"][-1] == hand
    lesson.teacher.send("release")
    ask_how_many(lesson)
    assert lesson.teacher.send("end_question")["activity"] is None


def test_many_different_answers_fit_the_wall_with_the_right_one_among_them(tmp_path):
    lesson = Class(tmp_path)
    ask_how_many(lesson)
    for number in range(10):
        lesson.join(f"S{number}").send("answer", answer=str(number))
    before, after = (
        lesson.teacher.send("phase", phase=phase)["projected"]["spread"] for phase in ("spread", "played")
    )
    assert [it["answer"] for it in before] == [*"01234", "Other answers"]
    assert [(it["answer"], it["count"]) for it in after[::5]] == [("9", 1), ("Other answers", 5)]
    lesson.database.close()


def test_the_wall_shows_what_the_class_wrote_last_or_what_the_teacher_picks(lesson):
    ana, bo = lesson.join("Ana"), lesson.join("Bo")
    for address, pages in (("flush/choosing-allies", [bo]), ("flush/pushing-through", [ana, bo])):
        kinds = [step.kind for step in lesson.room.lesson(address).steps]
        lesson.teacher.send("hold", lesson=address, step=kinds.index("reflect"))
        for page in pages:
            page.send("refresh")
            page.send("write", text=address)
    lesson.teacher.send("release")
    older = lesson.tab("reflections")["reflections"][1]["id"]
    for id, text in (("", "flush/pushing-through"), (older, "flush/choosing-allies")):
        lesson.teacher.send("project", what="reflections", which=id)
        assert [it["written"][0][1] for it in lesson.projector().view["reflections"]] == [text]
