"""The lesson editor, worked as a teacher would."""

import re
import shutil
from itertools import count

import pytest
from playwright.sync_api import expect

import fujiwidgets as fw
from fujiwidgets.lessons import outcomes
from fujiwidgets.lessons.files.reader import read_lesson
from fujiwidgets.lessons.lines import solutions
from fujiwidgets.resources import PACKAGE
from tests.browser.moves import climb
from tests.browser.screen import CHROMEBOOK, PHONE, Screen
from tests.paths import ROOT
from tests.servers import running, write_notebook

# It changes the screen by itself before every third message, which is then dropped as stale.
RESTLESS_HOST = """
import itertools
from fujiwidgets.screens.editing import LessonEditorScreen
from fujiwidgets.screens.screen import ProblemScreen
from pathlib import Path

editor = fw.LessonEditor(PATH)
editor._session.screen = LessonEditorScreen.open(Path(PATH).parent, Path(PATH), can_leave=True)
answer, numbers = editor._reply_to, itertools.count(1)

def restlessly(message):
    if next(numbers) % 3 == 0:
        editor.send(editor._session.announce())
    if message["do"] == "leave_editor":
        editor._session.screen = ProblemScreen("Back in the host.")
    return answer(message)

editor._reply_to = restlessly
editor
"""
_numbers = count()


@pytest.fixture(scope="module")
def voila(tmp_path_factory):
    notebooks = tmp_path_factory.mktemp("notebooks")
    template = {"JUPYTER_PATH": str(PACKAGE / "hosting" / "jupyter")}
    with running(
        "-m", "voila", notebooks, "--Voila.ip=127.0.0.1", "--template=fujiwidgets", env=template
    ) as it:
        yield notebooks, it.url


@pytest.fixture
def path(tmp_path):
    return tmp_path / "lessons" / "mine.toml"


@pytest.fixture
def edit(voila, visit, path):
    def edit(code="fw.LessonEditor(PATH)", copy=None, size=CHROMEBOOK, **options):
        if copy:
            path.parent.mkdir()
            shutil.copy(ROOT / "tutorials" / f"{copy}.toml", path)
        notebooks, url = voila
        name = f"{next(_numbers)}.ipynb"
        write_notebook(notebooks / name, f"import fujiwidgets as fw\nPATH = {str(path)!r}\n{code}")
        return opened(visit(f"{url}voila/render/{name}", size=size, settle=False, **options))

    return edit


def opened(screen):
    expect(screen.find("Save")).to_be_visible()
    return screen.settled()


def tick(screen, name, role="radio", within=None):
    screen.lift_shield()
    group = screen.find(within, "group") if within else screen.root
    group.get_by_role(role, name=name, exact=isinstance(name, str)).click()
    screen.settled()


def begin(screen, game, kind):
    screen.type("Title", "My lesson")
    screen.type("Objective", "Learn it.")
    tick(screen, game)
    add(screen, kind)


def add(screen, kind):
    screen.press("Add a step")
    screen.press(re.compile(f"^{kind} "))


def saved(screen, path):
    screen.press("Save")
    screen.says(f"Saved as {path.name}")
    return read_lesson(path)


@pytest.mark.usual
def test_a_lesson_of_flush_by_clicks(edit, path):
    screen = edit()
    screen.is_sound()
    begin(screen, "Fuji Flush", "Predict")
    for label in ("Take back 3 (Ben)", "Add 5"):
        screen.press(label)
    tick(screen, "Chie", within="The learner is")
    for label in ("Play the moves", "Play 5", "Play 7", "Take back", "Play 5", "Done"):
        screen.press(label)
    screen.press("Step 1 Choose a question.")
    expect(screen.find("Which cards are flushed?", "radio")).to_be_focused()
    tick(screen, "Which cards are flushed?")
    for label in ("Play the move", "Play 8", "Done", re.compile("^Add: “"), re.compile("^Aim .* alone")):
        screen.press(label)
    expect(screen.root.locator(".fw-computed strong")).to_have_text("No card")
    screen.is_sound()
    for label in ("Try it as a learner", "No card", "Check"):
        screen.press(label)
    screen.says("Exactly right.")
    screen.press("Back to editing")

    add(screen, "Choice")
    screen.type("What the learner reads", "Why?")
    for number, choice in ((1, "Luck"), (2, "Sums")):
        screen.find(f"Choice {number}", "textbox").fill(choice)
    tick(screen, "Choice 2 is right")
    screen.find("What to say to: Choice 1", "textbox").fill("Look again.")
    screen.press("Move up")
    screen.is_sound()
    lesson = saved(screen, path)
    choice, predict = lesson.steps
    assert (choice.answer, choice.feedback) == ("Sums", {"Luck": "Look again."})
    assert (predict.stage.game.moves, predict.move, lesson.misconceptions) == (
        (5, 5),
        "8",
        ("cards-stand-alone",),
    )


def test_a_puzzle_of_daifugo_on_a_phone_in_the_dark(edit, path):
    screen = edit(size=PHONE, dark=True, by="touch")
    begin(screen, "Dai Fugō", "Puzzle")
    for label in (
        "Take all cards back (Ben)",
        "Ben",
        "Add 4 of clubs",
        "Add jack of hearts",
    ):
        screen.press(label)
    screen.is_sound()
    screen.press("Play the moves")
    climb(screen, "9H")
    screen.is_sound()
    screen.press("Done")
    tick(screen, "A player plays, and does not pass", "checkbox")
    expect(screen.find("The learner is", "group")).to_contain_text(
        "It is Ben's turn, but the learner is Aki."
    )
    tick(screen, "Ben", within="The learner is")
    screen.type("What the learner reads", "Beat the 9.")
    screen.says("Play the J♥")
    assert solutions(saved(screen, path).steps[0]) == [("JH",)]


def test_a_lesson_of_fuji_by_clicks(edit, path):
    screen = edit()
    begin(screen, "Fuji", "Predict")
    for label in ("Map", re.compile("^c3:"), "Symbols", "yellow even", re.compile("^c3:")):
        screen.press(label)
    for label in (re.compile(r"^Die 1 \(Aki"), "yellow 6"):
        screen.press(label)
    screen.is_sound()
    for label in ("Play the move", re.compile("^c3:"), "Go here", "Done"):
        screen.press(label)
    tick(screen, re.compile("^What is a player's total"))
    screen.type("What the learner reads", "What is your total?")
    expect(screen.root.locator(".fw-computed strong")).to_have_text("12")
    add(screen, "Experiment")
    screen.type("What the learner reads", "Which scores more?")
    screen.is_sound()
    predict, experiment = saved(screen, path).steps
    assert (outcomes.answer(predict), len(experiment.trials)) == (12, 2)


def test_typing_survives_a_restless_host_and_leaving_asks_first(edit, path):
    screen = edit(RESTLESS_HOST, copy="flush/flushing")
    typed = "Quick brown foxes,  jump over «lazy» dogs "
    title = screen.root.get_by_label("Title")
    title.fill("!")
    title.press("Home")
    title.press_sequentially(typed)
    screen.settled().says("Not saved")
    expect(title).to_be_focused()
    expect(title).to_have_value(f"{typed}!")
    assert saved(screen, path).title == "Quick brown foxes, jump over «lazy» dogs !"
    screen.type("Title", "Not for keeping")
    for label in ("Back", "Throw them away"):
        screen.press(label)
    screen.says("Back in the host.")
    assert [it.name for it in path.parent.iterdir()] == [path.name]


def test_work_outlives_a_reload_and_an_edit_on_disk(edit, path):
    screen, warnings = edit(copy="flush/flushing"), []
    screen.press(re.compile(r"^1\. "))
    screen.press("Delete this step")
    screen.page.on("dialog", lambda dialog: (warnings.append(dialog.type), dialog.accept()))
    theirs = f"# Theirs.\n{path.read_text('utf-8')}"
    path.write_text(theirs, "utf-8")
    screen.page.reload()
    opened(screen).press("Bring it back")
    screen.press("Save")
    screen.says("It will not be written over.")
    screen.is_sound()
    screen.press("Save as a copy")
    screen.says("Saved as flushing-2.toml")
    steps = [len(read_lesson(it).steps) for it in (path, path.with_name("flushing-2.toml"))]
    assert (warnings, path.read_text("utf-8"), steps[0] - steps[1]) == (["beforeunload"], theirs, 1)


def test_starting_from_a_shipped_lesson_and_a_saved_game(edit, path, tmp_path):
    game = fw.Daifugo(seed=4)
    for _ in range(6):
        game.play(game.legal_moves()[0])
    (record := tmp_path / "game.json").write_text(game.to_json(), "utf-8")
    screen = edit()
    screen.press("Open")
    screen.root.get_by_role("combobox").select_option("flush/winning")
    screen.press("Copy it")
    screen.press("Add a step")
    screen.press(re.compile("^From a game"))
    screen.type("Paste a game’s link", "hello")
    screen.page.keyboard.press("Enter")
    screen.says("That is not a link to a game.")
    screen.is_sound()
    screen.root.locator("[type=file]").set_input_files(record)
    screen.press("One move back")
    screen.is_sound()
    screen.press(re.compile("^Watch"))
    screen.type("What the learner reads", "Look.")
    lesson = saved(screen, path)
    assert (lesson.unit, lesson.steps[-1].stage.game.moves) == ("mechanics", game.moves[:5])


def test_in_jupyterlab_beside_another_widget(browser, tmp_path):
    cell = "import fujiwidgets as fw\ndisplay(fw.Tutorial('flush/winning'), fw.LessonEditor('mine.toml'))"
    write_notebook(tmp_path / "mine.ipynb", cell)
    settings = ("--ip=127.0.0.1", "--allow-root", "--IdentityProvider.token=t", "--expose-app-in-browser")
    offline = ("--LabApp.news_url=", "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate")
    with (
        running("-m", "jupyterlab", *settings, *offline, cwd=tmp_path) as server,
        browser.new_context(reduced_motion="reduce", viewport={"width": 1400, "height": 2000}) as context,
    ):
        page = context.new_page()
        page.goto(f"{server.url}lab/tree/mine.ipynb?token=t")
        page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'",
            timeout=90_000,
        )
        page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
        screen = opened(Screen(page, number=1))
        begin(screen, "Dai Fugō", "Whole game")
        # In a notebook these letters are shortcuts.
        screen.root.get_by_label("What the learner reads").press_sequentially("add a bad deal")
        assert saved(screen, tmp_path / "mine.toml").steps[0].say == "add a bad deal"
