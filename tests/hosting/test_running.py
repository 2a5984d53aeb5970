import asyncio
import math

from jupyter_client import AsyncKernelManager
from nbformat.v4 import new_code_cell, new_notebook

from fujiwidgets.hosting.kernels import OwnPython
from fujiwidgets.hosting.notebooks.failures import Log
from fujiwidgets.hosting.notebooks.running import run_cells


def ran(*sources, seconds=math.inf):
    notebook = new_notebook(cells=[new_code_cell(source) for source in sources])

    async def run():
        kernel = AsyncKernelManager(kernel_spec_manager=OwnPython())
        await kernel.start_kernel()
        try:
            return await asyncio.wait_for(run_cells(notebook, kernel, Log("dash.ipynb"), seconds), 120)
        finally:
            await kernel.shutdown_kernel(now=True)

    return asyncio.run(run()), notebook.cells


def test_filling_output_widgets_never_hangs():
    """nbclient alone loses the reply to about one such cell in ten."""
    filling = "with (output := Output()):\n    display(1, 2, 3)"
    is_whole, cells = ran("from ipywidgets import Output", *[filling] * 60, "len(output.outputs)")
    assert (is_whole, cells[-1].outputs[0].data["text/plain"]) == (True, "3")


def test_a_cell_past_the_allowance_ends_the_page(capsys):
    is_whole, cells = ran("while True: pass", "'Never'", seconds=2)
    assert (is_whole, [cell.outputs[0].output_type for cell in cells]) == (False, ["error"])
    assert "dash.ipynb: Cell 1 took over 2 seconds." in capsys.readouterr().err
