import unicodedata

import pytest

import fujiwidgets as fw
from fujiwidgets.games.daifugo.model.cards import CODES
from fujiwidgets.games.daifugo.text.card_names import CARD_SIGNS
from fujiwidgets.games.daifugo.text.notation import read_cards

# ruff: noqa: RUF001 (other scripts' characters are the subject)

OTHERS = ["3C", "3D"]


@pytest.mark.parametrize(
    "typed",
    [
        "♠5 ♥5",
        "♠5♥5",
        "5♠5♥",
        "♠ 5 ♥ 5",
        "S5 H5",
        "s5h5",
        "♤5, 5♡",
        "♠\ufe0f5 ❤\ufe0f5",
        "Ｓ５　Ｈ５",
        "♠５、♥５",
        "♠5・♥5",
        "🂥🂵",
        "スペードの5とハートの5",
        "ｽﾍﾟｰﾄﾞ5 はーと5",
        "黑桃5，红桃5",
        "스페이드5 하트5",
        "Pik 5, Herz 5",
        "5 de pique, 5 de cœur",
        "five of spades and five of hearts",
        "5S-5H",
        "5S + 5H",
    ],
)
def test_cards_are_taken_as_people_write_them(typed):
    game = fw.Daifugo(hands=[f"{typed} 4C", *OTHERS])
    assert game.view(0).hand == ("4C", "5H", "5S")
    game.play(typed)
    assert str(game.moves[0]) == "5H 5S"


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("Pik Ass", "AS"),
        ("Herz König", "KH"),
        ("Karo Dame", "QD"),
        ("as de cœur", "AH"),
        ("as", "AS"),
        ("valet de trèfle", "JC"),
        ("rey de corazones", "KH"),
        ("king♠", "KS"),
    ],
)
def test_court_cards_and_aces_have_their_local_names(typed, code):
    assert [CODES[card] for card in read_cards(typed).cards] == [code]


def test_every_card_is_read_with_its_suit_first_and_as_one_character():
    for card, code in enumerate(CODES[:-1]):
        assert read_cards(code[-1] + code[:-1]).cards == (card,)
    assert len(CARD_SIGNS) == 52
    for sign in CARD_SIGNS:
        assert read_cards(sign) == read_cards(unicodedata.name(sign).removeprefix("PLAYING CARD"))


@pytest.mark.parametrize(
    "typed", ["♥5 ♥6 JK=♥7", "JK=7 H5 H6", "JK=7 ♥ 5♥ 6♥", "ジョーカー＝７♥５♥６", "🃏=🂷 🂵 🂶", "5H-6H-JK=7H"]
)
def test_the_joker_stands_for_a_card_that_is_written_either_way(typed):
    game = fw.Daifugo(hands=["5H 6H JK 4C", *OTHERS])
    game.play(typed)
    assert str(game.moves[0]) == "5H 6H JK=7H"


def test_a_gift_may_have_its_suit_first():
    game = fw.Daifugo(hands=["7H 4C", "7S 8S", "10D KD"], previous=[2, 0, 1])
    game.play("give ♦10")
    assert str(game.moves[0]) == "give 10D"


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("♠5 ♥x", "'♥x' is not a card"),
        ("♠５　♥１５", "'♥１５' is not a card"),
        ("♠345", "'♠345' is not a card"),
        ("♠3 4 5", "'4' is not a card"),
        ("♥\ufe0f", "'♥\ufe0f' is not a card"),
        ("Kings", "'Kings' is not a card"),
        ("fives", "'fives' is not a card"),
        ("Herz Kaiser", "'Kaiser' is not a card"),
        ("5h?", "'5h?' is not a card"),
        ("JK=", "'JK=' is not a card"),
        ("🂬", "'🂬' is not a card"),
        ("3h-7h", "'-' is unclear in '3h-7h'"),
        ("5H＋", "'＋' is unclear in '5H＋'"),
        ("4C -5H", "'-' is unclear in '4C -5H'"),
        ("5H" + " " * 999, "The limit is 1000"),
    ],
    ids=lambda value: value[:12],
)
def test_what_is_no_card_is_refused_as_it_was_typed(typed, message):
    with pytest.raises(fw.IllegalMove) as refusal:
        read_cards(typed)
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    ("typed", "part"), [("♠５　♥ｘ", "♥ｘ"), ("Ｇｉｖｅ　ｘ５", "ｘ５"), ("　，", "　，")]
)
def test_a_refused_move_is_quoted_as_it_was_typed(typed, part):
    with pytest.raises(fw.IllegalMove, match=f"^'{part}' is not a"):
        fw.Daifugo(seed=1).play(typed)


def test_a_pass_may_be_in_japanese():
    game = fw.Daifugo(hands=["4C 5C", *OTHERS])
    game.play("♣4")
    game.play("パス")
    assert str(game.moves[1]) == "pass"
