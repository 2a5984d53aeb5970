"""The fields of a step, for each kind."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from fujiwidgets.engine.game import history_of
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.lessons import own_questions
from fujiwidgets.lessons.drafts.compiling import opponents_of
from fujiwidgets.lessons.drafts.document import Document
from fujiwidgets.lessons.drafts.draft import Draft, DraftStep, table_in
from fujiwidgets.lessons.drafts.problems import MOST_HINTS, as_text, choice_rows, feedback_rows
from fujiwidgets.lessons.drafts.staging import told
from fujiwidgets.lessons.drafts.starters import as_list, kinds_for, new_table, step_in_game
from fujiwidgets.lessons.files.step_reader import (
    MOST_STARTERS,
    MOST_TURNS,
    STEP_KEYS,
    read_guide,
)
from fujiwidgets.lessons.lesson import GENERAL_STARTERS, Do, Predict, Stage
from fujiwidgets.lessons.lines import lines, play_line
from fujiwidgets.lessons.outcomes import asked_moment
from fujiwidgets.screens.editing import wording
from fujiwidgets.screens.editing.experiment_form import add_experiment
from fujiwidgets.screens.editing.form import Field, labelled, tidied
from fujiwidgets.screens.editing.stage_form import StepForm, add_board_switch, add_stage
from fujiwidgets.spec.editing import plain_choices
from fujiwidgets.spec.settings import SettingValue
from fujiwidgets.spec.teaching import AnswerForm

_YOU = "you"


def step_form(document: Document, step: DraftStep) -> StepForm:
    form, draft = StepForm(document, step), document.draft
    form.section("")
    if draft.games[1:] or form.has_problem("game"):
        games = {spec.name: spec for spec in draft.games}
        choices = [SettingValue(name, spec.title) for name, spec in games.items()]
        form.pick("game", "chips", choices, step.game, lambda name: step_in_game(draft, step, games[name]))
    if step.kind is None:
        kinds = labelled(kinds_for(step.spec), wording.KINDS)
        form.pick("kind", "chips", kinds, None, lambda kind: _as_kind(form, kind))
    else:
        _FIELDS[step.kind](form)
    if (is_new := document.is_new_question(step)) is not None:
        form.section(wording.ANSWERS_GIVEN)
        form.pick(
            "answers",
            "chips",
            labelled(wording.EARLIER_ANSWERS, wording.EARLIER_ANSWERS),
            "new" if is_new else "same",
            lambda chosen: draft.with_step(replace(step, is_new_question=chosen == "new")),
        )
    form.finish()
    return form


def _as_kind(form: StepForm, kind: str) -> Draft:
    fresh = new_table(kind, form.step.spec, form.draft, None)
    return form.put({key: it for key, it in fresh.items() if key not in form.table} | {"kind": kind})


def _watch(form: StepForm) -> None:
    add_stage(form, "watched")
    form.section(wording.THE_WORDS)
    form.text("say", is_needed=True)


def _predict(form: StepForm) -> None:
    add_stage(form)
    spec, step, table = form.step.spec, form.checked.compiled.step, form.table
    form.add(
        Field("move", "moves", wording.ASKED_MOVE, _asked_move(form), lambda _: form.put({"move": None}))
    )
    form.section(wording.THE_QUESTION)
    questions = spec.teaching.questions
    ask = values.spelled(table.get("ask"), questions)

    def choose(name: str) -> Draft:
        return form.put(
            {"ask": name} | ({} if questions[name].form is AnswerForm.NUMBER else {"about": None})
        )

    choices = labelled(questions, spec.editing.questions, spec.editing.question_notes)
    form.pick("ask", "cards", choices, ask, choose)
    if ask and questions[ask].form is AnswerForm.NUMBER:
        seats = [SettingValue("", wording.THE_MOVER), *form.seats()]
        about = form.seat_in(table["about"]) if "about" in table else ""
        form.pick(
            "about", "chips", seats, about, lambda seat: form.put({"about": int(seat) if seat else None})
        )
    suggestion = step.question.prompt(asked_moment(step)) if isinstance(step, Predict) else ""
    form.text("say", is_needed=True, suggestion=suggestion)
    _help(form)


def _asked_move(form: StepForm) -> list[str]:
    if "move" not in form.table:
        return []
    try:
        if (stage := form.stage()) is None:
            return [wording.UNPLAYED_MOVE]
        game = stage.game.copy()
        game.play(as_text(form.table["move"]))
    except InputError:
        return [wording.UNPLAYED_MOVE]
    return told(form.step.spec, game, len(stage.game.moves))


def _do(form: StepForm) -> None:
    add_stage(form)
    spec, table = form.step.spec, form.table
    form.section(wording.THE_GOAL)
    _goals(form)
    turns = as_text(table.get("turns", 1))
    counts = plain_choices(*range(1, MOST_TURNS + 1))
    form.pick("turns", "chips", counts, turns, lambda count: form.put({"turns": int(count)}))
    form.text("say", is_needed=True)
    form.section(wording.THE_OTHERS)
    bot = values.spelled(table["bot"], opponents_of(spec)) if "bot" in table else ""
    bots = labelled(("", *opponents_of(spec)), wording.OPPONENTS)
    form.pick(
        "bot", "chips", bots, bot, lambda name: form.put({"bot": name or None}), wording.FIELDS["others"]
    )
    label, note = wording.FIELDS["replies"]
    form.add(Field("replies", "moves", label, _replies(form), lambda _: form.put({"replies": None}), note))
    if closing := next(iter(spec.editing.closing_moves.values()), None):
        form.switch("then", "then" in table, lambda is_on: form.put({"then": closing if is_on else None}))
    if offers := spec.editing.offers:
        offered = [*map(as_text, as_list(table.get("offer")))]
        choices = [
            *offers,
            *plain_choices(*(it for it in offered if it not in {one.value for one in offers})),
        ]
        label, note = wording.FIELDS["offer"]
        form.add(
            Field(
                "offer",
                "chips",
                label,
                offered,
                lambda it: form.put({"offer": it or None}),
                note,
                choices,
                True,
            )
        )
    _help(form)


def _goals(form: StepForm) -> None:
    spec, goal = form.step.spec, table_in(form.table, "goal")
    keys = {name: key for key in goal if (name := values.spelled(key, spec.teaching.goals))}

    def choose(names: list[str]) -> Draft:
        chosen = {keys.get(name, name): goal[keys[name]] if name in keys else _YOU for name in names}
        closing = spec.editing.closing_moves
        was, now = (next((closing[name] for name in it if name in closing), None) for it in (keys, names))
        return form.put({"goal": chosen} | ({} if was == now else {"then": now}))

    def aim(key: str, seats: list[str]) -> Draft:
        return form.put({"goal": goal | {key: [_YOU if int(it) == form.you else int(it) for it in seats]}})

    label, note = wording.FIELDS["goal"]
    choices = [
        SettingValue(it, wording.GOAL.format(goal=spec.editing.goals.get(it, it)))
        for it in spec.teaching.goals
    ]
    form.add(Field("goal", "cards", label, [*keys], choose, note, choices, many=True))
    for name, key in keys.items():
        targets = values.entries(goal[key]) if isinstance(goal[key], str) else as_list(goal[key])
        seats = (str(form.you) if values.spelled(it, [_YOU]) else form.seat_in(it) for it in targets)
        label = wording.WHO.format(goal=spec.editing.goals.get(name, name))
        chosen = [*dict.fromkeys(filter(None, seats))]
        form.add(
            Field(f"goal/{name}", "chips", label, chosen, partial(aim, key), "", form.seats(), many=True)
        )


def _replies(form: StepForm) -> list[str]:
    """The replies in words, as they come after one of the learner's lines."""
    step, count = form.checked.compiled.step, len(as_list(form.table.get("replies")))
    made: list[str] = []
    if isinstance(step, Do) and count and not form.checked.compiled.problems:
        since, found = len(step.stage.game.moves), lines(step)
        game = play_line(step, max(found, key=lambda line: (found[line], len(line))))
        movers = history_of(game).movers[since:]
        made = [
            it
            for seat, it in zip(movers, told(step.stage.spec, game, since), strict=True)
            if seat != form.you
        ]
    return (made + [wording.UNPLAYED_REPLY] * count)[:count]


def _reflect(form: StepForm) -> None:
    form.section(wording.THE_QUESTION)
    form.text("say", is_needed=True)
    form.text("model", is_needed=True)
    _lines(form, "starters", MOST_STARTERS, GENERAL_STARTERS)
    add_board_switch(form, "own_board")


def _play(form: StepForm) -> None:
    spec, table = form.step.spec, form.table
    add_stage(form, None)
    form.section(wording.THE_GAME)
    form.text("say", is_needed=True)
    bot = values.spelled(table.get("bot", "simple"), spec.bots)
    form.pick(
        "bot", "chips", labelled(spec.bots, wording.OPPONENTS), bot, lambda name: form.put({"bot": name})
    )
    if notes := spec.teaching.guide:
        choices = [SettingValue(name, note.words.title) for name, note in notes.items()]
        label, note = wording.FIELDS["guide"]
        given = _notes_given(form, form.stage())
        form.add(
            Field(
                "guide",
                "chips",
                label,
                given,
                lambda it: form.put({"guide": it or False}),
                note,
                choices,
                True,
            )
        )


def _notes_given(form: StepForm, stage: Stage | None) -> list[str]:
    notes = form.step.spec.teaching.guide
    if stage and not form.has_problem("guide"):
        given = read_guide(form.table, stage)
        return [name for name, note in notes.items() if note in given]
    return [name for it in as_list(form.table.get("guide")) if (name := values.spelled(it, notes))]


def _choice(form: StepForm) -> None:
    def keys_for(value: list[str]) -> Json:
        right, *rows = [*map(tidied, value)] or [""]
        pairs = [*zip(rows[::2], rows[1::2], strict=False)]
        answer = next((choice for place, (choice, _) in enumerate(pairs) if str(place) == right), "")
        feedback = {choice: said for choice, said in pairs if choice and said and choice != answer}
        return {"choices": [it for it, _ in pairs], "answer": answer, "feedback": feedback or None}

    def write(value: list[str]) -> Draft:
        """A key that means what it did stays as the file spells it."""
        before = keys_for(choice_rows(form.step))
        is_mending = form.has_problem("choices")
        return form.put({key: it for key, it in keys_for(value).items() if is_mending or it != before[key]})

    form.section(wording.THE_QUESTION)
    form.text("say", is_needed=True)
    label, note = wording.FIELDS["choices"]
    form.add(
        Field(
            "choices", "choices", label, choice_rows(form.step), write, note, most=own_questions.MOST_CHOICES
        )
    )
    add_board_switch(form, "board")
    _help(form)


def _number(form: StepForm) -> None:
    def write(value: list[str]) -> Draft:
        rows = [*map(tidied, value)]
        feedback = {wrong: said for wrong, said in zip(rows[::2], rows[1::2], strict=False) if wrong or said}
        return form.put({"feedback": feedback or None})

    form.section(wording.THE_QUESTION)
    form.text("say", is_needed=True)
    form.text("answer", "line", is_needed=True)
    form.text("within", "line")
    label, note = wording.FIELDS["feedback"]
    most = own_questions.MOST_WRONG_NUMBERS
    form.add(Field("feedback", "pairs", label, feedback_rows(form.step), write, note, most=most))
    add_board_switch(form, "board")
    _help(form)


def _experiment(form: StepForm) -> None:
    add_experiment(form)
    form.section(wording.THE_WORDS)
    form.text("say", is_needed=True)
    form.text("after")


def _help(form: StepForm) -> None:
    form.section(wording.HELP, is_folded=not {"alone", "hints", "after"} & form.table.keys())
    is_played = "alone" in STEP_KEYS[form.step.kind or ""].allowed
    is_alone = is_played and as_text(form.table.get("alone")).lower() == "true"
    if is_played:
        form.switch("alone", is_alone, lambda is_on: form.put({"alone": is_on or None}))
    if not is_alone or form.has_problem("hints"):
        _lines(form, "hints", MOST_HINTS, note=wording.HINTS_REPLACE * is_played)
    form.text("after")


def _lines(form: StepForm, key: str, most: int, usual: tuple[str, ...] = (), note: str = "") -> None:
    def write(value: list[str]) -> Draft:
        entries = [*filter(None, map(tidied, value))]
        return form.put({key: entries if entries or usual else None})

    shown = [*map(as_text, as_list(form.table[key]))] if key in form.table else usual
    label, own_note = wording.FIELDS[key]
    form.add(Field(key, "lines", label, shown, write, note or own_note, most=most))


_FIELDS: dict[str, Callable[[StepForm], None]] = {
    "watch": _watch,
    "predict": _predict,
    "do": _do,
    "experiment": _experiment,
    "reflect": _reflect,
    "play": _play,
    "choice": _choice,
    "number": _number,
}
