import csv
import io
import random
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pytest

import fujiwidgets as fw
from fujiwidgets.lab import progress
from fujiwidgets.spec.bots import random_bot


def as_random(view, moves, rng):
    return random_bot(view, moves, rng)


@pytest.mark.parametrize(
    ("game", "options"),
    [(fw.Flush, {"players": 5}), (fw.Daifugo, {"deals": 2}), (fw.Fuji, {"players": 2, "talk": False})],
)
def test_a_game_depends_on_the_seed_and_its_number_alone(game, options):
    many, few = (
        fw.simulate(game, 12, seed=3, **options),
        fw.simulate(game, 5, bots=as_random, seed=3, **options),
    )
    assert many.to_frame()[:5].equals(few.to_frame())
    assert not many.to_frame().equals(fw.simulate(game, 12, seed=4, **options).to_frame())
    assert (many.wins.shape, many.wins.dtype, many.decisions.dtype.kind) == (
        (12, few.game(0).players),
        bool,
        "i",
    )
    for number in (0, 4):
        played = many.game(number)
        assert played.to_json() == few.game(number).to_json()
        assert ([*played.winners], len(played.moves)) == (
            [*np.flatnonzero(many.wins[number])],
            many.decisions[number],
        )
        kinds = [event.kind for event in played.view(None).events]
        assert {kind: kinds.count(kind) for kind in many.events} == {
            kind: row[number] for kind, row in many.events.items()
        }
        assert fw.Table(played).game is played


def test_batches_of_any_size_join_up():
    results = fw.simulate("flush", 2100, seed=1)
    assert [len(results.game(number).moves) for number in (1999, 2000, 2099, -1)] == [
        *results.decisions[[1999, 2000, 2099, 2099]]
    ]
    with pytest.raises(ValueError, match="from -2100 to 2099"):
        results.game(2100)
    with pytest.raises(ValueError, match="read-only"):
        results.decisions[0] = 1


def test_a_game_is_that_very_game_even_if_its_bot_ignores_the_seed():
    results = fw.simulate(
        fw.Daifugo, 8, bots=[lambda view, moves, rng: random.choice(moves), *["simple"] * 3]
    )
    assert [len(results.game(number).moves) for number in range(8)] == [*results.decisions]


def test_results_give_a_frame_a_csv_and_a_picture(tmp_path):
    results = fw.simulate(fw.Flush, 50, players=3)
    results.to_csv(tmp_path / "runs.csv")
    rows, frame = [*csv.DictReader(io.StringIO(results.to_csv()))], results.to_frame()
    assert (tmp_path / "runs.csv").read_bytes().decode() == results.to_csv()
    assert [*map(int, rows[7].values())] == [7, *frame.loc[7]]
    assert fw.Flush(3, seed=int(rows[7]["seed"])).to_move == results.first[7]
    words = " ".join(ElementTree.fromstring(results._repr_svg_()).itertext())
    assert all(
        text in words
        for text in (f"{results.wins[:, 2].mean():.1%}", f"{results.decisions.mean():.1f}", "push")
    )
    assert (results.intervals[:, 0] < results.wins.mean(axis=0)).all()


def test_an_interrupt_keeps_the_finished_games():
    seeds = set()

    def impatient(view, moves, rng):
        seeds.add(rng.getstate()[0])
        if len(seeds) > 30:
            raise KeyboardInterrupt
        return rng.choice(moves)

    with pytest.warns(UserWarning, match="Stopped after 30 of 1,000 games"):
        results = fw.simulate(fw.Flush, 1000, bots=impatient)
    assert results.to_frame().equals(fw.simulate(fw.Flush, 30).to_frame())
    assert results.game(29).is_over


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        (lambda: 1 / 0, "raised ZeroDivisionError"),
        (lambda: next(iter(())), "raised StopIteration\n"),
        (lambda: 99, "played 99, which is not legal. There is no 99"),
    ],
)
def test_a_failing_bot_is_reported_with_the_game_and_move_that_reproduce_it(slip, message):
    def fragile(view, moves, rng):
        return slip() if view.hand[:4] == (2, 2, 2, 2) and any(view.table) else rng.choice(moves)

    with pytest.raises(fw.SimulationError, match=f"the bot in seat 1 {message}") as caught:
        fw.simulate(fw.Flush, 500, bots=["random", fragile, "random", "random"])
    error = caught.value
    assert f"Game {error.number} (seed {error.game.seed}) failed at move {len(error.game.moves) + 1}:" in str(
        error
    )
    assert (error.game.to_move, error.game.view(1).hand[:4], len(error.results)) == (
        1,
        (2, 2, 2, 2),
        error.number,
    )
    assert error.number > 0


def test_a_game_that_does_not_end_is_reported(monkeypatch):
    monkeypatch.setattr("fujiwidgets.games.flush.spec.FEWEST_MOVES_IF_ENDLESS", 5)
    monkeypatch.setattr("fujiwidgets.games.flush.spec.MOVES_A_CARD_IF_ENDLESS", 0)
    monkeypatch.setattr("fujiwidgets.games.flush.bots.batch.MOST_MOVES", 5)
    with pytest.warns(UserWarning, match="In 10 of 10 games there was no end after 5 moves"):
        assert fw.simulate(fw.Flush, 10).unfinished.all()


def test_a_long_run_shows_a_progress_bar_in_a_terminal(monkeypatch, capsys):
    fw.simulate(fw.Flush, 1)
    assert capsys.readouterr().err == ""
    monkeypatch.setattr(progress, "PATIENCE_SECONDS", 0)
    fw.simulate(fw.Flush, 3000, progress=False)
    assert capsys.readouterr().err == ""
    fw.simulate(fw.Flush, 3000)
    assert "10/3000" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        (fw.Flush(), {}, "a kind of game"),
        (fw.Flush, {"games": 0}, "from 1 to 10000000"),
        (fw.Flush, {"player": 4}, "Did you mean 'players'"),
        (fw.Flush, {"bots": ["simple"] * 3}, "each of the 4 seats, not 3"),
        (fw.Flush, {"bots": "simpel"}, "Did you mean 'simple'"),
        (fw.Flush, {"workers": 0}, "workers must be"),
        (fw.Daifugo, {"deals": None}, "never ends"),
    ],
)
def test_bad_input_is_refused_before_any_game(game, options, message):
    with pytest.raises(ValueError, match=message):
        fw.simulate(game, **options)


def test_no_more_processes_are_started_than_there_are_cores(monkeypatch):
    asked = []

    def in_this_process(workers, **options):
        asked.append(workers)
        return lambda tasks: (function(*given) for function, given, _ in tasks)

    monkeypatch.setattr("joblib.Parallel", in_this_process)
    monkeypatch.setattr("joblib.effective_n_jobs", lambda workers: 4 if workers == -1 else workers)
    assert len(fw.simulate(fw.Flush, 10, workers=500)) == 10
    assert asked == [4]


def test_measures_are_in_the_frame_the_csv_the_text_and_the_picture():
    results = fw.simulate(fw.Flush, 20, measures={"choices": "choices", "a third": lambda game: 1 / 3})
    row = next(csv.DictReader(io.StringIO(results.to_csv())))
    for name, values in results.measures.items():
        assert float(row[name]) == results.to_frame()[name][0] == values[0]
    for shown in (repr(results), results._repr_svg_()):
        assert all(text in shown for text in ("a third", "0.33", f"{results.measures['choices'].mean():.1%}"))
    with pytest.raises(AttributeError, match=r"it is in \.measures\['choices'\]"):
        _ = results.choices


@pytest.mark.parametrize("bots", ["random", as_random])
def test_dai_fugo_gives_scores_and_places(bots):
    results = fw.simulate(fw.Daifugo, 5, bots=bots, players=5, deals=3)
    for number in range(5):
        game = results.game(number)
        assert [*results.scores[number]] == [*game.scores]
        assert [results.places[number][seat] for seat in game.ranking] == [1, 2, 3, 4, 5]
    assert [*results.to_frame()["place_4"]] == [*results.places[:, 4]]


def test_fuji_gives_rounds_and_stamina():
    results = fw.simulate(fw.Fuji, 3, players=2)
    views = [results.game(number).view(None) for number in range(3)]
    assert [*results.rounds] == [view.round for view in views]
    assert results.stamina.tolist() == [[*view.stamina] for view in views]
    with pytest.raises(AttributeError, match=r"Fuji have no 'scores'\. Those of Dai Fugō do"):
        _ = results.scores


def test_nothing_but_arrays_and_frames_needs_numpy():
    program = """
import sys
sys.modules["numpy"] = None
import fujiwidgets as fw
results = fw.simulate(fw.Flush, 3, measures="comeback", rules="no_joining")
sweep = fw.sweep(fw.Flush, {"hand": [2, 3]}, 3)
tournament = fw.tournament(fw.Flush, ["simple", "random"], 4)
for each in (results, fw.compare(results, results), sweep, tournament):
    repr(each), each._repr_html_()
sweep.to_csv(), tournament.to_csv()
"""
    subprocess.run([sys.executable, "-c", program], check=True)
