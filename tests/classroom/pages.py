"""A class without a network: pages that talk to the hall as the front end does."""

import json

from fujiwidgets.classroom.database import Database
from fujiwidgets.classroom.hall import Hall, StudentPage, TeacherPage
from fujiwidgets.classroom.room import Room


class Page:
    def __init__(self, page, key=None, address=""):
        self.page, self.key, self.reply = page, key, {"revision": 0}
        self.send("hello", address=address)

    def send(self, action, **details):
        message = {"do": action, "id": "x", "revision": self.reply["revision"], "key": self.key}
        self.reply = json.loads(json.dumps(self.page.receive(message | details)))
        self.key = self.reply.get("key", self.key)
        return self.reply["view"]

    @property
    def view(self):
        return self.send("refresh")

    @property
    def notice(self):
        return self.reply.get("notice", "")


class Class:
    def __init__(self, data, seats=30, folder=None):
        self.data, self.seats, self.folder = data, seats, folder
        self.start()

    def start(self):
        self.database = Database(self.data, "7B", serving=True)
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

    def tab(self, name):
        return self.teacher.send("tab", tab=name)
