import doctest
import inspect
import re
import tomllib
from typing import get_args

import pytest

from fujiwidgets.classroom.plans.plan import read_plan
from fujiwidgets.engine.game import history_of
from fujiwidgets.games import specs
from fujiwidgets.lessons.files import checker
from fujiwidgets.lessons.files.reader import read_lesson
from fujiwidgets.lessons.lesson import StepKind
from fujiwidgets.wire.plans import StageKind
from tests.paths import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "name",
    [
        "README.md",
        "docs/python.md",
        "docs/lab.md",
        "docs/coach.md",
        "docs/recipes.md",
        "docs/notebooks.md",
        "docs/own-rules.md",
        "docs/env.md",
    ],
)
def test_the_examples_run(name):
    failed, tried = doctest.testfile(str(ROOT / name), module_relative=False, encoding="utf-8")
    assert (failed, tried > 3) == (0, True)


def test_the_example_lessons_pass_their_check(tmp_path):
    examples = re.findall(r"```toml\n(.*?)```", page("lessons.md"), re.DOTALL)
    assert examples
    for example in examples:
        (tmp_path / "example.toml").write_text(example, encoding="utf-8")
        assert checker.faults(read_lesson(tmp_path / "example.toml")) == []


@pytest.mark.parametrize("spec", specs().values(), ids=specs())
def test_every_rule_question_goal_and_misconception_is_documented(spec):
    assert [rule for rule in spec.rules if f"`{rule}`" not in page(f"{spec.name}.md")] == []
    names = [*spec.teaching.questions, *spec.teaching.goals, *spec.teaching.misconceptions]
    assert [name for name in names if f"| `{name}` |" not in page("lesson-reference.md")] == []


@pytest.mark.parametrize("spec", specs().values(), ids=specs())
def test_every_public_hook_is_documented_with_its_arguments(spec):
    rules = type(history_of(spec.game()).engine.rules)
    for hook in rules.public_hooks:
        _, *arguments = inspect.signature(getattr(rules, hook)).parameters
        assert f"| `{hook}({', '.join(arguments)})` |" in page("own-rules.md")


@pytest.mark.parametrize(
    "spec", [spec for spec in specs().values() if spec.recipe], ids=lambda spec: spec.name
)
def test_every_word_of_a_recipe_is_documented(spec):
    words = [*spec.recipe.triggers, *spec.recipe.conditions, *spec.recipe.effects]
    assert [word for word in words if f"`{word}`" not in page("recipes.md")] == []


def test_every_kind_of_step_is_documented():
    (row,) = re.findall(r"^\| `kind` \|.*", page("lesson-reference.md"), re.MULTILINE)
    assert re.findall(r"`(\w+)`", row)[1:] == [*get_args(StepKind)]


def test_the_example_plan_reads_and_every_kind_of_stage_is_documented():
    (example,) = re.findall(r"```toml\n(.*?)```", page("teaching.md"), re.DOTALL)
    assert [stage.do for stage in read_plan(tomllib.loads(example)).stages] == ["ask", "tables"]
    assert re.findall(r"^\| `(\w+)` \|", page("teaching.md"), re.MULTILINE)[1:] == [*get_args(StageKind)]


def test_links_lead_somewhere():
    links = [
        (path, link) for path in PAGES for link in re.findall(r"\]\(([^)#:]+)[)#]", path.read_text("utf-8"))
    ]
    assert len(links) > 5
    assert [link for path, link in links if not (path.parent / link).exists()] == []
