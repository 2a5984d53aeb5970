"""Python taking over from a static site's page, with the files of a real export."""

import json
import re
import shutil
import subprocess
import sys
import zipfile
from typing import get_args

import pytest

from fujiwidgets.hosting.export import export
from fujiwidgets.hosting.in_browser import Visit
from fujiwidgets.learner.facts import Answered, Edition
from fujiwidgets.learner.learner import Learner
from fujiwidgets.lessons.files.library import open_library
from fujiwidgets.lessons.lesson import StepKind
from fujiwidgets.resources import PACKAGE
from tests.own_lessons import write_first_steps, write_own_lessons
from tests.paths import SAMPLES
from tests.screens.visitor import Visitor

WINNING, NOBODY = "flush/winning", {"do": "answer", "answer": []}


class Site:
    def __init__(self, folder):
        self.folder, self.own = folder, write_first_steps(write_own_lessons(folder))
        shutil.copy(SAMPLES / "lesson-v1.toml", self.own / "copy.toml")
        export(folder / "site", self.own, None)
        zipfile.ZipFile(next(folder.glob("site/*/course-*.zip"))).extractall(folder / "course")
        page = (folder / "site" / "index.html").read_text("utf-8")
        self.first_steps = json.loads(re.search('id="plan">(.*?)</script>', page)[1])["firstSteps"]

    def arrive(self, address, storage, action=None, fingerprint=None):
        """A new page's first message. Its reply's writes go to `storage`."""
        held = action and {
            "action": action,
            "fingerprint": fingerprint or self.first_steps[address]["fingerprint"],
        }
        message = {"do": "hello", "address": address, "storage": storage, "early": held, "revision": 0}
        reply = json.loads(Visit(self.folder / "course").answer(json.dumps(message)))
        for key, text in reply["storage"].items():
            storage.pop(key, None) if text is None else storage.update({key: text})
        return reply


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return Site(tmp_path_factory.mktemp("export"))


def facts_in(storage, kind):
    learner = Learner()
    learner.store.receive(storage)
    return [fact for fact in learner.facts if isinstance(fact, kind)]


def test_every_first_step_is_drawn_just_as_python_then_shows_it(site):
    lessons = open_library(site.own).lessons
    assert [*site.first_steps] == [*lessons]
    assert {lesson.steps[0].kind for lesson in lessons.values()} == {*get_args(StepKind)}
    for address, early in site.first_steps.items():
        view = site.arrive(address, {})["view"]
        for only_later in ("address", "inCourse", "following"):
            view.pop(only_later, None)
        assert view == early["view"], address


def test_no_first_step_gives_its_answer_away(site):
    assert re.findall(r'Secret|31415|"(?:truth|feedback|after)"', json.dumps(site.first_steps)) == []


@pytest.mark.parametrize(
    ("address", "action"),
    [
        (WINNING, NOBODY),
        ("flush/flushing", {"do": "next"}),
        ("flush/table-size", {"do": "guess", "choice": 0}),
        ("flush/choice", {"do": "answer", "answer": "Two"}),
        ("flush/reflect", {"do": "write", "text": "For fun."}),
        ("flush/choosing-allies", "a move"),
        ("flush/first-game", "a move"),
    ],
)
def test_a_held_action_is_carried_out_once_however_often_it_is_sent(site, address, action):
    storage, early = {}, site.first_steps[address]["view"]
    if action == "a move":
        action = {"do": "move", "move": early.get("step", early)["board"]["moves"][0]}
    assert "notice" not in (reply := site.arrive(address, storage, action))
    assert reply["acquaintance"]["begun"] == [address]
    before = dict(storage)
    assert "in another tab" in site.arrive(address, storage, action)["notice"]
    assert storage == before


def test_an_answer_counts_after_a_hint_in_another_tab(site):
    storage = {}
    assert site.arrive(WINNING, storage, {"do": "hint"})["acquaintance"]["begun"] == [WINNING]
    assert "feedback" in site.arrive(WINNING, storage, NOBODY)["view"]["step"]
    assert [answer.hints for answer in facts_in(storage, Answered)] == [1]


def test_an_answer_goes_to_no_other_step_than_its_own(site):
    storage = json.loads((SAMPLES / "storage-v1.json").read_text("utf-8"))
    reply = site.arrive("flush/joining-forces", storage, NOBODY)
    assert (reply["view"]["at"], "in another tab" in reply["notice"]) == (6, True)
    assert all(answer.is_migrated for answer in facts_in(storage, Answered))
    for address in (WINNING, "flush/removed"):
        reply = site.arrive(address, storage := {}, NOBODY, "an older one")
        assert "The lesson changed" in reply["notice"]
        assert facts_in(storage, Answered) == []


def test_a_lesson_that_was_only_looked_at_leaves_a_newcomer(site):
    assert site.arrive(WINNING, {})["acquaintance"] == {"isNew": True, "begun": [], "homework": []}
    known = site.arrive(f"homework?lessons={WINNING}", {})["acquaintance"]
    assert known == {"isNew": False, "begun": [], "homework": [WINNING]}


def test_reading_few_lessons_at_first_leaves_the_same_record_as_reading_all(site):
    site.arrive("flush/copy", few := {})
    Visitor("flush/copy", every := {}, folder=site.own)
    (ours,), (usual,) = facts_in(few, Edition), facts_in(every, Edition)
    assert (ours.key, ours.lookalikes) == (usual.key, ("flush/café",))


def test_the_zipped_code_is_compiled_once_and_a_first_step_loads_only_what_it_needs(site):
    code = f"""
import sys, sitecustomize
from fujiwidgets.hosting.in_browser import Visit
visit = Visit("course")
assert "Winning" in visit.answer('{{"do": "hello", "address": "{WINNING}", "hasGames": true}}')
unwanted = {{"numpy", "ipywidgets", "anywidget", "traitlets", "tomlkit", "wire", "plots", "game_lab", "fuji"}}
unwanted |= {{"difflib", "html", "statistics", "pkgutil", "playing", "odds", "saved_play"}}
assert not [name for name in sys.modules if unwanted & set(name.split("."))]
assert "Fuji Flush" in visit.answer('{{"do": "go", "address": ""}}')
assert ".zip" in sys.modules["fujiwidgets"].__file__
if compiled := sitecustomize.settle():
    open(sitecustomize.KEPT, "wb").write(compiled)
print(bool(compiled))
"""
    shutil.copy(PACKAGE / "hosting" / "site" / "sitecustomize.py", site.folder)
    path = f"import sys; sys.path[:0] = ['.', {str(next(site.folder.glob('site/*/code-*.zip')))!r}]"

    def compiles():
        command = [sys.executable, "-I", "-S", "-c", path + code]
        return subprocess.check_output(command, cwd=site.folder, text=True).strip() == "True"

    assert [compiles(), compiles()] == [True, False]
    (kept := site.folder / "bytecode").write_bytes(kept.read_bytes()[:1000])
    assert compiles()
