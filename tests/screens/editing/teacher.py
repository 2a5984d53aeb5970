"""The editor's page without a browser."""

import shutil
import tomllib

from fujiwidgets.learner.learner import Learner
from fujiwidgets.lessons.files.reader import read_lesson
from fujiwidgets.screens.editing import LessonEditorScreen
from fujiwidgets.screens.session import Session
from fujiwidgets.wire.replies import Reply
from tests.paths import ROOT
from tests.screens.visitor import as_sent
from tests.wire.conforming import mismatch

SHIPPED = sorted((ROOT / "tutorials").glob("*/*.toml"))


class Teacher:
    def __init__(self, screen, folder):
        self.screen, self.folder = screen, folder
        self.session, self.reply = Session(screen, Learner().store), {"revision": 0}
        self.send("hello")

    @classmethod
    def new(cls, folder, game="flush"):
        teacher = cls(LessonEditorScreen.new(folder), folder)
        teacher.set("game", game)
        teacher.set("title", "My lesson")
        teacher.set("objective", "Learn it.")
        return teacher

    @classmethod
    def open(cls, path, content=None):
        if content is not None:
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return cls(LessonEditorScreen.open(path.parent, path), path.parent)

    @classmethod
    def with_copy(cls, folder, address):
        return cls.open(shutil.copy(ROOT / "tutorials" / f"{address}.toml", folder / "mine.toml"))

    def attempt(self, action, **fields):
        """Send an action, and return any notice."""
        self.reply = as_sent(
            self.session.receive({"do": action, "revision": self.reply["revision"], **fields})
        )
        self.view = self.reply["view"]
        assert self.view["screen"] == "editor", self.view
        assert mismatch(self.reply, Reply) is None
        return self.reply.get("notice", "")

    def send(self, action, **fields):
        notice = self.attempt(action, **fields)
        assert not notice, notice
        while self.view["isStudying"]:
            self.attempt("study")

    def on_step(self, action, **fields):
        self.send(action, step=self.view["selected"], **fields)

    def select(self, number):
        """Steps count from 1, and 0 is the lesson itself."""
        self.send("select_step", step=self.view["outline"][number - 1]["key"] if number else "")

    def add(self, kind, say="What now?"):
        self.send("add_step", kind=kind)
        self.set("say", say)

    def set(self, field, *value):
        self.on_step("edit_field", field=field, value=[*value])

    def place(self, verb, seat=0, value="", at=""):
        self.on_step("place_piece", verb=verb, seat=seat, value=value, at=at)

    def give(self, *hands):
        self.set("players", str(len(hands)))
        for seat in range(len(hands)):
            self.place("clear", seat)
        for seat, hand in enumerate(hands):
            for card in hand.split():
                self.place("add", seat, card)

    def record(self, what, *moves):
        self.on_step("record", what=what)
        for move in moves:
            self.send("move", move=move)
        self.send("back_to_form")

    def save(self, how="usual"):
        self.send("save_lesson", how=how)
        return self.view["question"]

    @property
    def fields(self):
        return {field["key"]: field for section in self.view["form"] for field in section["fields"]}

    @property
    def problems(self):
        """Each as its step's number and its field."""
        numbers = {"": 0} | {step["key"]: number for number, step in enumerate(self.view["outline"], start=1)}
        return [
            (numbers[it["step"]], it["field"]) for it in self.view["remarks"] if it["severity"] == "problem"
        ]

    @property
    def path(self):
        return self.folder / self.view["file"]

    def saved(self):
        """Save, and return the lesson as a class would read it."""
        if self.save() == "answers":
            self.send("settle_answers", keep=True)
        assert (self.problems, self.view["question"]) == ([], None)
        return read_lesson(self.path)

    def saved_text(self):
        self.saved()
        return self.path.read_text("utf-8")

    def saved_data(self):
        return tomllib.loads(self.saved_text())


def ids(lesson):
    return [step.id for step in lesson.steps]
