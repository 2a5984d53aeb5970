"""Which Python a kernel runs, and when a kernel ends."""

import os
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from ipykernel.kernelspec import RESOURCES, get_kernel_dict
from jupyter_client.kernelspec import NATIVE_KERNEL_NAME, KernelSpec, KernelSpecManager
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado.websocket import WebSocketHandler

# A page that loses its kernel gets its place back from the browser's storage, so these can be short.
SECONDS_TO_CONNECT = 60
SECONDS_TO_RECONNECT = 10

# A socket's path may have 103 bytes on macOS, and the kernel's own name takes 50 of them.
_LONGEST_SOCKET_FOLDER = 53


class OwnPython(KernelSpecManager):
    """Runs notebooks in the server's own Python, which has fujiwidgets, whatever `python3` names here."""

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        if kernel_name.lower() != NATIVE_KERNEL_NAME:
            return super().get_kernel_spec(kernel_name)
        # The history is a file that every kernel would fight over.
        spec = get_kernel_dict(["--HistoryManager.enabled=False"])
        # Or an older ipykernel's debugger prints four lines of warning as each kernel starts.
        return KernelSpec(resource_dir=RESOURCES, env={"PYDEVD_DISABLE_FILE_VALIDATION": "1"}, **spec)


@dataclass
class _Page:
    """The page that a kernel was handed to. Jupyter's own count of websockets can fall below zero."""

    websockets: set[WebSocketHandler] = field(default_factory=set)
    has_connected: bool = False
    deadline: float = field(default_factory=lambda: time.monotonic() + SECONDS_TO_CONNECT)


class VisitorKernels(AsyncMappingKernelManager):
    """A kernel manager that ends each kernel that has died, or whose tab has gone without saying so."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)  # type: ignore[no-untyped-call]
        # Any number above zero makes Jupyter call `cull_kernel_if_idle`.
        self.cull_idle_timeout = 1
        self.cull_interval = 2
        self._pages: dict[str, _Page] = {}
        self._prefer_command_line()
        # A restarted kernel has not run the notebook, so it would look well and answer nothing.
        self.config.KernelManager.autorestart = False
        # Socket files are private to this user, and unlike TCP ports two kernels cannot race for one.
        if os.name == "posix" and len(os.fsencode(self.connection_dir)) <= _LONGEST_SOCKET_FOLDER:
            self.config.KernelManager.transport = "ipc"
        # A bare Voila's pool is a subclass of this one, so only the instance can replace its method.
        if take := getattr(self, "get_rendered_notebook", None):
            self.get_rendered_notebook = partial(self._take_living, take)

    def _prefer_command_line(self) -> None:
        """Voila lets the notebook in `voila.json` override the one on its command line. Undo that."""
        app: Any = self.parent
        if app.extra_args:
            named = Path(app.extra_args[0]).resolve()
            app.notebook_path = None if named.is_dir() else str(named)
            app.root_dir = app.contents_manager.root_dir = str(named if named.is_dir() else named.parent)

    async def _take_living(self, take: Callable[..., Awaitable[Any]], *args: Any, **kwargs: Any) -> Any:
        """Pass over the warm kernels that have died. Voila starts another for each that is taken."""
        while True:
            _, _, kernel_id = taken = await take(*args, **kwargs)
            if await self.is_running(kernel_id):
                return taken
            await self.end(kernel_id)

    async def is_running(self, kernel_id: str) -> bool:
        return kernel_id in self and bool(await self._kernels[kernel_id].is_alive())

    def is_busy(self, kernel_id: str) -> bool:
        return bool(self._kernels[kernel_id].execution_state == "busy")

    async def end(self, kernel_id: str) -> None:
        """Shut a kernel down, unless it has gone already."""
        if kernel_id in self:
            await self.shutdown_kernel(kernel_id)

    def websockets_of(self, kernel_id: str) -> set[WebSocketHandler]:
        return page.websockets if (page := self._pages.get(kernel_id)) else set()

    def note_opened(self, kernel_id: str, websocket: WebSocketHandler) -> None:
        page = self._pages.setdefault(kernel_id, _Page())
        page.websockets.add(websocket)
        page.has_connected = True

    def note_closed(self, kernel_id: str, websocket: WebSocketHandler) -> None:
        if websocket in self.websockets_of(kernel_id):
            self._pages[kernel_id].websockets.remove(websocket)
            self._pages[kernel_id].deadline = time.monotonic() + SECONDS_TO_RECONNECT

    async def should_end(self, kernel_id: str) -> bool:
        """A hook, asked of each kernel every `cull_interval` seconds."""
        # Voila does not ask about a kernel in its pool, so the clock starts when one is handed out.
        page = self._pages.setdefault(kernel_id, _Page())
        # A bare Voila may still be running the notebook's cells.
        if self.is_busy(kernel_id) and not page.has_connected:
            page.deadline = time.monotonic() + SECONDS_TO_CONNECT
        is_abandoned = not page.websockets and time.monotonic() > page.deadline
        return is_abandoned or not await self.is_running(kernel_id)

    def on_ended(self, kernel_id: str) -> None:
        """A hook, called when a kernel has gone."""

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        # Jupyter goes through a list that it made before the last kernel's shutdown.
        if kernel_id in self and await self.should_end(kernel_id):
            await self.end(kernel_id)

    async def shutdown_kernel(self, kernel_id: str, now: bool = True, restart: bool = False) -> None:  # type: ignore[override]
        """Kill it at once. It has nothing to save, and ipykernel's own shutdown can log a traceback."""
        await super().shutdown_kernel(kernel_id, now=True, restart=restart)  # type: ignore[no-untyped-call]

    def remove_kernel(self, kernel_id: str) -> Any:
        removed, page = super().remove_kernel(kernel_id), self._pages.pop(kernel_id, _Page())
        self.on_ended(kernel_id)
        # Or the page would not learn of it until a click went unanswered.
        for websocket in page.websockets:
            websocket.close()
        return removed
