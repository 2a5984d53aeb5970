from itertools import pairwise

import numpy as np
import pytest

import fujiwidgets as fw
from fujiwidgets.lab import intervals

RICH = {"players": 5, "previous": [0, 1, 2, 3, 4], "bots": "random"}


def exchange(games):
    return fw.simulate(fw.Daifugo, games, exchange=(0, 0), **RICH), fw.simulate(fw.Daifugo, games, **RICH)


def tally(values):
    return dict(zip(*(part.tolist() for part in np.unique(values, return_counts=True)), strict=True))


def test_a_clear_difference_is_told_with_its_interval():
    before, after = exchange(2000)
    found = fw.compare(before, after)
    rich = found["seat 0"]
    assert (rich.before, rich.after) == (before.wins[:, 0].mean(), after.wins[:, 0].mean())
    assert 0 < rich.low < rich.change < rich.high
    assert str(rich) == (
        f"Seat 0's share of wins rises from {rich.before:.1%} to {rich.after:.1%}: "
        f"by between {100 * rich.low:.1f} and {100 * rich.high:.1f} points."
    )
    assert [found[name].verdict for name in ("seat 0", "seat 4", "score")] == ["higher", "lower", "same"]
    assert str(rich) in str(found)
    assert str(rich) in found._repr_html_()
    assert "<svg" in found._repr_html_()


def test_twenty_games_are_too_few_to_tell():
    assert all("too few games to tell" in str(one) for one in fw.compare(*exchange(20)).values())


def test_pairing_finds_what_two_separate_samples_could_not():
    plain = fw.simulate(fw.Daifugo, 400)
    same = fw.compare(plain, fw.simulate(fw.Daifugo, 500))["decisions"]
    assert same.verdict == "same"
    assert same.high < plain.decisions.std() / 20 / 10


def test_only_runs_of_one_game_and_seed_can_be_compared():
    flush = fw.simulate(fw.Flush, 5)
    for other, message in (
        (fw.simulate(fw.Flush, 5, seed=1), "same seed"),
        (fw.simulate(fw.Daifugo, 5), "other of Dai Fugō"),
        (flush.wins, "two calls of fw.simulate"),
    ):
        with pytest.raises(ValueError, match=message):
            fw.compare(flush, other)
    assert [*fw.compare(flush, fw.simulate(fw.Flush, 5, players=3))][:4] == [
        "seat 0",
        "seat 1",
        "seat 2",
        "decisions",
    ]


@pytest.mark.parametrize("games", [30, 300])
def test_the_intervals_cover_as_often_as_they_claim(games):
    """The truth is the average of all the games, from which small runs are drawn."""
    runs = [fw.simulate(fw.Flush, 30_000, deck=deck).to_frame() for deck in ("gapped", "boxed")]
    picks = np.random.default_rng(1).integers(30_000, size=(1500, games))
    for column in ("won_0", "decisions", "push", "join"):
        changes = (runs[1][column].astype(int) - runs[0][column]).to_numpy()
        found = (intervals.of_a_difference(tally(changes[pick])) for pick in picks)
        assert 0.935 < np.mean([low <= changes.mean() <= high for low, high in found]) < 0.98, column
    wins = runs[0]["won_0"].to_numpy()
    found = (intervals.of_a_share(wins[pick].sum(), games) for pick in picks)
    assert 0.93 < np.mean([low <= wins.mean() <= high for low, high in found]) < 0.98


def test_the_intervals_cover_a_change_that_is_rarely_seen():
    draws = np.random.default_rng(2).choice([-1, 0, 1], p=[0.002, 0.978, 0.02], size=(2000, 50))
    found = (intervals.of_a_difference(tally(draw)) for draw in draws)
    assert np.mean([low <= 0.018 <= high for low, high in found]) > 0.95


def test_a_rule_that_never_applies_is_pointed_out():
    class Idle(fw.Rule):
        def worth(self, usual, table, seat):
            return 0 if table[seat] == "7" else usual

    usual, idle, other = (
        fw.simulate(fw.Flush, 40, seed=1, rules=rules, progress=False)
        for rules in ([], [Idle], ["ties_flush"])
    )
    assert ["check that it ever applies" in repr(fw.compare(usual, run)) for run in (idle, other)] == [
        True,
        False,
    ]


@pytest.mark.parametrize(
    ("game", "options", "key", "label"),
    [(fw.Flush, {}, "seat 2", "Seat 2's"), (fw.Fuji, {"players": 2, "basic": True}, "team", "The team's")],
)
def test_a_share_of_wins_has_a_plain_key_and_its_own_label(game, options, key, label):
    results = fw.simulate(game, 2, **options)
    found = fw.compare(results, results)
    assert (found[key].name, {*map(type, found)}) == (key, {str})
    assert found[key].sentence.startswith(f"{label} share of wins goes from")


FIVE = ["length", "choices", "lead_changes", "comeback", "first_wins"]


def test_measures_are_compared_under_their_names():
    def thousandths(game):
        return len(game.moves) / 1000

    usual = fw.simulate(fw.Flush, 200, measures=[*FIVE, thousandths])
    short = fw.simulate(fw.Flush, 200, measures=["lead_changes", thousandths], hand=3)
    found = fw.compare(usual, short)
    for name in short.measures:
        one, changes = found[name], short.measures[name] - usual.measures[name]
        assert (one.verdict, one.change) == ("lower", pytest.approx(changes.mean()))
        assert one.high - one.low == pytest.approx(2 * 1.97 * changes.std() / 200**0.5, rel=0.2)
        assert str(one) in repr(found)
    with pytest.raises(KeyError, match="Only the first run measured length, choices, comeback"):
        found["comeback"]


def test_runs_on_different_seeds_are_compared_whole():
    usual, short = fw.simulate(fw.Flush, 300), fw.simulate(fw.Flush, 100, seed=1, hand=5)
    found = fw.compare(usual, short, paired=False)["decisions"]
    assert (found.verdict, found.before, found.after) == (
        "lower",
        usual.decisions.mean(),
        short.decisions.mean(),
    )
    error = (usual.decisions.var() / 300 + short.decisions.var() / 100) ** 0.5
    assert found.high - found.low == pytest.approx(2 * 1.98 * error, rel=0.02)


def test_many_measures_at_once_breed_no_false_findings():
    runs = [fw.simulate(fw.Flush, 60, seed=seed, hand=3, measures=FIVE) for seed in range(200)]
    comparisons = [fw.compare(*pair, paired=False).values() for pair in pairwise(runs)]
    told = np.mean([any(one.verdict in ("higher", "lower") for one in found) for found in comparisons])
    uncorrected = np.mean([any(one.low > 0 or one.high < 0 for one in found) for found in comparisons])
    assert told <= 0.05
    assert uncorrected > 0.15
