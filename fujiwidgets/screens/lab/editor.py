"""The half of the studio where a design is changed. Each change is saved at once."""

from dataclasses import replace
from typing import TYPE_CHECKING

from fujiwidgets.engine.effects.recipes import MOST_RECIPES
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.lab.studio.design import (
    BOTS,
    PLAIN,
    START,
    USUAL,
    Design,
    settings_of,
    usual_version,
    well_known_rules,
)
from fujiwidgets.lab.studio.own_parts import RuleChoice
from fujiwidgets.screens.lab import sentences, wording
from fujiwidgets.screens.lab.shelf import Shelf
from fujiwidgets.screens.screen import Action, Screen
from fujiwidgets.spec.settings import Setting

if TYPE_CHECKING:
    from fujiwidgets.wire.replies import Extras


class DesignEditor(Screen):
    """A question, a challenge or a link's design joins the shelf only once it is changed or tested."""

    def __init__(self, shelf: Shelf, key: str, design: Design) -> None:
        self.shelf, self.key, self.spec = shelf, key, shelf.spec
        self.design = shelf.with_its_rival(design)

    @property
    def settings(self) -> list[Setting]:
        """Those that may be changed."""
        challenge = self.design.challenge
        return [it for it in settings_of(self.spec) if not challenge or it.name in challenge.may_change]

    @property
    def can_add_recipe(self) -> bool:
        recipes = sum(not isinstance(rule, str) for rule in self.design.own.rules)
        return self.spec.recipe is not None and recipes < MOST_RECIPES

    def catch_up(self) -> bool:
        """Follow what other tabs have done to the design and its rival. Return whether it was changed."""
        before = self.design
        self.design = self.shelf.with_its_rival(self.shelf.saved(self.key) or before)
        return replace(before, rival=self.design.rival) != self.design

    def refuse_if_changed_elsewhere(self) -> None:
        if self.catch_up():
            raise InputError(wording.CHANGED_ELSEWHERE)

    def save(self) -> None:
        self.shelf.save(self.key, self.design)

    def handle(self, action: Action) -> "Extras | None":
        # An edit names a rule by its place, which another tab may have given to another.
        self.refuse_if_changed_elsewhere()
        return super().handle(action)

    def on_name_design(self, name: str) -> None:
        self._change(self.design.named(name))

    def on_set_table(self, setting: str, value: str) -> None:
        own, offered = self.design.own, [it.name for it in settings_of(self.spec)]
        if (setting := values.one_of(setting, "setting", offered)) not in (it.name for it in self.settings):
            raise InputError(wording.FIXED)
        self._change(replace(self.design, own=replace(own, table={**own.table, setting: value})))

    def on_add_rule(self, rule: str | None = None) -> None:
        """Add a well-known rule, or with None a recipe."""
        if rule is None and self.spec.recipe:
            added: RuleChoice = sentences.first_recipe(self.spec.recipe, len(self.design.own.rules))
        else:
            added = values.one_of(rule, "house rule", well_known_rules(self.spec))
        self._set_rules([*self.design.own.rules, added])

    def on_remove_rule(self, place: int) -> None:
        rules = [*self.design.own.rules]
        del rules[self.rule_at(place)]
        self._set_rules(rules)

    def on_switch_rule(self, rule: str, on: bool) -> None:
        """Put a rule in Python into the design, or take it out."""
        parts = self.design.parts
        rule = values.one_of(rule, "rule in Python", parts.coded)
        others = [it for it in self.design.own.rules if it != rule]
        self._set_rules(parts.switched_on(others, rule) if on else others)

    def on_word_rule(self, place: int, menu: str, value: str) -> None:
        rules = [*self.design.own.rules]
        if isinstance(rule := rules[self.rule_at(place)], str):
            raise InputError(wording.NOT_A_RECIPE)
        recipe = sentences.recipe_of(self.spec, rule)
        rules[place] = sentences.reworded(recipe, *_chosen(sentences.recipe_sentence(recipe), menu, value))
        self._set_rules(rules)

    def on_word_test(self, menu: str, value: str) -> None:
        """Change the aim, the rival or the bots."""
        design = self.design
        if design.challenge:
            raise InputError(wording.FIXED)
        menu, value = _chosen([*sentences.aim_sentence(design), *self.rival_sentence()], menu, value)
        if menu in sentences.AIM_MENUS:
            self._change(replace(design, aim=sentences.aim_with(design, menu, value)))
        else:
            self._change(replace(design, bots=value) if menu == "bots" else replace(design, against=value))

    def rule_at(self, place: int) -> int:
        if not 0 <= place < len(self.design.own.rules):
            raise InputError(wording.NO_SUCH_RULE)
        return place

    def rival_sentence(self) -> "sentences.Sentence":
        design, usual = self.design, usual_version(self.spec)
        before = usual_version(self.spec, design.starting_point)
        choices = {START: before.name} if before != usual else {}
        choices[START if design.against == START and not choices else USUAL] = wording.THE_USUAL_GAME
        if design.against == PLAIN or (
            design.own.rules and design.own.table not in (usual.table, before.table)
        ):
            choices[PLAIN] = wording.SAME_TABLE
        others = {key: other.own.name for key, other in self.shelf.readable().items() if key != self.key}
        if design.against not in choices | others:
            choices[design.against] = design.rival.name
        bots = {name: wording.BOTS.format(name=name) for name in BOTS}
        return [
            wording.AGAINST,
            sentences.menu("against", design.against, {"": choices, wording.MY_DESIGNS: others}),
            wording.PLAYED_BY,
            sentences.menu("bots", design.bots, {"": bots}),
        ]

    def _set_rules(self, rules: list[RuleChoice]) -> None:
        self._change(replace(self.design, own=replace(self.design.own, rules=tuple(rules))))

    def _change(self, design: Design) -> None:
        # It is checked as a stored one is, so nothing is saved that cannot be opened again.
        design = self.shelf.with_its_rival(Design.read(design.to_json(), design.parts))
        self.shelf.save(self.key, design)
        self.design = design


def _chosen(sentence: "sentences.Sentence", menu: str, value: str) -> tuple[str, str]:
    """Check a choice from one of a sentence's menus."""
    if value not in sentences.offered(sentence).get(menu, ()):
        raise InputError(wording.NOT_OFFERED)
    return menu, value
