"""Subclasses that adapt Voila's kernels to the course. `voila.json` names them."""

import asyncio
import os
import time
from pathlib import Path
from typing import Any

from ipykernel.kernelspec import RESOURCES, get_kernel_dict
from jupyter_client.kernelspec import NATIVE_KERNEL_NAME, KernelSpec, KernelSpecManager
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

# A page that loses its kernel gets its place back from the browser's storage, so these can be short.
SECONDS_TO_CONNECT = 60
SECONDS_TO_RECONNECT = 10

# A socket's path may have 103 bytes on macOS, and the kernel's own name takes 50 of them.
_LONGEST_SOCKET_FOLDER = 53


class PromptConnection(ZMQChannelsWebsocketConnection):
    """Sends small messages at once. Otherwise TCP holds each answer back for about 40 ms."""

    def connect(self) -> asyncio.Future[None] | None:
        self.websocket_handler.set_nodelay(True)
        return super().connect()


class OwnPython(KernelSpecManager):
    """Runs notebooks in the server's own Python, which has fujiwidgets, whatever `python3` names here."""

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        if kernel_name != NATIVE_KERNEL_NAME:
            return super().get_kernel_spec(kernel_name)
        # The history is a file that every kernel would fight over.
        spec = get_kernel_dict(["--HistoryManager.enabled=False"])
        # Or an older ipykernel's debugger prints four lines of warning as each kernel starts.
        return KernelSpec(resource_dir=RESOURCES, env={"PYDEVD_DISABLE_FILE_VALIDATION": "1"}, **spec)


class VisitorKernels(AsyncMappingKernelManager):
    """A kernel manager that shuts down each kernel whose browser tab has gone without saying so."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)  # type: ignore[no-untyped-call]
        self.cull_idle_timeout = SECONDS_TO_CONNECT
        self.cull_interval = 2
        self._deadlines: dict[str, float] = {}
        self._prefer_command_line()
        # Socket files are private to this user, and unlike TCP ports two kernels cannot race for one.
        if os.name == "posix" and len(os.fsencode(self.connection_dir)) <= _LONGEST_SOCKET_FOLDER:
            self.config.KernelManager.transport = "ipc"

    def _prefer_command_line(self) -> None:
        """Voila lets the notebook in `voila.json` override the one on its command line. Undo that."""
        app: Any = self.parent
        if app.extra_args:
            named = Path(app.extra_args[0]).resolve()
            app.notebook_path = None if named.is_dir() else str(named)
            app.root_dir = app.contents_manager.root_dir = str(named if named.is_dir() else named.parent)

    def notify_disconnect(self, kernel_id: str) -> None:
        super().notify_disconnect(kernel_id)  # type: ignore[no-untyped-call]
        if kernel_id in self:
            self._deadlines[kernel_id] = time.monotonic() + SECONDS_TO_RECONNECT

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        # Voila does not call this for a kernel in its pool, so the clock starts when one is handed out.
        if kernel_id not in self:
            return
        if self._kernel_connections.get(kernel_id) or self._kernels[kernel_id].execution_state == "busy":
            self._deadlines.pop(kernel_id, None)
        elif time.monotonic() > self._deadlines.setdefault(kernel_id, time.monotonic() + SECONDS_TO_CONNECT):
            await self.shutdown_kernel(kernel_id)  # type: ignore[no-untyped-call]

    def remove_kernel(self, kernel_id: str) -> Any:
        self._deadlines.pop(kernel_id, None)
        return super().remove_kernel(kernel_id)
