import base64
import json

from fujiwidgets.learner.learner import Learner
from fujiwidgets.lessons.files.library import open_library
from fujiwidgets.screens.course.course import CourseScreen
from fujiwidgets.screens.learning.syllabus import Syllabus
from fujiwidgets.screens.session import Session


def upload(data, name="mine.json"):
    return {"name": name, "data": base64.b64encode(data.encode() if isinstance(data, str) else data).decode()}


def as_sent(message):
    return json.loads(json.dumps(message))


class AnyPage:
    """What a test does alike on a page of the course and on one of a class."""

    def save_progress(self, name):
        self.send("go", address="")
        self.send("save", name=name)
        return self.reply["download"]["text"]

    def open_progress(self, text):
        self.send("go", address="")
        return self.send("open", **upload(text))

    @property
    def notice(self):
        return self.reply.get("notice", "")


class Visitor(AnyPage):
    """A page without a browser: it sends messages as the front end does, and keeps the storage.

    Two with one storage are two tabs.
    """

    def __init__(self, address="", storage=None, folder=None):
        self.storage, self.folder = {} if storage is None else storage, folder
        self.open(address)

    def open(self, address):
        self.learner, self.told = Learner(), {}
        self.session = Session(
            CourseScreen(Syllabus(self.learner, lambda: open_library(self.folder))), self.learner.store
        )
        self.reply = {"revision": 0}
        return self.send("hello", address=address)

    def reload(self):
        return self.open(self.view["address"])

    def another_tab(self, address=""):
        return Visitor(address, self.storage, self.folder)

    def message(self, action, **details):
        gone = dict.fromkeys(self.told.keys() - self.storage.keys())
        changes = gone | {key: text for key, text in self.storage.items() if self.told.get(key) != text}
        self.told = dict(self.storage)
        return as_sent(
            {"do": action, "id": "x", "revision": self.reply["revision"], "storage": changes} | details
        )

    def send(self, action, **details):
        return self.hear(self.session.receive(self.message(action, **details)))

    def hear(self, reply):
        self.reply = json.loads(json.dumps(reply))
        for copy in (self.storage, self.told):
            for key, text in self.reply["storage"].items():
                copy.pop(key, None) if text is None else copy.update({key: text})
        return self.view

    @property
    def step(self):
        return self.session.screen.page.step

    @property
    def view(self):
        return self.reply["view"]
