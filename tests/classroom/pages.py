"""A class without a network: pages that send messages as the front end does."""

import csv
import io

from fujiwidgets.classroom.connections import StudentPage
from fujiwidgets.classroom.teacher.classes import Classes
from fujiwidgets.classroom.teacher.page import TeacherPage, TeacherScreens
from fujiwidgets.hosting.classes.network import Network
from fujiwidgets.screens.screen import Screen
from tests.screens.visitor import AnyPage, as_sent, upload


class Page(AnyPage):
    def __init__(self, page, key=None, address=""):
        self.page, self.key, self.reply = page, key, {"revision": 0}
        self.send("hello", address=address)

    def send(self, action, **details):
        message = {"do": action, "id": "x", "revision": self.reply["revision"], "key": self.key}
        self.reply = as_sent(self.page.receive(as_sent(message | details)))
        self.key = self.reply.get("key", self.key)
        return self.reply["view"]

    @property
    def step(self):
        session = self.page._connections.sessions.of(self.page.student)
        return (
            session._practice.inner()
            if session.is_practising
            else (session.activity or session._course.page).step
        )

    @property
    def view(self):
        return self.send("refresh")


def finish(page):
    """Ask for the studio's games until it has no more to play, and return how often that took."""
    asks = 0
    while page.view["isWorking"]:
        asks += bool(page.send("work"))
    return asks


def teachers_actions():
    """Every action of every part of the teacher's screen."""
    parts = (
        it for it in Screen.__subclasses__() if it.__module__.startswith("fujiwidgets.classroom.teacher")
    )
    return sorted({name[3:] for part in parts for name in dir(part) if name.startswith("on_")})


def screens_of(classes):
    """The teacher's screens of a server that listens on loopback alone."""
    return TeacherScreens(classes, Network("127.0.0.1", 8866, classes.preferences, add=None))


class Class:
    def __init__(self, data, seats=None, folder=None):
        self.data, self.seats, self.folder = data, seats, folder
        self.start()

    def start(self):
        self.classes = Classes(self.data, self.folder, self.seats)
        self.classes.main = main = self.classes.open_named("7B")
        self.room, self.database, self.connections = main.room, main.room.database, main.connections
        self.screens = screens_of(self.classes)
        self.teacher = self.teachers_page(self.room.secret)

    def teachers_page(self, secret, **options):
        return Page(TeacherPage(self.screens, **options), secret)

    def projector(self):
        return self.teachers_page(self.room.secret, is_projector=True)

    def restart(self):
        self.database.close()
        self.start()

    def visit(self, key=None, address=""):
        return Page(StudentPage(self.connections), key, address)

    def join(self, nickname, address=""):
        page = self.visit()
        page.send("join", nickname=nickname, address=address)
        return page

    def hand_in(self, *texts):
        """Add files as the screen proposes. Gives what it proposed."""
        self.tab("homework")
        for number, text in enumerate(texts):
            self.teacher.send("hand_in", **upload(text, f"{number}.json"))
        proposed = self.teacher.view["inbox"]["waiting"]
        self.teacher.send("add_files")
        return proposed

    def report(self):
        self.teacher.send("report", form="csv")
        return [*csv.DictReader(io.StringIO(self.teacher.reply["download"]["text"][1:]))]

    def tab(self, name):
        return self.teacher.send("tab", tab=name)
