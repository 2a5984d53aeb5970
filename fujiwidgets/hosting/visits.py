"""The kernels of `serve`: one for each visit, which ends when it is idle or has used its allowance."""

import ipaddress
import time
from dataclasses import dataclass, field
from typing import Any

from tornado.web import HTTPError

from fujiwidgets.hosting.kernels import PromptConnection, VisitorKernels
from fujiwidgets.hosting.messages import for_visitor, may_send
from fujiwidgets.hosting.notebooks.failures import Log
from fujiwidgets.hosting.notebooks.pool import Pool
from fujiwidgets.hosting.settings import HostSettings

# A page has one, and another for a moment as it reconnects.
_MOST_CONNECTIONS = 3


@dataclass(eq=False)
class Visit:
    """One load of a page: the visitor's IP address, and what its kernel has used so far."""

    ip: str
    log: Log
    last_heard: float = field(default_factory=time.monotonic)
    busy_seconds: float = 0
    message_bytes: int = 0
    connections: set["MeteredConnection"] = field(default_factory=set)


class MeteredKernels(VisitorKernels):
    """A kernel manager that limits the number of visits, and ends those that are idle or spent."""

    host_settings = HostSettings()

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.visits: dict[str, Visit] = {}
        self._arriving: list[str] = []

    @property
    def visitors(self) -> int:
        return len(self.visits) + len(self._arriving)

    def has_room(self, ip: str) -> bool:
        """Whether to admit a visitor. One IP address gets half the places, so it cannot shut others out."""
        held = [*(visit.ip for visit in self.visits.values()), *self._arriving].count(ip)
        has_its_share = _is_remote(ip) and 2 * held >= self.host_settings.visitors
        return self.visitors < self.host_settings.visitors and not has_its_share

    async def start_visit(self, ip: str, pool: Pool) -> str:
        """Take a kernel from a pool, and return the HTML of its page."""
        self._arriving.append(ip)
        try:
            run, page = await pool.take()
        finally:
            self._arriving.remove(ip)
        self.visits[run.kernel_id] = Visit(ip, run.log)
        return page

    def is_spent(self, visit: Visit) -> bool:
        """Whether a visit has used more than its allowance."""
        allowed = self.host_settings.allowance
        return visit.busy_seconds > allowed.busy_seconds or visit.message_bytes > allowed.message_bytes

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        if not (visit := self.visits.get(kernel_id)):
            return
        # Sampled, which is close enough over minutes.
        if self._kernels[kernel_id].execution_state == "busy":
            visit.busy_seconds += self.cull_interval
        is_idle = visit.connections and time.monotonic() - visit.last_heard > self.host_settings.idle_seconds
        if is_idle or self.is_spent(visit):
            await self.shutdown_kernel(kernel_id)
        else:
            await super().cull_kernel_if_idle(kernel_id)

    async def shutdown_kernel(self, kernel_id: str, now: bool = True, restart: bool = False) -> None:  # type: ignore[override]
        """Kill it at once. It has nothing to save, and ipykernel's own shutdown can log a traceback."""
        await super().shutdown_kernel(kernel_id, now=True, restart=restart)  # type: ignore[no-untyped-call]

    def remove_kernel(self, kernel_id: str) -> Any:
        removed, visit = super().remove_kernel(kernel_id), self.visits.pop(kernel_id, None)
        # Or the page would not learn of it until a click went unanswered.
        for connection in [*visit.connections] if visit else ():
            connection.websocket_handler.close()
        return removed


class MeteredConnection(PromptConnection):
    """A kernel's websocket that counts its bytes against the visit's allowance, and screens its messages."""

    async def prepare(self) -> None:
        visit = self.multi_kernel_manager.visits.get(self.kernel_id)
        if visit is None or len(visit.connections) >= _MOST_CONNECTIONS:
            raise HTTPError(429 if visit else 404)
        self._visit: Visit = visit
        await super().prepare()  # type: ignore[no-untyped-call]

    def connect(self) -> Any:
        self._visit.connections.add(self)
        self._visit.last_heard = time.monotonic()
        if len(self._visit.connections) > _MOST_CONNECTIONS:
            self.websocket_handler.close()
        return super().connect()

    def disconnect(self) -> Any:
        self._visit.connections.discard(self)
        super().disconnect()  # type: ignore[no-untyped-call]

    def handle_incoming_message(self, incoming_msg: str) -> None:
        self._visit.last_heard = time.monotonic()
        if self._may_pass(len(incoming_msg)) and may_send(incoming_msg, self.subprotocol):
            super().handle_incoming_message(incoming_msg)

    def handle_outgoing_message(self, stream: str, outgoing_msg: list[Any]) -> None:
        if not self._may_pass(sum(map(len, outgoing_msg))):
            return
        if screened := for_visitor(outgoing_msg, self.session, self._visit.log):
            super().handle_outgoing_message(stream, screened)

    def _may_pass(self, size: int) -> bool:
        self._visit.message_bytes += size
        return not self.multi_kernel_manager.is_spent(self._visit)


def _is_remote(ip: str) -> bool:
    """Whether an IP address names another machine.

    This machine's may be that of a proxy or a socket file, with any number of visitors behind it.
    """
    parsed = ipaddress.ip_address(ip)
    return not (parsed.is_loopback or parsed.is_unspecified)
