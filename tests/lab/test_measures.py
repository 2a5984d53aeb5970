"""Each measure against its definition, worked out again from a replay and the public interface."""

import pickle
from functools import partial
from itertools import pairwise

import numpy as np
import pytest

import fujiwidgets as fw

FIVE = ["length", "choices", "lead_changes", "comeback", "first_wins"]
CATCH_UP = {"when": "play", "standing": "last", "then": "discard"}


class NoTwos(fw.Rule):
    """Nobody may play a 2."""

    def allows(self, usual, move, view):
        return usual and move != 2


def cards_left(game):
    view = game.view(None)
    if isinstance(game, fw.Flush):
        return [held + (card is not None) for held, card in zip(view.hand_sizes, view.table, strict=True)]
    return [*view.hand_sizes]


def by_definition(finished):
    game, moves = finished.copy(), finished.moves
    while game.moves:
        game.undo()
    first, standings, choices = game.to_move, [cards_left(game)], 0
    for move in moves:
        choices += len(game.legal_moves()) > 1
        game.play(move)
        standings.append(cards_left(game))
    leaders = []
    for cards in standings[1:]:
        fewest = [seat for seat, count in enumerate(cards) if count == min(cards)]
        leaders += fewest if len(fewest) == 1 else []
        if 0 in cards:
            break
    halfway = standings[len(moves) // 2]
    return {
        "length": len(moves),
        "choices": choices / len(moves),
        "lead_changes": sum(one != other for one, other in pairwise(leaders)),
        "comeback": int(len({*halfway}) > 1 and any(halfway[seat] == max(halfway) for seat in game.winners)),
        "first_wins": int(first in game.winners),
    }


@pytest.mark.parametrize("bots", ["random", "simple"])
@pytest.mark.parametrize(
    ("game", "options"),
    [
        (fw.Flush, {}),
        (fw.Flush, {"players": 6, "rules": [CATCH_UP]}),
        (fw.Flush, {"rules": [NoTwos()]}),
        (fw.Daifugo, {}),
        (fw.Daifugo, {"players": 5, "previous": [0, 1, 2, 3, 4]}),
        (fw.Daifugo, {"rules": ["eight_cut", CATCH_UP | {"rank": "7"}]}),
    ],
)
def test_the_five_measures_follow_their_definitions(game, options, bots):
    results = fw.simulate(game, 40, bots=bots, measures=FIVE, **options)
    for number in range(40):
        measured = {name: column[number] for name, column in results.measures.items()}
        assert measured == pytest.approx(by_definition(results.game(number)))
    assert results.measures["lead_changes"].any()


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"previous": [0, 1, 2, 3]},
        {"players": 3, "rules": ["capital_fall"]},
        # One move can put two players out and start the next deal, so that no hand is ever seen empty.
        {"players": 3, "rules": ["capital_fall"], "previous": [0, 1, 2]},
        {"players": 3, "rules": ["capital_fall", NoTwos], "previous": [0, 1, 2]},
        {"players": 3, "rules": ["capital_fall", CATCH_UP | {"rank": "7"}], "previous": [2, 1, 0]},
    ],
)
def test_in_a_match_the_lead_is_followed_only_until_somebody_is_out(options):
    one, match = (fw.simulate(fw.Daifugo, 30, deals=n, measures="lead_changes", **options) for n in (1, 3))
    by_hand = [by_definition(one.game(number))["lead_changes"] for number in range(30)]
    assert [*match.measures["lead_changes"]] == [*one.measures["lead_changes"]] == by_hand


def test_a_deficit_is_the_size_of_a_comeback():
    results = fw.simulate(fw.Daifugo, 60, measures=["deficit", "comeback"])
    assert ((results.measures["deficit"] > 0) == results.measures["comeback"]).all()
    game = results.game(number := int(results.measures["deficit"].argmax()))
    for _ in range(len(game.moves) - len(game.moves) // 2):
        game.undo()
    assert max(cards_left(game)) - min(cards_left(game)) == results.measures["deficit"][number] > 0


def test_fuji_has_measures_for_a_team():
    names = ["escape", "close_call", "margin", "stamina_gap"]
    results = fw.simulate(fw.Fuji, 16, bots="simple", players=3, map="ash-valley", level=2, measures=names)
    for number in range(16):
        game = results.game(number)
        stamina = game.view(None).stamina
        margin = min(stamina) if game.winners else 0
        expected = [bool(game.winners), 0 < margin <= 5, margin, max(stamina) - min(stamina)]
        assert [results.measures[name][number] for name in names] == expected
    assert 0 < results.measures["close_call"].sum() < results.measures["escape"].sum() < 16


def test_skill_is_nothing_where_there_is_nothing_to_decide_and_large_in_dai_fugo():
    assert abs(fw.simulate(fw.Flush, 200, hand=1, measures="skill").measures["skill"].mean()) < 0.07
    assert fw.simulate(fw.Daifugo, 12, measures="skill").measures["skill"].mean() > 0.25


def flushes_of(seat, game):
    return sum(event.kind == "flush" and event.seat == seat for event in game.view(None).events)


def undoes_everything(game):
    while game.moves:
        game.undo()
    return 0.5


def test_a_function_is_measured_under_its_name_and_cannot_disturb_the_others():
    results = fw.simulate(fw.Flush, 20, measures=[undoes_everything, partial(flushes_of, 1), "Lead changes"])
    assert [*results.measures] == ["undoes_everything", "flushes_of", "lead_changes"]
    assert [*results.measures["flushes_of"]] == [flushes_of(1, results.game(n)) for n in range(20)]
    assert (results.decisions == fw.simulate(fw.Flush, 20).decisions).all()
    assert (pickle.loads(pickle.dumps(results)).measures["undoes_everything"] == 0.5).all()


def test_a_dictionary_names_its_functions():
    results = fw.simulate(fw.Flush, 5, measures={"one": lambda game: 1, "two": lambda game: 2})
    assert {name: column.mean() for name, column in results.measures.items()} == {"one": 1, "two": 2}


def test_functions_with_one_name_are_numbered():
    asked = [
        lambda game: 1,
        lambda game: 2,
        partial(flushes_of, 0),
        partial(flushes_of, 1),
        "length",
        "length",
    ]
    measures = fw.simulate(fw.Flush, 3, measures=asked).measures
    assert [*measures] == ["<lambda> (1)", "<lambda> (2)", "flushes_of (3)", "flushes_of (4)", "length"]
    assert [*measures["<lambda> (2)"]] == [2, 2, 2]


@pytest.mark.parametrize(
    ("game", "name", "in_frame", "in_comparison"),
    [
        (fw.Daifugo, "score", "score_measure", "score_measure"),
        (fw.Flush, "draw", "draw_measure", "draw_measure"),
        (fw.Fuji, "rounds", "rounds_measure", "rounds"),
        (fw.Flush, "seat 0", "seat 0", "seat 0_measure"),
        (fw.Flush, "winners", "winners", "winners"),
    ],
)
def test_a_measure_keeps_its_name_unless_a_table_has_it_already(game, name, in_frame, in_comparison):
    plain, results = fw.simulate(game, 2), fw.simulate(game, 2, measures={name: lambda game: -7})
    assert [*results.measures[name]] == [*results.to_frame()[in_frame]] == [-7, -7]
    assert results.to_frame().drop(columns=in_frame).equals(plain.to_frame())
    assert results.to_csv().splitlines()[0].endswith(f",{in_frame}")
    comparison = fw.compare(results, results)
    assert [*comparison] == [in_comparison, *fw.compare(plain, plain)]
    assert comparison[in_comparison].before == -7
    assert "own:" not in "".join(repr(it) + it._repr_html_() for it in (results, comparison))


def test_a_suffix_never_takes_another_measures_name():
    results = fw.simulate(fw.Flush, 1, measures={"draw": lambda game: 1, "draw_measure": lambda game: 2})
    assert [*results.to_frame().loc[0, ["draw_measure_measure", "draw_measure"]]] == [1, 2]


def test_a_built_in_measure_can_be_renamed_and_names_can_come_in_an_array():
    renamed = fw.simulate(fw.Flush, 40, measures={"mine": "comeback"})
    usual = fw.simulate(fw.Flush, 40, measures=np.array(["comeback", "length"]))
    assert ([*renamed.measures], [*usual.measures]) == (["mine"], ["comeback", "length"])
    assert [*renamed.to_frame()["mine"]] == [*usual.measures["comeback"]]
    assert fw.compare(renamed, usual)["mine"].change == 0


def test_a_built_in_measure_is_not_compared_with_a_function_of_the_same_name():
    def comeback(game):
        return 5

    comparison = fw.compare(*(fw.simulate(fw.Flush, 40, measures=it) for it in ("comeback", comeback)))
    why = (
        "comeback is the built-in measure comeback in the first run and a function of your own in the second"
    )
    assert why in repr(comparison)
    assert why in comparison._repr_html_()
    with pytest.raises(KeyError, match=why):
        comparison["comeback"]


def test_a_measure_that_fails_on_an_endless_game_is_told_that_it_was_stopped():
    endless = {"when": "push", "then": "draw"}
    with pytest.raises(fw.SimulationError, match=r"was stopped unfinished.*IndexError.*\n.*no winners"):
        fw.simulate(fw.Flush, 1, rules=[endless], measures=lambda game: game.winners[0])


def test_an_interval_holds_only_what_is_possible():
    def interval(name, frame):
        return frame[f"{name}_low"].min(), frame[f"{name}_high"].max()

    assert "(60.8% to 100.0%)" in repr(fw.simulate(fw.Flush, 2, measures="choices"))
    measures = ["choices", "skill", partial(flushes_of, 0)]
    sweep = fw.sweep(fw.Flush, {"hand": [2, 3, 6]}, 2, measures=measures)
    frame = sweep.to_frame()
    assert (interval("skill", frame), interval("choices", frame)[1]) == ((-1, 1), 1)
    assert interval("decisions", frame)[0] == 0
    # Nothing is known about what a user's own measure can be.
    assert interval("flushes_of", frame)[0] < 0
    change = fw.compare(sweep[0], sweep[2])["seat 0"]
    assert (change.low, change.high) == (-1, 1)


@pytest.mark.parametrize(
    ("game", "measures", "message"),
    [
        (fw.Flush, ["comebak"], "comeback"),
        (fw.Flush, {"one": "length", "two": "length"}, "length is given under two names"),
        (fw.Flush, {"": len}, "must be some text"),
        (fw.Flush, {f"m{number}": len for number in range(51)}, "more than 50 entries"),
        (fw.Flush, ["length"] * 51, "more than 50 entries"),
        (fw.Fuji, ["lead_changes"], "the team wins together. Its measures are escape"),
    ],
)
def test_measures_that_cannot_be_taken_are_refused(game, measures, message):
    with pytest.raises(ValueError, match=message):
        fw.simulate(game, 1, measures=measures)


@pytest.mark.parametrize("answer", [None, "3", float("nan"), [1]])
def test_a_measure_that_gives_no_number_is_reported_with_its_game(answer):
    with pytest.raises(fw.SimulationError, match=r"the measure odd .* must return a number") as caught:
        fw.simulate(fw.Flush, 5, measures={"odd": lambda game: answer})
    assert caught.value.game.is_over
