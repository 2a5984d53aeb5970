"""`--teach`: making, switching and deleting classes, and what each secret opens."""

import json
import shutil
import stat

import pytest

from fujiwidgets.classroom.connections import StudentPage
from fujiwidgets.classroom.storage.database import Database
from fujiwidgets.classroom.storage.preferences import Preferences
from fujiwidgets.classroom.teacher.classes import Classes
from fujiwidgets.classroom.teacher.page import TeacherPage
from tests.classroom.pages import Page, screens_of
from tests.paths import SAMPLES


class School:
    def __init__(self, data):
        self.data = data
        self.start()

    def start(self):
        self.classes = Classes(self.data, None, None)
        self.classes.serve_all()
        self.screens = screens_of(self.classes)
        self.teacher = self.page(self.classes.secret)

    def restart(self):
        self.classes.close()
        self.start()

    def page(self, secret, **options):
        return Page(TeacherPage(self.screens, **options), secret)

    def add(self, name, *nicknames):
        opened = self.classes.with_id(self.teacher.send("new_class", name=name)["id"])
        pages = [Page(StudentPage(opened.connections)) for _ in nicknames]
        for page, nickname in zip(pages, nicknames, strict=True):
            page.send("join", nickname=nickname)
        return opened, *pages


@pytest.fixture
def school(tmp_path):
    running = School(tmp_path / "data")
    yield running
    running.classes.close()


def test_classes_are_made_switched_and_deleted_and_the_last_one_opens_after_a_restart(school):
    assert (school.teacher.view["screen"], school.teacher.view["classes"]) == ("classes", [])
    (first, ana), (second, bo) = school.add("7B", "Ana"), school.add("8 É", "Bo")
    view = school.teacher.send("open_class", of=first.room.id)
    assert (view["name"], [it["name"] for it in view["students"]]) == ("7B", ["Ana"])
    school.teacher.send("delete", of=second.room.id)
    assert (bo.view["message"], ana.view["screen"]) == ("This class has been deleted.", "home")
    secret = school.classes.secret
    school.restart()
    assert (school.classes.secret, school.teacher.view["name"]) == (secret, "7B")
    assert [it["name"] for it in school.teacher.send("list_classes")["classes"]] == ["7B"]
    assert school.teacher.send("delete", of=first.room.id)["classes"] == []
    assert [path.name for path in school.data.iterdir()] == ["teacher.json"]
    assert stat.S_IMODE((school.data / "teacher.json").stat().st_mode) == 0o600


@pytest.mark.parametrize(("name", "cause"), [(" 7b", "already"), ("..", "a letter"), ("x" * 500, "limit")])
def test_a_class_needs_a_name_of_its_own(school, name, cause):
    school.add("7B")
    school.teacher.send("new_class", name=name)
    assert (cause in school.teacher.notice, len(school.classes.listed())) == (True, 1)


def test_a_classs_own_secret_opens_that_class_alone(school):
    (first, _), (second, _) = school.add("7B", "Ana"), school.add("8C", "Bo")
    secret, other = first.room.secret, second.room.id
    school.restart()
    page = school.page(secret)
    for action in ("list_classes", "open_class", "new_class", "delete"):
        view = page.send(action, of=other, name="9A")
        assert (view["name"], "opens one class" in page.notice) == ("7B", True)
    assert school.page(secret, is_projector=True).view["name"] == "7B"
    assert len(school.classes.listed()) == 2


def test_a_student_reaches_only_their_own_class(school):
    (first, ana), (second, bo) = school.add("7B", "Ana"), school.add("8C", "Bo")
    assert Page(StudentPage(second.connections), ana.key).view["screen"] == "join"
    school.teacher.send("pause", on=True)
    assert (ana.view["paused"], bo.view["paused"]) == (False, True)
    assert school.classes.path_of(first) != school.classes.path_of(second)
    assert school.teacher.view["invitation"]["url"].endswith(f"/{school.classes.path_of(second)}")


def test_the_projector_follows_the_teacher_to_another_class(school):
    projector = school.page(school.classes.secret, is_projector=True)
    assert projector.view["screen"] == "waiting"
    for name in ("7B", "8C"):
        school.add(name)
        assert projector.view["name"] == name


def test_each_tab_and_its_projector_keep_their_class_through_a_restart(school):
    (first,), secret = school.add("7B"), school.classes.secret
    tab, projector = (school.page(secret, id="tab", is_projector=it) for it in (False, True))
    school.add("8C")
    assert [page.view["name"] for page in (tab, projector)] == ["7B", "7B"]
    school.restart()
    tab, projector = (
        school.page(secret, id="tab", is_projector=it, first=first.room.id) for it in (False, True)
    )
    assert [page.view["name"] for page in (tab, projector, school.teacher)] == ["7B", "7B", "8C"]


def test_a_class_that_is_damaged_or_served_elsewhere_is_named_and_the_others_open(school):
    school.add("7B")
    (school.data / "8c.sqlite3").write_text("Not a class.")
    elsewhere = Database.serve(school.data, "9A")
    listed = school.teacher.send("list_classes")
    assert "8c.sqlite3 cannot be read" in listed["problems"][0]
    school.teacher.send("open_class", of=listed["classes"][1]["id"])
    assert "served already" in school.teacher.notice
    elsewhere.close()
    assert school.teacher.send("open_class", of=listed["classes"][1]["id"])["name"] == "9A"


def test_a_teachers_lessons_are_in_the_data_folder_unless_another_is_named(school):
    school.add("7B")
    (school.data / "lessons").mkdir()
    shutil.copy(SAMPLES / "lesson-v1.toml", school.data / "lessons" / "mine.toml")
    lessons = school.teacher.send("tab", tab="lessons")["lessons"]
    assert [it["address"] for it in lessons if it["file"]] == ["flush/mine"]


def test_the_teachers_file_of_version_1_opens_whole(tmp_path):
    shutil.copy(SAMPLES / "teacher-v1.json", tmp_path / "teacher.json")
    kept, sample = Preferences(tmp_path), json.loads((SAMPLES / "teacher-v1.json").read_bytes())
    assert {key: kept[key] for key in ("secret", "latest", "address", "site")} | {"version": 1} == sample


@pytest.mark.parametrize("text", ["{", "[]", '{"version": 2}', '{"version": 1, "secret": [1]}'])
def test_a_damaged_teachers_file_is_named_and_left(tmp_path, text):
    (tmp_path / "teacher.json").write_text(text)
    with pytest.raises(ValueError, match=r"teacher\.json cannot be used"):
        Classes(tmp_path, None, None)
    assert (tmp_path / "teacher.json").read_text() == text
