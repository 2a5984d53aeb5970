"""Each limit that the manual states is the code's, and one more is refused."""

import importlib
import json
import re

import pytest

import fujiwidgets as fw
from fujiwidgets.engine.records import LARGEST_RECORD
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.files import DEEPEST_NESTING, LARGEST_FILE
from fujiwidgets.learner.progress_file import ProgressFile
from fujiwidgets.lessons.files.toml_text import parse_toml
from tests.paths import ROOT

READERS = {
    "lesson": (parse_toml, "a = {}"),
    "record": (fw.load, '{{"a": {}}}'),
    "progress": (ProgressFile.read, '{{"a": {}}}'),
}


def test_the_manual_states_the_codes_limits():
    rows = re.findall(
        r"\| ([\d,]+)[^|]* \| `([\w.]+)\.(\w+)` \|", (ROOT / "docs" / "limits.md").read_text("utf-8")
    )
    assert len(rows) > 15
    for stated, module, name in rows:
        assert getattr(importlib.import_module(f"fujiwidgets.{module}"), name) == int(
            stated.replace(",", "")
        ), name


@pytest.mark.parametrize(("read", "form"), READERS.values(), ids=READERS)
@pytest.mark.parametrize("depth", [DEEPEST_NESTING, 100_000])
def test_deep_nesting_is_refused(read, form, depth):
    with pytest.raises(InputError, match=f"deeper than the limit of {DEEPEST_NESTING}"):
        read(form.format("[" * depth + "]" * depth))


def test_nesting_up_to_the_limit_is_read():
    nested = "[" * (DEEPEST_NESTING - 1) + "]" * (DEEPEST_NESTING - 1)
    assert parse_toml(f"a = {nested}\nmap = '{' . L' * 50}'")["a"] == json.loads(nested)


@pytest.mark.parametrize("form", ["{}", "{} = 1", "[{}]", "a = {{ {} = 1 }}"])
@pytest.mark.parametrize("part", ["a", '"\\""', " 'b' "])
def test_a_key_of_endless_parts_is_refused_before_it_is_parsed(form, part, monkeypatch):
    monkeypatch.delattr("tomllib.loads")
    with pytest.raises(InputError, match="deeper than the limit"):
        parse_toml(form.format(".".join([part] * 100_000)))


@pytest.mark.parametrize("read", [fw.Tutorial, lambda path: fw.Fuji(map=path)])
def test_a_file_past_the_limit_is_refused(read, tmp_path):
    (tmp_path / "big.toml").write_bytes(b" " * (LARGEST_FILE + 1))
    with pytest.raises(InputError, match="limit of 1,000,000 bytes"):
        read(tmp_path / "big.toml")


def test_a_saved_game_has_a_limit_of_its_own(tmp_path):
    record = fw.Flush(seed=1).to_json()
    (tmp_path / "big.json").write_text(record.ljust(LARGEST_RECORD))
    assert fw.load(tmp_path / "big.json").seed == 1
    (tmp_path / "big.json").write_text(record.ljust(LARGEST_RECORD + 1))
    with pytest.raises(InputError, match="limit of 10,000,000 bytes"):
        fw.load(tmp_path / "big.json")


def test_a_spreadsheets_quoting_is_named_with_its_line():
    with pytest.raises(InputError, match=r"line 2.*a spreadsheet saved it"):
        parse_toml('version = 1\n"title = ""Mine""",,\n')
