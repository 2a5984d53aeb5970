"""A design's recipes and aim as sentences, whose words are chosen from menus."""

from collections.abc import Iterable, Iterator, Mapping
from string import Formatter
from typing import TYPE_CHECKING, get_args

from fujiwidgets.engine.effects import wording as effects
from fujiwidgets.engine.effects.recipes import ON_THE_TABLE, UNCOUNTED, Recipe, usual_who, whos
from fujiwidgets.engine.speech import COUNTS, either
from fujiwidgets.inputs.values import Json
from fujiwidgets.lab.studio.design import Design, Version, named_rules, settings_of, studio_of
from fujiwidgets.screens.lab import wording
from fujiwidgets.spec.game_spec import AnySpec
from fujiwidgets.spec.studio import Goal, Way

if TYPE_CHECKING:
    from fujiwidgets.wire.lab import Menu

    Sentence = list[str | Menu]

AIM_MENUS = ("aim 1", "aim 2")
_COUNTS = (1, 2, 3, 4)
_LOSSES = (-1, -2, -3, -4)


def menu(name: str, value: str, groups: Mapping[str, Mapping[str, str]], words: str | None = None) -> "Menu":
    """Return a menu. Unless `words` are given, the sentence has the chosen value's label."""
    labels = {value: label for choices in groups.values() for value, label in choices.items()}
    return {
        "name": name,
        "label": wording.MENUS[name],
        "words": labels[value] if words is None else words,
        "value": value,
        "groups": [{"label": label, "choices": [*group.items()]} for label, group in groups.items() if group],
    }


def offered(sentence: "Iterable[str | Menu]") -> dict[str, list[str]]:
    """Return the values of each of a sentence's menus."""
    return {
        part["name"]: [value for group in part["groups"] for value, _ in group["choices"]]
        for part in sentence
        if not isinstance(part, str)
    }


def table_in_words(spec: AnySpec, version: Version) -> str:
    """Name the number of players, the first setting, and any other that is not as usual."""
    usual, table = studio_of(spec).usual, version.table
    return " · ".join(
        next(choice.label for choice in setting.choices if choice.value == table[setting.name])
        for place, setting in enumerate(settings_of(spec))
        if place < 2 or table[setting.name] != usual[setting.name]
    )


def design_in_lists(design: Design) -> dict[str, list[str]]:
    """Return a design's rules, and any measures that were given in Python, under their headings."""
    named = named_rules(design.spec, design.parts)
    rules = [
        f"{named[it].label}: {named[it].note}" if isinstance(it, str) else str(recipe_of(design.spec, it))
        for it in design.own.rules
    ]
    lists = {wording.RULES: rules, wording.MEASURES: [it.title for it in design.parts.measures]}
    return {heading: items for heading, items in lists.items() if items}


def recipe_of(spec: AnySpec, data: Json) -> Recipe:
    assert spec.recipe, "a design is checked as it is read"
    return spec.recipe(data)


def first_recipe(kind: type[Recipe], place: int) -> Json:
    """Return a recipe to begin from. It is about one kind of card, so that it does not swamp the game."""
    narrowed = {
        key: [*it.choices][(2 + place) % len(it.choices)] for key, it in [*kind.conditions.items()][:1]
    }
    return kind({"when": next(iter(kind.triggers)), **narrowed, "then": kind.effects[0]}).data


def recipe_sentence(recipe: Recipe) -> "Sentence":
    return [_once(recipe), _standing(recipe), *_trigger(recipe), ",", *_effect(recipe), "."]


def reworded(recipe: Recipe, name: str, value: str) -> Json:
    """Return a recipe with another choice from one of its menus, and without what no longer fits."""
    data = {**recipe.data}
    if name == "cards":
        name, _, value = value.partition("=")
        data = {key: kept for key, kept in data.items() if name or key not in recipe.conditions}
    data = {key: kept for key, kept in (data | {name: value}).items() if kept != ""}
    then, count = data["then"], data.get("count", 1)
    if then in ON_THE_TABLE or data.get("who") not in whos(then):
        data.pop("who", None)
    if then in UNCOUNTED or (name == "then" and isinstance(count, int) and count < 0):
        data.pop("count", None)
    return type(recipe)(data).data


def aim_sentence(design: Design) -> "Sentence":
    first, second = (*design.aim, None, None)[:2]
    wanted = {"": wording.NO_AIM} | _goals(design, ("more", "less"), None)
    words = wording.goal(design.measures[first.measure], first, True) if first else wording.CHOOSE_AIM
    sentence: Sentence = [wording.I_WANT, menu(AIM_MENUS[0], _value_of(first), {"": wanted}, words)]
    if first:
        groups = {
            "": {"": wording.NOTHING_ELSE},
            wording.BUT: _goals(design, ("no_more", "no_less"), first),
            wording.ALSO: _goals(design, ("more", "less"), first),
        }
        also = second and wording.goal(design.measures[second.measure], second, False)
        sentence.append(menu(AIM_MENUS[1], _value_of(second), groups, also))
    return sentence


def aim_with(design: Design, name: str, value: str) -> tuple[Goal, ...]:
    """Return a design's aim with another choice from one of its menus. No measure is in it twice."""
    goals = (Goal(measure, way) for measure in design.measures for way in get_args(Way))
    chosen = [goal for goal in goals if _value_of(goal) == value]
    if name == AIM_MENUS[1]:
        return *design.aim[:1], *chosen
    return *chosen, *(goal for goal in design.aim[1:] if chosen and goal.measure != chosen[0].measure)


def _value_of(goal: Goal | None) -> str:
    return f"{goal.measure} {goal.way}" if goal else ""


def _goals(design: Design, ways: tuple[Way, ...], after: Goal | None) -> dict[str, str]:
    return {
        _value_of(goal := Goal(name, way)): wording.goal(measure, goal, after is None)
        for name, measure in design.measures.items()
        for way in ways
        if measure.more and not (after and after.measure == name)
    }


def _once(recipe: Recipe) -> "Menu":
    choices = {"": wording.EVERY_TIME, "true": wording.ONCE_EACH.format(span=recipe.span)}
    if "once" in recipe.data:
        return menu("once", "true", {"": choices}, wording.FIRST_TIME.format(span=recipe.span))
    return menu("once", "", {"": choices}, wording.WHEN)


def _standing(recipe: Recipe) -> "Menu":
    choices = {place: f"{wording.A_PLAYER} {words}" for place, words in recipe.places.items()}
    chosen = recipe.data.get("standing", "")
    # A recipe from a link may hold a list, which no menu offers.
    words = either(choices[place] for place in chosen) if isinstance(chosen, list) else None
    return menu("standing", str(chosen), {"": {"": wording.A_PLAYER, **choices}}, words)


def _trigger(recipe: Recipe) -> "Iterator[str | Menu]":
    when, choices = recipe.data["when"], {when: it.words for when, it in recipe.triggers.items()}
    groups = {"": {"": wording.ANY_CARD}}
    for key, condition in recipe.conditions.items():
        unset = (
            {"": wording.ANY.format(condition=condition.label.lower())} if len(recipe.conditions) > 1 else {}
        )
        groups[condition.label] = {
            f"{key}={it}": label for it, label in (unset | {**condition.choices}).items()
        }
    chosen = [f"{key}={recipe.data[key]}" for key in recipe.conditions if key in recipe.data]
    cards = menu("cards", chosen[-1] if chosen else "", groups, recipe.cards or wording.ANY_CARD)
    pattern = recipe.triggers[when].words_with or choices[when]
    return _filled(pattern, menu("when", when, {"": choices}), {"cards": cards})


def _effect(recipe: Recipe) -> "Iterator[str | Menu]":
    then, count = recipe.data["then"], recipe.data.get("count", 1)
    who = recipe.data.get("who", usual_who(then))
    labels = effects.WHO_LABELS | {place: f"{wording.THE_PLAYER} {it}" for place, it in recipe.places.items()}
    skips_along = (then, who) == ("skip", "next")
    counts = (*_COUNTS, *(_LOSSES if then == "stamina" else ()), *[effects.EACH] * recipe.plays_cards)
    amounts = {str(it): _amount(then, it, skips_along) for it in (*counts, count)}
    words = amounts[str(count)]
    if then == "stamina":
        amounts = {
            str(it): (wording.LOSE if int(it) < 0 else wording.GAIN).format(amount=label)
            for it, label in amounts.items()
        }
    skips_several = skips_along and count != 1
    slots = {
        "who": menu(
            "who",
            who,
            {"": {it: labels[it] for it in (*whos(then), who)}},
            wording.THE_NEXT if skips_several else None,
        ),
        "amount": menu("count", str(count), {"": amounts}, words),
    }
    pattern = wording.SKIPS_SEVERAL if skips_several else effects.effect_pattern(then, count)
    return _filled(
        pattern, menu("then", then, {"": {it: effects.EFFECT_LABELS[it] for it in recipe.effects}}), slots
    )


def _amount(then: str, count: int | str, skips_along: bool) -> str:
    if not skips_along or count == 1:
        return effects.amount(then, count).strip() or wording.ONCE
    if isinstance(count, str):
        return wording.PLAYERS_EACH
    return wording.PLAYERS.format(count=COUNTS[count] if count < len(COUNTS) else count)


def _filled(pattern: str, verb: "Menu", slots: "Mapping[str, Menu]") -> "Iterator[str | Menu]":
    """Yield a pattern's parts: its first words as the menu `verb`, and a menu for each slot."""
    has_verb = False
    for literal, slot, _, _ in Formatter().parse(pattern):
        if words := literal.strip():
            yield words if has_verb else {**verb, "words": words}
            has_verb = True
        if slot:
            yield slots[slot]
