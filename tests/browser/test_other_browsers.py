"""Firefox and WebKit repeat what was done in Chromium, and must show the same words and picture."""

from contextlib import ExitStack

import pytest
from PIL import ImageDraw

import fujiwidgets as fw
from fujiwidgets.games import specs
from fujiwidgets.lessons.files.library import open_library
from fujiwidgets.lessons.runners import runner_for
from fujiwidgets.screens.table.seating import read_seating
from fujiwidgets.screens.table.table import TableScreen
from tests.browser.lessons import answer_rightly
from tests.browser.moves import play_to_the_end
from tests.browser.pixels import BLOCK, differing, side_by_side
from tests.browser.replay import Recorder, Window
from tests.browser.screen import CHROMEBOOK, PHONE
from tests.other_browsers import BROWSERS

MOST_SQUARES_APART = 0
# Short games, by their options and the size of the screen.
GAMES = {
    "flush": (fw.Flush, {"players": 3, "seed": 7}, CHROMEBOOK),
    "daifugo": (fw.Daifugo, {"players": 6, "seed": 3, "deals": 1}, PHONE),
    "fuji": (fw.Fuji, {"players": 2, "seed": 1, "basic": True}, PHONE),
}


@pytest.fixture(scope="module")
def drivers():
    with ExitStack() as stack:
        yield {name: stack.enter_context(start()) for name, start in BROWSERS.items()}


@pytest.fixture
def everywhere(visit, server, drivers, tmp_path):
    """Do something at an address in Chromium, and then the same in the others."""

    def everywhere(address, size, act):
        recorder = Recorder(visit(f"{server.url}#{address}", size=size).page)
        act(recorder)
        unlike = []
        for name, driver in drivers.items():
            for sight, picture in Window(driver, server.url, address, size).replay(recorder.steps):
                if (squares := differing(sight.picture, picture).sum()) > MOST_SQUARES_APART:
                    side_by_side(sight.picture, picture).save(path := tmp_path / f"{name} {sight.name}.png")
                    unlike.append(f"{squares} squares differ in {path}")
        assert not unlike, "\n".join(unlike)

    return everywhere


def test_a_lesson_is_finished(everywhere):
    lesson = open_library().lessons["fuji/lava"]

    def finish(screen):
        for number, step in enumerate(lesson.steps, 1):
            screen.says(step.say)
            answer_rightly(screen, runner_for(step))
            screen.look(f"step {number}")
            screen.press("Next")
        screen.says("Lesson complete")
        screen.look("the end")

    everywhere(lesson.address, CHROMEBOOK, finish)


@pytest.mark.parametrize("name", specs())
def test_a_game_is_played_to_its_end(everywhere, name):
    new_game, options, size = GAMES[name]
    game = new_game(**options)
    table = TableScreen(game, read_seating(game))

    def play(screen):
        play_to_the_end(screen, table, lambda made: made in (0, 2) and screen.look(f"after {made} moves"))
        screen.look("the end")
        screen.says(table.game.view(0).events[-1].tell(0))

    query = "&".join(f"{option}={value}".lower() for option, value in options.items())
    everywhere(f"play/{name}?{query}", size, play)


def test_the_comparison_overlooks_a_small_shift_but_not_a_blot(visit, server):
    recorder = Recorder(visit(f"{server.url}#fuji/lava", size=PHONE).page)
    recorder.look("a map")
    picture = recorder.steps[-1][1].picture
    shifted, blotted = picture.copy(), picture.copy()
    shifted.paste(picture, (2, 3))
    ImageDraw.Draw(blotted).rectangle((150, 250, 150 + 4 * BLOCK, 250 + 4 * BLOCK), "purple")
    assert differing(picture, shifted).sum() <= MOST_SQUARES_APART < differing(picture, blotted).sum()
