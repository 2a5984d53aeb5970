"""How the notebooks are put together. nbval checks their outputs."""

import re
from itertools import pairwise

import nbformat
import pytest

import fujiwidgets as fw
from fujiwidgets.lessons.files.library import open_library
from tests.notebooks.chapters import UNITS, cells_of, chapter, is_served, run_cells
from tests.notebooks.refresh import NOTEBOOKS, refresh
from tests.paths import ROOT


@pytest.mark.parametrize("unit", UNITS)
def test_a_chapter_has_a_part_for_each_lesson_in_the_courses_order(unit):
    lessons = [lesson for lesson in open_library(None).lessons.values() if lesson.unit == unit]
    roles, expected = ("idea", "lesson", "story", "replay", "task", "exercise"), []
    for number, lesson in enumerate(lessons, start=1):
        name = lesson.address.removeprefix(f"{unit}/")
        expected += [f"{name}-{role}" for role in roles]
        assert chapter(unit)[f"{name}-idea"].source.startswith(f"## {number}. {lesson.title}\n")
        assert repr(chapter(unit)[f"{name}-lesson"].shown) == f"Tutorial({lesson.address!r})"
        assert isinstance(chapter(unit)[f"{name}-replay"].shown, fw.Replay)
    assert [id for id in chapter(unit) if id in expected] == expected


@pytest.mark.parametrize("unit", UNITS[:3])
def test_practice_and_play_stand_under_their_headings(unit):
    under = {above.source.split("\n")[0]: cell.shown for above, cell in pairwise(chapter(unit).values())}
    assert isinstance(under["## Practice"], fw.Practice)
    assert isinstance(under["## Play"], fw.Table)


@pytest.mark.parametrize("unit", UNITS)
def test_the_served_cells_stand_without_the_others_and_say_nothing_of_code(unit):
    served = [cell for cell in cells_of(unit) if is_served(cell)]
    assert [ran.printed for ran in run_cells(served).values() if ran.printed] == []
    prose = " ".join(cell.source for cell in served if cell.cell_type == "markdown")
    assert re.findall(r"`|\]\(|\b(?:cell|code|python|exercise|notebook)", prose, re.IGNORECASE) == []


def test_each_chapter_has_the_same_helpers_so_that_it_can_be_handed_out_alone():
    assert len({chapter(unit)["checker"].source for unit in UNITS}) == 1


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.name)
def test_a_notebook_is_small_valid_and_saved_without_widget_state(path):
    notebook = nbformat.read(path, 4)
    nbformat.validate(notebook)
    assert ("widgets" in notebook.metadata, path.stat().st_size < 300_000) == (False, True)


def test_refreshing_gives_the_committed_file(tmp_path):
    committed = ROOT / "notebooks" / "homework.ipynb"
    notebook = nbformat.read(committed, 4)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = []
    nbformat.write(notebook, path := tmp_path / committed.name)
    refresh(path)
    assert nbformat.read(path, 4) == nbformat.read(committed, 4)
