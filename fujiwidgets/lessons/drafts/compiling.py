"""Compile the part of a draft step that the engine plays, with each problem at its field.

The lesson's own reader has the last word. The checks here come first, since it stops at one problem, and
speaks to somebody who has the file in front of them.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from fujiwidgets.engine.seats import NAMES
from fujiwidgets.engine.speech import either
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.lessons.drafts import wording
from fujiwidgets.lessons.drafts.draft import table_in
from fujiwidgets.lessons.drafts.problems import Problem, as_text, refusal, text_problems
from fujiwidgets.lessons.drafts.staging import Staged
from fujiwidgets.lessons.drafts.starters import WHOLE_GAMES, as_list
from fujiwidgets.lessons.experiments import (
    LONGEST_LABEL,
    MOST_SETTINGS,
    measures_of,
    read_enough,
    read_trials,
)
from fujiwidgets.lessons.files import step_reader as reader
from fujiwidgets.lessons.lesson import Do, Stage, Step
from fujiwidgets.lessons.lines import MoveSequence, TooLarge, has_too_many_lines, lines, play_line, shortfalls
from fujiwidgets.spec.game_spec import AnySpec
from fujiwidgets.spec.teaching import AnswerForm

_LAST_RESORT = {
    "predict": "ask",
    "do": "goal",
    "experiment": "measure",
    "choice": "choices",
    "number": "feedback",
}


def compile_step(
    table: Json, spec: AnySpec, header: reader.Header, staged: Staged | None, previous: Step | None
) -> tuple[Step | None, list[Problem]]:
    """Return the step, or None if it cannot be read. A `do` step that cannot be solved is still returned."""
    kind = table["kind"]
    problems = [*staged.problems] if staged else []
    is_staged = staged and staged.game and not problems
    stage = Stage(spec, staged.game, staged.you) if is_staged and staged and staged.game else None
    if kind == "predict":
        problems += _predict_problems(table, spec, stage)
    elif kind == "do":
        problems += _do_problems(table, spec, stage)
    elif kind == "play":
        problems += _play_problems(table, spec, stage)
    elif kind == "experiment":
        problems += _experiment_problems(table, spec)
    elif kind == "watch" and "script" not in table:
        problems.append(Problem("script", wording.NOTHING_TO_WATCH))
    if problems:
        return None, problems
    try:
        step = reader.read_step(table, header, previous)
    except InputError as error:
        if kind == "predict" and stage and (names := _who_it_can_be_about(table, header, stage)):
            return None, [Problem("about", wording.ABOUT_OTHERS.format(names=either(names)))]
        return None, [Problem(_LAST_RESORT.get(kind, "position"), _cause(error))]
    return step, [*_search_problems(step)] if isinstance(step, Do) else []


def _predict_problems(table: Json, spec: AnySpec, stage: Stage | None) -> Iterator[Problem]:
    ask = values.spelled(table.get("ask"), spec.teaching.questions)
    if ask is None:
        yield Problem("ask", wording.CHOOSE_A_QUESTION)
    if stage is None:
        return
    if "move" in table:
        try:
            stage.game.copy().play(as_text(table["move"]))
        except InputError as error:
            yield Problem("move", wording.BAD_MOVE.format(reason=error))
    elif stage.game.moves or not stage.game.view(None).events:
        yield Problem("move", wording.NO_MOVE)
    if "about" in table and ask:
        read = partial(reader.read_player, table["about"], stage.game.players, "")
        if spec.teaching.questions[ask].form is not AnswerForm.NUMBER:
            yield Problem("about", wording.ABOUT_NOBODY)
        yield from refusal("about", read, wording.CHOOSE_A_PLAYER)


def _who_it_can_be_about(table: Json, header: reader.Header, stage: Stage) -> list[str]:
    reads = (
        partial(reader.read_step, table | {"about": seat}, header, None) for seat in range(stage.game.players)
    )
    return [name for name, read in zip(NAMES, reads, strict=False) if not [*refusal("", read)]]


def _cause(error: BaseException) -> str:
    """Return an error's words without the place in the file that `within` puts before them."""
    return _cause(error.__context__) if isinstance(error.__context__, InputError) else str(error)


def _do_problems(table: Json, spec: AnySpec, stage: Stage | None) -> Iterator[Problem]:
    goals = table_in(table, "goal")
    if not goals or not all(values.spelled(name, spec.teaching.goals) for name in goals):
        yield Problem("goal", wording.CHOOSE_A_GOAL)
    for written, target in goals.items():
        if stage and (name := values.spelled(written, spec.teaching.goals)):
            yield from refusal(
                f"goal/{name}", partial(reader.read_target, stage, name, target), wording.CHOOSE_A_PLAYER
            )
    turns = partial(values.whole, table.get("turns", 1), "", 1, reader.MOST_TURNS)
    yield from refusal("turns", turns, wording.CHOOSE)
    if "bot" in table and not values.spelled(table["bot"], opponents_of(spec)):
        yield Problem("bot", wording.CHOOSE)
    for key, most in (("replies", reader.MOST_SCRIPT_MOVES), ("offer", reader.MOST_OFFERS)):
        yield from refusal(key, partial(reader.listed, table, key, most))
    if stage and stage.game.to_move is None:
        yield Problem("script", wording.GAME_OVER)
    elif stage and (mover := stage.game.to_move) is not None and mover != stage.you:
        yield Problem("you", wording.NOT_THEIR_TURN.format(mover=NAMES[mover], learner=NAMES[stage.you]))


def opponents_of(spec: AnySpec) -> tuple[str, ...]:
    """Return who can play the other seats of a `do` step."""
    return "simple", "random", *[reader.BEST] * (not spec.is_cooperative)


def _search(step: Do) -> Mapping[MoveSequence, bool]:
    if has_too_many_lines(step):
        raise TooLarge
    return lines(step)


def _search_problems(step: Do) -> Iterator[Problem]:
    try:
        found = _search(step)
    except TooLarge:
        yield Problem("turns", wording.TOO_LARGE)
        return
    except InputError as error:
        yield _why_unsearchable(step, error)
        return
    if not any(found.values()):
        why = " ".join(dict.fromkeys(shortfalls(step, play_line(step, [*found][-1]))))
        nobody_moves = not (step.bot or step.replies or step.then)
        yield Problem(
            "goal", f"{wording.UNSOLVABLE.format(why=why)} {wording.NOBODY_MOVES * nobody_moves}".strip()
        )


def _why_unsearchable(step: Do, error: InputError) -> Problem:
    """Find the field to blame, by searching without it."""

    def is_playable(other: Do) -> bool:
        try:
            _search(other)
        except InputError as refused:
            return isinstance(refused, TooLarge)
        return True

    simple = step.stage.spec.bots["simple"]
    if step.then and is_playable(replace(step, then=None)):
        return Problem("then", wording.BAD_THEN.format(reason=_cause(error)))
    if not step.bot and (not step.replies or is_playable(replace(step, bot=simple))):
        return Problem("bot", wording.NEEDS_OPPONENTS)
    if step.replies:
        return Problem("replies", wording.BAD_REPLIES.format(reason=_cause(error)))
    return Problem("goal", _cause(error))


def _play_problems(table: Json, spec: AnySpec, stage: Stage | None) -> Iterator[Problem]:
    if not values.spelled(table.get("bot", "simple"), spec.bots):
        yield Problem("bot", wording.CHOOSE)
    if stage:
        yield from refusal("guide", partial(reader.read_guide, table, stage), wording.CHOOSE_NOTES)


def _experiment_problems(table: Json, spec: AnySpec) -> Iterator[Problem]:
    measures = measures_of(spec)
    if (name := values.spelled(table.get("measure"), measures)) is None:
        yield Problem("measure", wording.CHOOSE)
        return
    settings = [it if isinstance(it, dict) else {} for it in as_list(table.get("settings"))]
    if not 2 <= len(settings) <= MOST_SETTINGS:
        yield Problem("settings", wording.HOW_MANY.format(fewest=2, most=MOST_SETTINGS))
    labels: list[list[str]] = []
    for place, own in enumerate(settings):
        setting, field = table_in(table, "setup") | own, f"settings/{place}"
        yield from text_problems(f"{field}/label", setting.get("label"), LONGEST_LABEL)
        labels.append(as_text(setting.get("label")).split())
        if labels[-1] and labels[-1] in labels[:-1]:
            yield Problem(f"{field}/label", wording.SAME_LABEL)
        missing = [option for option in measures[name].required if option not in setting]
        for option in missing:
            yield Problem("watch" if name == WHOLE_GAMES else f"{field}/{option}", wording.CHOOSE)
        if not missing:
            yield from refusal(field, partial(measures[name].prepare, "", setting))
    if "enough" in table and not [*refusal("", lambda: read_trials(table, spec))]:
        yield from refusal("enough", lambda: read_enough(table, read_trials(table, spec)))
