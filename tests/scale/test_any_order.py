"""Two people work in tabs, on devices and in a class, through files, edits to the lesson, and restarts.

Every answer is a number or a text that is given once only, so it can be followed wherever it goes.
"""

import itertools
import re
import shutil
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from fujiwidgets.learner.progress import answers_in
from fujiwidgets.lessons.files.library import open_library
from tests import quiz
from tests.classroom.pages import Class
from tests.screens.visitor import Visitor, upload

PEOPLE = ("Ana", "Bo")
REFLECTION = 0
QUESTIONS = (REFLECTION, 5, 6, 7, 8)
pick = st.integers(0, 99)


@dataclass(eq=False)
class Place:
    """A browser's storage or a student in the class, and the answers that must be there."""

    person: str
    tabs: list
    answers: set = field(default_factory=set)
    files: dict = field(default_factory=dict)
    """Those handed in, by their text."""

    @property
    def expected(self):
        return self.answers.union(*self.files.values())

    @property
    def is_in_class(self):
        return not isinstance(self.tabs[0], Visitor)


def question_in(words):
    return int(found[0]) if (found := re.search(r"\d", words)) else REFLECTION


def answers_by_question(rows):
    return sorted((question_in(row.question.say), it.text) for row in rows for it in answers_in(row.work))


class AnyOrder(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.root = Path(tempfile.mkdtemp())
        self.folder, self.name, self.steps = self.root / "lessons", "quiz", [5, 6, REFLECTION]
        self.numbers, self.files = itertools.count(100), []
        self.write()
        self.lesson = Class(self.root / "data", folder=self.folder)
        self.lesson.teacher.send("assign", lesson=self.address, on=True)
        self.places = [Place(name, [self.lesson.join(name, self.address)]) for name in PEOPLE]
        self.places += [Place(name, [Visitor(self.address, folder=self.folder)]) for name in (*PEOPLE, "Ana")]

    def teardown(self):
        self.lesson.database.close()
        shutil.rmtree(self.root)

    @property
    def address(self):
        return f"flush/{self.name}"

    def write(self, wording="What is the"):
        steps = (quiz.predict(it, f"{wording} {it}?") if it else quiz.reflect() for it in self.steps)
        quiz.write(self.folder / f"{self.name}.toml", *steps)

    def tab(self, place, number):
        place = self.places[place % len(self.places)]
        return place, place.tabs[number % len(place.tabs)]

    def new_tab(self, place):
        first = place.tabs[0]
        return (
            self.lesson.visit(first.key, self.address)
            if place.is_in_class
            else first.another_tab(self.address)
        )

    @rule(
        place=pick, number=pick, then=st.sampled_from(["next", "hint", "retry", "refresh"]), cut=st.booleans()
    )
    def answer(self, place, number, then, cut):
        place, tab = self.tab(place, number)
        if "step" not in tab.reply["view"]:
            tab.send("go", address=self.address)
        if tab.reply["view"]["step"].get("finished") or tab.reply["view"]["step"].get("written"):
            tab.send("retry")
        if not (step := tab.reply["view"].get("step")):
            return
        text = str(next(self.numbers))
        message = (
            {"action": "write", "text": text}
            if step["kind"] == "reflect"
            else {"action": "answer", "answer": text}
        )
        if cut and not place.is_in_class:
            tab.session.receive(tab.message(**message))
            tab.told, message = {}, {"action": "refresh"}
        shown = tab.send(**message).get("step", {})
        if text in (shown.get("given"), shown.get("written")):
            place.answers.add((question_in(step["say"][-1]), text))
        tab.send(then)

    @rule(place=pick, number=pick, action=st.sampled_from(["next", "hint", "step"]))
    def press(self, place, number, action):
        self.tab(place, number)[1].send(action, step=0)

    @rule(place=pick, number=pick, closing=st.booleans())
    def open_a_tab(self, place, number, closing):
        place, tab = self.tab(place, number)
        place.tabs = [*(it for it in place.tabs if not (closing and it is tab)), self.new_tab(place)][-3:]

    @rule(place=pick)
    def save_a_file(self, place):
        place, _ = self.tab(place, 0)
        self.files.append((place.person, self.new_tab(place).save_progress(place.person), place.expected))

    @precondition(lambda self: self.files)
    @rule(file=pick, place=pick)
    def open_a_file(self, file, place):
        person, text, answers = self.files[file % len(self.files)]
        own = [it for it in self.places if it.person == person]
        place = own[place % len(own)]
        assert self.new_tab(place).open_progress(text)["transfer"]["opened"]
        place.answers |= answers

    @precondition(lambda self: self.files)
    @rule(file=pick)
    def hand_in(self, file):
        person, text, answers = self.files[file % len(self.files)]
        teacher, student = self.lesson.teacher, PEOPLE.index(person) + 1
        self.lesson.tab("homework")
        (proposed,) = teacher.send("hand_in", **upload(text))["inbox"]["waiting"]
        assert student in (proposed.get("student"), proposed.get("namesake"))
        teacher.send("give_to", file=0, student=student)
        teacher.send("add_files")
        self.places[student - 1].files[text] = answers

    @precondition(lambda self: self.lesson.room.hand_ins.all)
    @rule(file=pick)
    def take_a_file_back(self, file):
        every = self.lesson.room.hand_ins.all
        hand_in = every[file % len(every)]
        self.lesson.teacher.send("take_back", hand_in=hand_in.id)
        self.lesson.teacher.send("leave_out", file=0)
        del self.places[hand_in.student - 1].files[hand_in.upload.text]

    @rule(
        steps=st.lists(st.sampled_from(QUESTIONS), min_size=1, unique=True).filter(lambda steps: steps[0]),
        wording=st.sampled_from(["What is the", "Value the"]),
        noticed=st.booleans(),
    )
    def edit(self, steps, wording, noticed):
        self.steps = steps
        self.write(wording)
        if noticed:
            self.lesson.room.reread_lessons()

    @rule(name=st.sampled_from(["quiz", "week-1", "old"]))
    def rename(self, name):
        self.lesson.room.reread_lessons()
        (self.folder / f"{self.name}.toml").rename(self.folder / f"{name}.toml")
        self.name = name
        self.lesson.room.reread_lessons()

    @rule()
    def restart(self):
        self.lesson.restart()
        for place in self.places:
            place.tabs = [self.new_tab(place)]

    @precondition(lambda self: len(self.files) > 1)
    @rule(random=st.randoms(use_true_random=False))
    def merge_in_two_orders(self, random):
        texts = [text for person, text, _ in self.files if person == self.files[0][0]]
        seen = []
        for order in (texts, random.sample(texts * 2, 2 * len(texts))):
            device = Visitor(folder=self.folder)
            for text in order:
                device.open_progress(text)
            marks = [row.mark for row in device.learner.coursework(open_library(self.folder)).rows]
            seen.append((marks, device.view["units"], device.view["next"], device.learner.concepts))
        assert seen[0] == seen[1]

    @invariant()
    def every_answer_is_with_its_question_and_its_person(self):
        library = open_library(self.folder)
        for place in self.places:
            if place.is_in_class:
                learner = self.lesson.room.roster.students[PEOPLE.index(place.person) + 1].learner
            else:
                learner = Visitor(storage=dict(place.tabs[0].storage), folder=self.folder).learner
            coursework = learner.coursework(library)
            assert answers_by_question(coursework.rows) == sorted(place.expected)
            in_the_lesson = answers_by_question(coursework.progress(library.lessons[self.address]).steps)
            assert in_the_lesson == sorted(it for it in place.expected if it[0] in self.steps)

    @invariant()
    def the_report_counts_each_answer_once_and_the_assignment_stands(self):
        for row in self.lesson.report():
            if row["first answer"]:
                given = self.places[PEOPLE.index(row["student"])].expected
                texts = [text for question, text in given if question == question_in(row["question"])]
                assert (row["first answer"] in texts, int(row["attempts"]) <= len(texts)) == (True, True)
        assert [lesson.address for lesson in self.lesson.room.assigned] == [self.address]


TestAnyOrder = AnyOrder.TestCase
TestAnyOrder.settings = settings(
    max_examples=25,
    stateful_step_count=40,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
