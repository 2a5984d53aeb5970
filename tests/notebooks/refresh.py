"""Run our notebooks again, and save their outputs: `python -m tests.notebooks.refresh [FILE ...]`."""

import subprocess
import sys
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from tests.paths import ROOT

NOTEBOOKS = sorted([*ROOT.glob("tutorials/*.ipynb"), *ROOT.glob("notebooks/*.ipynb")])
LIVE_FORM = "application/vnd.jupyter.widget-view+json"


def refresh(path):
    notebook = nbformat.read(path, 4)
    metadata = {key: value for key, value in notebook.metadata.items() if key != "widgets"}
    client = NotebookClient(notebook, record_timing=False, store_widget_state=False, coalesce_streams=True)
    # Elsewhere, so that no answers.json from trying a notebook out gets into its outputs.
    with tempfile.TemporaryDirectory() as folder:
        client.execute(cwd=folder, stderr=subprocess.DEVNULL)
    notebook.metadata = metadata | {"language_info": {"name": "python"}}
    for cell in notebook.cells:
        if cell.cell_type == "code":
            # A live form has a new id on every run, and with no kernel it shows an error and not the still.
            for output in cell.outputs:
                output.get("data", {}).pop(LIVE_FORM, None)
            cell.outputs = [output for output in cell.outputs if output.get("data") != {}]
    nbformat.write(notebook, path)


if __name__ == "__main__":
    for path in [*map(Path, sys.argv[1:])] or NOTEBOOKS:
        refresh(path)
        print(path)
