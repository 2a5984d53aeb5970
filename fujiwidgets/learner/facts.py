"""The kinds of fact in a learner's record. A fact is added once, and never changed."""

from dataclasses import dataclass
from typing import NamedTuple

from fujiwidgets.lessons.attempts import RawAnswer

LESSON, ROOM, PUZZLE, PRACTICE = PLACES = "lesson", "room", "puzzle", "practice"
"""Where a question was met. ROOM is a lesson's step that a teacher put to the whole class."""

FactId = tuple[int, str, str]


@dataclass(frozen=True, slots=True, kw_only=True)
class Fact:
    n: int = 0
    """One more than the highest in the record when it was added. What version 1 stored is below 0."""
    who: str = ""
    """The browser, or the member of a class, whose record it was first added to."""
    tab: str = ""
    """Random for each page, so that two pages that add a fact at once give two facts."""

    @property
    def id(self) -> FactId:
        """Ids sort into the learner's order."""
        return self.n, self.who, self.tab

    @property
    def is_migrated(self) -> bool:
        return self.n < 0


class StepSummary(NamedTuple):
    """Enough of a step to find it again in an edited lesson, and to report it once it is gone."""

    given_id: str
    fingerprint: str
    kind: str
    say: str

    @property
    def id(self) -> str:
        return self.given_id or self.fingerprint


@dataclass(frozen=True, slots=True, kw_only=True)
class Edition(Fact):
    """A lesson as it stood when the learner met it. Other facts name its steps by their numbers, from 0."""

    key: str
    address: str
    title: str = ""
    """Blank while version 1's answers wait for their lesson, when only the kinds of its steps are known."""
    steps: tuple[StepSummary, ...] = ()
    lookalikes: tuple[str, ...] = ()
    """The addresses of lessons that resembled it then, and so cannot be it under a new name."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Reached(Fact):
    """The learner came to a step, or with None to the lesson's closing page."""

    edition: str
    step: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Work(Fact):
    """Something done on one question."""

    place: str
    game: str = ""
    edition: str = ""
    number: int = 0
    """The step in its edition, a puzzle's key, or which position of a practice seed."""
    series: int = 0
    """The practice seed, or the number of the class's activity."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Helped(Work):
    hints: int = 0
    """The grade of the hint. 0 stands for trying the position out at its free table."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Answered(Work):
    given: RawAnswer | None = None
    """None where version 1 kept only the words."""
    text: str = ""
    right: bool | None = None
    hints: int = 0
    explored: bool = False
    """Whether the position was tried out at its free table first."""
    is_fresh: bool = False
    """Whether the learner had never seen how this position turns out. Only such answers show mastery."""
    concept: str = ""
    """The misconception or the goal that a practice position or a puzzle is for."""
    explained_by: tuple[str, ...] = ()
    """The misconceptions that give this wrong answer. The first is the diagnosis."""
    rules_out: tuple[str, ...] = ()
    """Misconceptions that would have given another answer than this right one."""
    tries: int = 1
    """Version 1 kept a step's first answer, and only the number of the rest."""

    @property
    def diagnosis(self) -> str | None:
        return self.explained_by[0] if self.explained_by else None

    @property
    def is_unaided(self) -> bool:
        """Right, and with no help."""
        return bool(self.right and not self.hints and not self.explored)


@dataclass(frozen=True, slots=True, kw_only=True)
class Judged(Work):
    """The verdict on a guess that only the learner's own runs could settle."""

    guess: int = 0
    right: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Carried(Fact):
    """All that version 1 kept of one skill's practice."""

    game: str
    concept: str
    results: tuple[tuple[int, bool], ...] = ()
    """The latest few, each with its place among those of every skill."""
    is_open: bool = False
    is_a_copy: bool = False
    """From a progress file, which is never newer than the storage that it was saved from."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Named(Fact):
    """Under this nickname, the learner claims the work of a browser or of a member of a class."""

    learner: str
    name: str = ""
