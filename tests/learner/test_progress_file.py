import base64
import json
import random
import zlib
from functools import partial

import pytest

from fujiwidgets.learner import progress_file
from fujiwidgets.learner.progress_file import ProgressFile
from fujiwidgets.learner.storage import packing
from tests.learners import act, card, go_through
from tests.saved_forms import SAVED_FORMS
from tests.screens.course.test_course import SAMPLES, finish_joining_forces
from tests.screens.visitor import Visitor

VERSIONS = {
    version: (SAMPLES / f"progress-v{version}.json").read_text(encoding="utf-8") for version in (1, 2)
}
JOINING = "flush/joining-forces"


def opened(data):
    visitor = Visitor()
    visitor.open_progress(data)
    return visitor


def test_progress_is_the_same_on_the_other_device():
    first = Visitor("puzzles/flush/1")
    first.send("hint")
    finish_joining_forces(first)
    text = first.save_progress("Zoë / 7B")
    assert first.reply["download"]["name"] == "fujiwidgets-progress-zoë-7b.json"
    second = opened(text)
    assert second.view["transfer"]["name"] == "Zoë / 7B"
    assert (second.view["units"], second.view["next"]) == (first.view["units"], first.view["next"])
    assert second.open("puzzles/flush") == first.open("puzzles/flush")


@pytest.mark.parametrize("version", VERSIONS)
def test_each_version_opens_whole_and_is_saved_again_whole(version):
    visitor = opened(opened(VERSIONS[version]).save_progress("Zoë"))
    assert (visitor.view["transfer"]["name"], card(visitor, JOINING)["done"]) == ("Zoë", True)
    assert [mark["right"] for mark in visitor.open(JOINING)["marks"]] == [False, None, True, True, True, True]
    assert visitor.open("puzzles/flush")["grades"][0]["puzzles"][0]["mark"] == "seen"
    assert visitor.open("practice/flush")["focus"] == ["Joining forces"]


def test_an_older_file_takes_nothing_away_and_says_that_it_added_nothing():
    visitor = Visitor()
    go_through(visitor, JOINING, partial(act, belief="cards-stand-alone"))
    older = visitor.save_progress("Zoë")
    go_through(visitor, "practice/weakest")
    before = visitor.send("go", address="")["units"]
    assert card(visitor, JOINING)["mastery"]["mastered"]
    view = visitor.open_progress(older)
    assert (view["units"], "no answers that were not here" in view["transfer"]["opened"]) == (before, True)
    assert "added 5 answers" in opened(older).view["transfer"]["opened"]
    visitor.open_progress(VERSIONS[1])
    assert card(visitor, JOINING)["mastery"]["mastered"]


@pytest.mark.parametrize("mine", [True, False])
def test_a_file_under_another_nickname_is_asked_about_first(mine):
    visitor = Visitor()
    visitor.save_progress("Bo")
    view = visitor.open_progress(VERSIONS[2])
    assert (view["transfer"]["inDoubt"], view["begun"]) == ("Zoë", False)
    view = visitor.send("whose", mine=mine)
    assert (view["transfer"]["inDoubt"], view["transfer"]["name"], view["begun"]) == (None, "Bo", mine)


def test_a_file_that_was_opened_by_mistake_can_be_taken_out_again():
    visitor = Visitor("flush/winning")
    act(visitor)
    before = visitor.send("go", address="")
    assert visitor.open_progress(VERSIONS[2])["transfer"]["canTakeOut"]
    visitor.send("take_out")
    assert visitor.reload() == before


def test_a_file_that_would_be_too_large_to_open_leaves_out_the_oldest_practice(monkeypatch):
    visitor = Visitor("practice/flush?seed=1")
    for _ in range(20):
        act(visitor)
        visitor.send("next")
    finish_joining_forces(visitor)
    whole = visitor.save_progress("Zoë")
    monkeypatch.setattr(progress_file, "LARGEST_FILE", len(whole) - 50)
    text = visitor.save_progress("Zoë")
    assert (len(text) <= len(whole) - 50, "oldest practice answers" in visitor.notice) == (True, True)
    numbers = [fact.number for fact in ProgressFile.read(text).facts if getattr(fact, "concept", "")]
    assert (numbers[0] > 0, numbers[-1], card(opened(text), JOINING)["done"]) == (True, 19, True)


@pytest.mark.parametrize("filling", [b" " * 50_000_000, b"[" + b"0," * packing.MOST_FACTS + b"0]"], ids=len)
def test_a_file_that_swells_is_refused(filling):
    data = json.loads(VERSIONS[2]) | {"packed": base64.b64encode(zlib.compress(filling)).decode()}
    assert "limit of 100,000 facts" in opened(json.dumps(data)).notice


@pytest.mark.parametrize("sample", VERSIONS.values(), ids=VERSIONS)
@pytest.mark.parametrize("form", SAVED_FORMS.values(), ids=SAVED_FORMS)
def test_any_way_of_saving_it_gives_the_same_progress(form, sample):
    pretty = json.dumps(json.loads(sample), indent=1, ensure_ascii=False)
    assert opened(form(pretty)).view == opened(sample).view


@pytest.mark.parametrize(
    ("version", "old", "new", "said"),
    [
        (2, '"version": 2', '"version": 6', "Upgrade fujiwidgets"),
        (2, '"right": false', '"right": 0', "fact 2: 'right' cannot be 0"),
        (2, '"place"', '"where"', "unknown key, 'where'"),
        (2, '"packed": "', '"packed": "AAAA', "has been changed"),
        (1, "fujiwidgets-progress", "fujiwidgets-game", "not a progress file"),
        (1, '"latest"', '"asked/1"', "kind of entry"),
        (1, '"attempts": 1', '"attempts": -1', "entry 'lesson/flush/joining-forces'"),
        (1, '"reached"', '"got"', "'reached' is missing"),
        (1, '"12"', f'"{"x" * 501}"', "limit of 500"),
        (1, "Zo", "Z" * 30, "limit is 24"),
        (1, '"id"', "“id”", "curly quotes"),
    ],
)
def test_a_faulty_file_is_refused_whole_with_its_cause(version, old, new, said):
    visitor = opened(VERSIONS[version].replace(old, new))
    assert (visitor.notice.startswith("mine.json"), said in visitor.notice, visitor.storage) == (
        True,
        True,
        {},
    )


@pytest.mark.parametrize("version", VERSIONS)
def test_no_change_to_a_file_breaks_a_screen(caplog, version):
    rng, refused = random.Random(1), 0
    for _ in range(120):
        data = part = json.loads(VERSIONS[version])
        while True:
            key = rng.choice([*part] if isinstance(part, dict) else range(len(part)))
            if not (part[key] and isinstance(part[key], dict | list)) or rng.random() < 0.2:
                break
            part = part[key]
        part[key] = rng.choice([None, True, -1, 3, 1.5, "", "x", [], [[]], {}, {"a": 1}])
        visitor = opened(json.dumps(data))
        refused += bool(visitor.notice)
        assert bool(visitor.notice) != bool(visitor.storage)
        for address in ("flush/joining-forces", "practice/weakest", "puzzles/flush"):
            visitor.send("go", address=address)
            assert not visitor.notice
    assert (60 < refused < 120, caplog.text) == (True, "")
