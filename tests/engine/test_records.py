import json
import random

import pytest

import fujiwidgets as fw
from fujiwidgets.engine.records import LARGEST_RECORD, MOST_MOVES, GameRecord, read_record
from fujiwidgets.inputs.errors import InputError
from tests.paths import SAMPLES
from tests.saved_forms import SAVED_FORMS

GOOD = {
    "format": "fujiwidgets-game",
    "version": 1,
    "game": "flush",
    "options": {"hands": [[5, 9], [5, 2], [8, 3]]},
    "seed": 0,
    "moves": ["5", "5"],
}


def test_a_version_1_record_replays_to_the_same_end():
    game = fw.load(SAMPLES / "game-v1-flush.json")
    view = game.view(0)
    assert (len(game.moves), game.winners, view.hand_sizes) == (134, (5,), (2, 3, 2, 2, 1, 0, 3, 2))
    assert "reshuffle" in [event.kind for event in view.events]


def test_a_version_1_record_of_fuji_replays_to_the_same_end():
    game = fw.load(SAMPLES / "game-v1-fuji.json")
    view = game.view(0)
    assert (len(game.moves), game.winners, view.stamina, view.positions) == (
        79,
        (0, 1, 2),
        (17, 20, 19),
        ("f4", "e4", "e5"),
    )


@pytest.mark.parametrize("form", SAVED_FORMS)
def test_a_file_opens_however_it_was_saved(form, tmp_path):
    path = tmp_path / "my gäme.json"
    path.write_bytes(SAVED_FORMS[form](json.dumps(GOOD, indent=1)))
    assert fw.load(path).moves == fw.load(str(path)).moves == fw.load(path.read_bytes()).moves == (5, 5)


def test_text_may_have_a_mark_and_any_letter_case():
    assert fw.load("\ufeff" + json.dumps(GOOD).upper()).view(0).table == (5, 5, None)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"moves": ["5", "7"]}, r"move 2 \('7'\): There is no 7 in Ben's hand"),
        ({"moves": ["5", {"seat": 2, "move": "8"}]}, "move 2 .*Ben's turn"),
        ({"moves": [{"move": "5"}]}, "move 1: The key 'seat' is missing"),
        ({"moves": "5 5"}, "'moves' must be a list"),
        ({"moves": ["5"] * 100_001}, "more than 100000"),
        ({"game": "flsh"}, "Did you mean 'flush'"),
        ({"options": {"player": 4}}, "Did you mean 'players'"),
        ({"options": {"players": 4, "seed": 1}}, "Unknown option 'seed'"),
        ({"options": {"players": None}}, "'players' has no value"),
        ({"seed": None}, "seed is missing"),
        ({"version": 3, "new": 1}, "version 3.*Upgrade"),
        ({"format": "other"}, "not a saved game"),
        ({"mooves": []}, "Did you mean 'moves'"),
    ],
)
def test_a_broken_record_is_refused_with_its_file_and_place(change, message, tmp_path):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(GOOD | change))
    with pytest.raises(InputError, match=rf"game\.json: .*{message}"):
        fw.load(path)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("", "empty"),
        ('{\n"format": “x”}', "line 2.*curly quotes"),
        ('{"seed": 1, "seed": 2}', "'seed' is given twice"),
        ("[" * 100_000, "deeper than the limit"),
        ("{" + " " * LARGEST_RECORD, "larger than the limit"),
        ("no-such-file.json", "no-such-file.json: The file cannot be read"),
        (b"{\n\xe9}", "Line 2 is not UTF-8"),
        (b"\x89PNG\r\n\0", "not a text file"),
        (7, "text or its path"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_what_is_no_record_is_refused(source, message):
    with pytest.raises(InputError, match=message):
        fw.load(source)


def test_there_is_room_for_the_most_moves_even_if_each_is_long():
    record = GameRecord("fuji", {}, 0, ((3, "use pocketknife as binoculars cv100 cv99"),) * MOST_MOVES)
    assert read_record(record.to_json()) == record


def test_a_game_of_too_many_moves_is_not_written_until_some_are_undone(monkeypatch):
    monkeypatch.setattr("fujiwidgets.engine.records.MOST_MOVES", 2)
    game = fw.load(json.dumps(GOOD))
    game.play(8)
    with pytest.raises(InputError, match="too long to save: it has 3 moves, and the limit is 2"):
        game.to_json()
    game.undo()
    assert fw.load(game.to_json()).moves == (5, 5)


def test_a_record_that_is_too_large_to_open_is_not_written():
    def record(length):
        return GameRecord("flush", {}, 0, ((None, "5" * length),))

    room = LARGEST_RECORD - len(record(0).to_json())
    assert read_record(record(room).to_json()) == record(room)
    with pytest.raises(InputError, match="it has 10,000,001 bytes"):
        record(room + 1).to_json()


def test_any_damage_gives_a_game_or_our_own_error():
    rng, refused = random.Random(1), 0
    junk = [None, True, -1, 2.5, 10**30, "", "x", [], [[]], [None], {}, {"a": 1}, [[1], [1], [1]]]
    for _ in range(1000):
        record = json.loads(json.dumps(GOOD))
        target = rng.choice([record, record["options"]])
        target[rng.choice([*target, "deck", "draw", "players", "seating"])] = rng.choice(junk)
        try:
            fw.load(json.dumps(record))
        except InputError:
            refused += 1
    assert 500 < refused < 1000
