"""Step ids, which keep a stored answer with its step while the lesson is edited."""

from collections.abc import Iterator, Sequence

from fujiwidgets.engine.house_rules import is_own_rule
from fujiwidgets.engine.records import read_record
from fujiwidgets.inputs import values
from fujiwidgets.inputs.documents import digest
from fujiwidgets.inputs.errors import name_of
from fujiwidgets.inputs.values import Json
from fujiwidgets.lessons.lesson import Do, Experiment, OwnQuestion, Play, Predict, Reflect, Step
from fujiwidgets.lessons.lines import lines
from fujiwidgets.lessons.outcomes import answer, play_out

LONGEST_ID = 60


def read_id(table: Json) -> str:
    """Return the id that a step's author gave it, or "" for none."""
    given = table.get("id")
    if given is None:
        return ""
    return values.text(str(given) if type(given) is int else given, "'id'", LONGEST_ID).lower()


def fingerprint(step: Step, table: Json) -> str:
    """Return a digest of what a step asks. `table` is the step as its file has it.

    Rewording a step keeps its digest, except for a reflection or an author's own question, whose words are
    what it asks.
    Learners' records hold these digests, so the result for an existing kind of step must never change.
    """
    spec = step.stage.spec
    if isinstance(step, Reflect):
        return digest(step.kind, step.say)
    if isinstance(step, OwnQuestion) and not step.has_board:
        return digest(step.kind, step.say, step.answer)
    if isinstance(step, Experiment):
        setups = [
            _without_label(table.get("setup", {})) | _without_label(setting) for setting in table["settings"]
        ]
        measure = values.spelled(table["measure"], (*spec.teaching.measures, "games"))
        return digest(step.kind, spec.name, measure, _as_data(setups), step.enough)
    game = read_record(step.stage.game.to_json())
    asked: list[object] = [step.kind, spec.name, game.options, game.seed, game.moves, step.stage.you]
    # A record has only the name of an author's own rule. Its code and variables differ between runs for
    # reasons that do not matter, so it is known by the answer that it leads to.
    if step.stage.has_own_rules:
        asked.append(_engines_answer(step))
    if isinstance(step, Predict):
        ask = values.spelled(table["ask"], spec.teaching.questions)
        asked += [step.move and str(play_out(step).moves[-1]), ask, step.about]
    elif isinstance(step, Do):
        names = values.keyed(table["goal"], "goal", spec.teaching.goals)
        goals = {name: seats for name, (_, seats) in zip(names, step.goals, strict=True)}
        others = [*step.replies, step.then or "", table.get("bot", "")]
        asked += [goals, step.turns, [values.words(text) for text in others]]
    elif isinstance(step, Play):
        asked.append(step.bot)
    elif isinstance(step, OwnQuestion):
        asked += [step.say, step.answer]
    return digest(*asked)


def _engines_answer(step: Step) -> object:
    if isinstance(step, Do):
        return sorted(line for line, solves in lines(step).items() if solves)
    return answer(step) if isinstance(step, Predict) else None


def _as_data(value: object) -> object:
    """Return part of a step with a name in the place of each of an author's own rules."""
    if isinstance(value, dict):
        return {key: _as_data(entry) for key, entry in value.items()}
    if isinstance(value, list):
        return [*map(_as_data, value)]
    return name_of(value) if is_own_rule(value) else value


def _without_label(options: Json) -> Json:
    return {key.lower(): value for key, value in options.items() if key.lower() != "label"}


def sharing_an_id(steps: Sequence[Step]) -> Iterator[tuple[int, int]]:
    """Yield (earlier, later) step numbers, from 1, for each step that repeats an earlier step's id."""
    first: dict[str, int] = {}
    for number, step in enumerate(steps, start=1):
        if first.setdefault(step.id, number) != number:
            yield first[step.id], number
