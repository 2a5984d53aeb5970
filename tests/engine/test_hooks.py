import pytest

import fujiwidgets as fw
from fujiwidgets.engine.hooks import Rule
from fujiwidgets.lessons.outcomes import under_rules


class Doubled(Rule):
    def worth(self, usual, table, seat):
        return usual * 2 if seat == 0 else usual


class PlusThree(Rule):
    def worth(self, usual, table, seat):
        return usual + 3 if seat == 0 else usual


def after_a_four(*changes):
    game = fw.Flush(hands=[[4, 2], [7, 2], [3, 2]])
    game.play(4)
    return game, under_rules(game, changes)


def test_other_hooks_see_a_changed_one_and_the_original_game_does_not():
    original, changed = after_a_four(Doubled())
    assert [event.kind for event in changed.play(7)] == ["play"]
    assert [event.kind for event in original.play(7)] == ["play", "flush", "draw"]


def test_changes_apply_in_order():
    assert after_a_four(Doubled(), PlusThree())[1].view(0).worths[0] == 11
    assert after_a_four(PlusThree(), Doubled())[1].view(0).worths[0] == 14


def test_a_misspelt_hook_is_named():
    class Typo(Rule):
        def flushd(self, usual, table, seat):
            return usual

    with pytest.raises(ValueError, match=r"Typo: Unknown hook 'flushd'\. Did you mean 'flushed'"):
        after_a_four(Typo())
