"""Read a lesson's steps, and play each through so that a learner never meets a broken one.

To read a new kind of step, add here:

1. Its entry in `STEP_KEYS`: the keys that it allows, and those that it requires. Start from `_STAGE_KEYS`, or
   from `_TASK_KEYS` if it has hints and is marked. Stored answers name their step's kind, and are checked
   against this table, so never rename or remove an entry.
2. A `_read_<kind>` function, listed in `_READERS`. It is given the step's table with its keys checked, the
   fields that every step has, and the lesson's misconceptions. It reads each value of its own with
   `inputs.values`, and returns the step. The file's name and the step's number are added to any `InputError`.
   `_read_reflect` is the shortest example.

The step's class, its id, its runner and its screen are elsewhere: `lessons/lesson.py` lists them in order.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple, TypedDict

from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.engine.house_rules import entries_of, has_own_rules, with_fresh_rules
from fujiwidgets.engine.seats import NAMES, Seat, Seats, read_seat
from fujiwidgets.games import find_spec
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError, quoted, within
from fujiwidgets.inputs.values import Json
from fujiwidgets.lab.own_code import rule_failures
from fujiwidgets.lessons import own_questions
from fujiwidgets.lessons.experiments import read_enough, read_trials
from fujiwidgets.lessons.lesson import (
    ACROSS_GAMES,
    GENERAL_STARTERS,
    Choice,
    Do,
    Experiment,
    Number,
    Play,
    Predict,
    Reflect,
    Stage,
    Step,
    Watch,
)
from fujiwidgets.lessons.lines import lines, play_line, shortfalls
from fujiwidgets.lessons.outcomes import asked_moment, play_out, why_unfit
from fujiwidgets.lessons.step_ids import fingerprint, read_id, sharing_an_id
from fujiwidgets.spec.bots import bot_move
from fujiwidgets.spec.game_spec import AnySpec
from fujiwidgets.spec.guide import Note
from fujiwidgets.spec.rules_in_force import reworded_rules
from fujiwidgets.spec.teaching import AnswerForm

MOST_STEPS = 50
MOST_SCRIPT_MOVES = 500
MOST_TURNS = 6
MOST_OFFERS = 3
LONGEST_TEXT = 1000
MOST_STARTERS = 4
LONGEST_STARTER = 60


class StepKeys(NamedTuple):
    allowed: tuple[str, ...]
    required: tuple[str, ...]


BEST = "best"
_FEEDBACK_ON_THE_ANSWER = (
    "'feedback' is for wrong answers, and {answer} is right. Put those words in 'after'."
)
_STAGE_KEYS = ("kind", "id", "game", "say", "position", "you", "script")
_TASK_KEYS = (*_STAGE_KEYS, "alone", "hints", "after")
_OWN_KEYS = (*_STAGE_KEYS, "hints", "after", "answer", "feedback")
_NEED_NO_BOARD = ("experiment", "choice", "number")
STEP_KEYS = {
    "watch": StepKeys(_STAGE_KEYS, required=("say", "position", "script")),
    "predict": StepKeys((*_TASK_KEYS, "move", "ask", "about"), required=("say", "position", "ask")),
    "do": StepKeys(
        (*_TASK_KEYS, "goal", "turns", "replies", "bot", "then", "offer"),
        required=("say", "position", "goal"),
    ),
    "experiment": StepKeys(
        ("kind", "id", "game", "say", "measure", "setup", "settings", "enough", "after"),
        required=("say", "measure", "settings"),
    ),
    "reflect": StepKeys((*_STAGE_KEYS, "model", "starters"), required=("say", "model")),
    "play": StepKeys(("kind", "id", "game", "say", "position", "you", "bot", "guide"), ("say", "position")),
    "choice": StepKeys((*_OWN_KEYS, "choices"), required=("say", "choices", "answer")),
    "number": StepKeys((*_OWN_KEYS, "within"), required=("say", "answer")),
}


class _StepFields(TypedDict):
    """The fields that every kind of step has."""

    say: str
    stage: Stage
    given_id: str


class _TaskFields(TypedDict):
    """The further fields of a step that the engine marks."""

    aims: tuple[str, ...]
    alone: bool
    hints: tuple[str, ...]
    after: str


@dataclass(frozen=True, slots=True)
class Header:
    """The settings from the top of a lesson file that apply to all of its steps."""

    games: tuple[AnySpec, ...]
    aims: tuple[str, ...] = ()
    position: Json = field(default_factory=dict)
    folder: Path | None = None
    is_checked: bool = False
    """Whether the file is known to be sound, so that its steps need not be searched for a solution."""

    def start(self, spec: AnySpec, position: object) -> AnyGame:
        """Start a game from a step's position, on top of the lesson's own."""
        # Without a seed a dealt position would differ from one reading to the next.
        options = {"seed": 0} | self.position | values.keyed(position, "option", spec.options)
        if has_own_rules(listed_rules := {"rules": entries_of(options.get("rules", ()))}):
            options |= with_fresh_rules(listed_rules)
        return spec.start(options, self.folder)


def peek(table: Json, key: str, default: object = None) -> object:
    """Return a key's value before the table is checked, for a key that decides which others it may have."""
    return next((value for name, value in table.items() if name.lower() == key), default)


def read_steps(tables: object, header: Header) -> tuple[Step, ...]:
    """Read the `[[step]]` tables of a lesson."""
    if not isinstance(tables, list) or not tables or not all(isinstance(table, dict) for table in tables):
        raise InputError("A lesson needs at least one step, each under its own [[step]] line.")
    steps: list[Step] = []
    for number, table in enumerate(values.items(tables, "The list of steps", MOST_STEPS), start=1):
        with rule_failures(f"step {number}"), within(f"step {number}"):
            steps.append(step := read_step(table, header, steps[-1] if steps else None))
            if isinstance(step, Do) and not header.is_checked:
                _check_solvable(step)
            elif isinstance(step, Play) and step.stage.has_own_rules:
                _try_a_game(step.stage)
    for first, second in sharing_an_id(steps):
        if given := steps[first - 1].given_id or steps[second - 1].given_id:
            raise InputError(f"step {first} and step {second} both have the id {quoted(given)}. Change one.")
    return tuple(steps)


def read_step(table: Json, header: Header, previous: Step | None) -> Step:
    """Read one step. A `do` step is not searched yet, so it may have no solution."""
    if peek(table, "kind") is None:
        raise InputError(f"The key 'kind' is missing. Choose from: {', '.join(STEP_KEYS)}.")
    kind = values.one_of(peek(table, "kind"), "kind of step", STEP_KEYS)
    table = values.keyed(table, "key", STEP_KEYS[kind].allowed, STEP_KEYS[kind].required)
    earlier = previous.stage.spec if previous else None
    spec = _read_game(table, header, earlier)
    is_placed = "script" in table or "you" in table
    if "position" in table or (kind in _NEED_NO_BOARD and spec is not earlier and not is_placed):
        stage = read_stage(table, spec, header)
    else:
        stage = _inherit_stage(table, previous if spec is earlier else None)
    aims = tuple(name for name in header.aims if name in spec.teaching.misconceptions)
    say = values.text(table["say"], "'say'", LONGEST_TEXT)
    step = _READERS[kind](table, _StepFields(say=say, stage=stage, given_id=read_id(table)), aims)
    return replace(step, fingerprint=fingerprint(step, table))


def _read_game(step: Json, header: Header, earlier: AnySpec | None) -> AnySpec:
    if "game" not in step:
        if earlier is None and header.games[1:]:
            raise InputError(
                f"The key 'game' is missing. In a {ACROSS_GAMES} lesson the steps name their games."
            )
        return earlier or header.games[0]
    spec = find_spec(step["game"])
    if spec not in header.games:
        raise InputError(f'To mix games, begin the lesson with game = "{ACROSS_GAMES}".')
    return spec


def read_stage(step: Json, spec: AnySpec, header: Header) -> Stage:
    """Read a step's position and the learner's seat, and play its script."""
    with within("position"):
        game = header.start(spec, step.get("position", {}))
    you = read_player(step.get("you", 0), game.players, "'you'")
    for number, (seat, move) in enumerate(read_script(step), start=1):
        with within(f"script move {number} ({quoted(move)})"):
            game.play(move, seat)
    return Stage(spec, game, you)


def read_script(step: Json) -> list[tuple[Seat | None, str]]:
    """Read a script's moves. One names its seat where several seats may move, and it is not the first."""

    def read(entry: object) -> tuple[Seat | None, str]:
        if not isinstance(entry, dict):
            return None, _text_or_number(entry, "Each entry of 'script'")
        made = values.keyed(entry, "key", ("seat", "move"), required=("seat", "move"))
        return read_player(made["seat"], len(NAMES), "'seat'"), _text_or_number(made["move"], "'move'")

    return [*map(read, _entries(step, "script", MOST_SCRIPT_MOVES))]


def _inherit_stage(step: Json, last: Step | None) -> Stage:
    """Return the stage that the step before left, for a step with no position of its own."""
    if "script" in step or "you" in step:
        raise InputError("The key 'position' is missing. A step with 'script' or 'you' needs one of its own.")
    if last is None:
        raise InputError(
            "The key 'position' is missing. The first step needs one, and later steps may reuse it."
        )
    return Stage(last.stage.spec, play_out(last), last.stage.you) if isinstance(last, Predict) else last.stage


def listed(table: Json, key: str, most: int) -> tuple[str, ...]:
    """Read a list of texts. One entry may stand without brackets, and a number without quotes."""
    return tuple(_text_or_number(entry, f"Each entry of {key!r}") for entry in _entries(table, key, most))


def _entries(table: Json, key: str, most: int) -> list[object]:
    found = table.get(key, [])
    return values.items([found] if isinstance(found, str | int) else found, repr(key), most)


def read_player(seat: object, players: int, what: str) -> Seat:
    """Read a seat by its number, or by the name that the board gives it."""
    if isinstance(seat, str) and seat.strip().isalpha():
        return NAMES.index(values.one_of(seat, "player", NAMES[:players]))
    return read_seat(seat, players, what)


def _text_or_number(value: object, what: str) -> str:
    return values.text(str(value) if type(value) is int else value, what, LONGEST_TEXT)


def _task_fields(step: Json, aims: tuple[str, ...]) -> _TaskFields:
    return _TaskFields(
        aims=aims,
        alone=values.flag(step.get("alone", False), "'alone'"),
        hints=listed(step, "hints", 2),
        after=_after(step),
    )


def _after(step: Json) -> str:
    return values.text(step["after"], "'after'", LONGEST_TEXT) if "after" in step else ""


def _read_experiment(step: Json, common: _StepFields, aims: tuple[str, ...]) -> Step:
    trials = read_trials(step, common["stage"].spec)
    return Experiment(**common, trials=trials, after=_after(step), enough=read_enough(step, trials))


def _read_watch(step: Json, common: _StepFields, aims: tuple[str, ...]) -> Step:
    return Watch(**common)


def _read_reflect(step: Json, common: _StepFields, aims: tuple[str, ...]) -> Step:
    starters = _read_starters(step) if "starters" in step else GENERAL_STARTERS
    return Reflect(**common, model=values.text(step["model"], "'model'", LONGEST_TEXT), starters=starters)


def _read_starters(step: Json) -> tuple[str, ...]:
    """Read sentence starters, without any dots that trail off: the learner's words go there."""
    bare = (entry.rstrip(".… ") for entry in listed(step, "starters", MOST_STARTERS))
    return tuple(dict.fromkeys(values.text(it, "Each entry of 'starters'", LONGEST_STARTER) for it in bare))


def _own_fields(step: Json, aims: tuple[str, ...]) -> _TaskFields:
    fields = _task_fields(step, aims)
    return {**fields, "alone": not fields["hints"]}


def _read_choice(step: Json, common: _StepFields, aims: tuple[str, ...]) -> Step:
    choices = own_questions.read_choices(step)
    answer, feedback = own_questions.read_choice(step["answer"], "'answer'", choices), {}
    for written, said in own_questions.feedback_in(step, len(choices)):
        if (wrong := own_questions.read_choice(written, "Each key of 'feedback'", choices)) == answer:
            raise InputError(_FEEDBACK_ON_THE_ANSWER.format(answer=quoted(written)))
        feedback[wrong] = said
    return Choice(
        **common,
        **_own_fields(step, aims),
        has_board="position" in step,
        answer=answer,
        choices=choices,
        feedback=feedback,
    )


def _read_number(step: Json, common: _StepFields, aims: tuple[str, ...]) -> Step:
    value, feedback = own_questions.read_number(step["answer"], "'answer'"), {}
    if (margin := own_questions.read_number(step.get("within", 0), "'within'")) < 0:
        raise InputError("'within' cannot be below 0.")
    if own_questions.is_unclear_margin(step.get("within"), step["answer"]):
        raise InputError("'within' can have a percent sign only if 'answer' has one. Give a plain number.")
    for written, said in own_questions.feedback_in(step, own_questions.MOST_WRONG_NUMBERS):
        if abs((wrong := own_questions.read_number(written, "Each key of 'feedback'")) - value) <= margin:
            raise InputError(_FEEDBACK_ON_THE_ANSWER.format(answer=quoted(written)))
        feedback[wrong] = said
    return Number(
        **common,
        **_own_fields(step, aims),
        has_board="position" in step,
        answer=own_questions.as_written(step["answer"], "'answer'", own_questions.LONGEST_NUMBER),
        value=value,
        within=margin,
        feedback=feedback,
    )


def _read_play(step: Json, common: _StepFields, aims: tuple[str, ...]) -> Step:
    stage = common["stage"]
    if any(history_of(stage.game).options.get(name, 0) is None for name in stage.spec.may_be_none):
        raise InputError("position: An open-ended game is never over, so this step could not be finished.")
    bot = values.one_of(step.get("bot", "simple"), "bot", stage.spec.bots)
    return Play(**common, bot=bot, guide=read_guide(step, stage))


def read_guide(step: Json, stage: Stage) -> tuple[Note[Any], ...]:
    """Read which notes the guide gives: all, none, or those named. House rules can make them untrue."""
    notes, has_house_rules = stage.spec.teaching.guide, bool(stage.game.view(None).rules)
    asked = step.get("guide", not has_house_rules)
    if isinstance(asked, bool) or values.spelled(asked, ("true", "false")):
        if (is_on := values.flag(asked, "'guide'")) and has_house_rules:
            raise InputError(
                "The guide explains the usual rules, and this game has house rules. "
                f"In 'guide', list the notes that still hold. Choose from: {', '.join(notes)}."
            )
        changed = reworded_rules(stage.spec, stage.game)
        return tuple(note for note in notes.values() if is_on and note.rules[0] not in changed)
    named = {values.one_of(name, "note of the guide", notes) for name in listed(step, "guide", MOST_STEPS)}
    return tuple(note for name, note in notes.items() if name in named)


def _read_predict(step: Json, common: _StepFields, aims: tuple[str, ...]) -> Step:
    stage = common["stage"]
    ask = values.one_of(step["ask"], "question", stage.spec.teaching.questions)
    question, move = (
        stage.spec.teaching.questions[ask],
        _text_or_number(step["move"], "'move'") if "move" in step else None,
    )
    if move is not None:
        with within(f"move {quoted(move)}"):
            stage.game.copy().play(move)
    elif stage.game.moves or not stage.game.view(None).events:
        raise InputError("The key 'move' is missing.")
    if "about" in step and question.form is not AnswerForm.NUMBER:
        raise InputError(f"The question {ask!r} is about the whole table, so it takes no 'about'.")
    about = read_player(
        step.get("about", stage.game.to_move if move else stage.you), stage.game.players, "'about'"
    )
    predict = Predict(**common, **_task_fields(step, aims), move=move, question=question, about=about)
    if reason := why_unfit(predict):
        raise InputError(reason)
    if question.form is AnswerForm.NUMBER and about not in (seats := question.choices(asked_moment(predict))):
        raise InputError(f"Here {ask!r} can be about the seats {list(seats)}, and not about seat {about}.")
    return predict


def _read_do(step: Json, common: _StepFields, aims: tuple[str, ...]) -> Step:
    stage = common["stage"]
    if stage.game.is_over:
        raise InputError("The game is over after the script, so the learner has no move.")
    if stage.game.to_move != stage.you:
        raise InputError(f"After the script seat {stage.game.to_move} is to move, but 'you' is {stage.you}.")
    targets = values.keyed(step["goal"], "goal", stage.spec.teaching.goals)
    if not targets:
        raise InputError(f"The goal is empty. Choose from: {', '.join(stage.spec.teaching.goals)}.")
    bot = values.one_of(step["bot"], "bot", ("simple", "random", BEST)) if "bot" in step else None
    if bot == BEST and stage.spec.is_cooperative:
        raise InputError(
            f"In {stage.spec.title} the others are on the learner's side, so they do not defend."
        )
    return Do(
        **common,
        **_task_fields(step, aims),
        goals=tuple(
            (stage.spec.teaching.goals[name], read_target(stage, name, targets[name])) for name in targets
        ),
        turns=values.whole(step.get("turns", 1), "'turns'", 1, MOST_TURNS),
        replies=listed(step, "replies", MOST_SCRIPT_MOVES),
        bot=stage.spec.bots["simple" if bot == BEST else bot] if bot else None,
        defends=bot == BEST,
        then=_text_or_number(step["then"], "'then'") if "then" in step else None,
        offer=listed(step, "offer", MOST_OFFERS),
    )


def _check_solvable(puzzle: Do) -> None:
    if not any(lines(puzzle).values()):
        last = [*lines(puzzle)][-1]
        why = " ".join(shortfalls(puzzle, play_line(puzzle, last)))
        raise InputError(
            f"No line of play meets the goal. For example, after {quoted(', '.join(last))}: {why} "
            "Seats count from 0, and the others move only if the step has replies or a bot."
        )


def _try_a_game(stage: Stage) -> None:
    """Let bots play, so that an author's rule that raises does so before a learner is half way through."""
    game = stage.game.copy()
    for _ in range(MOST_SCRIPT_MOVES):
        if (seat := game.to_move) is not None:
            game.play(bot_move(game, seat, stage.spec.bots["simple"]))


def read_target(stage: Stage, name: str, target: object) -> Seats:
    what, players = f"The goal {name!r}", stage.game.players
    seats = values.one_or_more(target, what, players)
    seats = [stage.you if values.spelled(seat, ["you"]) else seat for seat in seats]
    return tuple(sorted({read_player(seat, players, f"Each seat of the goal {name!r}") for seat in seats}))


_READERS: dict[str, Callable[[Json, _StepFields, tuple[str, ...]], Step]] = {
    "watch": _read_watch,
    "predict": _read_predict,
    "do": _read_do,
    "experiment": _read_experiment,
    "reflect": _read_reflect,
    "play": _read_play,
    "choice": _read_choice,
    "number": _read_number,
}
