"""What a browser keeps, in this version and the first."""

import json
import random
import shutil

import pytest

from fujiwidgets.games import specs
from fujiwidgets.learner.facts import PRACTICE, Answered
from fujiwidgets.learner.learner import Learner
from fujiwidgets.learner.progress_file import ProgressFile
from fujiwidgets.learner.storage import version1
from fujiwidgets.lessons.files import library
from tests import quiz
from tests.learners import card
from tests.paths import SAMPLES
from tests.screens.visitor import Visitor

JOINING, CAFE = "flush/joining-forces", "flush/cafe"


def stored(name):
    return json.loads((SAMPLES / f"storage-{name}.json").read_text(encoding="utf-8"))


def rows(visitor):
    found = visitor.learner.coursework(library.open_library(visitor.folder)).rows
    return [(row.address, row.question.say[:12], row.mark.first_answer, row.mark.attempts) for row in found]


def inserted(text, step):
    return text.replace("[[step]]", f"{step}\n[[step]]", 1)


@pytest.fixture
def folder(tmp_path):
    shutil.copy(SAMPLES / "lesson-v1.toml", tmp_path / "cafe.toml")
    return tmp_path


def test_version_1s_answers_go_to_the_steps_that_it_shipped_however_ours_are_edited(tmp_path, monkeypatch):
    before = rows(Visitor("", stored("v1")))
    text = library.open_library().lessons[JOINING].path.read_text("utf-8")
    (tmp_path / "joined.toml").write_text(inserted(text, quiz.predict(9)), "utf-8")
    monkeypatch.setattr(library, "shipped", lambda name: tmp_path)
    visitor = Visitor("flush/joined", stored("v1"))
    assert [mark["right"] for mark in visitor.view["marks"]] == [None, False, None, True, True, True, True]
    assert [row[1:] for row in rows(visitor)] == [row[1:] for row in before]


def test_every_lesson_of_version_1_is_frozen_with_its_ids():
    frozen = version1._released().values()
    assert (len(frozen), all(step.id and step.say for it in frozen for step in it.steps)) == (32, True)


@pytest.mark.parametrize("version", ["v1-own", "v2"])
def test_a_teachers_lesson_opens_whole_and_then_follows_edits(folder, version):
    visitor = Visitor("", stored(version), folder)
    answers = [(CAFE, "What is the ", "5", 2), (CAFE, "Why join?", "Safety in numbers.", 1)]
    assert (rows(visitor), visitor.notice, visitor.view["transfer"]["name"]) == (answers, "", "Zoë")
    assert (visitor.view["next"]["address"], visitor.view["next"]["at"]) == (CAFE, 3)
    assert visitor.open("practice/flush")["focus"] == ["Joining forces"]
    visitor.open((SAMPLES / "link-v1.txt").read_text().strip())
    assert visitor.view["own"]["moves"] > visitor.view["new"]["moves"]
    (folder / "cafe.toml").write_text(
        inserted((folder / "cafe.toml").read_text("utf-8"), quiz.predict(9)), "utf-8"
    )
    assert [(mark["right"], mark["hints"]) for mark in visitor.open(CAFE)["marks"]][:3] == [
        (None, 0),
        (None, 0),
        (False, 1),
    ]
    assert rows(visitor) == answers


def test_version_1s_answers_wait_for_a_lesson_that_is_not_served(folder):
    away = Visitor("", stored("v1-own"))
    assert [row[2] for row in rows(away)] == ["5", "Safety in numbers."]
    back = Visitor(CAFE, away.storage, folder)
    assert back.send("step", step=2)["step"]["written"] == "Safety in numbers."
    assert (back.send("step", step=1)["step"]["wasAnswered"], back.send("next")["at"]) == (True, 2)


def test_version_1s_answers_are_not_laid_on_a_lesson_that_was_edited_before_the_upgrade(folder):
    text = (folder / "cafe.toml").read_text("utf-8")
    (folder / "cafe.toml").write_text(inserted(text, quiz.predict(9)), "utf-8")
    visitor = Visitor(CAFE, stored("v1-own"), folder)
    assert {mark["right"] for mark in visitor.view["marks"]} == {None}
    assert [row[1:3] for row in rows(visitor)] == [("", "5"), ("", "Safety in numbers.")]


def test_a_version_1_file_adds_nothing_to_the_storage_that_it_was_saved_from(folder):
    storage = stored("v1-own")
    entries = {key: json.loads(text) for key, text in storage.items() if not key.startswith("tables/")}
    file = {"format": "fujiwidgets-progress", **entries.pop("learner"), "entries": entries}
    visitor = Visitor("", storage, folder)
    before = rows(visitor)
    assert "no answers" in visitor.open_progress(json.dumps(file))["transfer"]["opened"]
    assert rows(visitor) == before


def test_an_older_version_1_file_does_not_close_a_misconception_that_its_browser_has_since_shown():
    learner, mastered = {"version": 1, "name": "", "id": "a1"}, [["flush/cards-stand-alone", True]] * 3
    visitor = Visitor("", stored("v1") | {"learner": json.dumps(learner)})
    older = {"format": "fujiwidgets-progress", **learner, "entries": {"fresh": {"results": mastered}}}
    visitor.open_progress(json.dumps(older))
    assert (visitor.notice, card(visitor, JOINING)["mastery"]["open"]) == ("", ["Joining forces"])


def test_what_version_1_called_mastered_stays_so_unless_a_misconception_was_open():
    storage = stored("v1") | {
        "fresh": json.dumps({"version": 1, "results": [["flush/cards-stand-alone", True]] * 3})
    }
    assert card(Visitor("", dict(storage)), JOINING)["mastery"]["open"] == ["Joining forces"]
    del storage["slips/flush"]
    assert card(Visitor("", storage), JOINING)["mastery"]["mastered"]


def test_a_later_versions_facts_are_left_where_they_are_and_damaged_ones_are_set_aside():
    later = {"facts/a": '{"version":6,"facts":"?"}'}
    visitor = Visitor(JOINING, dict(later))
    assert ("later fujiwidgets" in visitor.notice, later.items() < visitor.storage.items()) == (True, True)
    visitor = Visitor(JOINING, {"facts/b": "{"})
    assert ("set aside" in visitor.notice, visitor.storage["unreadable/facts/b"]) == (True, "{")


def test_years_of_practice_fit_in_a_browser_and_in_a_file():
    """A twentieth of forty positions a day for three years takes a twentieth of the room, or less."""
    rng, storage, share = random.Random(1), {}, 20
    beliefs = [(spec.name, name) for spec in specs().values() for name in spec.teaching.misconceptions]
    learner, days = Learner(), 3 * 365 // share
    for _ in range(days):
        learner._tab, seed = f"{rng.getrandbits(48):x}", rng.randrange(10**9)
        for number in range(40):
            (game, concept), right = rng.choice(beliefs), rng.random() < 0.7
            shown = {"rules_out" if right else "explained_by": (concept,)}
            given = tuple(sorted(rng.sample(range(5), rng.randrange(3))))
            about = {"place": PRACTICE, "game": game, "concept": concept, "series": seed, "number": number}
            learner.add(Answered(**about, **shown, given=given, right=right, is_fresh=True))
        storage |= learner.store.take_unsent()
    storage = {key: text for key, text in storage.items() if text}
    assert len(Visitor("", storage).learner.facts) == 40 * days
    # Safari's 5 MB hold half as many characters.
    assert share * sum(len(key + text) for key, text in storage.items()) < 2_500_000
    assert share * len(ProgressFile.of(learner, "").to_json()) < 1_000_000
