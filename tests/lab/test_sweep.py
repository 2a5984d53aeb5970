import csv
import io
from itertools import count

import numpy as np
import pytest

import fujiwidgets as fw
from fujiwidgets.lab import progress

SKIP = {"when": "play", "card": 5, "then": "skip"}
NEVER_OUT = {"when": "push", "then": "draw"}


class Bonus(fw.Rule):
    def __init__(self, size):
        self.size = size

    def worth(self, usual, table, seat):
        return usual + self.size * (table[seat] == 2)


def shared_win(game):
    return len(game.winners) > 1


def test_each_setting_is_the_run_that_simulate_gives():
    how = {"games": 30, "measures": ["comeback", shared_win], "seed": 5, "bots": "simple", "deck": "boxed"}
    sweep = fw.sweep(fw.Flush, {"hand": np.arange(3, 5), "players": (3, 5)}, **how)
    assert sweep.settings == [{"hand": hand, "players": players} for hand in (3, 4) for players in (3, 5)]
    frame = sweep.to_frame()
    assert (len(sweep), frame[["hand", "players"]].to_dict("records")) == (4, sweep.settings)
    for row, setting, results in zip(frame.itertuples(), sweep.settings, sweep.results, strict=True):
        alone = fw.simulate(fw.Flush, **setting, **how)
        assert results.to_csv() == alone.to_csv()
        assert (row.games, row.comeback, row.shared_win, row.decisions, row.won_2) == pytest.approx(
            (30, *(it.mean() for it in (*alone.measures.values(), alone.decisions, alone.wins[:, 2])))
        )
        assert (row.won_2_low, row.won_2_high) == pytest.approx([*alone.intervals[2]])
        assert row.decisions_low < row.decisions < row.decisions_high
    assert [*frame["won_4"].isna()] == [True, False, True, False]


def test_the_deals_are_shared_even_when_the_seed_is_fresh():
    first, second = fw.sweep(fw.Flush, {"rules": [[], ["ties_flush"]]}, 5, seed=None).results
    assert [*first.to_frame()["seed"]] == [*second.to_frame()["seed"]]


def test_rules_of_every_kind_are_swept_and_named():
    rules = [[], "no_joining", SKIP, [SKIP | {"name": "Fives"}, "ties_flush"], Bonus(1), [Bonus(20)]]
    sweep = fw.sweep(fw.Flush, {"rules": rules}, 10)
    assert [*sweep.to_frame()["rules"]] == [
        "usual rules",
        "no_joining",
        fw.Flush(rules=[SKIP]).view(0).rules[0],
        "Fives + ties_flush",
        "Bonus(size=1)",
        "Bonus(size=20)",
    ]
    assert len({results.to_csv() for results in sweep.results}) == 6


def test_values_can_be_given_names_and_bots_can_be_swept():
    bots = [lambda view, moves, rng: min(moves), lambda view, moves, rng: max(moves), "simple"]
    sweep = fw.sweep(fw.Flush, {"deck": {"=flat": {2: 30, 3: 30}}, "bots": bots}, 4)
    assert [(row["deck"], row["bots"]) for row in csv.DictReader(io.StringIO(sweep.to_csv()))] == [
        ("'=flat", name) for name in ("<lambda> (1)", "<lambda> (2)", "simple")
    ]
    assert [results.game(0).moves[0] for results in sweep.results[:2]] == [2, 3]


def test_what_is_given_as_an_iterator_reaches_every_setting():
    sweep = fw.sweep(
        fw.Flush, {"hand": iter([3, 4])}, 2, rules=iter(["no_joining"]), measures=iter(["length"])
    )
    assert [(it.game(0).view(0).rules, [*it.measures]) for it in sweep.results] == [
        (("no_joining",), ["length"])
    ] * 2


@pytest.mark.parametrize("over", [{"hand": 5}, {"hand": np.int64(5)}, {"deck": "boxed"}, {"rules": Bonus(1)}])
def test_a_single_value_is_one_setting(over):
    assert fw.sweep(fw.Flush, over, 2).settings == [over]


def test_fixed_rules_are_added_to_those_that_are_swept():
    sweep = fw.sweep(fw.Flush, {"rules": [[], "no_joining"]}, 2, rules=iter(["ties_flush"]))
    assert sweep.settings == [{"rules": ["ties_flush"]}, {"rules": ["ties_flush", "no_joining"]}]
    assert [{*it.game(0).view(0).rules} for it in sweep] == [{"ties_flush"}, {"ties_flush", "no_joining"}]
    assert [*sweep.to_frame()["rules"]] == ["nothing added", "no_joining"]


def test_a_sweep_is_a_sequence_of_results():
    sweep = fw.sweep(fw.Flush, {"players": [3, 4, 5]}, 2)
    assert [it.wins.shape[1] for it in (*sweep, sweep[0], sweep[-1], *sweep[1:])] == [3, 4, 5, 3, 5, 4, 5]
    with pytest.raises(IndexError):
        sweep[3]


def test_a_measure_does_not_hide_another_column():
    measures = dict.fromkeys(["hand", "games", "draw", "draw_low"], lambda game: 7)
    sweep = fw.sweep(fw.Flush, {"hand": [3]}, 2, measures=measures)
    names = ["hand", "games", "hand_measure", "games_measure", "draw", "draw_low_measure"]
    assert [*sweep.to_frame().loc[0, names]] == [3, 2, 7, 7, 7, 7]
    assert [*sweep[0].measures] == [*measures]


def test_a_grid_shows_both_ends_of_each_interval():
    sweep = fw.sweep(fw.Flush, {"hand": [2, 3], "players": [3, 4]}, 30, measures="comeback")
    for row in sweep.to_frame().itertuples():
        assert f">{100 * row.comeback_low:.1f}–{100 * row.comeback_high:.1f}<" in sweep._repr_svg_()


def test_a_team_has_one_share_of_wins():
    frame = fw.sweep(fw.Fuji, {"bots": ["random", "simple"]}, 2, players=2, basic=True).to_frame()
    assert [*frame["won"]] == [0, 1]


def test_a_setting_that_never_ends_is_named():
    with pytest.warns(UserWarning, match="With rules='endless': In 1 of 1 game there was no end"):
        sweep = fw.sweep(fw.Flush, {"rules": {"usual": [], "endless": [NEVER_OUT]}}, 1)
    assert [*sweep.to_frame()["unfinished"]] == [0, 1]
    assert sweep.findings[0] in repr(sweep)


def test_a_failure_names_its_setting_and_game():
    def fussy(view, moves, rng):
        return moves[0] if view.players == 3 else 1 / 0

    with pytest.raises(fw.SimulationError, match=r"With players=4: Game 0 .* ZeroDivisionError") as caught:
        fw.sweep(fw.Flush, {"players": [3, 4]}, 5, bots=fussy)
    assert caught.value.game.players == 4


@pytest.mark.parametrize("finished", [1, 40])
def test_an_interrupt_keeps_what_each_setting_has_finished(finished):
    calls = count()

    def impatient(game):
        if next(calls) == finished:
            raise KeyboardInterrupt
        return 1

    with pytest.warns(UserWarning, match=f"Stopped after {finished} of 3,000 games"):
        sweep = fw.sweep(fw.Flush, {"hand": [2, 3, 4]}, 1000, measures=impatient)
    games = sweep.to_frame()["games"]
    assert games.sum() == finished
    assert games.min() >= finished // 6
    assert [*sweep.results[0].decisions] == [*fw.simulate(fw.Flush, games[0], hand=2).decisions]
    assert f"{games.min()} to {games.max()} game" in sweep._repr_html_()


def test_one_bar_counts_the_games_of_all_settings(monkeypatch, capsys):
    monkeypatch.setattr(progress, "PATIENCE_SECONDS", 0)
    fw.sweep(fw.Flush, {"hand": [2, 3, 4]}, 10)
    assert "10/30" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("over", "options", "message"),
    [
        ({}, {}, "a dictionary from each option"),
        (["hand"], {}, "a dictionary from each option"),
        ({"hnad": [4]}, {}, "Did you mean 'hand'"),
        ({"rules": SKIP}, {}, "single value of rules. Put it in a list"),
        ({"deck": {2: 20, 3: 20}}, {}, "single value of deck. Put it in a list"),
        ({"hand": []}, {}, "hand has no values"),
        ({"hand": [4, 0]}, {}, "With hand=0: "),
        ({"hand": [4, 20], "players": [3, 8]}, {}, "With hand=20, players=8: "),
        ({"rules": [[], [SKIP | {"then": "skpi"}]]}, {}, "With rules=.*Did you mean 'skip'"),
        ({"hand": [4]}, {"hand": 5}, "hand is both swept and given"),
        ({"bots": ["simple"]}, {"bots": "random"}, "bots is both swept and given"),
        ({"seed": [1, 2]}, {}, "same deals"),
        ({"hand": [4]}, {"measures": ["comebak"]}, "^Unknown measure 'comebak'"),
        ({"hand": count(1)}, {}, "more than 1000 entries"),
        ({"hand": range(100), "players": range(100)}, {}, "10,000 settings. The limit is 1,000"),
        ({"hand": [4, 5]}, {"games": 10**7}, "20,000,000 games. The limit is 10,000,000"),
    ],
)
def test_bad_input_is_refused_before_any_game(monkeypatch, over, options, message):
    monkeypatch.delattr("fujiwidgets.lab.driver.play")
    with pytest.raises(ValueError, match=message):
        fw.sweep(fw.Flush, over, **options)
