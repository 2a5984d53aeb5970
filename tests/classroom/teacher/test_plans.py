"""Plans: their files, running one, and copying and changing one."""

import json
import tomllib

import pytest

from fujiwidgets.classroom.plans.plan import read_plan
from tests.classroom.pages import Class, finish
from tests.learners import act
from tests.paths import SAMPLES
from tests.saved_forms import SAVED_FORMS

SAMPLE = (SAMPLES / "plan-v1.toml").read_text(encoding="utf-8")
MINE = "own/mine.toml"


def keep(lesson, data):
    (lesson.data / "plans").mkdir(exist_ok=True)
    (path := lesson.data / "plans" / "mine.toml").write_bytes(data)
    return path


def begin(lesson, at, designers=()):
    view = lesson.teacher.send("begin_stage", at=at, designers=designers)
    assert lesson.teacher.notice == ""
    return view


def design(page, name, card):
    page.send("go", address="lab/flush")
    page.send("new_design")
    page.send("add_rule")
    page.send("word_rule", place=0, menu="cards", value=f"card={card}")
    page.send("name_design", name=name)


def submit(page, name, card):
    design(page, name, card)
    assert page.send("submit_design")["student"]["hasSubmitted"]


def save(lesson, stages, title="Mine"):
    return lesson.teacher.send("save_plan", title=title, objective="", stages=json.dumps(stages))


def test_every_stage_of_our_plans_has_a_preview_and_can_be_begun(tmp_path):
    lesson = Class(tmp_path)
    submit(lesson.join("Ana"), "Twos", 2)
    plans = lesson.tab("plans")["plans"]
    for plan in plans:
        lesson.teacher.send("run_plan", name=plan["name"])
        assert sum(stage["minutes"] for stage in plan["stages"]) == 45
        for at, stage in enumerate(plan["stages"]):
            preview = lesson.teacher.send("stage", at=at)["plan"]["preview"]
            assert (preview["problem"], bool(stage["listen"])) == (None, True)
            assert begin(lesson, at, [1])["plan"]["minutesGone"] == 0
            assert lesson.projector().view["stage"] == stage | {"note": "", "listen": ""}
    assert len(plans) == 3
    lesson.database.close()


def test_a_plan_of_version_1_leads_the_class_through_each_stage(lesson):
    keep(lesson, SAMPLE.encode())
    ana, bo = lesson.join("Ana"), lesson.join("Bo", "flush/flushing")
    while "step" in bo.view:
        act(bo)
        bo.send("next")
    lesson.teacher.send("run_plan", name=MINE)
    lesson.teacher.send("stage", at=1)
    assert ana.view["screen"] == "home"
    begin(lesson, 1)
    assert [page.view["address"] for page in (ana, bo)] == ["flush/flushing", "flush/winning"]
    assert begin(lesson, 2)["activity"] == "ask"
    assert (begin(lesson, 3)["activity"], "experiment" in ana.view) == ("hold", True)
    lesson.restart()
    ana, bo = lesson.visit(ana.key), lesson.visit(bo.key)
    assert (lesson.teacher.view["plan"]["at"], lesson.teacher.view["plan"]["ownsActivity"]) == (3, True)
    assert [it["version"] for it in begin(lesson, 5)["tables"]] == ["The usual rules", "Ties flush"]
    begin(lesson, 6)
    assert ana.view["address"].startswith("lab/flush")
    begin(lesson, 2)
    view = lesson.teacher.send("end_plan")
    assert (view["plan"], view["activity"]) == (None, None)


def test_students_are_sent_once_even_if_they_come_late_or_are_in_practice(lesson):
    keep(lesson, SAMPLE.encode())
    late, practising = lesson.join("Ana", "fuji/lava"), lesson.join("Bo")
    lesson.restart()
    lesson.teacher.send("give_practice", students=[2], misconception="flush/push-draws")
    (practising := lesson.visit(practising.key)).send("begin_practice")
    lesson.teacher.send("run_plan", name=MINE)
    begin(lesson, 1)
    late = lesson.visit(late.key, "fuji/lava")
    assert [page.view["address"] for page in (late, practising)] == ["flush/flushing"] * 2
    assert practising.view["screen"] == "lesson"
    late.send("go", address="dice")
    lesson.restart()
    assert lesson.visit(late.key).view["screen"] == "dice"


def test_a_stage_keeps_its_place_through_a_question_and_a_change_to_its_plan(lesson):
    keep(lesson, SAMPLE.encode())
    lesson.teacher.send("run_plan", name=MINE)
    begin(lesson, 3)
    lesson.teacher.send("ask", lesson="flush/joining-forces", step=0)
    assert lesson.teacher.send("end_question")["plan"]["ownsActivity"]
    lesson.teacher.send("edit_plan", name=MINE, copy=False)
    plan = save(lesson, [{"title": "New"}, tomllib.loads(SAMPLE)["stage"][3] | {"source": 3}])["plan"]
    assert (plan["at"], plan["ownsActivity"], lesson.projector().view["stage"]["title"]) == (1, True, "Dice")


def test_a_stage_that_is_begun_afresh_has_no_earlier_rolls(lesson):
    keep(lesson, SAMPLE.encode())
    lesson.teacher.send("run_plan", name=MINE)
    begin(lesson, 3)
    (sam := lesson.join("Sam")).send("guess", choice=1)
    assert sam.send("sample", count=100)["experiment"]["samples"][1]["size"] == 100
    assert {it["size"] for it in begin(lesson, 3)["projected"]["experiment"]["samples"]} == {0}


def test_designs_of_one_name_are_told_apart_and_those_with_one_rule_share_a_table(lesson):
    pages = [lesson.join(name) for name in "ABC"]
    for page, card in zip(pages, (2, 3, 2), strict=True):
        submit(page, "My design", card)
    lesson.tab("tables")
    tables = lesson.teacher.send("deal_designs", students=[1, 2, 3])["tables"]
    assert [(it["version"][:23], {*it["seated"]} - {None}) for it in tables] == [
        ("When a player plays a 2", {1, 3}),
        ("When a player plays a 3", {2}),
    ]


def test_submitted_designs_are_dealt_with_each_designer_at_their_own_table(lesson):
    ana, bo, _ = (lesson.join(name) for name in ("Ana", "Bo", "Cy"))
    lesson.teacher.send("deal_designs", students=[1, 2])
    assert "No design has been submitted" in lesson.teacher.notice
    submit(ana, "Twos", 2)
    submit(bo, "Threes", 3)
    assert not bo.send("word_rule", place=0, menu="cards", value="card=4")["student"]["hasSubmitted"]
    lesson.restart()
    ana, bo = lesson.visit(ana.key), lesson.visit(bo.key)
    assert [(it["name"], it["student"]) for it in lesson.tab("tables")["designs"]] == [
        ("Twos", 1),
        ("Threes", 2),
    ]
    lesson.teacher.send("deal_designs", students=[1, 2])
    assert [page.view["shared"]["version"] for page in (ana, bo)] == ["Twos", "Threes"]
    assert "plays a 3" in lesson.teacher.view["designs"][1]["text"]


def run_a_test(page):
    page.send("test", measure=page.view["guessable"][0]["value"], direction="higher")
    finish(page)
    return page.view["findings"]["headline"]


def submissions(lesson):
    return [(it["name"], it["finding"]) for it in lesson.tab("tables")["designs"]]


def test_a_submission_follows_its_designs_name_and_test_until_the_rules_change(lesson):
    submit(ana := lesson.join("Ana"), "My design", 2)
    ana.send("name_design", name="Twos")
    assert submissions(lesson) == [("Twos", None)]
    headline = run_a_test(ana)
    assert ana.view["student"]["hasSubmitted"]
    assert submissions(lesson) == [("Twos", headline)]
    ana.send("word_rule", place=0, menu="cards", value="card=4")
    ana.send("name_design", name="Fours")
    run_a_test(ana)
    lesson.restart()
    assert submissions(lesson) == [("Twos", headline)]


def test_another_design_with_the_same_rules_is_not_the_submission(lesson):
    submit(ana := lesson.join("Ana"), "Twos", 2)
    design(ana, "Twos", 2)
    run_a_test(ana)
    assert not ana.view["student"]["hasSubmitted"]
    assert submissions(lesson) == [("Twos", None)]


def test_a_merged_student_keeps_their_submission_and_the_practice_that_they_were_sent(lesson):
    lesson.join("Ana")
    submit(second := lesson.join("Annie"), "Twos", 2)
    lesson.teacher.send("give_practice", students=[2], misconception="fuji/count-dice")
    lesson.teacher.send("merge", student=2, into=1)
    lesson.restart()
    assert [(it["name"], it["student"]) for it in lesson.tab("tables")["designs"]] == [("Twos", 1)]
    assert "practice" in lesson.visit(second.key).view["student"]


def test_from_the_projector_as_many_designs_are_dealt_as_fill_the_tables(tmp_path):
    lesson = Class(tmp_path)
    keep(lesson, SAMPLE.encode())
    for card in range(2, 8):
        submit(lesson.join(f"S{card}"), f"Rule {card}", card)
    lesson.teacher.send("run_plan", name=MINE)
    tables = lesson.projector().send("begin_stage", at=7)["tables"]
    assert [it["version"] for it in tables] == ["Rule 2", "Rule 3"]
    lesson.database.close()


@pytest.mark.parametrize("form", SAVED_FORMS)
def test_a_plan_reads_the_same_however_it_was_saved(lesson, form):
    keep(lesson, SAMPLE.encode())
    clean = lesson.tab("plans")["plans"]
    keep(lesson, SAVED_FORMS[form](SAMPLE))
    assert (lesson.tab("plans")["plans"], len(clean)) == (clean, 4)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("version = 1", "version = 2", "version"),
        ('"invite"', '"invte"', "stage 1: "),
        ("minutes = 2", "minutes = 0", "stage 1: 'minutes'"),
        ('lesson = "flush/joining-forces"', "", "stage 3: "),
        ('"ties_flush"', '"tie"', "stage 6: "),
        ('title = "Join"', "title = ", "line 8"),
    ],
)
def test_a_faulty_plan_is_named_with_its_place_and_the_others_stay(lesson, old, new, message):
    keep(lesson, SAMPLE.replace(old, new).encode())
    view = lesson.tab("plans")
    assert (len(view["plans"]), view["planProblems"][0].startswith("mine.toml: ")) == (3, True)
    assert message in view["planProblems"][0]


def test_a_stage_names_its_step_by_number_in_quotes_or_not_or_by_id(lesson):
    for written in ("3", '"3"', f'"{lesson.room.lesson("flush/joining-forces").steps[2].id}"'):
        keep(lesson, SAMPLE.replace("step = 1", f"step = {written}").encode())
        lesson.teacher.send("run_plan", name=MINE)
        assert begin(lesson, 2)["projected"]["at"] == 2


def test_a_stage_whose_step_has_gone_says_so_and_begins_nothing(lesson):
    keep(lesson, SAMPLE.replace("step = 1", "step = 40").encode())
    lesson.teacher.send("run_plan", name=MINE)
    assert "no such step" in lesson.teacher.send("stage", at=2)["plan"]["preview"]["problem"]
    assert lesson.teacher.send("begin_stage", at=2, designers=[])["activity"] is None


def test_one_of_our_plans_is_copied_and_never_changed(lesson):
    ours = lesson.tab("plans")["plans"]
    lesson.teacher.send("delete_plan", name=ours[0]["name"])
    assert "Copy it" in lesson.teacher.notice
    lesson.teacher.send("edit_plan", name=ours[0]["name"], copy=False)
    mine, *others = save(lesson, [{"title": "Talk", "minutes": 9}], "../Friday")["plans"]
    assert (others, mine["name"], mine["stages"][0]["minutes"]) == (ours, "own/friday.toml", 9)
    assert lesson.teacher.send("delete_plan", name=mine["name"])["plans"] == ours


def test_saving_keeps_comments_and_never_overwrites_a_change_on_disk(lesson):
    path, asked = keep(lesson, SAMPLE.encode()), tomllib.loads(SAMPLE)["stage"][2] | {"source": 2}
    lesson.tab("plans")
    lesson.teacher.send("edit_plan", name=MINE, copy=False)
    assert save(lesson, [asked | {"step": 2}])["draft"]
    assert lesson.teacher.notice.startswith("stage 1: Only a step with one answer")
    save(lesson, [asked | {"minutes": 7}])
    saved = path.read_text(encoding="utf-8")
    assert ("# For a double period." in saved, "# They always argue here." in saved) == (True, True)
    assert [stage.minutes for stage in read_plan(tomllib.loads(saved)).stages] == [7]
    lesson.teacher.send("edit_plan", name=MINE, copy=False)
    path.write_text(SAMPLE, encoding="utf-8")
    assert len(save(lesson, [asked])["plans"]) == 5
    assert ("saved beside it" in lesson.teacher.notice, path.read_text(encoding="utf-8")) == (True, SAMPLE)
