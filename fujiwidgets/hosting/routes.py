"""The routes of `serve`. Voila's others, which list, serve and run a folder's files, are left out."""

import asyncio
import re
import sys
from collections.abc import Iterable
from typing import Any
from urllib.parse import parse_qsl, quote, urlencode

from jupyter_server.base.handlers import FileFindHandler
from jupyter_server.services.kernels.handlers import KernelHandler
from tornado.web import HTTPError, RequestHandler
from voila.handler import BaseVoilaHandler
from voila.shutdown_kernel_handler import VoilaShutdownKernelHandler
from voila.static_file_handler import MultiStaticFileHandler, TemplateStaticFileHandler

from fujiwidgets.hosting.notebooks.failures import APOLOGY
from fujiwidgets.hosting.notebooks.pool import Unavailable
from fujiwidgets.hosting.overrides.websockets import QuietWebsocketHandler

_KERNEL = r"(?P<kernel_id>\w+-\w+-\w+-\w+-\w+)"
_ASSET = r"\w[\w.-]*\.(?:js|css|woff2?|ttf|svg)"
_SECONDS_TO_RETRY = 20
_PROXY_ADVICE = (
    "A page could not open its websocket. Check that the proxy passes on the Upgrade and Connection headers, "
    "and that visitors come by way of {origin}."
)


class PageHandler(BaseVoilaHandler):  # type: ignore[misc]
    """Serves a notebook's page, or a 503 page if the server is full."""

    _making: asyncio.Task[Any] | None = None

    async def get(self, path: str) -> None:
        self.head(path)
        if self.get_status() == 503:
            self.finish(self.render_template("busy.html", seconds=_SECONDS_TO_RETRY))
            return
        kernels, pool, ip = self.kernel_manager, self.settings["pools"][path], self.request.remote_ip
        self._making = asyncio.current_task()
        try:
            self.finish(
                await (kernels.start_visit(ip, pool) if self._is_browser() else kernels.preview(pool))
            )
        except asyncio.CancelledError:
            return  # Its visitor has gone.
        except Unavailable:
            self.set_status(500)
            self.finish(self.render_template("broken.html", apology=APOLOGY))

    def head(self, path: str) -> None:
        """Say whether there is room, and use no kernel. Link checkers and the 503 page ask this."""
        self.set_header("Cache-Control", "no-store")
        if not self.kernel_manager.has_room(self.request.remote_ip):
            self.set_status(503)
            self.set_header("Retry-After", _SECONDS_TO_RETRY)

    def _is_browser(self) -> bool:
        """Whether a browser is opening the page, and not just fetching it in case it is wanted."""
        headers = self.request.headers
        # Over plain http a browser sends only the second.
        is_opening = headers.get("Sec-Fetch-Mode") == "navigate" or "Upgrade-Insecure-Requests" in headers
        return is_opening and "Sec-Purpose" not in headers

    def on_connection_close(self) -> None:
        """End the run of a visitor who has given up, since it may never end by itself."""
        if self._making:
            self._making.cancel()


class _TakesTickets(RequestHandler):
    """A route whose path has a kernel's id, or a ticket for one."""

    def decode_argument(self, value: bytes, name: str | None = None) -> str:
        text = super().decode_argument(value, name)
        kernels = self.settings["kernel_manager"]
        return str(kernels.kernel_for(text, self.request.remote_ip)) if name == "kernel_id" else text


class KernelStateHandler(_TakesTickets, KernelHandler):
    """Tells a page whether its kernel is still there."""


class ShutdownHandler(_TakesTickets, VoilaShutdownKernelHandler):  # type: ignore[misc]
    """Ends the kernel of a page that is closing."""


class ChannelsHandler(_TakesTickets, QuietWebsocketHandler):
    """The websocket between a page and its kernel."""

    def on_finish(self) -> None:
        if self.settings["allow_origin"] and self.get_status() in (400, 403):
            print(_PROXY_ADVICE.format(origin=self.settings["allow_origin"]), file=sys.stderr, flush=True)


class AddressHandler(RequestHandler):
    """Redirects `/at/ADDRESS` to `#ADDRESS`. Links use it because a login on the way loses the hash."""

    def get(self, address: str) -> None:
        # JupyterHub counts its redirects in the query.
        query = urlencode([pair for pair in parse_qsl(self.request.query, True) if pair[0] != "redirects"])
        self.redirect(f"{self.settings['base_url']}#{quote(address)}{'?' * bool(query)}{query}")


class NotFoundHandler(BaseVoilaHandler):  # type: ignore[misc]
    def get(self) -> None:
        raise HTTPError(404)

    head = get


class HealthHandler(RequestHandler):
    """Reports the number of visitors and their limit, for monitoring."""

    def get(self) -> None:
        kernels = self.settings["kernel_manager"]
        self.set_header("Cache-Control", "no-store")
        self.write({"status": "ok", "visitors": len(kernels.seated), "limit": kernels.host_settings.visitors})

    head = get


def routes(voila: Any, notebooks: Iterable[str], prefixes: Iterable[str]) -> list[Any]:
    """Return Tornado's routing table, with each route under every one of the URL `prefixes`.

    `notebooks` has the path of each page, which follows the prefix.
    """
    pages = {"voila_configuration": voila.voila_configuration}
    paths = [
        *((f"/({re.escape(quote(path))})" if path else "/?()", PageHandler, pages) for path in notebooks),
        ("/health", HealthHandler),
        ("/at/(.*)", AddressHandler),
        (rf"/api/kernels/{_KERNEL}", KernelStateHandler),
        (rf"/api/kernels/{_KERNEL}/channels", ChannelsHandler),
        (rf"/voila/api/shutdown/{_KERNEL}", ShutdownHandler),
        (rf"/voila/templates/(fujiwidgets/static/{_ASSET})", TemplateStaticFileHandler),
        # Voila's front end and its extensions, for the full page.
        (rf"/voila/static/({_ASSET})", MultiStaticFileHandler, {"paths": voila.static_paths}),
        (
            r"/voila/labextensions/((?:@[\w.-]+/)?[\w.-]+/static/.+)",
            FileFindHandler,
            {"path": voila.labextensions_path},
        ),
    ]
    start = "|".join(re.escape(prefix.rstrip("/")) for prefix in prefixes)
    return [*((f"(?:{start}){path}", *rest) for path, *rest in paths), (".*", NotFoundHandler, pages)]
