import pytest

from fujiwidgets.games import specs
from fujiwidgets.lessons.files.puzzles import as_lesson, shipped_puzzles
from fujiwidgets.lessons.files.toml_text import parse_toml


@pytest.mark.parametrize("spec", specs().values(), ids=specs())
def test_puzzles_are_read_back_as_they_were_written(spec):
    puzzles = [*shipped_puzzles(spec)[:3]]
    lesson = parse_toml(as_lesson(spec, puzzles, "a command"))
    assert (lesson["game"], lesson["step"]) == (spec.name, [puzzle.table for puzzle in puzzles])
