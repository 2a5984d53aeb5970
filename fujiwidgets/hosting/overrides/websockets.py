"""The websocket between a page and its kernel."""

import asyncio
from contextlib import suppress
from typing import Any

from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from tornado.web import HTTPError
from tornado.websocket import WebSocketClosedError
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from fujiwidgets.hosting.overrides.kernels import VisitorKernels


class PromptConnection(ZMQChannelsWebsocketConnection):
    """Sends small messages at once, and tells `VisitorKernels` when it opens and closes."""

    async def admit(self) -> None:
        """A hook, which may refuse the websocket by raising an HTTPError."""

    def on_opened(self) -> None:
        """A hook, called when the handshake is done."""

    def may_receive(self, message: str) -> bool:
        """A hook: whether a page's message goes on to the kernel."""
        return True

    def screen(self, frames: list[Any]) -> list[Any] | None:
        """A hook: return a kernel's message as the page gets it, or None to drop it."""
        return frames

    @property
    def _manager(self) -> VisitorKernels | None:
        """A user's `voila.json` may name this class without that one."""
        return kernels if isinstance(kernels := self.multi_kernel_manager, VisitorKernels) else None

    async def prepare(self) -> None:
        # Jupyter would wait a minute for a dead kernel to come alive.
        if self._manager and not await self._manager.is_running(self.kernel_id):
            await self._manager.end(self.kernel_id)
            raise HTTPError(404)
        await self.admit()
        await super().prepare()  # type: ignore[no-untyped-call]

    def connect(self) -> asyncio.Future[None] | None:
        # It may have ended during the handshake, which Jupyter would log with a traceback.
        if self.kernel_id not in self.multi_kernel_manager:
            self.websocket_handler.close()
            return asyncio.ensure_future(asyncio.sleep(0))
        # Otherwise TCP holds each answer back for about 40 ms.
        self.websocket_handler.set_nodelay(True)
        if self._manager:
            self._manager.note_opened(self.kernel_id, self.websocket_handler)
        self.on_opened()
        return super().connect()

    def disconnect(self) -> Any:
        if self._manager:
            self._manager.note_closed(self.kernel_id, self.websocket_handler)
        super().disconnect()  # type: ignore[no-untyped-call]

    def handle_incoming_message(self, incoming_msg: str) -> None:
        if self.may_receive(incoming_msg):
            super().handle_incoming_message(incoming_msg)

    def handle_outgoing_message(self, stream: str, outgoing_msg: list[Any]) -> None:
        if screened := self.screen(outgoing_msg):
            super().handle_outgoing_message(stream, screened)


class QuietWebsocketHandler(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    """Leaves no traceback and no timer behind when its connection is refused or cut."""

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        """Send no error page, since only scripts connect here."""

    def get_websocket_protocol(self) -> Any:
        # Jupyter pings by itself. Tornado would too, taking Jupyter's milliseconds for seconds, and that
        # timer would keep each closed connection in memory for hours.
        if protocol := super().get_websocket_protocol():
            protocol.params.ping_interval = 0
        return protocol

    def write_message(self, message: Any, binary: bool = False) -> Any:
        # A write fails at once if the websocket is closing, and later if it is cut. Jupyter expects neither.
        with suppress(WebSocketClosedError):
            if sending := super().write_message(message, binary):
                sending.add_done_callback(lambda sent: sent.cancelled() or sent.exception())
            return sending
        return None
