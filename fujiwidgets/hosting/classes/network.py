"""Where students can reach a class's server, which the teacher chooses from their screen."""

import socket
import time
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import segno
from tornado.netutil import bind_sockets

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.storage.preferences import Preferences
from fujiwidgets.heavy_work import do_heavy
from fujiwidgets.hosting.export import zipped_site
from fujiwidgets.hosting.listening import is_loopback, network_addresses, own_addresses, url_of
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.wire.classroom import Invitation

_SECONDS_KNOWN = 5
"""A laptop may join another network while it serves."""


class Network:
    """A server that was started on loopback listens on a network too, once the teacher lets students in."""

    def __init__(
        self, ip: str, port: int, preferences: Preferences, add: Callable[[list[socket.socket]], object]
    ) -> None:
        self._ip, self._port, self._preferences, self._add = ip, port, preferences, add
        self._opened: list[str] = []

    @property
    def is_private(self) -> bool:
        return is_loopback(self._ip) and not self._opened

    def allows(self, host: str) -> bool:
        """Whether a request may name this host. On loopback, a foreign one is a DNS rebinding attack."""
        return not is_loopback(self._ip) or is_loopback(host) or host in self._opened

    def invitation(self, path: str) -> Invitation:
        addresses = self._addresses()
        if is_loopback(self._ip):
            chosen = self._opened[-1] if self._opened else self._ip
        else:
            chosen = (
                self._preferences["address"] if self._preferences["address"] in addresses else addresses[0]
            )
        url = url_of(chosen, self._port) + path
        return {
            "url": url,
            "qr": _qr_code(url),
            "isPrivate": self.is_private,
            "addresses": [{"address": it, "isChosen": it == chosen} for it in addresses],
        }

    def invite_at(self, address: str) -> None:
        if address not in self._addresses():
            raise InputError(wording.NO_SUCH_ADDRESS)
        if is_loopback(self._ip):
            try:
                if address not in self._opened:
                    self._add(bind_sockets(self._port, address))
            except OSError as error:
                raise InputError(
                    wording.CANNOT_LISTEN.format(address=address, cause=error.strerror)
                ) from None
            self._opened = [*self._opened, address]
        with suppress(InputError):  # With a full disk, it is kept until the server stops.
            self._preferences["address"] = address

    def zipped_site(self, lessons: Path) -> bytes:
        return do_heavy(zipped_site, lessons)

    def _addresses(self) -> list[str]:
        found = _addresses_of(self._ip, int(time.monotonic() // _SECONDS_KNOWN))
        # Letting students in takes the first, so the teacher's earlier choice leads.
        return sorted(found, key=lambda it: it != self._preferences["address"]) if self.is_private else found


@lru_cache(maxsize=1)
def _addresses_of(ip: str, when: int) -> list[str]:
    return own_addresses() if is_loopback(ip) else network_addresses(ip)


@lru_cache(maxsize=32)
def _qr_code(url: str) -> str:
    return segno.make(url, micro=False).svg_data_uri(scale=8, light="#fff")
