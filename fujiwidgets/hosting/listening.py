"""What the course's and the class's servers share: binding a port, naming their address, and stopping."""

import asyncio
import errno
import ipaddress
import signal
import socket
import sys
import threading
import webbrowser
from contextlib import suppress

from tornado.netutil import bind_sockets

from fujiwidgets.inputs.errors import InputError

# Older versions of macOS refuse more.
_OPEN_FILES = 10_240
# An address that is kept for documentation, so that only the default route leads to it.
_NOWHERE = "203.0.113.1", 9


def listen(ip: str, port: int) -> list[socket.socket]:
    """Return sockets bound to this address and port, or raise an InputError that says why not."""
    _allow_more_open_files()
    # No other port is tried: the browser keeps progress by address, so it would seem to be lost.
    try:
        return bind_sockets(port, ip)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            advice = f"Stop the program that is using it, or choose another with --port {port % 65535 + 1}."
            raise InputError(f"Port {port} is already in use. {advice}") from None
        raise InputError(f"Cannot listen on {ip}, port {port}: {error.strerror}.") from None
    except UnicodeError:
        raise InputError(f"Cannot listen on {ip}: that is not an address.") from None


def _allow_more_open_files() -> None:
    """Raise the limit on open files. A visitor takes about a dozen, and macOS starts with 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost"


def url_of(ip: str, port: int) -> str:
    """Return the URL of a server that listens here. A wildcard address is given as loopback."""
    host = "127.0.0.1" if ip == "0.0.0.0" else "[::1]" if ip == "::" else f"[{ip}]" if ":" in ip else ip
    return f"http://{host}:{port}/"


def network_addresses(ip: str) -> list[str]:
    """Return the addresses at which other devices may reach a server on `ip`, the likeliest first."""
    return (own_addresses() or [ip]) if ipaddress.ip_address(ip).is_unspecified else [ip]


def own_addresses() -> list[str]:
    """Return this computer's IPv4 addresses on its networks, beginning with that of its default route."""
    from jupyter_client.localinterfaces import public_ips

    # With no route, as on a travel router: a virtual machine's adapter is mostly the first of its network.
    others = sorted((it for it in public_ips() if ":" not in it), key=lambda it: it.endswith(".1"))
    return [it for it in dict.fromkeys((*_on_the_default_route(), *others)) if not is_loopback(it)]


def _on_the_default_route() -> list[str]:
    """Connecting a UDP socket only chooses its route, and sends nothing."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe, suppress(OSError):
        probe.connect(_NOWHERE)
        return [probe.getsockname()[0]]
    return []


def on_stop_signals() -> asyncio.Event:
    """Return an event that is set on Ctrl-C, SIGTERM or SIGHUP."""
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop


def open_in_browser(url: str) -> None:
    """Open a URL from another thread, since `webbrowser.open` can block."""
    threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
