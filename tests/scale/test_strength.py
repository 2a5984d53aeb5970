"""Short, seeded matches. The full measures are in benchmarks/bots.py."""

import pytest

import fujiwidgets as fw


@pytest.mark.parametrize(("game", "games", "effort"), [(fw.Flush, 150, 100), (fw.Daifugo, 60, 300)])
def test_strong_wins_more_than_its_share_against_simple_bots(game, games, effort, monkeypatch):
    monkeypatch.setattr(f"fujiwidgets.games.{game.__name__.lower()}.bots.search.PLAYOUTS", effort)
    results = fw.simulate(game, games, bots=["strong", "simple", "simple", "simple"], progress=False)
    assert results.wins[:, 0].mean() > results.wins[:, 1:].mean() + 0.04


def test_strong_teams_win_most_games_on_a_hard_map():
    results = fw.simulate(fw.Fuji, 12, bots="strong", players=3, map="ash-valley", progress=False)
    assert results.wins.mean() > 0.5
