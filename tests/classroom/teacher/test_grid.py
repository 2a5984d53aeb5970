"""Who needs help, what a square, a column and a name open, and the practice that a teacher sends."""

import pytest

from tests.learners import act, miss

JOINING, WINNING = "flush/joining-forces", "flush/winning"
ALONE = "flush/cards-stand-alone"


def rows(lesson):
    return {row["student"]: row for row in lesson.tab("class")["grid"]["rows"]}


def work_through(page, answer):
    while "step" in page.view:
        answer(page)
        page.send("next")


def believe(page):
    act(page, ALONE.partition("/")[2])


@pytest.fixture
def mixed(lesson):
    """Ana has all right, Bo holds a misconception, and Cy has not begun."""
    for address in (JOINING, WINNING):
        lesson.teacher.send("assign", lesson=address, on=True)
    pages = [lesson.join(name, JOINING) for name in ("Ana", "Bo", "Cy")]
    work_through(pages[0], act)
    work_through(pages[1], believe)
    return pages


def test_the_grid_spans_the_assigned_lessons_and_puts_who_needs_help_first_with_the_reason(lesson, mixed):
    grid = lesson.tab("class")["grid"]
    assert [it["address"] for it in grid["lessons"]] == [JOINING, WINNING]
    bo, ana, cy = grid["rows"]
    assert (bo["student"], bo["need"]) == (2, grid["alert"]["label"])
    assert (grid["alert"]["id"], grid["alert"]["students"]) == (ALONE, [2])
    assert (ana["need"], cy["need"], ana["right"]) == (None, None, ana["marked"])
    assert [row["squares"][0][0] for row in (ana, bo, cy)] == ["right", "wrong", "empty"]
    assert {*ana["squares"][1]} == {"empty"}


def test_wrong_answers_that_fit_no_misconception_are_a_reason_too(lesson):
    sam = lesson.join("Sam", JOINING)
    for step in (0, 2, 3):
        lesson.teacher.send("hold", lesson=JOINING, step=step)
        sam.send("refresh")
        miss(sam)
    assert rows(lesson)[1]["need"] == "0 of 3 right"


def test_a_square_tells_a_hint_and_a_second_try_from_a_first_right_answer(lesson):
    hinted, mended = lesson.join("Ana", JOINING), lesson.join("Bo", JOINING)
    hinted.send("hint")
    believe(mended)
    mended.send("retry")
    for page in (hinted, mended):
        act(page)
    assert [rows(lesson)[id]["squares"][0][0] for id in (1, 2)] == ["helped", "mended"]


def test_a_right_answer_ends_being_stuck(lesson):
    sam = lesson.join("Sam", JOINING)
    for _ in range(3):
        believe(sam)
        sam.send("retry")
    assert rows(lesson)[1]["need"] == "Stuck: 3 tries"
    act(sam)
    lesson.connections.sessions.open[1].arrived -= 1000
    lesson.room.resumed_at -= 1000
    assert "stuck" not in lesson.teacher.view["students"][0]


def test_a_square_a_column_and_a_name_open(lesson, mixed):
    lesson.tab("class")
    answer = lesson.teacher.send("open_answer", student=2, lesson=JOINING, step=0)["answer"]
    assert (answer["picked"], answer["truth"], answer["misconception"]) == ([0, 1, 2], "Chie's 3", ALONE)
    assert (answer["answers"][0]["why"], "board" in answer["step"]) == ("As if each 5 stood alone.", True)
    column = lesson.teacher.send("open_column", lesson=JOINING, step=0)["column"]
    assert {it["right"]: it["students"] for it in column["spread"]} == {True: [1], False: [2]}
    assert (column["unanswered"], column["canAsk"]) == ([3], True)
    record = lesson.teacher.send("open_record", student=2)["record"]
    assert ([it["id"] for it in record["open"]], record["lessons"][0]["address"]) == ([ALONE], JOINING)
    assert "record" not in lesson.teacher.send("remove", students=[2])


def test_every_step_of_the_course_opens_as_a_column(lesson):
    lesson.tab("class")
    for each in lesson.room.lessons:
        for at in range(len(each.steps)):
            column = lesson.teacher.send("open_column", lesson=each.address, step=at)["column"]
            assert (lesson.teacher.notice, column["address"], column["at"]) == ("", each.address, at)


def test_practice_goes_to_the_chosen_alone_outlives_a_restart_and_clears_the_need(lesson, mixed):
    lesson.teacher.send("give_practice", students=[2], misconception=ALONE)
    assert ["practice" in page.view["student"] for page in mixed] == [False, True, False]
    assert lesson.tab("class")["grid"]["alert"] is None
    lesson.restart()
    bo, positions = lesson.visit(mixed[1].key), set()
    bo.send("begin_practice")
    while "step" in bo.view:
        assert rows(lesson)[2]["practice"]["streak"] == len(positions)
        positions.add(str(bo.view["step"]["board"]["frames"]))
        act(bo)
        bo.send("next")
    assert len(positions) == bo.view["needed"] > 1
    assert (rows(lesson)[2]["need"], rows(lesson)[2]["practice"]) == (None, None)
    assert "practice" not in bo.send("end_practice")["student"]


def test_whoever_keeps_the_misconception_through_their_practice_needs_the_teacher_again(lesson):
    sam = lesson.join("Sam")
    lesson.teacher.send("give_practice", students=[1], misconception=ALONE)
    sam.send("begin_practice")
    while "step" in sam.view:
        believe(sam)
        assert sam.view["step"]["feedback"]["right"] is False
        sam.send("next")
    assert lesson.tab("class")["grid"]["alert"]["students"] == [1]


def test_the_wall_shows_the_mistake_that_leads_the_grid_and_not_one_that_is_cleared(lesson):
    for name in ("Ana", "Bo"):
        work_through(page := lesson.join(name, JOINING), believe)
        lesson.teacher.send("give_practice", students=[page.page.student.id], misconception=ALONE)
        page.send("begin_practice")
        work_through(page, act)
    act(lesson.join("Cy", WINNING), "empty-hand-wins")
    lesson.teacher.send("project", what="misconception")
    leading = lesson.tab("class")["grid"]["misconceptions"][0]
    assert lesson.projector().view["beliefs"][0]["id"] == leading["id"] == "flush/empty-hand-wins"


def test_of_two_mistakes_with_one_student_each_the_wall_shows_the_repeated_one(lesson):
    believe(lesson.join("Bo", JOINING))
    work_through(lesson.join("Cy", WINNING), lambda page: act(page, "win-on-own-turn"))
    lesson.teacher.send("project", what="misconception")
    first, second = lesson.tab("class")["grid"]["misconceptions"][:2]
    assert lesson.projector().view["beliefs"][0]["id"] == first["id"] == "flush/win-on-own-turn"
    assert (second["id"], second["students"]) == (ALONE, [1])


def test_every_misconception_that_is_offered_can_be_practised(lesson):
    sam = lesson.join("Sam")
    offered = lesson.tab("class")["grid"]["misconceptions"]
    for each in offered:
        lesson.teacher.send("give_practice", students=[1], misconception=each["id"])
        sam.send("refresh")
        assert sam.send("begin_practice")["game"] == each["game"]
    assert len(offered) > 20
