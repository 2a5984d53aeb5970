"""A class without a network: pages that talk to the hall as the front end does."""

import csv
import io
import json

from fujiwidgets.classroom.connections import Hall, StudentPage, TeacherPage
from fujiwidgets.classroom.live_class import Room
from fujiwidgets.classroom.storage.database import Database
from tests.screens.visitor import AnyPage, upload


class Page(AnyPage):
    def __init__(self, page, key=None, address=""):
        self.page, self.key, self.reply = page, key, {"revision": 0}
        self.send("hello", address=address)

    def send(self, action, **details):
        message = {"do": action, "id": "x", "revision": self.reply["revision"], "key": self.key}
        self.reply = json.loads(json.dumps(self.page.receive(message | details)))
        self.key = self.reply.get("key", self.key)
        return self.reply["view"]

    @property
    def step(self):
        desk = self.page._hall.desks.of(self.page.student)
        return (desk.activity or desk._course.page).step

    @property
    def view(self):
        return self.send("refresh")


class Class:
    def __init__(self, data, seats=30, folder=None):
        self.data, self.seats, self.folder = data, seats, folder
        self.start()

    def start(self):
        self.database = Database.serve(self.data, "7B")
        self.room = Room(self.database, self.seats, self.folder)
        self.hall = Hall(self.room, {})
        self.teacher = Page(TeacherPage(self.hall), self.room.secret)

    def restart(self):
        self.database.close()
        self.start()

    def visit(self, key=None, address=""):
        return Page(StudentPage(self.hall), key, address)

    def join(self, nickname, address=""):
        page = self.visit()
        page.send("join", nickname=nickname, address=address)
        return page

    def hand_in(self, *texts):
        """Add files as the screen proposes. Gives what it proposed."""
        self.tab("data")
        for number, text in enumerate(texts):
            self.teacher.send("hand_in", **upload(text, f"{number}.json"))
        proposed = self.teacher.view["inbox"]["waiting"]
        self.teacher.send("add_files")
        return proposed

    def report(self):
        self.teacher.send("report", **{"as": "csv"})
        return [*csv.DictReader(io.StringIO(self.teacher.reply["download"]["text"][1:]))]

    def tab(self, name):
        return self.teacher.send("tab", tab=name)
