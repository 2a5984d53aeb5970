"""The fields of an experiment: what it measures, and the settings that it compares."""

from functools import partial

from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.lessons.drafts.draft import Draft, changed, table_in
from fujiwidgets.lessons.drafts.problems import as_text
from fujiwidgets.lessons.drafts.starters import WHOLE_GAMES, as_list, first_experiment
from fujiwidgets.lessons.experiments import MOST_SETTINGS, measures_of
from fujiwidgets.lessons.whole_games import figures_of
from fujiwidgets.odds.faces import read_dice
from fujiwidgets.screens.editing import wording
from fujiwidgets.screens.editing.form import Field, from_text, labelled, tidied, with_own
from fujiwidgets.screens.editing.stage_form import RULES, StepForm, rule_entries, rules_field
from fujiwidgets.spec.editing import MeasureOption, plain_choices
from fujiwidgets.spec.game_spec import AnySpec
from fujiwidgets.spec.settings import Setting

_USUAL_PLAYERS = 4
_ONE_SENSIBLE = "one"


def add_experiment(form: StepForm) -> None:
    spec, settings = form.step.spec, _settings(form)
    labels = {name: it.label for name, it in spec.editing.measures.items()} | {
        WHOLE_GAMES: wording.WHOLE_GAMES
    }
    measure = values.spelled(form.table.get("measure"), measures_of(spec))
    afresh = dict.fromkeys(("setup", "enough"))
    form.section(wording.THE_EXPERIMENT)
    form.pick(
        "measure",
        "cards",
        labelled(dict.fromkeys([*labels, measure or WHOLE_GAMES]), labels),
        measure,
        lambda name: form.put(afresh | first_experiment(spec, name)),
    )
    if measure == WHOLE_GAMES:
        figures = figures_of(spec)
        watch = values.spelled(_option(form, 0, "watch"), figures) if settings else None
        form.pick("watch", "menu", labelled(figures, figures), watch, partial(_watch, form))
    for place in range(len(settings)):
        _add_setting(form, place, _options_of(spec, measure))
    form.section("")
    if len(settings) < MOST_SETTINGS:
        added = {**(settings[-1] if settings else {}), "label": ""}
        form.button("settings", wording.ADD_SETTING, lambda: form.put({"settings": [*settings, added]}))


def _settings(form: StepForm) -> list[Json]:
    return [it if isinstance(it, dict) else {} for it in as_list(form.table.get("settings"))]


def _option(form: StepForm, place: int, name: str) -> object:
    return (table_in(form.table, "setup") | _settings(form)[place]).get(name)


def _watch(form: StepForm, figure: str) -> Draft:
    settings = [changed(it, {"watch": None}) for it in _settings(form)]
    return form.put({"setup": table_in(form.table, "setup") | {"watch": figure}, "settings": settings})


def _options_of(spec: AnySpec, measure: str | None) -> tuple[MeasureOption, ...]:
    if measure != WHOLE_GAMES:
        return spec.editing.measures[measure].options if measure and measure in spec.editing.measures else ()
    players = Setting("players", wording.PLAYERS, plain_choices(*spec.player_counts))
    bots = Setting("bots", wording.BOTS, (*labelled(("simple", "random", _ONE_SENSIBLE), wording.OPPONENTS),))
    settings = sorted(
        (players, bots, *spec.settings, *spec.editing.more_settings), key=lambda it: it.name == RULES
    )
    return tuple(MeasureOption(it, "rules" if it.name == RULES else "menu") for it in settings)


def _add_setting(form: StepForm, place: int, options: tuple[MeasureOption, ...]) -> None:
    settings, key = _settings(form), f"settings/{place}"
    form.section(wording.SETTING.format(number=place + 1))
    label = [as_text(_option(form, place, "label"))]
    write = partial(_set, form, place, "label")
    form.add(
        Field(f"{key}/label", "line", wording.SETTING_NAME, label, lambda it: write(tidied("".join(it))))
    )
    for option in options:
        _add_option(form, place, option)
    if form.has_problem(key):
        form.add(Field(key, "notice", ""))
    if len(settings) > 2:
        others = settings[:place] + settings[place + 1 :]
        form.button(f"{key}/remove", wording.REMOVE_SETTING, lambda: form.put({"settings": others}))


def _add_option(form: StepForm, place: int, option: MeasureOption) -> None:
    setting = option.setting
    key, value = f"settings/{place}/{setting.name}", _option(form, place, setting.name)
    write = partial(_set, form, place, setting.name)
    if option.control == "rules":
        form.add(rules_field(key, rule_entries(value, form.step.spec.settings), write))
    elif option.control == "dice":
        form.add(
            Field(key, "dice", setting.label, _dice(value), lambda it: write(" ".join(_dice(it)) or None))
        )
    elif setting.many:
        chosen = [*map(as_text, as_list(value))]
        choices = [*setting.choices, *plain_choices(*(it for it in chosen if not setting.offers(it)))]
        form.add(
            Field(
                key,
                "chips",
                setting.label,
                chosen,
                lambda it: write([*map(from_text, it)] or None),
                "",
                choices,
                True,
            )
        )
    elif value is None and form.has_problem(key):
        form.pick(
            key, "menu", setting.choices, None, lambda text: write(from_text(text)), (setting.label, "")
        )
    else:
        if setting.name == "bots" and value == _one_sensible(len(as_list(value))):
            value = _ONE_SENSIBLE
        usual = (
            _players(table_in(form.table, "setup") | _settings(form)[place])
            if setting.name == "players"
            else None
        )
        offered, picked = with_own(
            setting.choices, next(it for it in (value, usual, setting.default) if it is not None)
        )
        form.pick(key, "menu", offered, picked, lambda text: write(from_text(text)), (setting.label, ""))


def _set(form: StepForm, place: int, name: str, value: object) -> Draft:
    settings, shared = _settings(form), table_in(form.table, "setup")
    if value is None and name in shared:
        settings = [{**it, name: it.get(name, shared[name])} for it in settings]
        shared = changed(shared, {name: None})
    settings[place] = changed(settings[place], {name: value})
    now = shared | settings[place]
    # A list of bots has one for each seat, so it must follow the number of players.
    if now.get("bots") in (_ONE_SENSIBLE, _one_sensible(len(as_list(now.get("bots"))))) and name in (
        "bots",
        "players",
    ):
        settings[place]["bots"] = _one_sensible(_players(now))
    return form.put({"settings": settings, "setup": shared or None})


def _players(setting: Json) -> int:
    return min(values.as_whole(setting.get("players")) or _USUAL_PLAYERS, 100)


def _one_sensible(players: int) -> list[str]:
    return ["simple", *["random"] * (players - 1)]


def _dice(written: object) -> list[str]:
    try:
        return [*read_dice(written)]
    except InputError:
        return []
