"""Kernels that have run a notebook in advance, each with its finished page.

Voila's own pool does not notice an edit, and gives one visitor's URL to the next one's kernel.
"""

import asyncio
import copy
import os
import uuid
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from nbformat import NotebookNode
from voila.exporter import VoilaExporter
from voila.utils import get_page_config

from fujiwidgets.hosting.notebooks.failures import Log
from fujiwidgets.hosting.notebooks.reading import choose_kernel, read_notebook
from fujiwidgets.hosting.notebooks.running import run_cells
from fujiwidgets.inputs.errors import InputError

# The visitor who has just taken a kernel should have the processor first.
_SECONDS_TO_REFILL = 1
# How long a pool that keeps nothing warm leaves a previewed page its kernel.
_SECONDS_TO_CLAIM = 30
# Modules, lessons, progress files and tables. Not every file, since a log may be there too.
_WATCHED = (".py", ".toml", ".json", ".csv")


class Unavailable(Exception):
    """There is no page to serve. The author has been told why."""


@dataclass(frozen=True, slots=True)
class Version:
    """A notebook as it was when it was last read."""

    path: Path
    notebook: NotebookNode
    kernel_name: str
    log: Log


class PageMaker:
    """Runs notebooks in Voila's kernels, and fills in its template."""

    def __init__(self, voila: Any) -> None:
        self.kernels = voila.kernel_manager
        self._voila = voila
        self._exporter = VoilaExporter(
            template_paths=voila.template_paths,
            template_name=voila.voila_configuration.template,
            base_url=voila.base_url,
        )
        self._page_config = get_page_config(voila.base_url, {}, voila.log, voila.voila_configuration)

    async def start_kernel(self, version: Version, kernel_id: str) -> None:
        told = {"VOILA_KERNEL_ID": kernel_id, "VOILA_BASE_URL": self._voila.base_url}
        await self.kernels.start_kernel(
            kernel_id=kernel_id,
            kernel_name=version.kernel_name,
            cwd=str(version.path.parent),
            env=os.environ | told,
        )

    async def make(self, version: Version, kernel_id: str) -> tuple[str, bool]:
        """Return the page's HTML, and whether every cell ran."""
        notebook = copy.deepcopy(version.notebook)
        seconds = self.kernels.host_settings.allowance.cell_seconds
        is_whole = await run_cells(notebook, self.kernels.get_kernel(kernel_id), version.log, seconds)

        async def cells(notebook: NotebookNode, kernel_id: str) -> AsyncIterator[NotebookNode]:
            for cell in notebook.cells:
                yield cell

        file = {"name": version.path.stem, "path": str(version.path.parent)}
        parts = self._exporter.generate_from_notebook_node(
            notebook,
            resources={"base_url": self._voila.base_url, "metadata": file},
            extra_context={"kernel_start": lambda notebook: kernel_id, "cell_generator": cells},
            page_config=self._page_config,
        )
        return "".join([html async for html, _ in parts]), is_whole


class Run:
    """One kernel's run of a notebook. `page` gives its HTML, or None if there is none."""

    def __init__(self, maker: PageMaker, version: Version, delay: float) -> None:
        self.kernel_id, self.log = str(uuid.uuid4()), version.log
        self.is_whole = False
        self.previews = 0
        self._maker = maker
        self._starting: asyncio.Task[None] | None = None
        self.page = asyncio.create_task(self._run(version, delay))

    async def _run(self, version: Version, delay: float) -> str | None:
        await asyncio.sleep(delay)
        self._starting = asyncio.create_task(self._maker.start_kernel(version, self.kernel_id))
        try:
            # A kernel that is half started cannot be stopped.
            await asyncio.shield(self._starting)
            page, self.is_whole = await self._maker.make(version, self.kernel_id)
        except Exception as error:
            self.log.tell(f"It could not be run with the kernel {version.kernel_name!r}: {error}")
            return None
        return page

    async def end(self) -> None:
        self.page.cancel()
        await asyncio.gather(*filter(None, (self.page, self._starting)), return_exceptions=True)
        await self._maker.kernels.end(self.kernel_id)


class Pool:
    """The runs of one notebook that no visitor has yet."""

    def __init__(self, maker: PageMaker, path: Path, size: int) -> None:
        self._maker, self._path, self._size = maker, path, size
        self._stamp: object = None
        self._version: Version | None = None
        self._waiting: list[Run] = []
        self._taken: set[Run] = set()
        self._ending: set[asyncio.Task[None]] = set()

    async def warm_up(self) -> None:
        """Fill the pool, and wait until every kernel has run the notebook."""
        self._read_if_edited()
        self._fill(self._size, delay=0)
        if self._waiting:
            await asyncio.wait([run.page for run in self._waiting])
        if not all(run.is_whole for run in self._waiting):
            self._empty()

    async def take(self) -> tuple[Run, str]:
        """Return a finished run of the notebook as it is now, with its page."""
        await self._renew()
        self._taken.add(run := self._waiting.pop(0))
        self._fill(self._size, _SECONDS_TO_REFILL)
        try:
            await asyncio.wait([run.page])
            return run, self._page_of(run)
        except (asyncio.CancelledError, Unavailable):
            self._discard(run)
            raise
        finally:
            self._taken.remove(run)

    async def peek(self) -> tuple[Run, str]:
        """Return the same as `take`, but leave the run in the pool."""
        while True:
            await self._renew()
            finished = [run for run in self._waiting if run.page.done()] or self._waiting[:1]
            # Visitors take from the other end.
            run = min(reversed(finished), key=lambda run: run.previews)
            run.previews += 1
            self._fill(self._size, _SECONDS_TO_REFILL)
            await asyncio.wait([run.page])
            if not run.page.cancelled():
                if not self._size:
                    asyncio.get_running_loop().call_later(_SECONDS_TO_CLAIM, self._drop, run)
                return run, self._page_of(run)

    def claim(self, kernel_id: str) -> Run | None:
        """Take a run that `peek` gave, if it is still in the pool."""
        if run := next((run for run in self._waiting if run.kernel_id == kernel_id), None):
            self._waiting.remove(run)
            self._fill(self._size, _SECONDS_TO_REFILL)
        return run

    async def close(self) -> None:
        self._version = None
        self._empty()
        self._discard(*self._taken)
        await asyncio.gather(*self._ending, return_exceptions=True)

    async def _renew(self) -> None:
        """Drop the runs that are out of date or whose kernel has died, and see that one is left."""
        self._read_if_edited()
        for run in [run for run in self._waiting if run.is_whole]:
            if not await self._maker.kernels.is_running(run.kernel_id) and run in self._waiting:
                run.log.tell("A kernel died while it waited for a visitor, and was replaced.")
                self._drop(run)
        self._fill(1, delay=0)
        if not self._waiting:
            raise Unavailable

    def _page_of(self, run: Run) -> str:
        # The cure may be a package or a data file, so the next visit must try afresh.
        if not run.is_whole:
            self._empty()
        if run.page.cancelled() or (page := run.page.result()) is None:
            raise Unavailable
        return page

    def _fill(self, size: int, delay: float) -> None:
        while self._version and len(self._waiting) < size:
            self._waiting.append(Run(self._maker, self._version, delay))

    def _empty(self) -> None:
        self._discard(*self._waiting)
        self._waiting = []

    def _drop(self, run: Run) -> None:
        if run in self._waiting:
            self._waiting.remove(run)
            self._discard(run)

    def _discard(self, *runs: Run) -> None:
        for run in runs:
            self._ending.add(task := asyncio.create_task(run.end()))
            task.add_done_callback(self._ending.discard)

    def _read_if_edited(self) -> None:
        if (stamp := _stamp(self._path)) == self._stamp:
            return
        self._empty()
        self._stamp, self._version = stamp, None
        log = Log(self._path.name)
        try:
            notebook = read_notebook(self._path)
            kernel_name = choose_kernel(notebook, self._maker.kernels.kernel_spec_manager)
        except InputError as error:
            log.tell(str(error))
            return
        if (wanted := notebook.metadata.kernelspec.name).lower() not in ("", kernel_name):
            log.tell(f"Its kernel {wanted!r} is not installed, so it runs in the server's own Python.")
        self._version = Version(self._path, notebook, kernel_name, log)


def _stamp(notebook: Path) -> dict[Path, tuple[int, int]]:
    """Return what changes when a notebook is saved, or a file beside it that it may have read."""
    beside = (path for path in notebook.parent.glob("*") if path.suffix.lower() in _WATCHED)
    stamp = {}
    for path in (notebook, *beside):
        with suppress(OSError):
            status = path.stat()
            stamp[path] = status.st_mtime_ns, status.st_size
    return stamp
