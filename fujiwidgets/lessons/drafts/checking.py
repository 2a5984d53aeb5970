"""`Checker`: every problem, fault and tip of a draft. It remembers each step, since a search can be slow."""

import time
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar

from fujiwidgets.games import specs
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.lessons.diagnosis import exposes
from fujiwidgets.lessons.drafts import wording
from fujiwidgets.lessons.drafts.compiling import compile_step
from fujiwidgets.lessons.drafts.draft import Draft, DraftStep, table_in
from fujiwidgets.lessons.drafts.problems import Problem, as_text, refusal, text_problems, word_problems
from fujiwidgets.lessons.drafts.staging import Staged, stage
from fujiwidgets.lessons.drafts.starters import STAGE, WORDS, as_list
from fujiwidgets.lessons.drafts.toml_values import as_key
from fujiwidgets.lessons.files import reader
from fujiwidgets.lessons.files.checker import broken_habits, is_wordy
from fujiwidgets.lessons.files.step_reader import MOST_STEPS, STEP_KEYS, Header
from fujiwidgets.lessons.files.toml_text import LESSON_KEYS
from fujiwidgets.lessons.lesson import Do, Stage, Step, Watch
from fujiwidgets.lessons.lines import lines
from fujiwidgets.spec.game_spec import AnySpec

T = TypeVar("T")

_MOST_REMEMBERED = 300
ASKED_IN_WORDS = ("reflect", "choice", "number")
_NEED_A_BOARD = ("watch", "predict", "do", "play")
_SOME_WORDS = "…"


@dataclass(frozen=True, slots=True, eq=False)
class Compiled:
    """What the engine makes of a step. Unless the step asks in words, rewording it changes none of this."""

    step: Step | None
    problems: list[Problem]
    seconds: float = 0
    """How long it took to compile."""
    exposed: dict[str, bool] = field(default_factory=dict)
    """For each misconception that has been tried, whether the step exposes it."""

    def exposes(self, name: str) -> bool:
        if name not in self.exposed:
            # Under a wrong rule a step can be too large to search, and then it tells nothing.
            self.exposed[name] = False
            with suppress(InputError):
                self.exposed[name] = self.step is not None and not self.problems and exposes(self.step, name)
        return self.exposed[name]


@dataclass(frozen=True, slots=True)
class CheckedStep:
    compiled: Compiled
    staged: Staged | None
    """None for a step with no position of its own."""
    previous: Step | None
    """What it would take its position from."""
    problems: list[Problem]
    """These keep the lesson from opening."""
    faults: list[Problem]
    """These only fail its check."""
    tips: list[Problem]


@dataclass(frozen=True, slots=True)
class Report:
    header: Header
    steps: dict[str, CheckedStep]
    """By key."""
    problems: list[Problem]
    faults: list[Problem]
    tips: list[str]

    @property
    def opens(self) -> bool:
        """Whether a learner could open the lesson."""
        return not self.problems and not any(step.problems for step in self.steps.values())

    def supposition(self, name: str) -> str:
        return supposition(next(it for it in self.header.games if name in it.teaching.misconceptions), name)


class Checker:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        """Where the files that the lesson names are."""
        self._remembered: OrderedDict[str, Any] = OrderedDict()

    def check(self, draft: Draft) -> Report:
        known = [name for spec in draft.games for name in spec.teaching.misconceptions]
        named = (values.spelled(name, known) for name in as_list(draft.head.get("misconceptions")))
        header = Header(
            draft.games, tuple(filter(None, named)), table_in(draft.head, "position"), self.folder
        )
        steps: dict[str, CheckedStep] = {}
        previous: Step | None = None
        handed_on = ""
        for step in draft.steps:
            steps[step.key] = checked = self._check_step(step, header, previous, handed_on)
            if "position" in step.table or not previous or previous.stage.spec is not step.spec:
                handed_on = as_key(
                    step.game, header.position, [step.table.get(key) for key in (*STAGE, "move")]
                )
                handed_on += str(checked.compiled.step is None)
            previous = checked.compiled.step or _stand_in(step.spec, checked.staged)
        report = Report(header, steps, [*_head_problems(draft, known)], [], [])
        if all(it.compiled.step and not it.compiled.problems for it in steps.values()):
            report.faults.extend(_unexposed(report))
        if draft.steps:
            habits = broken_habits([step.kind or "" for step in draft.steps], _is_alone(draft.steps[-1]))
            report.tips.extend(wording.TIPS[habit] for habit in habits)
        return report

    def _check_step(
        self, step: DraftStep, header: Header, previous: Step | None, handed_on: str
    ) -> CheckedStep:
        if (kind := step.kind) is None:
            return CheckedStep(Compiled(None, []), None, previous, [Problem("kind", wording.CHOOSE)], [], [])
        allowed = STEP_KEYS[kind].allowed
        problems = [Problem(key, wording.STRAY_KEY) for key in step.table if key not in allowed]
        problems += word_problems(step, kind)
        if step.spec not in header.games or not values.spelled(step.table.get("game", step.game), specs()):
            problems.append(Problem("game", wording.OTHER_GAME))
        table = _playable(step, kind, {problem.field for problem in problems})
        # Which misconceptions the lesson names changes nothing that is worked out here.
        plain = replace(header, games=(step.spec,), aims=())
        staged = None
        if "position" in table:
            key = as_key("stage", step.game, plain.position, [table.get(key) for key in STAGE])
            staged = self._remember(key, partial(stage, table, step.spec, plain))
        if staged is None and _lacks_a_board(step, table, previous):
            compiled = Compiled(None, [Problem("board", wording.NEEDS_A_BOARD)])
        elif any(problem.field in ("choices", "answer", "within", "feedback") for problem in problems):
            compiled = Compiled(None, [*staged.problems] if staged else [])
        else:
            key = as_key(step.game, plain.position, table, staged is None and handed_on)
            compiled = self._remember(
                key, partial(_timed, partial(compile_step, table, step.spec, plain, staged, previous))
            )
        tips = [Problem("say", wording.WORDY)] * is_wordy(as_text(step.table.get("say")).strip())
        tips += [Problem("script", wording.NOTHING_TO_WATCH)] * (
            kind == "watch" and table.get("script") == []
        )
        return CheckedStep(compiled, staged, previous, problems + compiled.problems, _faults(compiled), tips)

    def _remember(self, key: str, work_out: Callable[[], T]) -> T:
        if key not in self._remembered:
            self._remembered[key] = work_out()
            if len(self._remembered) > _MOST_REMEMBERED:
                self._remembered.popitem(last=False)
        self._remembered.move_to_end(key)
        found: T = self._remembered[key]
        return found


def _timed(compile: Callable[[], tuple[Step | None, list[Problem]]]) -> Compiled:
    began = time.thread_time()
    return Compiled(*compile(), seconds=time.thread_time() - began)


def _playable(step: DraftStep, kind: str, faulty: set[str]) -> Json:
    """Return a step's table without the words that the engine does not need, or could not read."""
    keys = STEP_KEYS[kind]
    dropped = {*WORDS, "id", "alone", *faulty} - {"say"} - ({"model"} & {*keys.required})
    table = {key: it for key, it in step.table.items() if key in keys.allowed and key not in dropped}
    if kind not in ASKED_IN_WORDS or "say" in faulty:
        table["say"] = _SOME_WORDS
    return table | {"kind": kind, "game": step.game} | ({"model": _SOME_WORDS} if kind == "reflect" else {})


def _lacks_a_board(step: DraftStep, table: Json, previous: Step | None) -> bool:
    follows_on = previous is not None and previous.stage.spec is step.spec
    is_needed = step.kind in _NEED_A_BOARD or (step.kind == "reflect" and not follows_on)
    return is_needed or "script" in table or "you" in table


def _stand_in(spec: AnySpec, staged: Staged | None) -> Step:
    """Return a step to follow on from in place of a broken one, so that its problem is reported once."""
    game = staged.game if staged and staged.game else spec.start({"seed": 0})
    return Watch(say="", stage=Stage(spec, game, 0))


def _faults(compiled: Compiled) -> list[Problem]:
    step = None if compiled.problems else compiled.step
    return [Problem("goal", wording.CANNOT_FAIL)] * (isinstance(step, Do) and all(lines(step).values()))


def _unexposed(report: Report) -> Iterator[Problem]:
    for name in report.header.aims:
        if not any(step.compiled.exposes(name) for step in report.steps.values()):
            yield Problem("misconceptions", wording.UNEXPOSED.format(supposition=report.supposition(name)))


@cache
def supposition(spec: AnySpec, name: str) -> str:
    """Return the end of "As if ..." for a misconception, apart from any board."""
    return spec.teaching.misconceptions[name].suppose(spec.start({"seed": 0}).view(0))


def _is_alone(step: DraftStep) -> bool:
    if step.kind in ("choice", "number"):
        return not step.table.get("hints")
    return as_text(step.table.get("alone")).lower() == "true"


def _head_problems(draft: Draft, misconceptions: list[str]) -> Iterator[Problem]:
    head = draft.head
    yield from (Problem(key, wording.STRAY_KEY) for key in head if key not in LESSON_KEYS)
    yield from text_problems("title", head.get("title"), reader.LONGEST_TITLE)
    yield from text_problems("objective", head.get("objective"), reader.LONGEST_OBJECTIVE)
    if draft.unit is None:
        yield Problem("game", wording.CHOOSE)
    puzzles = [name for spec in draft.games for name in spec.teaching.puzzles]
    for key, known in (("misconceptions", misconceptions), ("practice", misconceptions + puzzles)):
        yield from refusal(key, partial(reader.read_names, head, key, "name", {*known}), wording.UNKNOWN_NAME)
    yield from refusal(
        "version", partial(values.check_version, head.get("version", 1), "lesson", reader.VERSION)
    )
    yield from refusal("order", partial(reader.read_order, head))
    yield from refusal("position", partial(reader.read_shared_position, head, draft.games))
    if not draft.steps:
        yield Problem("steps", wording.NO_STEPS)
    elif len(draft.steps) > MOST_STEPS:
        yield Problem("steps", wording.TOO_MANY_STEPS.format(most=MOST_STEPS))
