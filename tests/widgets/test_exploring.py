"""A question's position, tried as a game."""

import pytest

import fujiwidgets as fw
from fujiwidgets.engine.game import history_of
from fujiwidgets.lessons.files.library import open_library
from fujiwidgets.lessons.lesson import Predict
from fujiwidgets.lessons.outcomes import play_out
from tests.learners import act
from tests.widgets.page import Page


def explores_the_questions_own_move(page):
    """Check the free table, and return whether the question was about another player's move."""
    step = page.step.runner.step
    if not isinstance(step, Predict) or step.move is None:
        return False
    made, asked = len(step.stage.game.moves), play_out(step)
    is_anothers = history_of(asked).plies[made][0] != step.stage.you
    page.send("explore")
    assert not page.notice
    assert page.step.table.game.moves[: made + is_anothers] == asked.moves[: made + is_anothers]
    assert is_anothers or page.step.table.game.legal_moves(step.stage.you)
    page.send("leave")
    return is_anothers


@pytest.mark.parametrize("game", ["flush", "daifugo"])
def test_the_game_never_contradicts_the_question(game):
    lessons = [it for it in open_library().lessons.values() if it.unit == game]
    found = 0
    for widget in (fw.Practice(game, seed=3), *(fw.Tutorial(it.address) for it in lessons[1:3])):
        page = Page(widget)
        for _ in range(4):
            if not page.step or page.step.runner.step.kind in ("play", "experiment"):
                break
            found += explores_the_questions_own_move(page)
            act(page)
            page.send("next")
    assert found
