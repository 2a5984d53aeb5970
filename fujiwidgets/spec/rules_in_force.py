"""The text of the rules that one game is played by."""

from collections.abc import Iterable, Mapping

from fujiwidgets.engine.effects.recipes import Recipe
from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.engine.hooks import HouseRule
from fujiwidgets.engine.speech import either
from fujiwidgets.spec.game_spec import OPTIONAL, AnySpec

_UNLESS = "Unless {rules} says otherwise: {text}"


def reworded_rules(spec: AnySpec, game: AnyGame) -> Mapping[str, str | None]:
    """Return the text of each rule that this game's options make different, or None for one that is off."""
    history = history_of(game)
    return spec.reworded(history.engine.view(history.state, None, ()), history.options)


def rule_texts(spec: AnySpec, game: AnyGame) -> dict[str, str | None]:
    """Return the text of each of `spec.rules` in this game, or None for one that does not apply.

    A house rule's own text is not among them.
    """
    reworded = reworded_rules(spec, game)
    touched = {house: touched_rules(spec, house) for house in history_of(game).engine.rules.house_rules}
    texts = {}
    for id, rule in spec.rules.items():
        text = None if rule.section == OPTIONAL else reworded.get(id, rule.text)
        texts[id] = text and unless([house for house, ids in touched.items() if id in ids], text)
    return texts


def unless(houses: Iterable[HouseRule], text: str) -> str:
    """Return a rule's text, with any house rules that may make it untrue."""
    titles = [f"“{house.title}”" for house in houses]
    return _UNLESS.format(rules=either(titles), text=text) if titles else text


def rule_text(spec: AnySpec, game: AnyGame, id: str) -> str:
    """Return the text of one rule in this game, or if it does not apply, that of the house rules."""
    chosen = {house.id: house.text for house in history_of(game).engine.rules.house_rules}
    return chosen.get(id) or rule_texts(spec, game)[id] or " ".join(chosen.values()) or spec.rules[id].text


def touched_rules(spec: AnySpec, house: HouseRule) -> set[str]:
    """Return the ids of the rules whose text a house rule can make untrue."""
    means: Iterable[str] = [house.name]
    if isinstance(house.rule, Recipe):
        means = [house.rule.data["then"]]
    elif house.is_own:
        means = [hook for hook in spec.touched_by if hasattr(house.rule, hook)]
        means += spec.recipe.effects if spec.recipe and hasattr(house.rule, "after") else ()
    return {id for key in means for id in spec.touched_by.get(key, ())}
