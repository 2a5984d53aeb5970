"""What the teacher's screen gives to print and to send home."""

import base64
import html
import io
import shutil
import zipfile

import pytest

from fujiwidgets.engine.chance import Chance, Stream
from fujiwidgets.games import specs
from fujiwidgets.lessons import outcomes
from fujiwidgets.lessons.practice import step_exposing
from tests import quiz
from tests.classroom.pages import Class
from tests.paths import SAMPLES


def test_every_worksheet_and_rule_card_that_is_offered_is_made(lesson):
    topics = [it["address"] for it in lesson.tab("homework")["lessons"] if it["hasWorksheet"]]
    for topic in (*specs(), *topics):
        lesson.teacher.send("worksheet", topic=topic, count=2)
        assert lesson.teacher.reply["paper"]["text"].count("<section>") == 2
    for game, spec in specs().items():
        lesson.teacher.send("rule_card", game=game)
        assert spec.title in lesson.teacher.reply["paper"]["text"]
    lesson.teacher.send("worksheet", topic=str(SAMPLES / "lesson-v1.toml"), count=2)
    assert (len(topics) > 10, "paper" in lesson.teacher.reply) == (True, False)


def test_a_worksheet_has_a_lessons_own_questions_with_their_answers_in_the_key(lesson):
    (lesson.data / "lessons").mkdir()
    shutil.copy(SAMPLES / "lesson-v1-questions.toml", lesson.data / "lessons" / "mine.toml")
    (listed,) = (it for it in lesson.tab("lessons")["lessons"] if it["file"] and it["hasWorksheet"])
    lesson.teacher.send("worksheet", topic=listed["address"], count=2)
    sheet, key = html.unescape(lesson.teacher.reply["paper"]["text"]).split('<div class="key">')
    own = [step for step in lesson.room.lesson(listed["address"]).steps if step.kind in ("choice", "number")]
    assert {(step.say in sheet, f"<b>{step.answer}</b>" in key) for step in own} == {(True, True)}


def test_a_lesson_that_names_no_aim_gets_positions_on_what_its_predictions_catch(lesson):
    joining = (
        quiz.predict(5)
        .replace("[3, 2], [3, 4]]", "[5, 2], [3, 4]]")
        .replace("move =", 'script = ["5"]\nmove =')
    )
    quiz.write(lesson.data / "lessons" / "mine.toml", joining)
    lesson.tab("lessons")
    lesson.teacher.send("worksheet", topic="flush/mine", count=2)
    assert lesson.teacher.reply["paper"]["text"].count("<section>") == 2


def test_no_fresh_position_asks_what_a_flushed_card_is_worth():
    spec = specs()["flush"]
    steps = [
        step_exposing(spec, name, Chance(seed, Stream.PRACTICE))
        for name in spec.teaching.misconceptions
        for seed in range(20)
    ]
    worths = [outcomes.answer(step) for step in steps if step.question is spec.teaching.questions["worth"]]
    assert (len(worths) > 5, min(worths) >= 2) == (True, True)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        (" school.example/games ", "https://school.example/games/"),
        ("http://school.example/my games/index.html#flush", "http://school.example/my%20games/index.html"),
        ("javascript://x/alert(1)", ""),
        ("the school's site", ""),
    ],
)
def test_the_schools_site_is_kept_as_an_address_that_a_link_can_begin_with(lesson, typed, kept):
    lesson.teacher.send("set_site", address=typed)
    assert bool(lesson.teacher.notice) != bool(kept)
    lesson.restart()
    assert lesson.tab("homework")["site"] == kept


def test_the_site_is_downloaded_with_the_teachers_lessons_and_nothing_of_the_class(tmp_path):
    (tmp_path / "lessons").mkdir()
    shutil.copy(SAMPLES / "lesson-v1.toml", tmp_path / "lessons" / "mine.toml")
    lesson = Class(tmp_path)
    lesson.teacher.send("download_site")
    site = zipfile.ZipFile(io.BytesIO(base64.b64decode(lesson.teacher.reply["download"]["text"])))
    (course,) = (zipfile.ZipFile(site.open(name)) for name in site.namelist() if "/course-" in name)
    files = [archive.read(name) for archive in (site, course) for name in archive.namelist()]
    assert ("index.html" in site.namelist(), (SAMPLES / "lesson-v1.toml").read_bytes() in files) == (
        True,
        True,
    )
    assert not any(lesson.room.secret.encode() in file for file in files)
    lesson.database.close()
