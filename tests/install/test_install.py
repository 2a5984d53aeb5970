"""The product as users get it: installed afresh, and run away from the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import zipfile

import pytest
from playwright.sync_api import expect, sync_playwright

from tests import chromium
from tests.browser.screen import Screen
from tests.notebooks.test_copying import SHIPPED, files_in, links_in
from tests.paths import ROOT
from tests.servers import running, serving, write_notebook

OLDEST, *_, NEWEST = re.findall(r"Python :: (3\.\d+)", (ROOT / "pyproject.toml").read_text(encoding="utf-8"))
# What most depends on Python's own version: chance, parsing, SQLite, NumPy and the widgets.
SENSITIVE = [
    f"tests/{name}"
    for name in (
        "engine",
        "games/test_playthroughs.py",
        "lab/test_kernels.py",
        "classroom",
        "widgets",
        "inputs",
    )
]

COLAB = ("ipykernel==6.17.1", "ipywidgets==7.7.1", "ipython==7.34.0", "notebook==6.5.7", "traitlets==5.7.1")
# What working in the notebooks leaves in a checkout.
LITTER = [
    "notebooks/answers.json",
    "notebooks/marks.csv",
    "notebooks/.ipynb_checkpoints/tour-checkpoint.ipynb",
    "tutorials/answers.json",
    "tutorials/.ipynb_checkpoints/flush-checkpoint.ipynb",
]


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def uv(*arguments):
    return run(sys.executable, "-m", "uv", *arguments)


@pytest.fixture
def clone(tmp_path):
    """The files that git would ship, with any uncommitted edits."""
    clone = tmp_path / "a clone"
    for name in run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).split(
        "\0"
    ):
        if (ROOT / name).is_file():
            (clone / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, clone / name)
    return clone


def fresh_python(version, folder):
    """An empty environment. uv fetches a Python that is missing, unless micromamba is there to."""
    is_here = subprocess.run([sys.executable, "-m", "uv", "python", "find", version], capture_output=True)
    if is_here.returncode and shutil.which("micromamba"):
        run("micromamba", "create", "-y", "-p", folder / "python", "-c", "conda-forge", f"python={version}")
        version = folder / "python" / "bin" / "python"
    uv("venv", "--python", version, folder / "env")
    return folder / "env" / "bin" / "python"


def assert_teaches(server, nickname=None):
    with sync_playwright() as playwright:
        page = chromium.launch(playwright).new_page()
        page.goto(f"{server.url}#flush/winning")
        if nickname:
            page.get_by_label("Your nickname").fill(nickname, timeout=60_000)
            page.keyboard.press("Enter")
        page.get_by_role("button", name="Hint").click(timeout=60_000)
        expect(page.get_by_text("once your hand is empty")).to_be_visible(timeout=60_000)


def test_the_readme_command_installs_and_serves(clone):
    with running(clone / "start.py") as server:
        assert_teaches(server)


def test_a_wheel_serves_with_no_node_on_the_oldest_python_and_the_lowest_versions(clone, tmp_path):
    python = fresh_python(OLDEST, tmp_path)
    uv("build", "--wheel", "--out-dir", tmp_path, clone)
    uv("pip", "install", "--python", python, "--resolution", "lowest-direct", "-r", clone / "pyproject.toml")
    shutil.rmtree(clone)
    uv("pip", "install", "--python", python, *tmp_path.glob("*.whl"))
    with serving(python=python, env={"PATH": os.devnull}) as server:
        assert_teaches(server)
    with serving("--class", "7B", "--data", tmp_path, python=python) as server:
        assert_teaches(server, "Ana")
    # Both must be the checkout's own files, whichever way they are laid out.
    run(python.with_name("fujiwidgets"), "export", tmp_path / "installed", cwd=tmp_path)
    run(sys.executable, "-m", "fujiwidgets", "export", tmp_path / "checkout")
    assert (tmp_path / "installed" / "index.html").read_bytes().count(b"flush/winning") > 0
    installed, checkout = (
        zipfile.ZipFile(*tmp_path.glob(f"{it}/*/course-*")) for it in ("installed", "checkout")
    )
    assert installed.namelist() == checkout.namelist()


def test_it_installs_beside_colabs_versions_and_runs_on_them(clone, tmp_path):
    python = fresh_python(OLDEST, tmp_path)
    uv("pip", "install", "--python", python, *COLAB, "jupyter-server==2.14.0")
    before = uv("pip", "freeze", "--python", python).split()
    uv("pip", "install", "--python", python, clone)
    assert {*before} < {*uv("pip", "freeze", "--python", python).split()}
    write_notebook(
        tmp_path / "mine.ipynb",
        "import fujiwidgets as fw, ipywidgets as widgets\nfw.Tutorial('flush/winning', save='answers.json')",
        "game = fw.Flush(hands=[[5, 9], [3, 2], [4, 3]])\ngame.play(5)\nreplay = fw.Replay(game)\n"
        "widgets.link((replay, 'step'), (slider := widgets.IntSlider(), 'value'))\n"
        "widgets.VBox([replay, slider, fw.Board(game, 1), fw.Table(game, [1]), fw.DiceLab(), fw.Lab()])",
        "fw.Course()",
    )
    settings = ("--ip=127.0.0.1", "--allow-root", "--NotebookApp.token=t")
    with (
        running("-m", "notebook", *settings, python=python, cwd=tmp_path) as server,
        sync_playwright() as playwright,
    ):
        expect.set_options(timeout=60_000)
        page = chromium.launch(playwright).new_page(reduced_motion="reduce")
        page.set_default_timeout(60_000)
        page.goto(f"{server.url}notebooks/mine.ipynb?token=t")
        page.wait_for_function("window.Jupyter?.notebook?.kernel?.info_reply?.status")
        page.wait_for_function("Jupyter.notebook.kernel.widget_manager")
        page.evaluate("Jupyter.notebook.execute_all_cells()")
        lesson = Screen(page).settled()
        replay, board, table, dice, lab, course = map(lesson.nth, range(1, 7))
        lesson.press("Hint")
        lesson.says("once your hand is empty")
        replay.press("Step forward")
        expect(page.locator(".widget-readout")).to_have_text("1")
        board.press("Play 3")
        table.says("You play a 3.")
        assert "data-fujiwidgets" in page.evaluate("JSON.stringify(Jupyter.notebook.get_cell(0).toJSON())")
        for screen in (dice, lab, course):
            expect(screen.root.get_by_role("heading", level=1)).to_be_visible()
    assert (tmp_path / "answers.json").exists()


def test_a_git_url_installs_the_whole_course_on_the_newest_python(clone, tmp_path):
    python = fresh_python(NEWEST, tmp_path)
    author = ("-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false")
    for command in (("init",), ("add", "."), (*author, "commit", "-m", "test")):
        run("git", *command, cwd=clone)
    uv("pip", "install", "--python", python, f"git+{clone.as_uri()}", "pytest", "psutil")
    run(python, "-m", "pytest", "-W", "error::DeprecationWarning:fujiwidgets", *SENSITIVE, cwd=clone)
    shutil.rmtree(clone)
    installed = run(python.with_name("fujiwidgets"), "check", "--json", cwd=tmp_path)
    assert json.loads(installed) == json.loads(run(sys.executable, "-m", "fujiwidgets", "check", "--json"))
    with serving(python=python) as server:
        assert_teaches(server)


def test_a_wheel_built_from_the_sdist_copies_notebooks_that_run(clone, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    # Without it, so that the build's own settings must keep the litter out.
    (clone / ".gitignore").unlink()
    for name in LITTER:
        (clone / name).parent.mkdir(exist_ok=True)
        (clone / name).write_text("{}")
    uv("build", "--out-dir", tmp_path / "from-sdist", clone)
    uv("build", "--wheel", "--out-dir", tmp_path / "direct", clone)
    with tarfile.open(*tmp_path.glob("from-sdist/*.tar.gz")) as sdist:
        packed = sdist.getnames()
    for wheel in tmp_path.glob("*/*.whl"):
        with zipfile.ZipFile(wheel) as archive:
            packed += archive.namelist()
    assert [name for name in packed if name.endswith(tuple(LITTER))] == []

    uv("venv", "--python", sys.executable, tmp_path / "env")
    python, (wheel,) = tmp_path / "env" / "bin" / "python", tmp_path.glob("from-sdist/*.whl")
    uv("pip", "install", "--python", python, wheel)
    said = run(python.with_name("fujiwidgets"), "notebooks", "course", cwd=tmp_path)
    course = tmp_path / "course"
    assert files_in(course) == SHIPPED
    assert {link.exists() for link in links_in(course)} == {True}

    (advice,) = (line.split() for line in said.splitlines() if "pip install" in line)
    uv(*advice, "nbval", "--python", python)
    run(python, "-m", "pytest", "--nbval", "--nbval-current-env", "tutorials", "notebooks", cwd=course)
    assert [*course.rglob("answers.json")] == []
    (course / "hand-ins" / "student-1").mkdir(parents=True)
    (course / "hand-ins/student-1/homework.ipynb").write_bytes(
        (course / "notebooks/homework.ipynb").read_bytes()
    )
    assert "The code is not done" in run(python, "notebooks/grade_homework.py", "hand-ins", cwd=course)
