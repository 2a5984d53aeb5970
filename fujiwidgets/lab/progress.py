"""A progress bar for a run that takes more than a moment, in a notebook or a terminal."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

PATIENCE_SECONDS = 0.5

_WIDGET = "application/vnd.jupyter.widget-view+json"


@contextmanager
def progress_bar(games: int, wanted: bool) -> Iterator[Callable[[int], None]]:
    """Yield a function to call with the number of games done. The bar appears only if the run is slow."""
    began, bar = time.monotonic(), None

    def show(done: int) -> None:
        nonlocal bar
        if bar is not None:
            bar.update(done - bar.n)
        elif wanted and done < games and time.monotonic() - began >= PATIENCE_SECONDS:
            bar = _open(games, done)

    try:
        yield show
    finally:
        if bar is not None:
            bar.close()


def _open(games: int, done: int) -> Any:
    settings: dict[str, Any] = {"total": games, "initial": done, "unit": " games", "leave": False}
    shell = "IPython" in sys.modules and sys.modules["IPython"].get_ipython()
    if not getattr(shell, "kernel", None):
        from tqdm import tqdm

        return tqdm(**settings)
    from tqdm.notebook import tqdm as widget_bar

    bar: Any = widget_bar(**settings, display=False)
    # With no text form, a bar that only a slow machine shows leaves a notebook's outputs comparable.
    view = {"model_id": bar.container.model_id, "version_major": 2, "version_minor": 0}
    shell.display_pub.publish({_WIDGET: view})  # type: ignore[union-attr]
    return bar
