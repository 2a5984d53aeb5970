"""The choices of a set-up: what is offered, and a game's options as the text that chooses them again."""

import json
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from fujiwidgets.engine.effects import wording as effects
from fujiwidgets.engine.effects.recipes import MOST_RECIPES, ON_THE_TABLE, UNCOUNTED, Recipe
from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.games import spec_of
from fujiwidgets.screens import wording
from fujiwidgets.screens.play.clashes import clashes_among
from fujiwidgets.spec.game_spec import AnySpec
from fujiwidgets.spec.settings import Setting, SettingValue

if TYPE_CHECKING:
    from fujiwidgets.wire import play as wire

_COUNTS = ("2", "3", "4")
_LOSSES = ("-1", "-2", "-3")


def kept_options_of(game: AnyGame) -> dict[str, str]:
    """Return the options that a new game takes over from this one, as an address holds them."""
    options = history_of(game).options
    return {name: _as_text(options.get(name, "")) for name in spec_of(game).kept_options}


def choices_of(game: AnyGame) -> dict[str, str]:
    """Return the same as the set-up holds them. A game keeps a map's text, where the set-up has its name."""
    named = _names_of_kept(spec_of(game))
    return {name: named.get((name, kept), kept) for name, kept in kept_options_of(game).items()}


@cache
def _names_of_kept(spec: AnySpec) -> dict[tuple[str, str], str]:
    if (maps := spec.maps) is None:
        return {}
    games = ((it.value, spec.start({maps.name: it.value})) for it in maps.choices)
    return {(maps.name, kept_options_of(game)[maps.name]): value for value, game in games}


def setup_options(spec: AnySpec, last: AnyGame | None = None) -> "wire.SetupOptions":
    """Return what can be chosen as a game is set up. That includes whatever the last game had."""
    chosen = choices_of(last) if last else {}
    house_rules = history_of(last).engine.rules.house_rules if last else ()
    players = _players(spec)
    settings = [_with_choice(it, chosen.get(it.name, it.default)) for it in spec.settings]
    return {
        "players": setting_view(players, players.default),
        "settings": [setting_view(setting, setting.default) for setting in settings],
        "clashes": clashes_among(spec, (players, *settings)),
        "recipeMenus": _menus(spec.recipe) if spec.recipe else [],
        "mostRecipes": MOST_RECIPES,
        "ownRules": {house.name: house.text for house in house_rules if house.is_own},
    }


def _players(spec: AnySpec) -> Setting:
    counts = map(str, spec.player_counts)
    choices = (SettingValue(it, it, alone=wording.SO_MANY_PLAYERS.format(count=it)) for it in counts)
    return Setting("players", wording.PLAYERS, tuple(choices))


def _as_text(value: object) -> str:
    if isinstance(value, list | tuple) and not any(isinstance(item, Mapping) for item in value):
        return ",".join(map(str, value))
    if isinstance(value, str):
        return value
    return "open" if value is None else json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def _with_choice(setting: Setting, chosen: str) -> Setting:
    if setting.many or setting.offers(chosen):
        return setting
    label, note = (chosen, "") if chosen.isdecimal() else (wording.YOUR_OWN, wording.AS_BEFORE)
    own = SettingValue(chosen, label, note, f"{setting.label}: {label}")
    return replace(setting, choices=(*setting.choices, own))


def setting_view(setting: Setting, chosen: str) -> "wire.Setting":
    choices: list[wire.SettingValue] = [
        {"value": it.value, "label": it.label, "note": it.note, "alone": it.alone or it.label}
        for it in _with_choice(setting, chosen).choices
    ]
    return {"name": setting.name, "label": setting.label, "choices": choices, "many": setting.many}


def _menus(recipe: type[Recipe]) -> "list[wire.RecipeMenu]":
    def menu(
        key: str, label: str, choices: Mapping[str, str], but_for: tuple[str, ...] = ()
    ) -> "wire.RecipeMenu":
        return {"key": key, "label": label, "choices": [*choices.items()], "butFor": but_for}

    say, places = (
        wording.RECIPE_MENUS,
        {place: f"the player {words}" for place, words in recipe.places.items()},
    )
    more = (
        {effects.EACH: wording.FOR_EACH_CARD} if recipe.plays_cards else {count: count for count in _LOSSES}
    )
    return [
        menu("when", say["when"], {when: trigger.words for when, trigger in recipe.triggers.items()}),
        *(menu(key, it.label, {"": wording.ANY, **it.choices}) for key, it in recipe.conditions.items()),
        menu("standing", say["standing"], {"": wording.ANYBODY, **places}),
        menu(
            "once", say["once"], {"": wording.EVERY_TIME, "true": wording.ONCE_EACH.format(span=recipe.span)}
        ),
        menu("then", say["then"], {then: effects.EFFECT_LABELS[then] for then in recipe.effects}),
        menu("who", say["who"], {"": wording.AS_USUAL, **effects.WHO_LABELS, **places}, ON_THE_TABLE),
        menu("count", say["count"], {"": "1", **{count: count for count in _COUNTS}, **more}, UNCOUNTED),
    ]
