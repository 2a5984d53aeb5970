"""Runs in other processes, from a real notebook kernel."""

import nbformat
from nbclient import NotebookClient

DEFINED_IN_A_NOTEBOOK = """
import os, pathlib, threading, fujiwidgets as fw

class Doubled(fw.Rule):
    def worth(self, usual, table, seat):
        return 2 * usual if table[seat] == 3 else usual

def lowest(view, moves, rng):
    if not view.events:
        pathlib.Path(FOLDER, str(os.getpid())).touch()
    return min(moves) if rng.random() < 0.5 else max(moves)

def fragile(view, moves, rng):
    return 1 / 0 if rng.random() < 0.01 else lowest(view, moves, rng)

def opening(game):
    return game.moves[0] / 7

def simulated(**how):
    results = fw.simulate(fw.Flush, 60, bots=lowest, rules=[Doubled], measures=[opening, "comeback"], **how)
    return results.to_csv(), results.game(59).to_json(), fw.simulate(fw.Daifugo, 501, **how).to_csv()

def swept(**how):
    over = {"rules": [[], [Doubled]], "bots": ["random", lowest]}
    sweep = fw.sweep(fw.Flush, over, 25, measures=opening, **how)
    return sweep.to_csv(), [results.to_csv() for results in sweep.results]

def ranked(**how):
    tournament = fw.tournament(fw.Flush, [lowest, fragile, "simple"], 61, rules=[Doubled], **how)
    assert tournament.forfeits
    return tournament.to_csv(), repr(tournament.forfeits), tournament.game(60).to_json()

def run(**how):
    found, pids = [], set()
    for play in (simulated, swept, ranked):
        found.append(play(progress=False, **how))
        marks = [*pathlib.Path(FOLDER).iterdir()]
        assert marks
        pids |= {int(mark.name) for mark in marks}
        for mark in marks:
            mark.unlink()
    return found, pids

alone, pids = run()
assert pids == {os.getpid()}
"""

JOBLIB = """
shared, pids = run(workers=2)
assert shared == alone and pids and os.getpid() not in pids
try:
    fw.simulate(fw.Flush, 60, bots=lambda view, moves, rng: 1 / 0, workers=2)
except fw.SimulationError as error:
    print(error.number, error.game.moves, "in <lambda>" in error.__notes__[0])
lock = threading.Lock()
try:
    fw.tournament(fw.Flush, {"locked": lambda view, moves, rng: lock and moves[0]}, 60, workers=2)
except ValueError as error:
    print("use workers=1" in str(error))
"""

DASK = """
import joblib
from dask.distributed import Client

with Client(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as client:
    with joblib.parallel_config(backend="dask"):
        shared, pids = run(workers=2)
    print(shared == alone, bool(pids) and pids <= {*client.run(os.getpid).values()})
"""

PROGRESS = """
from fujiwidgets.lab import progress
progress.PATIENCE_SECONDS = 0
fw.simulate(fw.Flush, 3000);
"""


def outputs(tmp_path, *cells):
    sources = (f"FOLDER = {str(tmp_path)!r}", DEFINED_IN_A_NOTEBOOK, *cells)
    notebook = nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, sources)])
    NotebookClient(notebook, timeout=300, kernel_name="python3").execute()
    return [cell.outputs for cell in notebook.cells[2:]]


def printed(found):
    return "".join(output.text for output in found if output.get("name") == "stdout")


def test_a_notebooks_bots_and_rules_run_on_workers_and_on_a_dask_cluster(tmp_path):
    on_joblib, on_dask, (bar,) = outputs(tmp_path, JOBLIB, DASK, PROGRESS)
    assert (printed(on_joblib), printed(on_dask)) == ("0 () True\nTrue\n", "True True\n")
    assert [*bar.data] == ["application/vnd.jupyter.widget-view+json"]


INTERRUPTED = """
import contextlib, signal, warnings
from fujiwidgets.engine.chance import Chance

def interrupted(play):
    kernel, last = os.getpid(), fw.simulate(fw.Flush, 400).game(399).seed

    def alarm(view, moves, rng):
        if not view.events and rng.getstate() == Chance.for_move(last, 0).getstate():
            with contextlib.suppress(FileExistsError):
                pathlib.Path(FOLDER, "sent").touch(exist_ok=False)
                os.kill(kernel, signal.SIGINT)
        return moves[0]

    pathlib.Path(FOLDER, "sent").unlink(missing_ok=True)
    with warnings.catch_warnings(record=True) as warned:
        warnings.simplefilter("always")
        found = play(alarm, games=10**6, workers=2, progress=False)
    print(any("Stopped after" in str(each.message) for each in warned))
    return found

def first(view, moves, rng):
    return moves[0]

tournament = interrupted(lambda bot, **how: fw.tournament(fw.Flush, {"a": bot}, **how))
print(tournament.to_csv() == fw.tournament(fw.Flush, {"a": first}, len(tournament)).to_csv())
kept = interrupted(lambda bot, **how: fw.sweep(fw.Flush, {"hand": [5, 6]}, bots=bot, **how)).results[0]
print(kept.to_csv() == fw.simulate(fw.Flush, len(kept), bots=first, hand=5).to_csv())
"""


def test_an_interrupt_keeps_what_the_workers_have_finished(tmp_path):
    (found,) = outputs(tmp_path, INTERRUPTED)
    assert printed(found) == "True\n" * 4
