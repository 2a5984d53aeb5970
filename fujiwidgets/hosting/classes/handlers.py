"""The server's routes. A class is at its code, such as /kt7hxp/, and the one that was named is at /."""

import hashlib
import json
from dataclasses import dataclass, field
from html import escape
from typing import Any
from urllib.parse import urlsplit

from tornado.web import HTTPError, RequestHandler

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.connections import StudentPage, bare_reply
from fujiwidgets.classroom.teacher.classes import CODE_LENGTH, Classes, OpenClass, code_of
from fujiwidgets.classroom.teacher.page import TeacherPage, TeacherScreens
from fujiwidgets.hosting.classes.network import Network
from fujiwidgets.hosting.classes.sockets import DELETED, OUTDATED, OpenSockets, Socket
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.resources import BROWSER_CHECK, CLASS_PAGE
from fujiwidgets.wire.classroom import FindClassView

# Browsers keep none for longer.
_COOKIE_DAYS = 400
_BUNDLES = ("class.js", "class.css", "teacher.js", "teacher.css")
_TYPES = {"js": "text/javascript", "css": "text/css"}
_POLICY = "frame-ancestors 'none'; base-uri 'none'; object-src 'none'"


def _read_files() -> dict[str, bytes]:
    files = {name: (CLASS_PAGE / name).read_bytes() for name in (*_BUNDLES, "class.html")}
    return files | {"class.html": files["class.html"].replace(b"{check}", BROWSER_CHECK.read_bytes())}


@dataclass
class Served:
    """What every route needs."""

    classes: Classes
    network: Network
    sockets: OpenSockets
    files: dict[str, bytes] = field(default_factory=_read_files)

    def __post_init__(self) -> None:
        self.teachers = TeacherScreens(self.classes, self.network)
        self.version = hashlib.sha256(b"".join(self.files.values())).hexdigest()[:12]


def _cookie_name(id: str) -> str:
    return f"fujiwidgets-student-{id}"


class ClassHandler(RequestHandler):
    def initialize(self, served: Served) -> None:
        self.served = served

    def prepare(self) -> None:
        if not self.served.network.allows(self.request.host_name):
            raise HTTPError(403)
        for name, value in {"Content-Security-Policy": _POLICY, "X-Content-Type-Options": "nosniff"}.items():
            self.set_header(name, value)

    async def class_at(self, code: str | None) -> OpenClass | None:
        """Return the class with a code, or with none the main one. Raise InputError if it does not open."""
        classes, sockets = self.served.classes, self.served.sockets
        if code is None:
            return classes.main if classes.main and not classes.main.room.is_deleted else None
        if found := next((it for id, it in classes.open.items() if code_of(id) == code.lower()), None):
            return found
        return await sockets.loop.run_in_executor(
            sockets.threads, classes.find, lambda it: code_of(it.id) == code.lower()
        )

    def remember(self, it: OpenClass, key: str | None) -> None:
        """Keep a student's key in a cookie. Safari clears a script's storage after a week, but not this."""
        if key and it.room.roster.student_with_key(key):
            self.set_cookie(
                _cookie_name(it.room.id), key, expires_days=_COOKIE_DAYS, httponly=True, samesite="Strict"
            )

    def write_page(self, bundle: str, id: str = "", reply: object = None) -> None:
        """With a `reply`, the page draws that and opens no socket."""
        self.set_header("Cache-Control", "no-cache")
        page = self.served.files["class.html"].decode().replace("{version}", self.served.version)
        page = page.replace("{bundle}", bundle).replace("{class}", escape(id))
        self.write(page.replace("{reply}", escape(json.dumps(reply)) if reply else ""))


class StudentPageHandler(ClassHandler):
    async def get(self, code: str | None = None) -> None:
        try:
            found = await self.class_at(code)
        except InputError:
            self.set_status(503)
            self.write_page("class", reply=bare_reply({}, {"screen": "waiting", "message": wording.NOT_OPEN}))
            return
        if found and not self.request.path.endswith("/"):
            self.redirect(f"/{code}/")
        elif found:
            self.remember(found, self.get_cookie(_cookie_name(found.room.id)))
            self.write_page("class", found.room.id)
        else:
            self.set_status(404 if code else 200)
            joined = (it for it in self.served.classes.listed() if self.get_cookie(_cookie_name(it.id)))
            view: FindClassView = {
                "screen": "find-class",
                "known": [{"name": it.name, "path": f"/{code_of(it.id)}/"} for it in joined],
                "isWrong": code is not None,
            }
            self.write_page("class", reply=bare_reply({}, view))


class TeacherPageHandler(ClassHandler):
    def get(self) -> None:
        main = self.served.classes.main
        self.write_page("teacher", main.room.id if main and not self.served.classes.secret else "")


class CookieHandler(ClassHandler):
    async def post(self, code: str | None = None) -> None:
        """Keep the student's key that is posted, or forget the kept one if the body is empty."""
        # Or another site's page could sign this device in as somebody else.
        if urlsplit(self.request.headers.get("Origin", "")).netloc != self.request.host:
            raise HTTPError(403)
        if not (found := await self.class_at(code)):
            raise HTTPError(404)
        if key := self.request.body.decode(errors="replace"):
            self.remember(found, key)
        else:
            self.clear_cookie(_cookie_name(found.room.id))
        self.set_status(204)


class BundleHandler(ClassHandler):
    def get(self, name: str) -> None:
        self.set_header("Content-Type", f"{_TYPES[name.rpartition('.')[2]]}; charset=utf-8")
        self.set_header("Cache-Control", "max-age=31536000, immutable")
        self.write(self.served.files[name])


class PageSocket(ClassHandler, Socket):
    """Tornado has refused the connection already, if another site's page has asked for it."""

    @property
    def is_outdated(self) -> bool:
        """A tab that was left open across an upgrade could not draw today's views."""
        return self.get_argument("version", self.served.version) != self.served.version


class StudentSocket(PageSocket):
    async def open(self, *route: str, **named: str) -> None:
        try:
            found = await self.class_at(next(iter(route), None))
        except InputError:  # The page that a reload gets says so.
            self.close(OUTDATED)
            return
        # The plain address may be another class's since the page was opened.
        if self.is_outdated or (found and self.get_argument("class", found.room.id) != found.room.id):
            self.close(OUTDATED)
        elif found:
            cookie = self.get_cookie(_cookie_name(found.room.id))
            self.begin(self.served.sockets, StudentPage(found.connections, cookie))
        else:
            self.close(DELETED if any(route) else OUTDATED)


class TeacherSocket(PageSocket):
    def open(self, *route: str, **named: str) -> None:
        if self.is_outdated:
            self.close(OUTDATED)
            return
        id, is_projector = self.get_argument("page", "")[:40], bool(self.get_argument("projector", ""))
        self.begin(
            self.served.sockets,
            TeacherPage(self.served.teachers, id, is_projector, self.get_argument("class", "")),
        )


def routes(served: Served) -> list[Any]:
    # A mistyped code gets the page that asks for it again.
    code = rf"(?:/(\w{{{CODE_LENGTH - 2},{CODE_LENGTH + 2}}}))?"
    handlers = [
        ("/teacher", TeacherPageHandler),
        ("/teacher/line", TeacherSocket),
        (f"/({'|'.join(name.replace('.', '[.]') for name in _BUNDLES)})", BundleHandler),
        (f"{code}/student/line", StudentSocket),
        (f"{code}/student/key", CookieHandler),
        (f"{code}/?", StudentPageHandler),
    ]
    return [(path, handler, {"served": served}) for path, handler in handlers]
