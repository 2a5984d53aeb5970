"""Who gets a kernel from `serve`, and for how long.

A visitor has a seat from the moment that their page opens its websocket, so a fetch alone holds none. A
browser's page comes with a kernel that is set aside for it. Any other fetch, such as a crawler's or a link
preview's, gets a copy of a warm kernel's page with a ticket in place of the kernel's id. That kernel stays in
the pool unless the ticket is used.
"""

import asyncio
import ipaddress
import time
import uuid
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from tornado.web import HTTPError

from fujiwidgets.hosting.messages import for_visitor, may_send
from fujiwidgets.hosting.notebooks.failures import Log
from fujiwidgets.hosting.notebooks.pool import Pool
from fujiwidgets.hosting.overrides.kernels import VisitorKernels
from fujiwidgets.hosting.overrides.websockets import PromptConnection
from fujiwidgets.hosting.settings import HostSettings

# How many kernels there may be beyond the seats, for pages that have not yet opened their websocket.
SPARE_KERNELS = 5
# A page has one, and another for a moment as it reconnects.
_MOST_CONNECTIONS = 3
_MOST_TICKETS = 1000


@dataclass(eq=False)
class Visit:
    """One load of a page: the visitor's IP address, and what its kernel has used so far."""

    ip: str
    log: Log
    ticket: str = ""
    is_seated: bool = False
    last_heard: float = field(default_factory=time.monotonic)
    busy_seconds: float = 0
    message_bytes: int = 0


class MeteredKernels(VisitorKernels):
    """A kernel manager that limits the number of visits, and ends those that are idle or spent."""

    host_settings = HostSettings()

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.visits: dict[str, Visit] = {}
        self._arriving: list[str] = []
        self._tickets: dict[str, tuple[Pool, str]] = {}

    @property
    def seated(self) -> list[str]:
        """The IP address in each seat that is taken."""
        return [visit.ip for visit in self.visits.values() if visit.is_seated]

    def has_seat_for(self, ip: str) -> bool:
        return len(self.seated) < self.host_settings.visitors and not self._has_its_share(ip, self.seated)

    def has_room(self, ip: str) -> bool:
        """Whether a page could have a seat, and a kernel to bring to it."""
        held = self.seated + self._arriving
        return self.has_seat_for(ip) and len(held) < self._most_kernels and not self._has_its_share(ip, held)

    @property
    def _most_kernels(self) -> int:
        return self.host_settings.visitors + SPARE_KERNELS

    def _has_its_share(self, ip: str, held: list[str]) -> bool:
        """One IP address gets half the seats, so it cannot shut others out."""
        return _is_remote(ip) and 2 * held.count(ip) >= self.host_settings.visitors

    async def start_visit(self, ip: str, pool: Pool) -> str:
        """Take a kernel from a pool, and return the HTML of its page."""
        self._arriving.append(ip)
        try:
            await self._make_way()
            run, page = await pool.take()
        finally:
            self._arriving.remove(ip)
        self.visits[run.kernel_id] = Visit(ip, run.log)
        return page

    async def _make_way(self) -> None:
        """With too many kernels, end the oldest unopened page of the address that has the most of them."""
        unopened = {id: visit.ip for id, visit in self.visits.items() if not visit.is_seated}
        if unopened and len(self.visits) + len(self._arriving) > self._most_kernels:
            counts = Counter(unopened.values())
            kernel_id = max(unopened, key=lambda id: counts[unopened[id]])
            del self.visits[kernel_id]
            # A visitor who gives up must not leave it half ended.
            await asyncio.shield(self.end(kernel_id))

    async def preview(self, pool: Pool) -> str:
        """Return the HTML of a page with a ticket, and take no kernel."""
        run, page = await pool.peek()
        self._tickets[ticket := str(uuid.uuid4())] = pool, run.kernel_id
        if len(self._tickets) > _MOST_TICKETS:
            del self._tickets[next(iter(self._tickets))]
        return page.replace(run.kernel_id, ticket)

    def kernel_for(self, key: str, ip: str) -> str:
        """Return the kernel's id that a page's key stands for. A ticket's first use takes its kernel."""
        if key in self._tickets and len(self.visits) + len(self._arriving) < self._most_kernels:
            pool, kernel_id = self._tickets.pop(key)
            if run := pool.claim(kernel_id):
                self.visits[kernel_id] = Visit(ip, run.log, key)
        return next((id for id, visit in self.visits.items() if visit.ticket == key), key)

    def is_spent(self, visit: Visit) -> bool:
        """Whether a visit has used more than its allowance."""
        allowed = self.host_settings.allowance
        return visit.busy_seconds > allowed.busy_seconds or visit.message_bytes > allowed.message_bytes

    async def should_end(self, kernel_id: str) -> bool:
        if not (visit := self.visits.get(kernel_id)):
            return False
        # Sampled, which is close enough over minutes.
        if self.is_busy(kernel_id):
            visit.busy_seconds += self.cull_interval
        is_idle = visit.is_seated and time.monotonic() - visit.last_heard > self.host_settings.idle_seconds
        return is_idle or self.is_spent(visit) or await super().should_end(kernel_id)

    def on_ended(self, kernel_id: str) -> None:
        self.visits.pop(kernel_id, None)


class MeteredConnection(PromptConnection):
    """A kernel's websocket that takes a seat, counts against the allowance, and screens messages."""

    async def admit(self) -> None:
        kernels: MeteredKernels = self.multi_kernel_manager
        if not (visit := kernels.visits.get(self.kernel_id)):
            raise HTTPError(404)
        if len(kernels.websockets_of(self.kernel_id)) >= _MOST_CONNECTIONS:
            raise HTTPError(429)
        if not visit.is_seated and not kernels.has_seat_for(visit.ip):
            # The page finds its kernel gone, and loads again to wait for a seat.
            await kernels.end(self.kernel_id)
            raise HTTPError(503)
        self._visit: Visit = visit

    def on_opened(self) -> None:
        """Others may have got in during the handshake."""
        kernels: MeteredKernels = self.multi_kernel_manager
        visit = self._visit
        visit.is_seated, visit.last_heard = (
            visit.is_seated or kernels.has_seat_for(visit.ip),
            time.monotonic(),
        )
        if not visit.is_seated or len(kernels.websockets_of(self.kernel_id)) > _MOST_CONNECTIONS:
            self.websocket_handler.close()

    def may_receive(self, message: str) -> bool:
        self._visit.last_heard = time.monotonic()
        return self._may_pass(len(message)) and may_send(message, self.subprotocol)

    def screen(self, frames: list[Any]) -> list[Any] | None:
        if not self._may_pass(sum(map(len, frames))):
            return None
        return for_visitor(frames, self.session, self._visit.log)

    def _may_pass(self, size: int) -> bool:
        self._visit.message_bytes += size
        return self._visit.is_seated and not self.multi_kernel_manager.is_spent(self._visit)


def _is_remote(ip: str) -> bool:
    """Whether an IP address names another machine.

    This machine's may be that of a proxy or a socket file, with any number of visitors behind it.
    """
    parsed = ipaddress.ip_address(ip)
    return not (parsed.is_loopback or parsed.is_unspecified)
