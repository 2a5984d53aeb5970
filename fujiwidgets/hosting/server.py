"""`fujiwidgets serve`: Voila with the settings of `voila.json`, from any directory."""

import asyncio
import contextlib
import ipaddress
import json
import logging
import os
import socket
import tempfile
from pathlib import Path
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.web import Application
from traitlets.config import Config
from voila.app import Voila

from fujiwidgets.hosting.listening import listen, on_stop_signals, open_in_browser, url_of
from fujiwidgets.lessons.library import FOLDER_VARIABLE
from fujiwidgets.resources import PACKAGE, shipped


def serve(folder: Path | None, ip: str, port: int, open_browser: bool) -> None:
    """Serve until Ctrl-C or SIGTERM, and leave no kernel behind."""
    sockets = listen(ip, port)
    if folder:
        os.environ[FOLDER_VARIABLE] = str(folder.resolve())
    # Ahead of the installed copy of the template, which is stale in a checkout that has changed.
    search = [str(PACKAGE / "hosting" / "jupyter"), os.environ.get("JUPYTER_PATH", "")]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, search))
    with tempfile.TemporaryDirectory(prefix="fujiwidgets-") as connections:
        voila = _configure(sockets[0], connections)
        with contextlib.suppress(KeyboardInterrupt):
            asyncio.run(_run(voila, sockets, open_browser))


def _configure(listener: socket.socket, connections: str) -> Any:
    settings = json.loads(shipped("voila.json").read_text(encoding="utf-8"))
    ip, port = listener.getsockname()[:2]
    settings["Voila"] |= {
        "notebook_path": str(shipped(settings["Voila"]["notebook_path"])),
        "ip": ip,
        "port": port,
        "log_level": logging.ERROR,
        # Or a voila.json in the current directory would change the course.
        "config_file_paths": [],
    }
    # On loopback a foreign Host header is a DNS rebinding attack; on a network it is the machine's name.
    settings["Voila"]["tornado_settings"]["allow_remote_access"] = not ipaddress.ip_address(ip).is_loopback
    voila = Voila(config=Config(settings), connection_dir=connections)
    voila.initialize([])
    for name in ("tornado.access", "tornado.general"):
        logging.getLogger(name).setLevel(logging.ERROR)
    return voila


async def _run(voila: Any, sockets: list[socket.socket], open_browser: bool) -> None:
    stop = on_stop_signals()
    # Compression is read as the application is made, so voila.json cannot turn it on.
    voila.app = Application(**voila.init_settings() | voila.tornado_settings, compress_response=True)
    voila.app.add_handlers(".*$", voila.init_handlers())
    server = HTTPServer(voila.app)
    try:
        await _warm(voila.kernel_manager)
        if not stop.is_set():
            server.add_sockets(sockets)
            url = url_of(voila.ip, voila.port)
            print(f"The course is at {url}\nPress Ctrl-C to stop.", flush=True)
            if open_browser:
                open_in_browser(url)
        await stop.wait()
    finally:
        server.stop()
        await _end_kernels(voila.kernel_manager)


async def _warm(kernels: Any) -> None:
    for pool in kernels._pools.values():
        for starting in pool:
            await (await starting)["task"]


async def _end_kernels(kernels: Any) -> None:
    # A kernel that is half started cannot be stopped, so the pool is allowed to fill first.
    with contextlib.suppress(Exception):
        await asyncio.wait_for(_warm(kernels), timeout=20)
    await kernels.shutdown_all(now=True)
