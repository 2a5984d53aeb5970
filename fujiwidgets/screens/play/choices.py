"""The choices of a set-up: what is offered, and a game's options as the text that chooses them again."""

import json
from collections.abc import Mapping
from typing import TYPE_CHECKING

from fujiwidgets.engine.effects import wording as effects
from fujiwidgets.engine.effects.recipes import MOST_RECIPES, ON_THE_TABLE, UNCOUNTED, Recipe
from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.games import spec_of
from fujiwidgets.screens import wording
from fujiwidgets.spec.game_spec import AnySpec
from fujiwidgets.spec.settings import Setting

if TYPE_CHECKING:
    from fujiwidgets.wire import play as wire

_COUNTS = ("2", "3", "4")
_LOSSES = ("-1", "-2", "-3")


def choices_of(game: AnyGame) -> dict[str, str]:
    """Return the options that a new game takes over from this one, as a set-up or an address holds them."""
    options = history_of(game).options
    return {name: _as_text(options.get(name, "")) for name in spec_of(game).kept_options}


def setup_options(spec: AnySpec, last: AnyGame | None = None) -> "wire.SetupOptions":
    """Return what can be chosen as a game is set up. That includes whatever the last game had."""
    chosen = choices_of(last) if last else {}
    house_rules = history_of(last).engine.rules.house_rules if last else ()
    return {
        "playerCounts": [*spec.player_counts],
        "settings": [
            setting_view(setting, chosen.get(setting.name, setting.default)) for setting in spec.settings
        ],
        "recipeMenus": _menus(spec.recipe) if spec.recipe else [],
        "mostRecipes": MOST_RECIPES,
        "ownRules": {house.name: house.text for house in house_rules if house.is_own},
    }


def _as_text(value: object) -> str:
    if isinstance(value, list | tuple) and not any(isinstance(item, Mapping) for item in value):
        return ",".join(map(str, value))
    if isinstance(value, str):
        return value
    return "open" if value is None else json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def setting_view(setting: Setting, chosen: str) -> "wire.Setting":
    choices: list[wire.SettingValue] = [
        {"value": it.value, "label": it.label, "note": it.note} for it in setting.choices
    ]
    if not setting.many and all(choice.value != chosen for choice in setting.choices):
        is_short = chosen.isdecimal()
        label, note = (chosen, "") if is_short else (wording.YOUR_OWN, wording.AS_BEFORE)
        choices.append({"value": chosen, "label": label, "note": note})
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
