"""What is remembered of a learner: their place in each lesson, their puzzles, and their slips."""

from dataclasses import asdict, dataclass

from fujiwidgets.core import values
from fujiwidgets.core.kit import AnyKit
from fujiwidgets.core.values import Json
from fujiwidgets.lessons.lesson import Lesson
from fujiwidgets.lessons.marks import Mark
from fujiwidgets.lessons.runs import HINT_GRADES
from fujiwidgets.lessons.step_reader import MOST_STEPS, STEP_KEYS
from fujiwidgets.screens.store import Store

PUZZLE_MARKS = ("seen", "solved", "unaided")
_MOST_SLIPS = 3


@dataclass(frozen=True, slots=True)
class Progress:
    at: int
    """The open step, or the number of steps on the closing page."""
    reached: int
    marks: tuple[Mark, ...]

    @classmethod
    def fresh(cls, lesson: Lesson) -> "Progress":
        return cls(0, 0, tuple(Mark(step.kind) for step in lesson.steps))

    @property
    def done(self) -> bool:
        return self.reached == len(self.marks)


def read_progress(store: Store, lesson: Lesson) -> Progress | None:
    def parse(entry: Json) -> Progress:
        marks = list(Progress.fresh(lesson).marks)
        # The lesson may have been edited since: a mark stays where its step is of the same kind.
        saved = parse_progress(entry)
        for place, mark in enumerate(saved.marks[: len(marks)]):
            if mark.kind == marks[place].kind:
                marks[place] = mark
        reached = len(marks) if saved.done else min(saved.reached, len(marks))
        return Progress(min(saved.at, len(marks)), reached, tuple(marks))

    return store.read(f"lesson/{lesson.address}", parse)


def parse_progress(entry: Json) -> Progress:
    at, reached = (values.whole(entry[key], key, 0, MOST_STEPS) for key in ("at", "reached"))
    return Progress(at, reached, tuple(map(parse_mark, values.items(entry["marks"], "marks", MOST_STEPS))))


def write_progress(store: Store, lesson: Lesson, progress: Progress) -> None:
    store.write(f"lesson/{lesson.address}", asdict(progress))
    store.write("latest", {"lesson": lesson.address})


def read_latest(store: Store) -> str | None:
    return store.read("latest", lambda entry: str(entry["lesson"]))


def read_slips(store: Store, kit: AnyKit) -> dict[str, int]:
    """How often each misconception has shown, less the times that it was then got right."""
    return store.read(f"slips/{kit.name}", parse_slips) or {}


def parse_slips(entry: Json) -> dict[str, int]:
    return {name: values.whole(count, name, 0, _MOST_SLIPS) for name, count in entry["slips"].items()}


def count_slip(store: Store, kit: AnyKit, misconception: str, change: int) -> None:
    slips = read_slips(store, kit)
    slips[misconception] = max(0, min(_MOST_SLIPS, slips.get(misconception, 0) + change))
    store.write(f"slips/{kit.name}", {"slips": {name: count for name, count in slips.items() if count}})


def read_puzzle_marks(store: Store, kit: AnyKit) -> dict[str, str]:
    """By each puzzle's key, the best of PUZZLE_MARKS that it has earned."""
    return store.read(f"puzzles/{kit.name}", parse_puzzle_marks) or {}


def parse_puzzle_marks(entry: Json) -> dict[str, str]:
    return {key: values.one_of(mark, "mark", PUZZLE_MARKS) for key, mark in entry["marks"].items()}


def write_puzzle_mark(store: Store, kit: AnyKit, key: str, mark: str) -> None:
    marks = read_puzzle_marks(store, kit)
    marks[key] = max(mark, marks.get(key, mark), key=PUZZLE_MARKS.index)
    store.write(f"puzzles/{kit.name}", {"marks": marks})


def parse_mark(entry: Json) -> Mark:
    answer, right, diagnosis = entry["first_answer"], entry["right"], entry["diagnosis"]
    return Mark(
        kind=values.one_of(entry["kind"], "kind of step", STEP_KEYS),
        first_answer=None if answer is None else str(answer),
        right=None if right is None else values.flag(right, "right"),
        attempts=values.whole(entry["attempts"], "attempts", 0, 10**9),
        hints=values.whole(entry["hints"], "hints", 0, HINT_GRADES),
        diagnosis=None if diagnosis is None else str(diagnosis),
    )
