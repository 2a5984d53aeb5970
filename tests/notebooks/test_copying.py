"""`fujiwidgets notebooks`, from a checkout. tests/install tries it from a wheel."""

import re

import nbformat
import pytest

from fujiwidgets.cli import main
from tests.notebooks.refresh import NOTEBOOKS
from tests.paths import ROOT

SHIPPED = {
    path.relative_to(ROOT): path.read_bytes() for path in (*NOTEBOOKS, ROOT / "notebooks/grade_homework.py")
}


def files_in(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def links_in(folder):
    return [
        path.parent / link
        for path in folder.rglob("*.ipynb")
        for cell in nbformat.read(path, 4).cells
        if cell.cell_type == "markdown"
        for link in re.findall(r"\]\(([^)#:]+)[)#]", cell.source)
    ]


def test_it_copies_everything_with_working_links_and_says_what_is_next(tmp_path, capsys):
    folder = tmp_path / "term 1" / "授業"
    assert main(["notebooks", str(folder)]) == 0
    assert files_in(folder) == SHIPPED
    assert {link.exists() for link in links_in(folder)} == {True}
    said = capsys.readouterr().out
    assert (f'jupyter lab "{folder}"' in said, "pip install" in said) == (True, False)


def test_a_second_run_keeps_what_differs_and_restores_what_is_gone(tmp_path, capsys):
    main(["notebooks", str(tmp_path)])
    mine, gone, in_the_way = (tmp_path / "tutorials" / f"{name}.ipynb" for name in ("flush", "fuji", "index"))
    mine.write_text("my work")
    gone.unlink()
    in_the_way.unlink()
    in_the_way.mkdir()
    capsys.readouterr()
    assert main(["notebooks", str(tmp_path)]) == 0
    said = capsys.readouterr().out
    assert re.findall(r"Kept (.*), which differs", said) == [str(mine), str(in_the_way)]
    assert f"1 copied, {len(SHIPPED) - 3} there already, 2 kept" in said
    assert (mine.read_text(), gone.is_file(), in_the_way.is_dir()) == ("my work", True, True)


@pytest.mark.parametrize(
    ("file", "folder", "cause"),
    [
        ("book", "book", "book is not a folder."),
        ("notebooks", ".", "notebooks is not a folder."),
        ("book", "book/inner", "Cannot write"),
    ],
)
def test_a_file_in_the_way_is_named_and_nothing_is_copied(tmp_path, capsys, file, folder, cause):
    (tmp_path / file).write_text("mine")
    assert main(["notebooks", str(tmp_path / folder)]) == 1
    assert cause in capsys.readouterr().err
    assert [*files_in(tmp_path).values()] == [b"mine"]


def test_it_says_what_is_still_to_install(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("fujiwidgets.commands.notebooks.find_spec", {"pandas": object()}.get)
    main(["notebooks", str(tmp_path)])
    assert "pip install --only-binary :all: jupyterlab matplotlib\n" in capsys.readouterr().out
