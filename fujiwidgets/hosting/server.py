"""`fujiwidgets serve`: Voila with the settings of `voila.json`, from any directory."""

import asyncio
import contextlib
import json
import logging
import os
import socket
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from jupyter_events import EventLogger
from tornado.httpserver import HTTPServer
from tornado.web import Application
from traitlets.config import Config
from voila.app import Voila

from fujiwidgets.hosting.listening import (
    is_loopback,
    listen,
    network_addresses,
    on_stop_signals,
    open_in_browser,
    url_of,
)
from fujiwidgets.hosting.notebooks.pool import PageMaker, Pool
from fujiwidgets.hosting.routes import routes
from fujiwidgets.hosting.settings import Allowance, HostSettings
from fujiwidgets.hosting.visits import MeteredConnection, MeteredKernels
from fujiwidgets.lessons.files.library import FOLDER_VARIABLE
from fujiwidgets.resources import PACKAGE, PUBLIC_VARIABLE, shipped

# A page's first message carries all of its storage, which browsers cap at about 5 MB.
_LARGEST_MESSAGE = 8_000_000
_PING_MS = 20_000


@dataclass(frozen=True, slots=True)
class ServePlan:
    """What `run` needs to start a server: its bound sockets, settings and URL prefixes."""

    sockets: list[socket.socket]
    host_settings: HostSettings
    prefixes: tuple[str, ...]
    hosts: list[str] | None
    """The host names that it answers to beside loopback's own, or None for any."""
    warm_kernels: int | None = None
    """How many kernels to keep ready, or None for the number in `voila.json`."""
    on_ready: Callable[[], None] = lambda: None
    notebook: Path | None = None
    """The notebook to serve, or None for the course."""


def serve(
    folder: Path | None,
    ip: str,
    port: int,
    open_browser: bool,
    host_settings: HostSettings,
    notebook: Path | None = None,
) -> None:
    """Serve a notebook, or else the course with any lessons in `folder`, and print its address."""
    sockets = listen(ip, port)
    ip, port = sockets[0].getsockname()[:2]
    url = url_of(ip, port) + host_settings.prefix[1:]
    if folder:
        os.environ[FOLDER_VARIABLE] = str(folder.resolve())
    if is_loopback(ip) and not host_settings.origin:
        host_settings = replace(host_settings, allowance=Allowance())
    else:
        os.environ[PUBLIC_VARIABLE] = "1"

    def announce() -> None:
        outside = (
            host_settings.origin + host_settings.prefix
            if host_settings.origin
            else url_of(network_addresses(ip)[0], port)
        )
        public = f"Other devices reach it at {outside}\n" if outside != url else ""
        name = notebook.name if notebook else "The course"
        print(f"{name} is at {url}\n{public}Press Ctrl-C to stop.", flush=True)
        if open_browser and not host_settings.origin:
            open_in_browser(url)

    # On loopback a foreign Host header is a DNS rebinding attack; on a network it is the machine's name.
    hosts = ["localhost", host_settings.hostname] if is_loopback(ip) else None
    # Some proxies take the prefix off, and some leave it on.
    run(
        ServePlan(
            sockets, host_settings, (host_settings.prefix, "/"), hosts, on_ready=announce, notebook=notebook
        )
    )


def run(plan: ServePlan) -> None:
    """Serve until Ctrl-C or SIGTERM, and leave no kernel behind."""
    # Ahead of the installed copy of the template, which is stale in a checkout that has changed.
    search = [str(PACKAGE / "hosting" / "jupyter"), os.environ.get("JUPYTER_PATH", "")]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, search))
    with tempfile.TemporaryDirectory(prefix="fujiwidgets-") as connections:
        voila = _configure(plan, connections)
        with contextlib.suppress(KeyboardInterrupt):
            asyncio.run(_run(voila, plan))


def _configure(plan: ServePlan, connections: str) -> Any:
    """Return an initialised Voila application. `connections` is the folder for its kernels' files."""
    settings = json.loads(shipped("voila.json").read_text(encoding="utf-8"))
    settings["Voila"] |= {
        "notebook_path": str(shipped(settings["Voila"]["notebook_path"])),
        "base_url": plan.host_settings.prefix,
        "kernel_websocket_connection_class": MeteredConnection,
        "log_level": logging.ERROR,
        # Or a voila.json in the current directory would change the course.
        "config_file_paths": [],
    }
    pages = settings["VoilaConfiguration"]
    pages |= {
        "preheat_kernel": False,
        "multi_kernel_manager_class": MeteredKernels,
        "default_pool_size": min(
            plan.warm_kernels or pages["default_pool_size"], plan.host_settings.visitors
        ),
        "allow_template_override": "NO",
    }
    voila = Voila(config=Config(settings), connection_dir=connections)
    voila.initialize([])
    # Or each kernel makes its own, and Python never frees a logger.
    voila.event_logger = EventLogger()
    for name in ("tornado.access", "tornado.application", "tornado.general"):
        logging.getLogger(name).setLevel(logging.ERROR)
    # A page that waits for a seat asks again and again, and Tornado takes each 503 for an error.
    logging.getLogger("tornado.access").addFilter(lambda record: "503 HEAD" not in record.getMessage())
    return voila


def _web_settings(plan: ServePlan) -> dict[str, Any]:
    return {
        # Read as the application is made, so voila.json cannot turn it on.
        "compress_response": True,
        "allow_remote_access": plan.hosts is None,
        "local_hostnames": plan.hosts,
        "allow_origin": plan.host_settings.origin,
        "headers": {
            "Content-Security-Policy": " ".join(("frame-ancestors 'self'", *plan.host_settings.embedders))
        },
        # A kernel's id is its key, and a page in another site's frame has no cookie to send.
        "disable_check_xsrf": True,
        "websocket_max_message_size": _LARGEST_MESSAGE,
        # A proxy drops a silent connection after a minute, and a dead one must be found.
        "ws_ping_interval": _PING_MS,
        "ws_ping_timeout": 3 * _PING_MS,
    }


def _pools(voila: Any, notebook: Path | None) -> dict[str, Pool]:
    """Return each page's pool by its path. The course's chapters are seldom opened, so none is kept warm."""
    maker, first = PageMaker(voila), (notebook or Path(voila.notebook_path)).absolute()
    front = Pool(maker, first, voila.voila_configuration.default_pool_size)
    chapters = [] if notebook else first.parent.glob("*.ipynb")
    return {"": front} | {path.name: front if path == first else Pool(maker, path, 0) for path in chapters}


async def _run(voila: Any, plan: ServePlan) -> None:
    stop = asyncio.create_task(on_stop_signals().wait())
    settings = voila.init_settings() | _web_settings(plan)
    voila.kernel_manager.host_settings = plan.host_settings
    settings["pools"] = pools = _pools(voila, plan.notebook)
    server = HTTPServer(
        Application(routes(voila, pools, plan.prefixes), **settings),
        xheaders=bool(plan.host_settings.origin),
        idle_connection_timeout=60,
        body_timeout=30,
        max_body_size=10_000,
    )
    try:
        warm = asyncio.create_task(pools[""].warm_up())
        await asyncio.wait((warm, stop), return_when=asyncio.FIRST_COMPLETED)
        if not stop.done():
            warm.result()
            server.add_sockets(plan.sockets)
            plan.on_ready()
        await stop
    finally:
        server.stop()
        for pool in pools.values():
            await pool.close()
        await voila.kernel_manager.shutdown_all(now=True)
