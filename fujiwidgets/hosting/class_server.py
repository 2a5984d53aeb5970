"""`fujiwidgets serve --class`: the same screens, run in the server itself over a plain websocket.

With no kernel for each student, thirty can arrive at once, they can share a table, and there is nothing to
run code in. Each message is handled on a thread, so that a slow one does not hold up the room.
"""

import asyncio
import contextlib
import hashlib
import json
import logging
import socket
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit

import segno
from tornado.httpserver import HTTPServer
from tornado.web import Application, HTTPError, RequestHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.connections import Connections, StudentPage, TeacherPage
from fujiwidgets.classroom.live_class import PLAY, LiveClass
from fujiwidgets.classroom.reports.rescue import save_or_rescue
from fujiwidgets.classroom.storage.database import Database, NotSaved, setting_statements
from fujiwidgets.hosting.listening import (
    is_loopback,
    listen,
    network_addresses,
    on_stop_signals,
    open_in_browser,
    url_of,
)
from fujiwidgets.resources import BROWSER_CHECK, CLASS_PAGE
from fujiwidgets.wire.replies import DescriptionReply, Reply

MOST_DEVICES = 3
"""How many pages one student may have open. One more closes the oldest."""
MOST_STRANGERS = 100
"""How many pages may be open with no key, beyond one for each seat. One more closes the oldest."""
LARGEST_MESSAGE = 1_500_000
REPLACED, OUTDATED = 4000, 4001

_SECONDS_A_BEAT = 0.4
_SECONDS_BETWEEN_READINGS = 1
# Browsers keep none for longer.
_COOKIE_DAYS = 400
_SECONDS_A_PING = 10
_FILES = {"class.js": "text/javascript", "class.css": "text/css"}
_POLICY = "frame-ancestors 'none'; base-uri 'none'; object-src 'none'"


class OpenSockets:
    """Every page's socket. It pushes a fresh view to those whose screen has changed."""

    def __init__(self, connections: Connections, is_private: bool) -> None:
        self.connections, self.is_private = connections, is_private
        self.all: list[Socket] = []
        self.loop = asyncio.get_running_loop()
        self.threads = ThreadPoolExecutor(connections.room.roster.seats + 8)
        self.files = {name: (CLASS_PAGE / name).read_bytes() for name in (*_FILES, "class.html")}
        self.files["class.html"] = self.files["class.html"].replace(b"{check}", BROWSER_CHECK.read_bytes())
        self.version = hashlib.sha256(b"".join(self.files.values())).hexdigest()[:12]
        connections.room.changed = self.tell_from_a_thread

    def tell_from_a_thread(self, students: Collection[int] | None) -> None:
        self.loop.call_soon_threadsafe(self.tell, students)

    def tell(self, students: Collection[int] | None) -> None:
        for page_socket in self.all:
            if students is None or (page_socket.page.student and page_socket.page.student.id in students):
                page_socket.push_view()

    def admit(self, page_socket: "Socket") -> None:
        student, seats = page_socket.page.student, self.connections.room.roster.seats
        alike = [
            other
            for other in self.all
            if other.page.student is student and other.page.is_known == page_socket.page.is_known
        ]
        for oldest in alike[: -MOST_DEVICES if student else -MOST_STRANGERS - seats]:
            self.all.remove(oldest)
            oldest.close(REPLACED)

    async def run_timers(self, stop: asyncio.Event) -> None:
        room = self.connections.room
        while not room.is_deleted:
            for page_socket in self.all:
                if isinstance(page_socket.page, TeacherPage) and page_socket.page.is_known:
                    page_socket.push_view()
            if room.database.save_error:
                await self.loop.run_in_executor(self.threads, room.database.write_or_queue)
                self.tell(None)
            if room.state.activity == PLAY and not room.state.paused:
                with contextlib.suppress(NotSaved):  # It is tried again, and a person's move reports it.
                    await self.loop.run_in_executor(self.threads, room.tables.mind_seats)
            await asyncio.sleep(_SECONDS_A_BEAT)
        await asyncio.sleep(1)  # For the pages to hear of it.
        print("The class has been deleted.", flush=True)
        stop.set()

    async def watch_lessons(self) -> None:
        """Look for edits to the lesson files. It is a task of its own, since a lesson can take seconds."""
        while not self.connections.room.is_deleted:
            await self.loop.run_in_executor(self.threads, self.connections.room.reread_lessons)
            await asyncio.sleep(_SECONDS_BETWEEN_READINGS)


class ClassHandler(RequestHandler):
    def initialize(self, open_sockets: OpenSockets) -> None:
        self.open_sockets = open_sockets

    def prepare(self) -> None:
        # On loopback a foreign Host header is a DNS rebinding attack.
        if self.open_sockets.is_private and not is_loopback(self.request.host_name):
            raise HTTPError(403)
        for name, value in {"Content-Security-Policy": _POLICY, "X-Content-Type-Options": "nosniff"}.items():
            self.set_header(name, value)

    @property
    def cookie_name(self) -> str:
        return f"fujiwidgets-student-{self.open_sockets.connections.room.id}"

    def remember(self, key: str | None) -> None:
        """Keep a student's key in a cookie. Safari clears a script's storage after a week, but not this."""
        if key and self.open_sockets.connections.room.roster.student_with_key(key):
            self.set_cookie(
                self.cookie_name, key, expires_days=_COOKIE_DAYS, httponly=True, samesite="Strict"
            )


class ClassPageHandler(ClassHandler):
    def get(self) -> None:
        open_sockets = self.open_sockets
        self.set_header("Cache-Control", "no-cache")
        self.remember(self.get_cookie(self.cookie_name))
        page = open_sockets.files["class.html"].decode()
        self.write(
            page.replace("{version}", open_sockets.version).replace(
                "{class}", open_sockets.connections.room.id
            )
        )


class CookieHandler(ClassHandler):
    def post(self) -> None:
        """Keep the student's key that is posted, or forget the kept one if the body is empty."""
        # Or another site's page could sign this device in as somebody else.
        if urlsplit(self.request.headers.get("Origin", "")).netloc != self.request.host:
            raise HTTPError(403)
        if key := self.request.body.decode(errors="replace"):
            self.remember(key)
        else:
            self.clear_cookie(self.cookie_name)
        self.set_status(204)


class BundleHandler(ClassHandler):
    def get(self, name: str) -> None:
        self.set_header("Content-Type", f"{_FILES[name]}; charset=utf-8")
        self.set_header("Cache-Control", "max-age=31536000, immutable")
        self.write(self.open_sockets.files[name])


class Socket(ClassHandler, WebSocketHandler):
    """One page's connection. Its messages and pushed views are handled one at a time, in order."""

    def open(self, *route: str, **named: str) -> None:
        # A tab that was left open across an upgrade could not draw today's views.
        if self.get_argument("version", self.open_sockets.version) != self.open_sockets.version:
            self.close(OUTDATED)
            return
        self.set_nodelay(True)
        # Tornado has refused the connection already, if another site's page has asked for it.
        connections, cookie = self.open_sockets.connections, self.get_cookie(self.cookie_name)
        self.page = TeacherPage(connections) if route[0] == "teacher" else StudentPage(connections, cookie)
        self._turn, self._sent = asyncio.Lock(), ""
        self._news: asyncio.Task[None] | None = None
        self._is_owed = self._has_spoken = self._is_closed = False
        self.open_sockets.all.append(self)
        self.open_sockets.admit(self)

    async def on_message(self, text: str | bytes) -> None:
        if not hasattr(self, "page"):
            return
        try:
            message = json.loads(text)
        except (ValueError, RecursionError):
            message = None
        async with self._turn:
            self._has_spoken = True
            await self._send(lambda: self.page.receive(message if isinstance(message, dict) else {}))
        self.open_sockets.admit(self)

    def push_view(self) -> None:
        self._is_owed = self._has_spoken
        if self._is_owed and (self._news is None or self._news.done()):
            self._news = asyncio.create_task(self._push_views())

    def on_close(self) -> None:
        if hasattr(self, "page"):
            self._is_closed = True
            self.open_sockets.all = [
                page_socket for page_socket in self.open_sockets.all if page_socket is not self
            ]
            self.page.close()

    async def _push_views(self) -> None:
        while self._is_owed and not self._is_closed:
            self._is_owed = False
            async with self._turn:
                await self._send(self.page.refresh)

    async def _send(self, make_reply: Callable[[], Reply | DescriptionReply]) -> None:
        text = await self.open_sockets.loop.run_in_executor(
            self.open_sockets.threads, lambda: json.dumps(make_reply())
        )
        if self._is_closed:
            self.page.close()
        elif text != self._sent:
            self._sent = text
            with contextlib.suppress(WebSocketClosedError):
                await self.write_message(text)


def serve_class(
    name: str, seats: int, data: Path, folder: Path | None, ip: str, port: int, open_browser: bool
) -> None:
    """Serve until Ctrl-C or SIGTERM, or until the teacher deletes the class."""
    sockets = listen(ip, port)
    with contextlib.closing(Database.serve(data, name)) as database:
        room = LiveClass(database, seats, folder)
        if folder:
            database.write_or_queue(setting_statements({"folder": str(folder.resolve())}))
        if database.backup:
            print(wording.UPGRADED.format(path=database.backup))
        with contextlib.suppress(KeyboardInterrupt):
            asyncio.run(_run(room, sockets, open_browser))
        save_or_rescue(room)


async def _run(room: LiveClass, sockets: list[socket.socket], open_browser: bool) -> None:
    ip, port = sockets[0].getsockname()[:2]
    is_private, stop = is_loopback(ip), on_stop_signals()
    students, *others = (url_of(address, port) for address in network_addresses(ip))
    qr = segno.make(students, micro=False).svg_data_uri(scale=8, light="#fff")
    open_sockets = OpenSockets(
        Connections(room, {"url": students, "qr": qr, "isPrivate": is_private, "others": others}), is_private
    )
    routes = [
        ("/(?:teacher)?", ClassPageHandler),
        (r"/(class\.js|class\.css)", BundleHandler),
        ("/(student|teacher)/line", Socket),
        ("/student/key", CookieHandler),
    ]
    application = Application(
        [(path, handler, {"open_sockets": open_sockets}) for path, handler in routes],
        compress_response=True,
        websocket_max_message_size=LARGEST_MESSAGE,
        websocket_ping_interval=_SECONDS_A_PING,
    )
    for log in ("tornado.access", "tornado.general"):
        logging.getLogger(log).setLevel(logging.ERROR)
    server = HTTPServer(application, idle_connection_timeout=30, body_timeout=30, max_body_size=1000)
    server.add_sockets(sockets)
    # The teacher's address stays on this computer where it can, so that the secret never crosses the Wi-Fi.
    teacher = f"{url_of(ip, port)}teacher#{room.secret}"
    print(f"Students: {students}\nTeacher: {teacher}\n\n{wording.ON_LOOPBACK * is_private}{wording.EXPOSES}")
    print(f"Answers are saved in {room.database.path}. Press Ctrl-C to stop.", flush=True)
    if open_browser:
        open_in_browser(teacher)
    clocks = [
        asyncio.create_task(work) for work in (open_sockets.run_timers(stop), open_sockets.watch_lessons())
    ]
    try:
        await stop.wait()
    finally:
        server.stop()
        for clock in clocks:
            clock.cancel()
        open_sockets.threads.shutdown(cancel_futures=True)
