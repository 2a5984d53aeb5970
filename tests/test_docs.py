import doctest
import inspect
import re
import tomllib
from typing import get_args

import pytest

from docs.take_pictures import FOLDER, PICTURES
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


def anchors(path):
    """Those that GitHub gives the page's headings."""
    prose = re.sub(r"```.*?```", "", path.read_text("utf-8"), flags=re.DOTALL)
    headings = re.findall(r"^#+ (.*)", prose, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize(
    "path", [it for it in PAGES if ">>>" in it.read_text("utf-8")], ids=lambda it: it.name
)
def test_the_examples_run(path):
    failed, tried = doctest.testfile(str(path), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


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
    (example,) = re.findall(r"```toml\n(.*?)```", page("class-reference.md"), re.DOTALL)
    assert [stage.do for stage in read_plan(tomllib.loads(example)).stages] == ["ask", "tables"]
    stages = page("class-reference.md").partition("| `do` |")[2]
    assert re.findall(r"^\| `(\w+)` \|", stages, re.MULTILINE) == [*get_args(StageKind)]


def test_links_lead_to_a_file_and_a_heading():
    broken = []
    for path in PAGES:
        for file, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]+))?\)", path.read_text("utf-8")):
            target = path.parent / file if file else path
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{path.name}: {file}#{anchor}")
    assert broken == []


def test_the_readme_leads_to_every_page_and_counts_the_lessons():
    readme, *others = PAGES
    text = readme.read_text("utf-8")
    assert [path.name for path in others if f"(docs/{path.name})" not in text] == []
    assert f"has {len([*(ROOT / 'tutorials').glob('*/*.toml')])} lessons" in text


def test_the_pages_show_every_picture_that_the_script_takes_and_no_other():
    shown = {
        path.parent / it for path in PAGES for it in re.findall(r"!\[.*?\]\((.+?)\)", path.read_text("utf-8"))
    }
    assert shown == {FOLDER / f"{name}.webp" for name in PICTURES} == {*FOLDER.glob("*.webp")}


def test_the_labels_that_the_steps_name_are_in_the_product():
    """In these pages, bold type is kept for words on the screen."""
    package = ROOT / "fujiwidgets"
    sources = [*package.glob("frontend/**/words.ts"), *package.rglob("*.py")]
    words = "".join(path.read_text("utf-8") for path in sources)
    pages = ("learning", "classroom", "teaching", "editor", "studio", "recipes", *specs())
    labels = {label for name in pages for label in re.findall(r"\*\*(.+?)\*\*", page(f"{name}.md"))}
    assert len(labels) > 100
    assert [label for label in labels if f'"{label}' not in words and f"`{label}" not in words] == []
