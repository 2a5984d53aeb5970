"""Runs in other processes, from a real notebook kernel."""

import nbformat
from nbclient import NotebookClient

DEFINED_IN_A_NOTEBOOK = """
import os, pathlib, fujiwidgets as fw

class Doubled(fw.Rule):
    def worth(self, usual, table, seat):
        return 2 * usual if table[seat] == 3 else usual

def lowest(view, moves, rng):
    if not view.events:
        pathlib.Path(FOLDER, str(os.getpid())).touch()
    return min(moves) if rng.random() < 0.5 else max(moves)

def run(**how):
    for mark in pathlib.Path(FOLDER).iterdir():
        mark.unlink()
    results = fw.simulate(fw.Flush, 60, bots=lowest, rules=[Doubled], progress=False, **how)
    batched = fw.simulate(fw.Daifugo, 501, progress=False, **how)
    pids = {int(mark.name) for mark in pathlib.Path(FOLDER).iterdir()}
    return (results.to_csv(), results.game(59).to_json(), batched.to_csv()), pids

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
    assert (printed(on_joblib), printed(on_dask)) == ("0 () True\n", "True True\n")
    assert [*bar.data] == ["application/vnd.jupyter.widget-view+json"]
