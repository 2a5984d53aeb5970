import json
import zipfile

import pytest

from fujiwidgets.cli import main
from fujiwidgets.hosting.export import PYODIDE_VERSION
from tests.own_lessons import write_own_lessons
from tests.paths import ROOT


def files(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def test_only_working_lessons_and_their_maps_are_published(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["export", "site", "--lessons", write_own_lessons(tmp_path).name]) == 0
    assert "Left out broken.toml" in capsys.readouterr().err
    (archive,) = tmp_path.glob("site/*/course-*.zip")
    own = [name for name in zipfile.ZipFile(archive).namelist() if name.startswith("own-lessons/")]
    assert own == ["own-lessons/café.toml", "own-lessons/hill.toml", "own-lessons/maps/my hill.txt"]
    (code,) = tmp_path.glob("site/*/code-*.zip")
    assert [name for name in zipfile.ZipFile(code).namelist() if "/wire" in name] == []
    page = (tmp_path / "site" / "index.html").read_text(encoding="utf-8")
    assert ("</script><b>" in page, str(tmp_path) in page, r"\u003c/script>\u003cb>" in page) == (
        False,
        False,
        True,
    )


def test_exporting_again_changes_only_what_has_changed_and_names_what_it_takes_out(tmp_path, capsys):
    site = tmp_path / "my site"
    main(["export", str(site)])
    (site / "CNAME").write_text("mine")
    first = files(site)
    main(["export", str(site), "--lessons", str(write_own_lessons(tmp_path))])
    assert [name.rpartition("-")[0] for name in first.keys() - files(site).keys()] == [
        "fujiwidgets-files/course"
    ]
    assert "Your own lessons in it: café.toml, hill.toml\n" in capsys.readouterr().out
    (site / "fujiwidgets-files" / "pyodide-earlier").mkdir()
    main(["export", str(site)])
    assert files(site) == first
    lessons, runtime = capsys.readouterr().err.splitlines()
    assert lessons.startswith("The site no longer has café.toml, hill.toml.")
    assert "give --pyodide every time" in runtime


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["."], "index.html is not from an export"),
        (["index.html"], "is a file"),
        (["index.html/site"], "Cannot export"),
        (["site", "--pyodide", "."], "has no pyodide.mjs"),
        (["site", "--lessons", "nowhere"], "There is no such folder"),
    ],
)
def test_a_refusal_says_why_and_writes_nothing(arguments, said, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "index.html").write_text("Mine")
    assert main(["export", *arguments]) == 1
    assert (said in capsys.readouterr().err, files(tmp_path)) == (True, {"index.html": b"Mine"})


def test_naming_the_lessons_folder_as_the_site_is_pointed_out(tmp_path, capsys):
    assert main(["export", str(folder := write_own_lessons(tmp_path))]) == 0
    assert f"--lessons {folder}" in capsys.readouterr().err


def test_the_cdn_and_the_docs_name_the_runtime_that_is_tested():
    assert json.loads((ROOT / "package.json").read_text())["devDependencies"]["pyodide"] == PYODIDE_VERSION
    assert f"pyodide@{PYODIDE_VERSION}" in (ROOT / "docs" / "site.md").read_text(encoding="utf-8")
