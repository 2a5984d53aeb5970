"""The kinds of fact in a learner's record. A fact is one thing that happened, and is never changed.

Field names are keys of the stored format. `storage/packing.py` lists every kind and every field.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from fujiwidgets.inputs.values import Json
from fujiwidgets.lessons.attempts import RawAnswer

LESSON, ROOM, PUZZLE, PRACTICE = PLACES = "lesson", "room", "puzzle", "practice"
"""Where a question was met. ROOM is a lesson's step that a teacher put to the whole class."""

FactId = tuple[int, str, str]
"""A fact's `n`, `who` and `tab`."""
Order = tuple[int, int, str, str]
"""A fact's place in time, as far as it is known, and then its id."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Fact:
    """The fields that identify a fact. `Learner.add` fills them in."""

    n: int = 0
    """One more than the highest in the record when it was added. Below 0 if it came from version 1."""
    who: str = ""
    """Its author: the id of the browser, or member of a class, that first recorded it."""
    tab: str = ""
    """Random for each browser tab, so that two tabs that add a fact at once give two facts."""
    arrived: int = field(default=0, compare=False)
    """The class's counter when it was handed in (see `arrivals.py`). It is not stored with the fact."""

    @property
    def id(self) -> FactId:
        return self.n, self.who, self.tab

    @property
    def order(self) -> Order:
        """Sorting by this gives the order in which the learner worked."""
        return max(self.n, self.arrived) if self.arrived else self.n, self.n, self.who, self.tab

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
    """What other facts hold in their `edition` field."""
    address: str
    title: str = ""
    """Blank for a lesson from version 1 that has not been matched yet. Only its steps' kinds are known."""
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
    """The base of the facts about one question. Its fields say which question, depending on its `place`.

    place      number                          series
    LESSON     the step in its edition         0
    ROOM       the step in its edition         the number of the class's activity
    PUZZLE     the puzzle's key                0
    PRACTICE   which position of that seed     the practice seed
    """

    place: str
    """One of PLACES."""
    game: str = ""
    """Blank in lesson work that was migrated from version 1."""
    edition: str = ""
    """The key of the lesson's edition. Blank for a puzzle or a practice position."""
    number: int = 0
    series: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Helped(Work):
    """The learner took a hint, or explored the position: opened it as a game, to try moves out."""

    hints: int = 0
    """Which hint, from 1. 0 stands for exploring."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Answered(Work):
    """The learner answered a question."""

    given: RawAnswer | None = None
    """The raw answer. None where version 1 kept only its `text`."""
    text: str = ""
    right: bool | None = None
    hints: int = 0
    explored: bool = False
    """Whether the learner explored the position first (see Helped)."""
    is_fresh: bool = False
    """Whether the learner had never seen how this position turns out. Only such answers show mastery."""
    concept: str = ""
    """The misconception or the goal that a practice position or a puzzle is for."""
    explained_by: tuple[str, ...] = ()
    """The misconceptions that give this wrong answer. The first is the diagnosis."""
    rules_out: tuple[str, ...] = ()
    """Misconceptions that would have given another answer than this right one."""
    tries: int = 1
    """The attempts that it stands for. Version 1 kept a step's first answer, and only counted the rest."""

    @property
    def diagnosis(self) -> str | None:
        return self.explained_by[0] if self.explained_by else None

    @property
    def is_unaided(self) -> bool:
        """Whether it was right, with no hints and no exploring."""
        return bool(self.right and not self.hints and not self.explored)


@dataclass(frozen=True, slots=True, kw_only=True)
class Judged(Work):
    """The learner's own runs of an experiment settled whether their guess was right."""

    guess: int = 0
    right: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Version1Summary(Fact):
    """Version 1's summary of the practice of one concept, carried over into this format."""

    game: str
    concept: str
    results: tuple[tuple[int, bool], ...] = ()
    """The latest few, each as its position among all concepts' results and whether it was right."""
    is_open: bool = False
    """Whether the learner had shown the misconception, and not yet cleared it."""
    is_a_copy: bool = False
    """From a progress file, which is never newer than the storage that it was saved from."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Named(Fact):
    """Under the nickname `name`, the learner claimed the work of the author whose id is `learner`."""

    learner: str
    name: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class LabWork(Fact):
    """The base of the facts about one of the learner's designs. Version 3 of the format added them."""

    game: str
    key: str
    """Random, and the same through all the design's changes."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Designed(LabWork):
    """The learner made or changed a design, or with None deleted it."""

    design: Json | None = None
    """As `Design.to_json` gives it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Tested(LabWork):
    """A test of a design came to its end."""

    findings: Json
    """As `Findings.to_json` gives them."""
    solves: str = ""
    """The id of the challenge whose aim it met."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Won(Fact):
    """The learner played a game to its end, and won. Version 4 of the format added it."""

    game: str
    key: str
    """A digest of the deal and its rules. Facts with one key are one win."""
    beat: str = ""
    """The name of the built-in map that it was won on, if any."""
