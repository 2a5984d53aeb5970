import numpy as np
import pytest

import fujiwidgets as fw
from fujiwidgets.games.flush.text.notation import read_card
from fujiwidgets.inputs.errors import IllegalMove

# ruff: noqa: RUF001 (other scripts' characters are the subject)


@pytest.mark.parametrize("typed", ["10", " 10,", "１０", "⑩", "Ｔ", np.uint8(10), np.float32(10)])
def test_a_card_is_its_number(typed):
    assert read_card(typed) == 10


@pytest.mark.parametrize("typed", ["5+", "+5", "-5", "1²", "5.0", "1_000", "５Ｘ"])
def test_anything_more_is_refused_as_it_was_typed(typed):
    with pytest.raises(IllegalMove) as refusal:
        read_card(typed)
    assert str(refusal.value).startswith(f"'{typed}' is not a card")


@pytest.mark.parametrize("typed", ["1,000", "５、５"])
def test_a_comma_separates_two_cards(typed):
    with pytest.raises(IllegalMove, match="one card, not 2"):
        read_card(typed)


def test_a_raised_digit_does_not_play_another_card():
    with pytest.raises(IllegalMove, match="'1²' is not a card"):
        fw.Flush(hands=[[12], [2], [3]]).play("1²")
