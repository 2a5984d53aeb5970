import base64
import json

from fujiwidgets.screens.course import CourseScreen
from fujiwidgets.screens.session import Session
from fujiwidgets.screens.store import Store


def upload(data, name="mine.json"):
    return {"name": name, "data": base64.b64encode(data.encode() if isinstance(data, str) else data).decode()}


class Visitor:
    """A page without a browser: it sends messages as the front end does, and keeps the storage."""

    def __init__(self, address="", storage=None, folder=None):
        self.storage, self.folder = {} if storage is None else storage, folder
        self.open(address)

    def open(self, address):
        store = Store()
        self.session = Session(CourseScreen(store, folder=self.folder), store)
        self.reply = {"revision": 0}
        return self.send("hello", address=address)

    def reload(self):
        return self.open(self.view["address"])

    def send(self, action, **details):
        message = {"do": action, "id": "x", "revision": self.reply["revision"], "storage": dict(self.storage)}
        self.reply = json.loads(json.dumps(self.session.receive(message | details)))
        for key, text in self.reply["storage"].items():
            self.storage.pop(key, None) if text is None else self.storage.update({key: text})
        return self.view

    def save_progress(self, name):
        self.send("go", address="")
        self.send("save", name=name)
        return self.reply["download"]["text"]

    @property
    def view(self):
        return self.reply["view"]

    @property
    def notice(self):
        return self.reply.get("notice", "")
