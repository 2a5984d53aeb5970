"""`serve --teach` and `serve --class`: the same screens, run in the server itself over a plain websocket.

With no kernel for each student, thirty can arrive at once, they can share a table, and there is nothing to
run code in.
"""

import asyncio
import contextlib
import gc
import logging
import socket
import sys
from collections.abc import Callable
from functools import partial

from tornado.httpserver import HTTPServer
from tornado.web import Application

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.class_state import PLAY
from fujiwidgets.classroom.live_class import LiveClass
from fujiwidgets.classroom.storage.database import NotSaved
from fujiwidgets.classroom.teacher.classes import Classes, OpenClass
from fujiwidgets.hosting.classes.handlers import Served, routes
from fujiwidgets.hosting.classes.network import Network
from fujiwidgets.hosting.classes.sockets import LARGEST_MESSAGE, OpenSockets
from fujiwidgets.hosting.classes.worker_pool import WorkerPool
from fujiwidgets.hosting.listening import listen, on_stop_signals, open_in_browser, url_of

_log = logging.getLogger(__name__)

_SECONDS_A_BEAT = 0.4
_SECONDS_BETWEEN_READINGS = 1
_SECONDS_A_PING = 10
# A click has to win Python's lock back a dozen times, and by default each may take 5 ms.
_SECONDS_A_THREAD = 0.001


def serve_classes(
    classes: Classes, all: bool, name: str | None, ip: str, port: int, open_browser: bool
) -> None:
    """Serve `all` the teacher's classes or the one with this name, until Ctrl-C or SIGTERM.

    A server of one class also stops when that is deleted.
    """
    sockets = listen(ip, port)
    sys.setswitchinterval(_SECONDS_A_THREAD)
    with contextlib.closing(classes), contextlib.suppress(KeyboardInterrupt):
        asyncio.run(_run(classes, all, name, sockets, open_browser))


async def _run(
    classes: Classes, all: bool, name: str | None, sockets: list[socket.socket], open_browser: bool
) -> None:
    (ip, port), stop = sockets[0].getsockname()[:2], on_stop_signals()
    with contextlib.closing(WorkerPool()) as workers:
        open_sockets = OpenSockets(workers)
        classes.opened = partial(_note_opening, open_sockets)
        classes.main = None if name is None else classes.open_named(name)
        if all:
            classes.serve_all()
        # Sockets are added later, from a message's thread.
        network = Network(
            ip,
            port,
            classes.preferences,
            lambda more: open_sockets.loop.call_soon_threadsafe(server.add_sockets, more),
        )
        server = _http_server(Served(classes, network, open_sockets))
        server.add_sockets(sockets)
        teacher = _announce(classes, network, url_of(ip, port))
        if open_browser:
            open_in_browser(teacher)
        timers = [
            asyncio.create_task(timer)
            for timer in (
                _mind_the_pages(classes, open_sockets, stop),
                keep_doing(_mind, _SECONDS_A_BEAT, classes, open_sockets),
                keep_doing(LiveClass.reread_lessons, _SECONDS_BETWEEN_READINGS, classes, open_sockets),
            )
        ]
        try:
            await stop.wait()
        finally:
            server.stop()
            for timer in timers:
                timer.cancel()
    # With the pool closed, no thread has anything to wait for.
    open_sockets.threads.shutdown(cancel_futures=True)


def _note_opening(open_sockets: OpenSockets, it: OpenClass) -> None:
    open_sockets.follow(it)
    # Or each full collection looks through every module, lesson and record, and stops the room for 40 ms.
    gc.freeze()
    if backup := it.room.database.backup:
        print(wording.UPGRADED.format(path=backup), flush=True)


def _http_server(served: Served) -> HTTPServer:
    application = Application(
        routes(served),
        compress_response=True,
        websocket_max_message_size=LARGEST_MESSAGE,
        websocket_ping_interval=_SECONDS_A_PING,
    )
    for log in ("tornado.access", "tornado.general"):
        logging.getLogger(log).setLevel(logging.ERROR)
    return HTTPServer(application, idle_connection_timeout=30, body_timeout=30, max_body_size=1000)


def _announce(classes: Classes, network: Network, url: str) -> str:
    """Print the addresses, and return the teacher's."""
    main = classes.main
    # The teacher's address stays on this computer where it can, so that the secret never crosses the Wi-Fi.
    teacher = f"{url}teacher#{classes.secret or (main and main.room.secret)}"
    lines = [f"Students: {network.invitation('')['url']}"] if main else []
    lines += [f"Teacher: {teacher}\n", wording.ON_LOOPBACK * network.is_private + wording.EXPOSES]
    place = main.room.database.path if main and not classes.secret else classes.data
    print(*lines, f"Answers are saved in {place}. Press Ctrl-C to stop.", sep="\n", flush=True)
    return teacher


async def _mind_the_pages(classes: Classes, open_sockets: OpenSockets, stop: asyncio.Event) -> None:
    while classes.secret or classes.open:
        open_sockets.tell_teachers()
        await asyncio.sleep(_SECONDS_A_BEAT)
    open_sockets.tell_teachers()
    await asyncio.sleep(1)  # For the pages to hear of it.
    print("The class has been deleted.", flush=True)
    stop.set()


async def keep_doing(
    chore: Callable[[LiveClass], None], seconds: float, classes: Classes, open_sockets: OpenSockets
) -> None:
    """Do a chore for every open class, again and again. An error is logged once, and stops nothing."""
    logged: dict[str, str] = {}
    while True:
        for id, it in classes.open.items():
            try:
                await open_sockets.loop.run_in_executor(open_sockets.threads, chore, it.room)
                logged.pop(id, None)
            except Exception as error:
                if logged.get(id) != repr(error) and not it.room.is_deleted:
                    _log.exception("A timer of the class %s failed. It will be tried again.", it.room.name)
                logged[id] = repr(error)
        await asyncio.sleep(seconds)


def _mind(room: LiveClass) -> None:
    if room.database.save_error:
        room.database.write_or_queue()
        room.changed(None)
    if room.state.activity == PLAY and not room.state.paused:
        with contextlib.suppress(NotSaved):  # It is tried again, and a person's move reports it.
            room.tables.mind_seats()
