import random
import sys
from collections import Counter
from itertools import count

import numpy as np
import pytest

import fujiwidgets as fw
from fujiwidgets.lab import intervals


def highest(view, moves, rng):
    return max(moves)


def lowest(view, moves, rng):
    return min(moves)


def chancy(view, moves, rng):
    return random.choice(moves)


def test_a_better_bot_is_ranked_first_and_the_figures_are_those_of_its_games():
    tournament = fw.tournament(fw.Daifugo, {"dice": "random", "wise": "simple"}, 60)
    assert (tournament.ranking, len(tournament)) == (["wise", "dice"], 60)
    wins = Counter(tournament.seating(n)[seat] for n in range(60) for seat in tournament.game(n).winners)
    frame = tournament.to_frame()
    assert [*frame.index] == tournament.ranking
    for name, row in frame.iterrows():
        assert (row.wins, row.tries, row.games, row.forfeits) == (wins[name], 120, 60, 0)
        assert row.low < row.share == tournament.shares[name] == wins[name] / 120 < row.high
        assert tournament.intervals[name] == (row.low, row.high)
    assert "Each bot is clearly ahead of the next." in repr(tournament)
    assert tournament.to_csv().splitlines()[1].startswith("wise,")


@pytest.mark.parametrize(("bots", "players"), [(1, 3), (2, 4), (2, 5), (3, 8), (4, 4), (7, 3)])
def test_every_bot_has_every_seat_of_every_deal_once(bots, players):
    names = [f"bot {number}" for number in range(bots)]
    tournament = fw.tournament(fw.Flush, dict.fromkeys(names, "random"), 4 * bots, players=players, hand=2)
    seeds = set()
    for deal in range(4):
        numbers = range(deal * bots, (deal + 1) * bots)
        (seed,) = {tournament.game(number).seed for number in numbers}
        seeds.add(seed)
        seatings = [*map(tournament.seating, numbers)]
        assert [sorted(seat) for seat in zip(*seatings, strict=True)] == [names] * players
        assert all(max(Counter(seating).values()) == -(-players // bots) for seating in seatings)
    assert len(seeds) == 4
    assert len({*tournament.shares.values()}) == 1


def test_no_bot_keeps_its_neighbour():
    tournament = fw.tournament(fw.Flush, dict.fromkeys("abcde", "random"), 1000, players=3, hand=1)
    follows = Counter(tuple(tournament.seating(number)[:2]) for number in range(1000))
    assert len(follows) == 20
    assert 30 < min(follows.values()) <= max(follows.values()) < 70


def test_a_bot_plays_the_seats_that_are_said_to_be_its_own():
    tournament = fw.tournament(fw.Flush, [highest, lowest], 6, seed=2)
    for number in range(6):
        game, bots = tournament.game(number), [globals()[name] for name in tournament.seating(number)]
        again = fw.Flush(seed=game.seed)
        while not again.is_over:
            again.play(bots[again.to_move](None, again.legal_moves(), None))
        assert again.moves == game.moves


def test_in_fuji_each_bot_is_a_whole_team_on_the_same_deals():
    options = {"players": 2, "basic": True}
    tournament = fw.tournament(fw.Fuji, ["random", "simple"], 4, **options)
    assert [tournament.seating(number) for number in (0, 1)] == [["random"] * 2, ["simple"] * 2]
    assert tournament.game(3).moves == fw.simulate(fw.Fuji, 2, bots="simple", **options).game(1).moves
    assert (tournament.shares, [*tournament.to_frame()["tries"]]) == ({"simple": 1, "random": 0}, [2, 2])


@pytest.mark.parametrize(
    ("slip", "error", "cause"),
    [
        (lambda: 1 / 0, ZeroDivisionError, "raised ZeroDivisionError"),
        (sys.exit, SystemExit, "raised SystemExit"),
        (lambda: 99, fw.IllegalMove, "played 99, which is not legal"),
        (lambda: None, fw.IllegalMove, "played None, which is not legal"),
    ],
)
def test_a_failing_bot_forfeits_that_game_and_the_failure_can_be_repeated(slip, error, cause):
    def fragile(view, moves, rng):
        return slip() if rng.random() < 0.03 else max(moves)

    with pytest.warns(UserWarning, match=f"fragile forfeited .* of its 30 games.*{cause}"):
        tournament = fw.tournament(fw.Flush, [fragile, highest], 30)
    lost = {forfeit.number for forfeit in tournament.forfeits}
    assert 0 < len(lost) == len(tournament.forfeits) == tournament.to_frame()["forfeits"]["fragile"] < 30
    won = [(n, tournament.seating(n)[seat]) for n in range(30) for seat in tournament.game(n).winners]
    assert {name for number, name in won if number in lost} == {"fragile", "highest"}
    counted = Counter(name for number, name in won if name == "highest" or number not in lost)
    assert tournament.to_frame()["wins"].to_dict() == counted
    for forfeit in tournament.forfeits:
        assert tournament.seating(forfeit.number)[forfeit.game.to_move] == forfeit.bot == "fragile"
        assert ("in fragile" in forfeit.traceback) == (error is not fw.IllegalMove)
        with pytest.raises(error):
            forfeit.retry()
        assert forfeit.retry(highest) == max(forfeit.game.legal_moves())
    assert tournament.findings[0] in repr(tournament)


def test_a_team_that_forfeits_loses_and_is_ranked_below_one_that_only_lost():
    with pytest.warns(UserWarning, match="broken forfeited 1 of its 1 game"):
        tournament = fw.tournament(fw.Fuji, {"broken": lambda: 0, "random": "random"}, 2, players=2)
    assert (tournament.ranking, tournament.game(0).moves) == (["random", "broken"], ())
    assert len(tournament.findings) == 1


@pytest.mark.parametrize("hook", ["worth", "allows"])
def test_a_failing_rule_is_no_bots_fault(hook):
    def fail(self, usual, first, second):
        raise LookupError

    with pytest.raises(fw.SimulationError, match=r"Game 0 .*LookupError") as caught:
        fw.tournament(fw.Flush, [highest, lowest], 10, rules=[type("Broken", (fw.Rule,), {hook: fail})])
    assert (caught.value.results.forfeits, caught.value.game.is_over) == ([], False)


def test_an_endless_game_is_won_by_nobody():
    with pytest.warns(UserWarning, match="1 of 1 game did not end"):
        tournament = fw.tournament(fw.Flush, ["random"], 1, rules=[{"when": "push", "then": "draw"}])
    assert tournament.shares == {"random": 0}


def test_a_game_is_that_very_game_even_if_a_bot_ignores_the_seed():
    tournament = fw.tournament(fw.Flush, {"a": chancy, "b": chancy}, 20)
    wins = Counter(tournament.seating(n)[seat] for n in range(20) for seat in tournament.game(n).winners)
    assert tournament.to_frame()["wins"].to_dict() == wins


@pytest.mark.parametrize("finished", [0, 7])
def test_an_interrupt_keeps_the_finished_games(finished):
    games = count()

    def impatient(view, moves, rng):
        if not view.events and next(games) == finished:
            raise KeyboardInterrupt
        return max(moves)

    with pytest.warns(UserWarning, match=f"Stopped after {finished} of 100 games"):
        tournament = fw.tournament(fw.Flush, {"a": impatient, "b": impatient}, 100)
    assert len(tournament) == finished
    assert f"{finished} games of Fuji Flush" in tournament._repr_html_()
    if finished:
        assert tournament.to_csv() == fw.tournament(fw.Flush, {"a": highest, "b": highest}, finished).to_csv()


def test_equal_bots_are_not_told_apart():
    def salted(salt):
        return lambda view, moves, rng: moves[(rng.randrange(1000) // salt) % len(moves)]

    bots = {f"bot {salt}": salted(salt) for salt in (1, 3, 7)}
    tournaments = [fw.tournament(fw.Flush, bots, 60, seed=seed, hand=2) for seed in range(20)]
    assert sum(repr(tournament).count(" and bot") < 2 for tournament in tournaments) <= 2


@pytest.mark.parametrize("deals", [15, 200])
@pytest.mark.parametrize("luck", [0.3, 100])
def test_the_interval_allows_for_deals_that_favour_one_bot(deals, luck):
    """With a small `luck`, a deal's four games nearly always go the same way."""
    rng = np.random.default_rng(1)
    wins = rng.binomial(4, rng.beta(luck, 3 * luck, size=(2000, deals)))
    found = [intervals.of_a_share_by_deal(Counter((won, 4) for won in row)) for row in wins.tolist()]
    assert 0.93 < np.mean([low <= 0.25 <= high for low, high in found]) < 0.985


@pytest.mark.parametrize(
    ("bots", "options", "message"),
    [
        ({}, {}, "a dictionary from each bot's name"),
        (highest, {}, "a dictionary from each bot's name"),
        ({"mine": "simpel"}, {}, "The bot 'mine': .*Did you mean 'simple'"),
        ({"mine": None}, {}, "The bot 'mine': Unknown bot None"),
        ({3: "simple"}, {}, "A bot's name must be some text, not 3"),
        ([highest, highest], {}, "Two bots are called 'highest'"),
        ([highest, lowest, "simple"], {"games": 2}, "3 bots need at least 3 games"),
        ([highest], {"player": 4}, "Did you mean 'players'"),
        (dict.fromkeys(map(str, range(1001)), "random"), {}, "1,001 bots. The limit is 1,000"),
    ],
)
def test_bad_input_is_refused_before_any_game(monkeypatch, bots, options, message):
    monkeypatch.delattr("fujiwidgets.lab.driver.play")
    with pytest.raises(ValueError, match=message):
        fw.tournament(fw.Flush, bots, **options)
