"""The routes of `serve`. Voila's others, which list, serve and run a folder's files, are left out."""

import asyncio
import re
import sys
from collections.abc import Iterable, Mapping
from typing import Any
from urllib.parse import parse_qsl, quote, urlencode

from jupyter_server.base.handlers import FileFindHandler
from jupyter_server.services.kernels.handlers import KernelHandler
from tornado.web import HTTPError, RequestHandler
from voila.handler import BaseVoilaHandler
from voila.shutdown_kernel_handler import VoilaShutdownKernelHandler
from voila.static_file_handler import MultiStaticFileHandler, TemplateStaticFileHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from fujiwidgets.hosting.notebooks.failures import APOLOGY
from fujiwidgets.hosting.notebooks.pool import Pool, Unavailable

_KERNEL = r"(?P<kernel_id>\w+-\w+-\w+-\w+-\w+)"
_ASSET = r"\w[\w.-]*\.(?:js|css|woff2?|ttf|svg)"
_SECONDS_TO_RETRY = 20
_PROXY_ADVICE = (
    "A page could not open its websocket. Check that the proxy passes on the Upgrade and Connection headers, "
    "and that visitors come by way of {origin}."
)


class PageHandler(BaseVoilaHandler):  # type: ignore[misc]
    """Serves a notebook's page with a kernel of its own, or a 503 page if the server is full."""

    def initialize(self, pool: Pool, **kwargs: Any) -> None:
        super().initialize(**kwargs)
        self._pool = pool
        self._making: asyncio.Task[Any] | None = None

    async def get(self) -> None:
        self.set_header("Cache-Control", "no-store")
        if not self.kernel_manager.has_room(self.request.remote_ip):
            self.set_status(503)
            self.set_header("Retry-After", _SECONDS_TO_RETRY)
            self.finish(self.render_template("busy.html", seconds=_SECONDS_TO_RETRY))
            return
        self._making = asyncio.current_task()
        try:
            self.finish(await self.kernel_manager.start_visit(self.request.remote_ip, self._pool))
        except asyncio.CancelledError:
            return  # Its visitor has gone.
        except Unavailable:
            self.set_status(500)
            self.finish(self.render_template("broken.html", apology=APOLOGY))

    def on_connection_close(self) -> None:
        """End the run of a visitor who has given up, since it may never end by itself."""
        if self._making:
            self._making.cancel()

    def head(self) -> None:
        """Answer link checkers without using a kernel."""


class ChannelsHandler(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    """The websocket between a page and its kernel."""

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        """Send no error page, since only scripts connect here."""

    def on_finish(self) -> None:
        if self.settings["allow_origin"] and self.get_status() in (400, 403):
            print(_PROXY_ADVICE.format(origin=self.settings["allow_origin"]), file=sys.stderr, flush=True)

    def get_websocket_protocol(self) -> Any:
        # Jupyter pings by itself. Tornado would too, taking Jupyter's milliseconds for seconds, and that
        # timer would keep each closed connection in memory for hours.
        if protocol := super().get_websocket_protocol():
            protocol.params.ping_interval = 0
        return protocol

    def write_message(self, message: Any, binary: bool = False) -> Any:
        # Nobody waits for these, so a cut connection would otherwise log a traceback for each.
        if sending := super().write_message(message, binary):
            sending.add_done_callback(lambda sent: sent.cancelled() or sent.exception())
        return sending


class AddressHandler(RequestHandler):
    """Redirects `/at/ADDRESS` to `#ADDRESS`. Links use it because a login on the way loses the hash."""

    def get(self, address: str) -> None:
        # JupyterHub counts its redirects in the query.
        query = urlencode([pair for pair in parse_qsl(self.request.query, True) if pair[0] != "redirects"])
        self.redirect(f"{self.settings['base_url']}#{quote(address)}{'?' * bool(query)}{query}")


class NotFoundHandler(BaseVoilaHandler):  # type: ignore[misc]
    def get(self) -> None:
        raise HTTPError(404)


class HealthHandler(RequestHandler):
    """Reports the number of visitors and their limit, for monitoring."""

    def get(self) -> None:
        kernels = self.settings["kernel_manager"]
        self.set_header("Cache-Control", "no-store")
        self.write({"status": "ok", "visitors": kernels.visitors, "limit": kernels.host_settings.visitors})

    head = get


def routes(voila: Any, pools: Mapping[str, Pool], prefixes: Iterable[str]) -> list[Any]:
    """Return Tornado's routing table, with each route under every one of the URL `prefixes`.

    `pools` has each page's notebook, by the path that follows the prefix.
    """
    pages = {"voila_configuration": voila.voila_configuration}
    paths = [
        *(
            (f"/{re.escape(quote(path))}" if path else "/?", PageHandler, pages | {"pool": pool})
            for path, pool in pools.items()
        ),
        ("/health", HealthHandler),
        ("/at/(.*)", AddressHandler),
        (rf"/api/kernels/{_KERNEL}", KernelHandler),
        (rf"/api/kernels/{_KERNEL}/channels", ChannelsHandler),
        (rf"/voila/api/shutdown/{_KERNEL}", VoilaShutdownKernelHandler),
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
