import pytest

from fujiwidgets.games.fuji.text.notation import parse
from fujiwidgets.inputs.errors import InputError

# ruff: noqa: RUF001 (other scripts' characters are the subject)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("ｒｅｒｏｌｌ　１、３", "reroll 1 3"),
        ("Re-roll: dice 1+3", "reroll 1 3"),
        ("reroll 1/3", "reroll 1 3"),
        ("reroll 1-2", "reroll 1 2"),
        ("reroll 1-3-4", "reroll 1 3 4"),
        ("use shovel to set die 2 to 6", "use shovel 2 to 6"),
        ("→d1", "go d1"),
        ("shovel 2 -> 6", "use shovel 2 to 6"),
        ("use shovel on die 2, set to 6", "use shovel 2 to 6"),
        ("use map 2 → seat 1", "use map 2 to Ben"),
        ("use fire lighter from Ben", "use fire-lighter Ben"),
        ("order Ben > Aki > Chie", "order Ben Aki Chie"),
        ("go-d1", "go d1"),
        ("go to f1 via d1-e1", "go f1 via d1 e1"),
        ("keep rope+flare_gun", "keep flare-gun rope"),
    ],
)
def test_a_mark_with_one_meaning_is_understood(typed, meant):
    assert str(parse(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "part"),
    [
        ("reroll 1-3", "-"),
        ("reroll 1–3", "–"),
        ("reroll 1 TO 3", "TO"),
        ("reroll -1", "-"),
        ("reroll 4＋", "＋"),
        ("reroll >3", ">"),
        ("reroll 3 dice", "dice"),
        ("reroll 1²", "1²"),
        ("reroll ALL", "ALL"),
        ("use shovel 6 on 2", "on"),
        ("use shovel 2+1", "+"),
        ("use shovel to 6 die 2", "to"),
        ("use water-flask die 2", "die"),
        ("bar +1", "+"),
        ("give rope from Ben", "from"),
        ("go from c1 to d1", "from"),
        ("go d1→e1", "→"),
        ("go d1/e1", "/"),
        ("signal d1 good+", "+"),
        ("signal d1 Ｇｒｅａｔ", "Ｇｒｅａｔ"),
        ("Jump d1", "Jump"),
    ],
)
def test_any_other_is_refused_and_quoted_as_it_was_typed(typed, part):
    with pytest.raises(InputError) as refusal:
        parse(typed)
    assert f"'{part}'" in str(refusal.value)
