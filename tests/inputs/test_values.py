import json

import numpy as np
import pytest

import fujiwidgets as fw
from fujiwidgets.hosting.settings import read_idle_seconds
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError, quoted
from fujiwidgets.learner.nicknames import LONGEST_NICKNAME, read_nickname

# ruff: noqa: RUF001 (other scripts' characters are the subject)


@pytest.mark.parametrize(
    "typed", ["1,000", "1 000", "1\u202f000", "1\xa0000", "1_000", "1'000", "１，０００", "١٠٠٠", " +1000 "]
)
def test_a_number_may_group_its_digits(typed):
    assert values.whole(typed, "It", 1, 1000) == 1000


def test_longer_numbers_may_be_grouped_too():
    assert [*map(values.as_whole, ("1,000,000", "1,00,000", "-2,500"))] == [1_000_000, 100_000, -2500]


@pytest.mark.parametrize(
    "typed", ["1,5", "1.000", "1,00", "1,0000", "0,001", "1 0", "1,000 000", "1,000.0", "1²", "①②", "½", "5+"]
)
def test_a_number_with_two_readings_is_refused_as_it_was_typed(typed):
    with pytest.raises(InputError) as refusal:
        values.whole(typed, "It", 0, 10**7)
    assert str(refusal.value).endswith(f"not '{typed}'.")


def test_a_comma_in_a_list_still_separates():
    assert values.items("1,000", "It", 9) == ["1", "000"]
    assert fw.Flush(hands=["5,11", "２、３", "4　6"]).view(1).hand == (2, 3)
    with pytest.raises(InputError, match="not 'Ｘ'"):
        fw.Flush(hands=["5 Ｘ", "2", "3"])


def test_numpy_scalars_stand_for_their_python_values():
    options = {"players": 3, "seed": 7, "basic": True, "talk": False, "level": 2.0, "shown": 1}
    options |= {"map": "foothills", "stamina": [9, 8, 7]}
    boxed = {name: np.array(value)[()] for name, value in options.items()} | {"level": np.float32(2)}
    assert fw.Fuji(**boxed).to_json() == fw.Fuji(**options).to_json()
    assert fw.odds.total(np.int64(6), kinds=np.array(["A", "B"])) == fw.odds.total("6", kinds="AB")


@pytest.mark.parametrize("options", [{"level": np.True_}, {"basic": np.int64(1)}, {"lava": np.array(3)}])
def test_a_numpy_scalar_is_refused_where_its_python_value_is(options):
    with pytest.raises(InputError, match="must be"):
        fw.Fuji(**options)


def test_names_and_locations_may_be_full_width():
    game = fw.Fuji(3, positions="Ｃ３、ｂ３、b3", cards=["ｒｏｐｅ、Flare gun", [], []])
    options = json.loads(game.to_json())["options"]
    assert (options["positions"], options["cards"][0]) == (["c3", "b3", "b3"], ["rope", "flare-gun"])


def test_a_quote_shows_what_was_typed_and_escapes_only_what_cannot_be_seen():
    assert [*map(quoted, ("♠5　Ｘ", "a\\b", "a\n\u200b"))] == ["'♠5　Ｘ'", "'a\\b'", "'a\\n\\u200b'"]
    assert (len(quoted("x" * 1000)), quoted([10**5000])) == (70, "[a huge number]")


def test_a_nickname_is_measured_as_it_is_stored():
    assert read_nickname("e\u0301" * LONGEST_NICKNAME) == "é" * LONGEST_NICKNAME
    # This letter is stored as two characters.
    assert len(read_nickname(read_nickname("\u0958" * 12))) == LONGEST_NICKNAME
    with pytest.raises(InputError, match="26 characters long"):
        read_nickname("\u0958" * 13)


def test_one_seat_may_be_a_numpy_scalar():
    table = fw.Table(fw.Flush(hands=[[5, 9], [6, 2], [8, 3]], rules=np.array([], str)), humans=np.int64(0))
    assert table.moves == ()


def test_house_rules_may_be_listed_with_an_ideographic_comma():
    assert {*fw.Daifugo(rules="revolution、suit lock").view(0).rules} == {"revolution", "suit_lock"}


def test_minutes_may_group_their_digits():
    assert [*map(read_idle_seconds, ("1,000", "0.5", "\uff10\uff0e\uff15"))] == [60_000, 30, 30]
