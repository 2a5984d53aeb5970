"""Run a notebook's cells in a kernel, keeping only the outputs that a visitor may see."""

import asyncio
import math
from contextlib import suppress
from typing import Any

from nbclient.exceptions import CellExecutionError, DeadKernelError
from nbformat import NotebookNode, from_dict

from fujiwidgets.hosting.notebooks.failures import Log, hidden_error
from fujiwidgets.hosting.notebooks.page import is_served
from fujiwidgets.hosting.overrides.cells import ScreeningExecutor


async def run_cells(notebook: NotebookNode, kernel: Any, log: Log, seconds: float) -> bool:
    """Fill in the outputs. If a cell fails or takes over `seconds`, cut it there and return False."""
    timeout = math.ceil(seconds) if math.isfinite(seconds) else None
    executor = ScreeningExecutor(
        notebook, km=kernel, timeout=timeout, record_timing=False, coalesce_streams=True
    )
    executor.screen = log.screen
    try:
        await executor.async_start_new_kernel_client()
        for index, cell in enumerate(notebook.cells):
            if is_served(cell) and not await _run_cell(executor, cell, index, log):
                del notebook.cells[index + 1 :]
                return False
        return True
    finally:
        if executor.kc:
            executor.kc.stop_channels()


async def _run_cell(executor: ScreeningExecutor, cell: NotebookNode, index: int, log: Log) -> bool:
    """Return whether the notebook can go on."""
    succeeded = False
    try:
        with suppress(CellExecutionError):
            await executor.async_execute_cell(cell, index, store_history=False)
            succeeded = True
        if executor.comm_objects:
            # What was sent to Output widgets must arrive before the connection closes.
            await executor.async_wait_for_reply(executor.kc.kernel_info())
    except (DeadKernelError, TimeoutError) as error:
        # nbclient takes being cancelled for the death of its kernel.
        if (task := asyncio.current_task()) and task.cancelling():
            raise asyncio.CancelledError from None
        is_slow = isinstance(error, TimeoutError)
        what = f"took over {executor.timeout} seconds" if is_slow else "ended its kernel"
        log.tell(f"Cell {index + 1} {what}.")
        cell.outputs.append(from_dict({"output_type": "error", **hidden_error()}))  # type: ignore[no-untyped-call]
        return False
    return succeeded
