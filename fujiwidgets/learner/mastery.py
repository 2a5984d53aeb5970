"""Whether a learner has mastered a lesson's ideas, and what they most need to review."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass

from fujiwidgets.games import kits
from fujiwidgets.inputs.values import Json
from fujiwidgets.learner.concepts import IN_A_ROW, NEVER, NO_EVIDENCE, Evidence, Result, SkillKey
from fujiwidgets.learner.progress import Progress, answers_in
from fujiwidgets.lessons.lesson import Lesson, Skill, Task

Skills = Mapping[SkillKey, Evidence]


@dataclass(frozen=True, slots=True)
class Mastery:
    latest: tuple[bool, ...]
    needed: int
    doubts: tuple[Skill, ...] = ()
    """The misconceptions that stand in the way: open, suspected, or never yet put to the test."""
    is_mastered: bool = False

    def to_json(self) -> Json:
        topics = [*dict.fromkeys(map(topic, self.doubts))]
        return {"latest": self.latest, "needed": self.needed, "mastered": self.is_mastered, "open": topics}


@dataclass(frozen=True, slots=True)
class Need:
    """Something for a review: a lesson to master, or a misconception that was shown outside any."""

    lesson: Lesson | None
    practice: tuple[Skill, ...]

    @property
    def title(self) -> str:
        return self.lesson.title if self.lesson else topic(self.practice[0])


def topic(misconception: Skill) -> str:
    """The title of the rule that it gets wrong."""
    kit, name = misconception
    return kit.rules[kit.misconceptions[name].rule].title


def evidence(skills: Skills, skill: Skill) -> Evidence:
    return skills.get((skill.kit.name, skill.name), NO_EVIDENCE)


def open_misconceptions(skills: Skills) -> list[Skill]:
    known = (Skill(kit, name) for kit in kits().values() for name in kit.misconceptions)
    return [skill for skill in known if evidence(skills, skill).owed]


def mastery_of(lesson: Lesson, progress: Progress, skills: Skills) -> Mastery:
    """A lesson that has not been finished is not judged, whatever was solved elsewhere."""
    needed = IN_A_ROW if lesson.practice else 1
    if not progress.done:
        return Mastery((), needed)
    latest = _latest_results(lesson, progress, skills) if lesson.practice else _own_test(lesson, progress)
    doubts = tuple(dict.fromkeys(_doubts(lesson, progress, skills)))
    return Mastery(latest, needed, doubts, sum(latest) == needed and not doubts)


def mastery_of_one(misconception: Skill, skills: Skills) -> Mastery:
    """For a need with no lesson."""
    found = evidence(skills, misconception)
    return Mastery((), 0, (misconception,) if found.owed else (), not found.owed)


def needs(lessons: Iterable[tuple[Lesson, Progress]], games: Collection[str], skills: Skills) -> list[Need]:
    """The most pressing first: open misconceptions in turn, and then the lessons most often missed."""
    judged = {lesson: mastery_of(lesson, progress, skills) for lesson, progress in lessons}
    found = {
        Need(lesson, mastery.doubts or lesson.practice): mastery
        for lesson, mastery in judged.items()
        if not mastery.is_mastered and (mastery.doubts or lesson.practice)
    }
    covered = {skill for need in found for skill in need.practice}
    for skill in open_misconceptions(skills):
        if skill not in covered and skill.kit.name in games:
            found[Need(None, (skill,))] = mastery_of_one(skill, skills)

    def urgency(need: Need) -> tuple[object, ...]:
        waited = [it.practised for skill in need.practice if (it := evidence(skills, skill)).owed]
        latest = found[need].latest
        return not waited, min(waited, default=NEVER), -latest.count(False), sum(latest)

    return sorted(found, key=urgency)


def next_skill(among: Iterable[Skill], skills: Skills) -> Skill:
    """The one that has waited longest, so that none can be missed by chance."""
    return min(among, key=lambda skill: (evidence(skills, skill).practised, -evidence(skills, skill).owed))


def _latest_results(lesson: Lesson, progress: Progress, skills: Skills) -> tuple[bool, ...]:
    """Its own steps without hints, and the positions met in practice, puzzles and reviews."""
    results = [result for skill in lesson.practice for result in evidence(skills, skill).results]
    for step, row in zip(lesson.steps, progress.steps, strict=True):
        if isinstance(step, Task) and step.alone:
            first = answers_in(row.work)[:1]
            results += [Result(answer.id, answer.is_unaided) for answer in first if answer.is_fresh]
    return tuple(result.right for result in sorted(results)[-IN_A_ROW:])


def _own_test(lesson: Lesson, progress: Progress) -> tuple[bool, ...]:
    """With no fresh positions to offer, the last question decides, as it went in the latest round."""
    tasks = [(step.alone, number) for number, step in enumerate(lesson.steps) if isinstance(step, Task)]
    if not tasks:
        return (True,)
    return tuple(
        answer.is_unaided for answer in answers_in(progress.last_answered.get(max(tasks)[1], ()))[:1]
    )


def _doubts(lesson: Lesson, progress: Progress, skills: Skills) -> Iterator[Skill]:
    games = dict.fromkeys(step.stage.kit for step in lesson.steps)
    aims = (Skill(kit, name) for name in lesson.misconceptions for kit in games)
    for skill in (*lesson.practice, *aims):
        if skill.name in skill.kit.misconceptions:
            found = evidence(skills, skill)
            # Version 1 did not keep what an answer ruled out, and what it called mastered stays so.
            is_untested = found.ruled_out == NEVER and not progress.done_in_version_1
            if found.owed or (is_untested and skill in lesson.practice):
                yield skill
    for step, row in zip(lesson.steps, progress.steps, strict=True):
        for answer in answers_in(row.work):
            for place, name in enumerate(answer.explained_by):
                found = evidence(skills, skill := Skill(step.stage.kit, name))
                stands = found.ruled_out < answer.id if place else found.owed and found.cleared < answer.id
                if stands and name in skill.kit.misconceptions:
                    yield skill
