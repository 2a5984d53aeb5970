import json

import pytest
from nbformat import v3

from fujiwidgets.cli import main
from fujiwidgets.hosting.kernels import OwnPython
from fujiwidgets.hosting.notebooks import reading
from fujiwidgets.hosting.notebooks.reading import choose_kernel, read_notebook

SOURCE = "print('大富豪\xa0!')"


def saved(cells=None, **metadata):
    cell = {"cell_type": "code", "source": [SOURCE], "metadata": {}, "outputs": [], "execution_count": None}
    notebook = {"nbformat": 4, "nbformat_minor": 2, "metadata": metadata, "cells": cells or [cell]}
    return json.dumps(notebook, indent=1, ensure_ascii=False)


def version_3():
    return v3.writes_json(v3.new_notebook(worksheets=[v3.new_worksheet(cells=[v3.new_code_cell(SOURCE)])]))


FORMS = {
    "plain": saved().encode(),
    "mark and CRLF": saved().replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": saved().encode("utf-16"),
    "version 3": version_3().encode(),
    "an editor's keys": saved([{"cell_type": "code", "source": SOURCE, "metadata": {}, "mine": 1}]).encode(),
}
JULIA = {"name": "julia-1.9", "language": "julia", "display_name": "Julia"}
FAULTS = {
    "The file is empty": b" \n",
    "not a notebook's JSON, at line 3, column": "\n".join(saved().splitlines()[:3]).encode(),
    "not UTF-8 text": '{"title": "Café"}'.encode("cp1252"),
    "not a Jupyter notebook": b'{"format": "fujiwidgets-game"}',
    "not a Jupyter notebook.": b"[" * 100_000,
    "format, 9, is not one": b'{"nbformat": 9}',
    "damaged": saved([{"cell_type": "code", "source": 7, "metadata": {}}]).encode(),
    "the 'julia' kernel 'julia-1.9', which is not installed": saved(kernelspec=JULIA).encode(),
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "Café #1 100%.IPYNB"


@pytest.mark.parametrize("form", FORMS)
def test_a_notebook_reads_the_same_however_it_was_saved(path, form):
    path.write_bytes(FORMS[form])
    assert [cell.source for cell in read_notebook(path).cells] == [SOURCE]


@pytest.mark.parametrize("metadata", [{}, {"kernelspec": {"name": "conda-env-mine", "language": "Python"}}])
def test_python_with_no_kernel_here_runs_in_our_own(path, metadata):
    path.write_text(saved(**metadata), "utf-8")
    assert choose_kernel(read_notebook(path), OwnPython()) == "python3"


def test_an_installed_kernel_is_used(path, tmp_path):
    (folder := tmp_path / "julia-1.9").mkdir()
    (folder / "kernel.json").write_text("{}")
    path.write_text(saved(kernelspec=JULIA), "utf-8")
    assert choose_kernel(read_notebook(path), OwnPython(kernel_dirs=[str(tmp_path)])) == "julia-1.9"


def refusal(capsys, *arguments):
    assert main(["serve", *map(str, arguments), "--port=0", "--no-browser"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    return line


@pytest.mark.parametrize("cause", FAULTS)
def test_a_bad_file_is_named_with_its_cause(path, cause, capsys):
    path.write_bytes(FAULTS[cause])
    line = refusal(capsys, path)
    assert (line.startswith(f"{path}: "), cause in line) == (True, True), line


def test_so_is_one_that_is_missing_too_large_or_of_another_kind(path, capsys, monkeypatch):
    assert "no such notebook" in refusal(capsys, path)
    path.write_bytes(FORMS["plain"])
    monkeypatch.setattr(reading, "LARGEST_NOTEBOOK", 10)
    assert "larger than the limit of 10 bytes" in refusal(capsys, path)
    assert "Name a notebook" in refusal(capsys, path.rename(path.with_suffix(".py")))


@pytest.mark.parametrize(
    ("flag", "cause"),
    [
        ("--teach", "A class takes a folder"),
        ("--class=7B", "A class takes a folder"),
        ("--seats=3", "for a class"),
    ],
)
def test_a_notebook_takes_no_option_of_a_class(path, flag, cause, capsys):
    path.write_bytes(FORMS["plain"])
    assert cause in refusal(capsys, path, flag)
