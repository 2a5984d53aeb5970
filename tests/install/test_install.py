"""The product as users get it: installed afresh, and run away from the checkout.

An environment is costly, so each of the five answers several questions.
"""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tomllib
import zipfile
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import packages_distributions

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version
from playwright.sync_api import expect, sync_playwright

import start
from tests import chromium
from tests.browser.screen import Screen
from tests.notebooks.test_copying import SHIPPED, files_in, links_in
from tests.paths import ROOT
from tests.servers import running, serving, serving_with, write_notebook

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
OLDEST, *_, NEWEST = re.findall(r"Python :: (3\.\d+)", " ".join(PROJECT["classifiers"]))
EXTRAS = ("hub", "lab", "rl")
DECLARED = [
    *PROJECT["dependencies"],
    *(it for name in EXTRAS for it in PROJECT["optional-dependencies"][name]),
]
BOUNDS = {
    it.name: Version(bound.version)
    for it in map(Requirement, DECLARED)
    for bound in it.specifier
    if bound.operator == ">="
}

# What most depends on Python's own version: chance, parsing, SQLite, processes, NumPy and the widgets.
PYTHON_TESTS = """engine games/test_playthroughs.py lab/test_kernels.py inputs widgets/test_widgets.py
widgets/test_stills.py classroom/storage/test_data.py classroom/test_worker_pool.py"""
# What uses the libraries that the notebooks below do not.
LIBRARY_TESTS = """lab/test_plots.py rl/test_episodes.py screens/editing/test_saving.py
classroom/teacher/test_plans.py hosting/test_pages.py"""
# One from each folder. The rest differ from those that tests/run runs only in where they lie.
NOTEBOOKS = ("tutorials/mechanics.ipynb", "notebooks/tour.ipynb")

COLAB = """ipykernel==6.17.1 ipython==7.34.0 ipywidgets==7.7.1 jupyter-server==2.14.0 notebook==6.5.7
traitlets==5.7.1"""
# From the lock file of repo2docker 2026.4.
BINDER = """ipykernel==7.0.1 ipython==9.6.0 ipywidgets==8.1.7 jupyter-client==8.6.3 jupyter-events==0.12.0
jupyter-server==2.17.0 jupyterlab==4.4.9 jupyterlab-server==2.27.3 nbclient==0.10.2 nbformat==5.10.4
notebook==7.4.7 pyzmq==27.1.0 tornado==6.5.2 traitlets==5.14.3"""
# What working in the notebooks leaves in a checkout.
LITTER = [
    "notebooks/answers.json",
    "notebooks/marks.csv",
    "notebooks/.ipynb_checkpoints/tour-checkpoint.ipynb",
    "tutorials/answers.json",
    "tutorials/.ipynb_checkpoints/flush-checkpoint.ipynb",
]
# So that a server starts only the kernel that its one visitor needs.
ALONE = "--visitors=1"
NO_REFILL = {"notebooks.pool._SECONDS_TO_REFILL": 3600}
NO_NODE = {"PATH": os.devnull}
PATIENCE_MS = 120_000


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def uv(*arguments, **options):
    return run(sys.executable, "-m", "uv", *arguments, **options)


def installed_in(python):
    listed = json.loads(uv("pip", "list", "--format=json", "--python", python))
    return {canonicalize_name(it["name"]): Version(it["version"]) for it in listed}


def run_tests(python, names, *options, cwd):
    run(python, "-m", "pytest", *options, *(f"tests/{name}" for name in names.split()), cwd=cwd)


@pytest.fixture(scope="module", autouse=True)
def _away_from_the_checkout():
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("PYTHONPATH", raising=False)
        yield


def copy_project(clone):
    """The files that git would ship, with any uncommitted edits."""
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (clone / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, clone / name)
    return clone


@pytest.fixture
def clone(tmp_path):
    return copy_project(tmp_path / "a clone")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """A folder with an sdist, the wheel built from it, and in `direct/` one built from a littered clone."""
    built = tmp_path_factory.mktemp("built")
    clone = copy_project(built / "a clone")
    # Without it, so that the build's own settings must keep the litter out.
    (clone / ".gitignore").unlink()
    for name in LITTER:
        (clone / name).parent.mkdir(exist_ok=True)
        (clone / name).write_text("{}")
    uv("build", "--out-dir", built, clone)
    uv("build", "--wheel", "--out-dir", built / "direct", clone)
    shutil.rmtree(clone)
    return built


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture
def page(browser):
    with browser.new_context(reduced_motion="reduce") as context:
        context.set_default_timeout(PATIENCE_MS)
        yield context.new_page()


def fresh_python(version, folder):
    """An empty environment. uv fetches a Python that is missing, unless micromamba is there to."""
    is_here = subprocess.run([sys.executable, "-m", "uv", "python", "find", version], capture_output=True)
    if is_here.returncode and shutil.which("micromamba"):
        run("micromamba", "create", "-y", "-p", folder / "python", "-c", "conda-forge", f"python={version}")
        version = folder / "python" / "bin" / "python"
    uv("venv", "--python", version, folder / "env")
    return folder / "env" / "bin" / "python"


def assert_teaches(page, url, nickname=None):
    page.goto(f"{url}#flush/winning")
    if nickname:
        page.get_by_label("Your nickname").fill(nickname)
        page.keyboard.press("Enter")
    page.get_by_role("button", name="Hint").click()
    expect(page.get_by_text("once your hand is empty")).to_be_visible()
    page.goto("about:blank")


def assert_jupyterlab_opens_the_course(page, python, folder):
    """As Binder's and a Hub's links do."""
    settings = ("--ip=127.0.0.1", "--allow-root", "--ServerApp.token=t", "--LabApp.news_url=")
    with running("-m", "jupyterlab", *settings, python=python, cwd=folder, env=NO_NODE) as server:
        assert_teaches(page, f"{server.url}fujiwidgets/?token=t")


def test_all_that_the_package_imports_is_declared():
    files = (path for path in (ROOT / "fujiwidgets").rglob("*.py") if "frontend" not in path.parts)
    imported = set()
    for node in (node for path in files for node in ast.walk(ast.parse(path.read_bytes()))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            names = [node.module] if isinstance(node, ast.ImportFrom) else [it.name for it in node.names]
            imported |= {name.partition(".")[0] for name in names}
    others, providers = imported - {"fujiwidgets", *sys.stdlib_module_names}, packages_distributions()
    assert {canonicalize_name(providers[name][0]) for name in others} - {*BOUNDS} == set()


def test_macs_and_windows_need_no_compiler():
    def resolve(system, version):
        target = ("--python-platform", system, "--python-version", version)
        uv("pip", "compile", "pyproject.toml", "--extra=lab", *start.WHEELS_ONLY, *target, cwd=ROOT)

    oldest = dict.fromkeys(("x86_64-apple-darwin", "aarch64-apple-darwin", "x86_64-pc-windows-msvc"), OLDEST)
    # PyYAML has no wheel for Python 3.11 there.
    oldest["aarch64-pc-windows-msvc"] = "3.12"
    # They mostly wait for the index.
    with ThreadPoolExecutor(8) as threads:
        for job in [
            threads.submit(resolve, it, version) for it in oldest for version in (oldest[it], NEWEST)
        ]:
            job.result()


def test_no_build_packs_what_the_notebooks_leave_behind(built):
    with tarfile.open(*built.glob("*.tar.gz")) as sdist:
        packed = sdist.getnames()
    for wheel in (*built.glob("*.whl"), *built.glob("direct/*.whl")):
        with zipfile.ZipFile(wheel) as archive:
            packed += archive.namelist()
    assert [name for name in packed if name.endswith(tuple(LITTER))] == []


def test_the_readme_command_installs_and_serves_though_a_newest_release_has_no_wheel(clone, tmp_path, page):
    (tmp_path / "segno-99.tar.gz").write_text("This cannot be built.")
    with running(clone / "start.py", ALONE, env={"UV_FIND_LINKS": str(tmp_path)}) as server:
        assert_teaches(page, server.url)
    assert next(clone.glob(".venv/lib/*/site-packages/segno-*/INSTALLER")).read_text().strip() == "uv"

    # This environment has no extra, so the advice is all of `lab`.
    said = run(clone / ".venv/bin/fujiwidgets", "notebooks", "course", cwd=tmp_path)
    (advice,) = (line.split()[4:] for line in said.splitlines() if "pip install" in line)
    assert advice == [Requirement(it).name for it in PROJECT["optional-dependencies"]["lab"]]


@pytest.fixture(scope="module")
def lowest(built, tmp_path_factory):
    """The oldest Python, with the sdist's wheel and every library at exactly its lower bound."""
    python = fresh_python(OLDEST, tmp_path_factory.mktemp("lowest"))
    pins = (f"{name}=={version}" for name, version in BOUNDS.items())
    uv(
        "pip",
        "install",
        "--python",
        python,
        *start.WHEELS_ONLY,
        *built.glob("*.whl"),
        *pins,
        "nbval",
        "psutil",
    )
    return python


def test_the_lowest_versions_serve_the_course_a_class_and_a_hub_with_no_node(lowest, tmp_path, page):
    with serving("--class", "7B", "--data", tmp_path, python=lowest, env=NO_NODE) as server:
        assert_teaches(page, server.url, "Ana")
    assert_jupyterlab_opens_the_course(page, lowest, tmp_path)


def test_a_wheel_exports_the_checkouts_own_files(lowest, tmp_path):
    run(lowest.with_name("fujiwidgets"), "export", tmp_path / "installed", cwd=tmp_path)
    run(sys.executable, "-m", "fujiwidgets", "export", tmp_path / "checkout", cwd=ROOT)
    assert (tmp_path / "installed" / "index.html").read_bytes().count(b"flush/winning") > 0
    installed, checkout = (
        zipfile.ZipFile(*tmp_path.glob(f"{it}/*/course-*")) for it in ("installed", "checkout")
    )
    assert installed.namelist() == checkout.namelist()


def test_a_wheel_copies_notebooks_that_run_on_the_lowest_versions(lowest, tmp_path, page):
    run(lowest.with_name("fujiwidgets"), "notebooks", "course", cwd=tmp_path)
    course = tmp_path / "course"
    assert files_in(course) == SHIPPED
    assert {link.exists() for link in links_in(course)} == {True}

    run(lowest, "-m", "pytest", "--nbval", "--nbval-current-env", *NOTEBOOKS, cwd=course)
    assert [*course.rglob("answers.json")] == []
    (course / "hand-ins" / "student-1").mkdir(parents=True)
    shutil.copy(course / "notebooks/homework.ipynb", course / "hand-ins/student-1")
    assert "The code is not done" in run(lowest, "notebooks/grade_homework.py", "hand-ins", cwd=course)
    with serving_with(
        NO_REFILL, course / "notebooks/dashboard.ipynb", ALONE, python=lowest, env=NO_NODE
    ) as server:
        page.goto(server.url)
        expect(page.locator(".widget-output img")).to_have_count(2)
        page.get_by_role("tab", name="Play").click()
        Screen(page).nth(1).press(re.compile(r"^Play \d"))


def test_the_lowest_versions_pass_the_tests_of_what_uses_them(lowest):
    run_tests(lowest, LIBRARY_TESTS, "-p", "no:cacheprovider", cwd=ROOT)


def install_beside(pins, *ours, folder, cwd=None):
    """Return a Python that had those versions first, and has lost none of its packages."""
    python = fresh_python(OLDEST, folder)
    uv("pip", "install", "--python", python, *pins.split())
    before = installed_in(python)
    uv("pip", "install", "--python", python, *ours, cwd=cwd)
    assert before.items() < installed_in(python).items()
    return python


def test_binders_files_install_beside_its_versions_and_open_the_course(clone, tmp_path, page):
    python = install_beside(BINDER, "-r", "binder/requirements.txt", folder=tmp_path, cwd=clone)
    assert_jupyterlab_opens_the_course(page, python, clone)
    version = (clone / "binder/runtime.txt").read_text().strip().removeprefix("python-")
    assert f"Programming Language :: Python :: {version}" in PROJECT["classifiers"]


def test_it_installs_beside_colabs_versions_and_runs_on_them(built, tmp_path, page):
    # This is the one test of the widgets in a notebook that has the lowest anywidget.
    python = install_beside(COLAB, *built.glob("*.whl"), f"anywidget=={BOUNDS['anywidget']}", folder=tmp_path)
    write_notebook(
        tmp_path / "mine.ipynb",
        "import fujiwidgets as fw, ipywidgets as widgets\nfw.Tutorial('flush/winning', save='answers.json')",
        "game = fw.Flush(hands=[[5, 9], [3, 2], [4, 3]])\ngame.play(5)\nreplay = fw.Replay(game)\n"
        "widgets.link((replay, 'step'), (slider := widgets.IntSlider(), 'value'))\n"
        "widgets.VBox([replay, slider, fw.Board(game, 1), fw.Table(game, [1]), fw.DiceLab(), fw.Lab()])",
        "fw.Course()",
    )
    settings = ("--ip=127.0.0.1", "--allow-root", "--NotebookApp.token=t")
    with running("-m", "notebook", *settings, python=python, cwd=tmp_path) as server:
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


def test_a_git_url_installs_the_whole_course_on_the_newest_python(clone, tmp_path, page):
    python = fresh_python(NEWEST, tmp_path)
    author = ("-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false")
    for command in (("init",), ("add", "."), (*author, "commit", "-m", "test")):
        run("git", *command, cwd=clone)
    uv("pip", "install", "--python", python, f"git+{clone.as_uri()}", "pytest", "psutil")
    run_tests(python, PYTHON_TESTS, "-W", "error::DeprecationWarning:fujiwidgets", cwd=clone)
    shutil.rmtree(clone)
    installed = run(python.with_name("fujiwidgets"), "check", "--json", cwd=tmp_path)
    checkout = run(sys.executable, "-m", "fujiwidgets", "check", "--json", cwd=ROOT)
    assert json.loads(installed) == json.loads(checkout)
    with serving_with(NO_REFILL, ALONE, python=python) as server:
        assert_teaches(page, server.url)
