import json
import random

import pytest

from tests.saved_forms import SAVED_FORMS
from tests.screens.test_course import SAMPLES, finish_joining_forces
from tests.screens.visitor import Visitor, upload

SAMPLE = (SAMPLES / "progress-v1.json").read_text(encoding="utf-8")


def opened(data, visitor=None):
    visitor = visitor or Visitor()
    visitor.send("go", address="")
    visitor.send("open", **upload(data))
    return visitor


def test_progress_is_the_same_on_the_other_device():
    first = Visitor("puzzles/flush/1")
    first.send("hint")
    finish_joining_forces(first)
    text = first.save_progress("Zoë / 7B")
    assert first.reply["download"]["name"] == "fujiwidgets-progress-zoë-7b.json"
    second = opened(text)
    assert second.view["travel"]["name"] == "Zoë / 7B"
    assert (second.storage, second.view["units"]) == (first.storage, first.view["units"])


def test_the_first_version_opens_whole():
    visitor = opened(SAMPLE)
    assert json.loads(visitor.save_progress("Zoë")) == json.loads(SAMPLE)
    assert {key.partition("/")[0] for key in visitor.storage} == {
        *("lesson", "latest", "slips", "fresh", "puzzles", "learner")
    }
    assert visitor.view["units"][0]["lessons"][2]["done"]


def test_opening_a_file_keeps_first_answers_and_the_further_place():
    here = Visitor("flush/joining-forces")
    here.send("answer", answer=[2])
    here.send("go", address="flush/winning")
    here.send("answer", answer=[])
    view = opened(SAMPLE, here).send("go", address="flush/joining-forces")
    assert [mark["right"] for mark in view["marks"]] == [True, None, True, True, True, True]
    assert (view["reached"], here.open("flush/winning")["marks"][0]["right"]) == (6, True)


@pytest.mark.parametrize("form", SAVED_FORMS.values(), ids=SAVED_FORMS)
def test_any_way_of_saving_it_gives_the_same_progress(form):
    pretty = json.dumps(json.loads(SAMPLE), indent=1, ensure_ascii=False)
    assert opened(form(pretty)).storage == opened(SAMPLE).storage


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"version": 1', '"version": 2', "Upgrade fujiwidgets"),
        ("fujiwidgets-progress", "fujiwidgets-game", "not a progress file"),
        ('"latest"', '"asked/1"', "kind of entry"),
        ('"attempts": 1', '"attempts": -1', "entry 'lesson/flush/joining-forces'"),
        ('"reached"', '"got"', "'reached' is missing"),
        ('"12"', f'"{"x" * 501}"', "limit of 500"),
        ("Zo", "Z" * 30, "limit is 24"),
        ('"id"', "“id”", "curly quotes"),
    ],
)
def test_a_faulty_file_is_refused_whole_with_its_cause(old, new, said):
    visitor = opened(SAMPLE.replace(old, new))
    assert (visitor.notice.startswith("mine.json"), said in visitor.notice, visitor.storage) == (
        True,
        True,
        {},
    )


def test_no_change_to_a_file_breaks_a_screen(caplog):
    rng, refused = random.Random(1), 0
    for _ in range(120):
        data = part = json.loads(SAMPLE)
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
