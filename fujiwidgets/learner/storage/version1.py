"""Convert version 1's entries into facts. It kept a snapshot of each lesson, and knew steps by position.

The same snapshot always gives the same facts, so one that is met twice, in a browser and in a file, counts
once. Their `n` is below 0, and is higher for the snapshot that got further.
"""

import json
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from importlib.resources import files
from itertools import takewhile

from fujiwidgets.inputs import values
from fujiwidgets.inputs.documents import digest
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.learner.editions import Catalogue
from fujiwidgets.learner.facts import (
    LESSON,
    PUZZLE,
    ROOM,
    Answered,
    Edition,
    Fact,
    Helped,
    Named,
    Reached,
    StepSummary,
    Version1Summary,
    Work,
)
from fujiwidgets.learner.nicknames import read_nickname
from fujiwidgets.learner.progress import Mark, answers_in
from fujiwidgets.learner.record import LearnerRecord
from fujiwidgets.learner.storage.packing import from_json, to_json
from fujiwidgets.lessons import outcomes
from fujiwidgets.lessons.files.step_reader import MOST_STEPS, STEP_KEYS
from fujiwidgets.lessons.lesson import Predict, Step
from fujiwidgets.lessons.runners import LONGEST_REFLECTION, MOST_HINTS, PredictRunner

FILE_KINDS = ("lesson", "puzzles", "fresh", "slips", "latest")
"""The kinds of entry that a progress file could hold."""
KINDS = (*FILE_KINDS, "asked")
LEARNER_KEY = "learner"

# The base of `n` for each sort of migrated fact, which fixes their order.
_EDITIONS, _ANSWERS, _CONCEPTS, _FURTHEST, _OPEN_STEP, _LATEST = -900, -800, -700, -600, -500, -400
_PUZZLE_MARKS = ("unaided", "solved", "seen")


def kind_of(key: str) -> str:
    """Return the kind of an entry, which is the first part of its key."""
    return key.partition("/")[0]


def check_entry(key: str, entry: Json) -> Json:
    """Return the entry if it converts to valid facts. Otherwise raise one of `store.READ_ERRORS`."""
    for fact in migrate({key: entry}, ""):
        from_json(json.loads(json.dumps(to_json(fact))))
    return entry


def read_learner(entry: Json) -> tuple[str, str]:
    """Return the id and the nickname in a progress file, or in the entry of whoever last saved one."""
    id = values.text(entry["id"], "The id", 40).lower()
    return id, read_nickname(entry["name"]) if entry["name"] else ""


def named(who: str, learner: str, name: str) -> Named:
    """Return the fact that `who` had this id and nickname in version 1.

    That version took the id of the first file that it opened, so two people can have had the same one.
    """
    return Named(n=-1, who=who, tab=digest(learner, name), learner=learner, name=name)


def migrate(entries: Mapping[str, Json], who: str, is_a_copy: bool = False) -> list[Fact]:
    """Return the facts for these entries, with `who` as their author. `is_a_copy` is for a file's."""
    latest = values.text(entries["latest"]["lesson"], "The lesson", 300) if "latest" in entries else ""
    facts: list[Fact] = [replace(carried, is_a_copy=is_a_copy) for carried in _concept_facts(entries)]
    for key, entry in entries.items():
        kind, _, name = key.partition("/")
        if kind == "lesson":
            facts += _lesson_facts(name, entry, name == latest)
        elif kind == "asked":
            facts += _room_facts(int(name), entry)
        elif kind == "puzzles":
            facts += _puzzle_facts(name, entry)
    return [replace(fact, who=who, tab=digest(to_json(fact))) for fact in facts]


def matched_editions(record: LearnerRecord, catalogue: Catalogue) -> Iterator[Edition]:
    """Yield each blank edition with its steps filled in from today's lesson at its address.

    Version 1's answers to a teacher's own lesson have such an edition. If they no longer fit the lesson, it
    stays blank, and they are reported without their questions.
    """
    for edition in record.editions.values():
        if not edition.title and (lesson := catalogue.library.lessons.get(edition.address)):
            work = [fact for fact in record.in_edition.get(edition.key, ()) if isinstance(fact, Work)]
            answers = (answer for answer in answers_in(work) if answer.number < len(lesson.steps))
            if all(_could_be_for(answer, lesson.steps[answer.number]) for answer in answers):
                yield from _filled_in(edition, catalogue.edition(lesson))


def released(address: str) -> Edition | None:
    """Return the lesson that version 1 shipped at this address, or None."""
    return _released().get(address)


def _filled_in(blank: Edition, known: Edition) -> list[Edition]:
    """Return the blank edition with the known one's steps, in a list that is empty if their kinds differ."""
    # A question put to the room says nothing of the steps before it.
    pairs = [*zip(blank.steps, known.steps, strict=False)][len(blank.steps) - 1 if _is_asked(blank) else 0 :]
    if not pairs or any(old.kind != new.kind for old, new in pairs):
        return []
    steps = (*known.steps, *blank.steps[len(known.steps) :])
    return [replace(blank, title=known.title, steps=steps, lookalikes=known.lookalikes)]


def _is_asked(edition: Edition) -> bool:
    return edition.key.startswith(ROOM)


def _could_be_for(answer: Answered, step: Step) -> bool:
    """Whether an answer's verdict fits this step. Version 1 kept only its text, so that is compared."""
    if not isinstance(step, Predict):
        return True
    runner = PredictRunner(step)
    if misconception := step.stage.spec.teaching.misconceptions.get(answer.diagnosis or ""):
        return (
            answer.text
            == runner.name(outcomes.answer(step, misconception.wrong_rule))
            != runner.name(runner.truth)
        )
    return answer.right == (answer.text == runner.name(runner.truth))


@cache
def _released() -> dict[str, Edition]:
    """The lessons that version 1 shipped, frozen, since ours have been edited."""
    editions = map(from_json, json.loads((files(__package__) / "version1.json").read_text("utf-8")))
    return {edition.address: edition for edition in editions if isinstance(edition, Edition)}


def _edition(place: str, address: str, kinds: list[str]) -> Edition:
    steps = tuple(StepSummary("", "", kind, "") for kind in kinds)
    blank = Edition(n=_EDITIONS, key=f"{place}-{digest(address, kinds)}", address=address, steps=steps)
    return next(iter(_filled_in(blank, _released()[address]) if address in _released() else ()), blank)


def _lesson_facts(address: str, entry: Json, is_latest: bool) -> Iterator[Fact]:
    at, reached = (values.whole(entry[key], key, 0, MOST_STEPS) for key in ("at", "reached"))
    marks = [*map(_read_mark, values.items(entry["marks"], "marks", MOST_STEPS))]
    yield (edition := _edition(LESSON, address, [mark.kind for mark in marks]))
    for number, mark in enumerate(marks):
        yield from _work_facts(mark, Answered(place=LESSON, edition=edition.key, number=number))
    for n, step in ((_FURTHEST, reached), (_LATEST if is_latest else _OPEN_STEP, at)):
        yield Reached(n=n + step, edition=edition.key, step=step if step < len(marks) else None)


def _room_facts(activity: int, entry: Json) -> Iterator[Fact]:
    number = values.whole(entry["step"], "step", 0, MOST_STEPS - 1)
    yield (edition := _edition(ROOM, str(entry["address"]), ["predict"] * (number + 1)))
    given = tuple(entry["given"]) if isinstance(entry["given"], list) else entry["given"]
    answer = Answered(place=ROOM, edition=edition.key, number=number, series=activity, given=given)
    yield from _work_facts(_read_mark(entry["mark"]), answer)


def _work_facts(mark: Mark, answer: Answered) -> Iterator[Work]:
    if mark.attempts:
        yield replace(
            answer,
            n=_ANSWERS,
            given=mark.first_answer if mark.kind == "reflect" else answer.given,
            text=mark.first_answer or "",
            right=mark.right,
            is_fresh=True,
            explained_by=(mark.diagnosis,) if mark.diagnosis else (),
            tries=mark.attempts,
        )
    if mark.hints:
        yield Helped(
            n=_ANSWERS + 1, place=LESSON, edition=answer.edition, number=answer.number, hints=mark.hints
        )


def _read_mark(entry: Json) -> Mark:
    answer, right, diagnosis = entry["first_answer"], entry["right"], entry["diagnosis"]
    if len(str(answer)) > LONGEST_REFLECTION:
        raise InputError(f"An answer is over the limit of {LONGEST_REFLECTION} characters.")
    return Mark(
        kind=values.one_of(entry["kind"], "kind of step", STEP_KEYS),
        first_answer=None if answer is None else str(answer),
        right=None if right is None else values.flag(right, "right"),
        attempts=values.whole(entry["attempts"], "attempts", 0, 10**9),
        hints=values.whole(entry["hints"], "hints", 0, MOST_HINTS),
        diagnosis=None if diagnosis is None else str(diagnosis),
    )


def _puzzle_facts(game: str, entry: Json) -> Iterator[Work]:
    for key, given in entry["marks"].items():
        mark = values.one_of(given, "mark", _PUZZLE_MARKS)
        n, number = _ANSWERS + _PUZZLE_MARKS.index(mark), int(key, 16)
        if mark == "seen":
            yield Helped(n=n, place=PUZZLE, game=game, number=number)
        else:
            yield Answered(n=n, place=PUZZLE, game=game, number=number, right=True, explored=mark == "solved")


def _concept_facts(entries: Mapping[str, Json]) -> Iterator[Version1Summary]:
    results: dict[str, list[tuple[int, bool]]] = {}
    for place, (concept, right) in enumerate(entries["fresh"]["results"] if "fresh" in entries else ()):
        results.setdefault(str(concept), []).append((place, values.flag(right, "right")))
    slips = {
        f"{key.partition('/')[2]}/{name}"
        for key, entry in entries.items()
        for name, count in (entry["slips"].items() if kind_of(key) == "slips" else ())
        if values.whole(count, name, 0, 3)
    }
    for concept in sorted({*results, *slips}):
        game, _, name = concept.partition("/")
        own = tuple(results.get(concept, ()))[-3:]
        streak = len([*takewhile(lambda result: result[1], reversed(own))])
        yield Version1Summary(
            n=_CONCEPTS + 4 * streak + len(own),
            game=game,
            concept=name,
            results=own,
            is_open=concept in slips,
        )
