"""One process of a `WorkerPool`. It does the jobs on its standard input, and ends when that closes."""

import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable
from importlib import import_module
from typing import Any

from fujiwidgets.inputs.errors import InputError

Outcome = tuple[Any, Exception | None]
"""A job's result, or what it raised."""

# Loaded while there is nothing to do, so that the first job does not wait for them.
_NEEDED = ("numpy", "fujiwidgets.screens.course.course")
_LOWEST_PRIORITY = 19


def _outcome(job: Callable[[], object]) -> Outcome:
    try:
        return job(), None
    except InputError as error:
        return None, error
    except Exception:
        return None, RuntimeError(traceback.format_exc())


def main() -> None:
    # Ctrl-C reaches every process of the terminal, and the server stops this one itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    jobs, outcomes, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    for name in _NEEDED:
        import_module(name)
    if sys.platform != "win32":
        os.nice(_LOWEST_PRIORITY)
    while True:
        outcomes.write(pickle.dumps(_outcome(pickle.load(jobs))))
        outcomes.flush()


if __name__ == "__main__":
    try:
        main()
    except (EOFError, BrokenPipeError):  # The server has gone.
        os._exit(0)
