"""The pages' connections. A message is handled on a thread, so that a slow one holds up nobody else."""

import asyncio
import contextlib
import json
import logging
from collections.abc import Callable, Collection
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import cast

from tornado.websocket import WebSocketClosedError, WebSocketHandler

from fujiwidgets import heavy_work
from fujiwidgets.classroom.connections import StudentPage
from fujiwidgets.classroom.live_class import LiveClass
from fujiwidgets.classroom.teacher.classes import OpenClass
from fujiwidgets.classroom.teacher.page import TeacherPage
from fujiwidgets.hosting.classes.worker_pool import WorkerPool
from fujiwidgets.wire.replies import DescriptionReply, Reply

_log = logging.getLogger(__name__)

MOST_DEVICES = 3
"""How many pages one student may have open. One more closes the oldest."""
MOST_STRANGERS = 100
"""How many pages may be open with no key, beyond one for each seat. One more closes the oldest."""
LARGEST_MESSAGE = 1_500_000
REPLACED, OUTDATED, DELETED = 4000, 4001, 4002
PING, PONG = "ping", "pong"
"""A page cannot see the protocol's own pings, so it tests its connection with these."""

_MOST_WAITING = 4
# A thread is made only when none is idle, and a page uses one at a time. They mostly wait for the pool.
_MOST_THREADS = 1000


class OpenSockets:
    """Every page's socket. It pushes a fresh view to those whose screen has changed."""

    def __init__(self, workers: WorkerPool) -> None:
        self.all: list[Socket] = []
        self.loop, self.workers = asyncio.get_running_loop(), workers
        self.threads = ThreadPoolExecutor(_MOST_THREADS)

    def follow(self, it: OpenClass) -> None:
        """Be told of a class's changes, from any thread."""
        room = it.room
        room.changed = lambda students: self._soon(partial(self.tell, room, students))
        room.pause_changed = lambda: self._soon(partial(self._tell_of_pause, room))

    def tell(self, room: LiveClass, students: Collection[int] | None) -> None:
        for it in self._in(room):
            if students is None or (it.page.student and it.page.student.id in students):
                it.push_view()

    def tell_teachers(self) -> None:
        for it in self.all:
            if isinstance(it.page, TeacherPage) and it.page.is_known:
                it.push_view()

    def admit(self, newest: "Socket") -> None:
        page, room = newest.page, newest.room
        alike = [
            it
            for it in self.all
            if (it.room, it.page.student, it.page.is_known) == (room, page.student, page.is_known)
        ]
        for oldest in alike[
            : -MOST_DEVICES if page.student else -MOST_STRANGERS - (room.roster.seats if room else 0)
        ]:
            self.all.remove(oldest)
            oldest.close(REPLACED)

    def _in(self, room: LiveClass) -> list["Socket"]:
        return [it for it in self.all if it.room is room]

    def _tell_of_pause(self, room: LiveClass) -> None:
        for it in self._in(room):
            it.repeat_view()

    def _soon(self, call: Callable[[], None]) -> None:
        with contextlib.suppress(RuntimeError):  # The server has stopped.
            self.loop.call_soon_threadsafe(call)


class Socket(WebSocketHandler):
    """One page's connection. Its messages and pushed views are handled one at a time, in order."""

    page: StudentPage | TeacherPage

    def begin(self, open_sockets: OpenSockets, page: StudentPage | TeacherPage) -> None:
        self.set_nodelay(True)
        self.page, self._open_sockets = page, open_sockets
        self.room = page.room if isinstance(page, StudentPage) else None
        # Tornado reads no pong while `on_message` is awaited, so that only queues a message.
        self._messages: asyncio.Queue[str | bytes] = asyncio.Queue(_MOST_WAITING)
        self._turn, self._sent = asyncio.Lock(), ""
        self._latest: Reply | None = None
        self._news: asyncio.Task[None] | None = None
        self._answers: asyncio.Task[None] | None = None
        self._is_owed = self._has_spoken = self._is_closed = False
        open_sockets.all.append(self)
        open_sockets.admit(self)

    async def on_message(self, text: str | bytes) -> None:
        if text == PING:
            self._write(PONG)
        elif hasattr(self, "page"):
            await self._messages.put(text)
            if self._answers is None or self._answers.done():
                self._answers = asyncio.create_task(self._answer_messages())

    def push_view(self) -> None:
        self._is_owed = self._has_spoken
        if self._is_owed and (self._news is None or self._news.done()):
            self._news = asyncio.create_task(self._push_views())

    def repeat_view(self) -> None:
        """Send the last view again with the pause as it is now, whatever this page is waiting for."""
        if self._latest:
            self._deliver(
                {
                    "to": None,
                    "revision": self._latest["revision"],
                    "view": self._latest["view"],
                    "storage": {},
                }
            )

    def on_close(self) -> None:
        if hasattr(self, "page"):
            self._is_closed = True
            self._open_sockets.all = [it for it in self._open_sockets.all if it is not self]
            self._open_sockets.workers.drop(self)
            self.page.close()

    async def _answer_messages(self) -> None:
        while not self._messages.empty():
            text = self._messages.get_nowait()
            try:
                message = json.loads(text)
            except (ValueError, RecursionError):
                message = None
            self._has_spoken = True
            await self._send(partial(self.page.receive, message if isinstance(message, dict) else {}))
            self._open_sockets.admit(self)

    async def _push_views(self) -> None:
        while self._is_owed and not self._is_closed:
            self._is_owed = False
            await self._send(self.page.refresh)

    async def _send(self, make_reply: Callable[[], Reply | DescriptionReply]) -> None:
        open_sockets = self._open_sockets
        async with self._turn:
            try:
                reply = await open_sockets.loop.run_in_executor(
                    open_sockets.threads, self._with_the_pool, make_reply
                )
            except Exception:
                _log.exception("A page's message could not be answered.")
                return
            if self._is_closed:
                self.page.close()
            elif "view" in reply:
                self._deliver(cast(Reply, reply))
            else:
                self._write(json.dumps(reply))
            if self.page.is_deleted:
                self.close(DELETED)

    def _with_the_pool(self, make_reply: Callable[[], Reply | DescriptionReply]) -> Reply | DescriptionReply:
        token = heavy_work.pool.set(self._submit)
        try:
            return make_reply()
        finally:
            heavy_work.pool.reset(token)

    def _submit(self, work: Callable[[], object]) -> "Future[object]":
        if self._is_closed:
            raise heavy_work.Dropped
        return self._open_sockets.workers.submit(self, work)

    def _deliver(self, reply: Reply) -> None:
        if self.room and "paused" in reply["view"]:
            reply["view"]["paused"] = self.room.state.paused
        self._latest, text = reply, json.dumps(reply)
        if text != self._sent or reply.get("to") is not None:
            self._sent = text
            self._write(text)

    def _write(self, text: str) -> None:
        with contextlib.suppress(WebSocketClosedError):
            # A page that has gone without a word fails only later, and there is nothing to do about it.
            self.write_message(text).add_done_callback(lambda sent: sent.cancelled() or sent.exception())
