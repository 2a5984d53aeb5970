"""Read the `rules` option: a game's built-in rules by name, recipes as tables, and a user's own as objects.

A record holds only the name of a user's rule, so opening one never runs code.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple, TypeGuard

from fujiwidgets.engine.effects.recipes import MOST_RECIPES, Recipe
from fujiwidgets.engine.hooks import HouseRule, Rule, fresh_copy
from fujiwidgets.inputs import values
from fujiwidgets.inputs.documents import read_json
from fujiwidgets.inputs.errors import InputError, name_of, quoted, within
from fujiwidgets.inputs.values import Json

RuleEntry = str | Mapping[str, object] | Rule | type[Rule]
"""One entry of a `rules` option."""

_OWN = "own"
_MOST_RULES = 100


class ChosenRules(NamedTuple):
    """The house rules that were chosen for a game."""

    named: list[HouseRule]
    """The built-in rules, in the game's order, whatever order they were given in."""
    written: list[HouseRule]
    """Recipes and the user's own rules, in the order that they were given."""

    @property
    def all(self) -> list[HouseRule]:
        return self.named + self.written

    @property
    def has_recipes(self) -> bool:
        return any(isinstance(house.rule, Recipe) for house in self.all)

    def for_record(self) -> list[object]:
        """Return the `rules` option as a record keeps it."""
        return [{_OWN: house.name} if house.is_own else house.source for house in self.all if house.source]


def built_in(name: str, title: str, rule: Rule) -> HouseRule:
    """Return one of a game's own house rules, which its docstring narrates."""
    return HouseRule(name, _first_line(rule, name), rule, name, title, name)


def read_rules(rules: object, named: Mapping[str, HouseRule], recipe: type[Recipe]) -> ChosenRules:
    """Check a `rules` option against a game's built-in rules and its kind of recipe."""
    chosen, written, recipes = dict[str, HouseRule](), list[HouseRule](), 0
    for entry in entries_of(rules):
        if isinstance(entry, HouseRule):
            chosen[entry.name] = entry
        elif isinstance(entry, str):
            name = values.one_of(entry, "house rule", named)
            chosen[name] = named[name]
        elif isinstance(entry, Mapping):
            if (recipes := recipes + 1) > MOST_RECIPES:
                raise InputError(f"rules has more than {MOST_RECIPES} recipes, which is the limit.")
            with within(f"recipe {recipes}"):
                written.append(_from_recipe(recipe(entry), recipes))
        elif is_own_rule(entry):
            written.append(own := _own_rule(entry))
            if sum(other.id == own.id for other in written) > 1:
                raise InputError(f"Two rules are called {own.name}. Each needs a name of its own.")
        else:
            raise InputError(f"A rule is a name, a recipe or a subclass of fw.Rule, not {quoted(entry)}.")
    return ChosenRules(
        [chosen[name] for name in (*chosen.keys() - named.keys(), *named) if name in chosen], written
    )


def with_own_rules(options: Json, supplied: object) -> Json:
    """Return a record's options, with each user's rule that they name taken from those supplied."""
    if not isinstance(options.get("rules"), list):
        return options
    by_name = {name_of(entry): entry for entry in entries_of(supplied) if is_own_rule(entry)}

    def found(entry: object) -> object:
        if not is_own_entry(entry):
            return entry
        name = values.text(values.keyed(entry, "key", [_OWN])[_OWN], "A rule's name", 100)
        if name not in by_name:
            raise InputError(
                f"This game needs its author's own rule {quoted(name)}, and a record holds no code. "
                "Define that rule in Python, and pass it: fw.load(record, rules=[...])."
            )
        return by_name[name]

    return options | {"rules": [*map(found, options["rules"])]}


def is_own_entry(entry: object) -> bool:
    """Whether an entry of a record's `rules` stands for a user's own rule."""
    return isinstance(entry, dict) and any(values.spelled(key, [_OWN]) for key in entry)


def has_own_rules(options: Json) -> bool:
    """Whether a game's keywords hold any of a user's code."""
    return any(map(is_own_rule, options.get("rules", ())))


def with_fresh_rules(options: Json) -> Json:
    """Return a game's keywords with a copy of each rule object, so that no two games share its notes."""
    if not options.get("rules"):
        return options
    return options | {"rules": [fresh_copy(it) if isinstance(it, Rule) else it for it in options["rules"]]}


def entries_of(rules: object) -> list[object]:
    """Return a `rules` option as a list. As text it is JSON, or names with commas between them."""
    if isinstance(rules, str) and rules.lstrip().startswith(("[", "{")):
        with within("rules"):
            rules = read_json(rules)
    if isinstance(rules, str):
        # Not split at spaces, which may stand inside a name.
        return [name.strip() for name in re.split(r"[,;\uff0c\uff1b\u3001]", rules) if name.strip()]
    return [rules] if isinstance(rules, Rule | type | Mapping) else values.items(rules, "rules", _MOST_RULES)


def is_own_rule(entry: object) -> TypeGuard[Rule | type[Rule]]:
    """Whether an entry of a `rules` option is a user's code."""
    return issubclass(entry, Rule) if isinstance(entry, type) else isinstance(entry, Rule)


def _own_rule(entry: object) -> HouseRule:
    rule, name = entry() if isinstance(entry, type) else entry, name_of(entry)
    assert isinstance(rule, Rule)
    first, *others = re.split(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", name)
    title = " ".join([first, *(word if word[1:].isupper() else word.lower() for word in others)])
    source = entry if isinstance(entry, type) else fresh_copy(rule)
    return HouseRule(name, _first_line(rule, name), rule, name, title, source, is_own=True)


def _from_recipe(recipe: Recipe, number: int) -> HouseRule:
    text, name = str(recipe), recipe.data.get("name")
    return HouseRule(name or text, text, recipe, f"recipe {number}", name or f"Recipe {number}", recipe.data)


def _first_line(rule: Rule, name: str) -> str:
    text = (type(rule).__doc__ or "").strip().partition("\n")[0] or name
    return text if text[-1] in ".!?" else f"{text}."


def yes_or_no(answer: object, *arguments: object) -> bool:
    """The check of a hook whose answer is true or false."""
    return bool(answer)
