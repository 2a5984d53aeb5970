"""Keep a step's words true under an author's own rule, of which a game's explanations know nothing."""

from fujiwidgets.engine.events import HouseRuleApplied
from fujiwidgets.engine.game import history_of
from fujiwidgets.engine.hooks import HouseRule
from fujiwidgets.lessons.lesson import Predict, Stage
from fujiwidgets.lessons.outcomes import outcome, play_out
from fujiwidgets.lessons.overlooking import deciding_rule
from fujiwidgets.spec.rules_in_force import touched_rules, unless


def changing(stage: Stage, rule: str) -> list[HouseRule]:
    """Return the author's own rules that may change the game's rule with this id."""
    houses = history_of(stage.game).engine.rules.house_rules
    return [house for house in houses if house.is_own and rule in touched_rules(stage.spec, house)]


def qualified(stage: Stage, rule: str, text: str) -> str:
    """Return a sentence about one of the game's rules, with the author's own rules as its exceptions."""
    return unless(changing(stage, rule), text)


def overruling(step: Predict) -> list[HouseRule]:
    """Return the author's own rules that changed the decision that a step asks about.

    A rule that only has `after` is not among them. Its effects are events, which explanations tell.
    """
    stage, rules = step.stage, history_of(step.stage.game).engine.rules
    hooks = (hook for hook in rules.public_hooks if step.question.rule in stage.spec.touched_by.get(hook, ()))
    if not (suspects := [house for house in rules.adjusting(*hooks) if house.is_own]):
        return []
    events, deciding = outcome(stage, play_out(step)).events, deciding_rule(step)
    applied = {event.rule for event in events if isinstance(event, HouseRuleApplied)}
    return [house for house in suspects if house.id in applied or (deciding and house in deciding.houses)]
