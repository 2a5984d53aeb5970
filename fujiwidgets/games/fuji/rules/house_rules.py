"""The built-in house rules, and the words of a recipe. Players read each rule's docstring."""

from typing import ClassVar

from fujiwidgets.engine.effects.act import MoveInProgress
from fujiwidgets.engine.effects.recipes import Recipe, Trigger
from fujiwidgets.engine.effects.state import Effect
from fujiwidgets.engine.events import SeatEvent
from fujiwidgets.engine.hooks import Rule
from fujiwidgets.engine.house_rules import built_in
from fujiwidgets.games.fuji.rules.effects import ReactiveBuilder
from fujiwidgets.games.fuji.rules.events import Compared, PickedUp
from fujiwidgets.games.fuji.text import wording


class TiesSucceed(Rule):
    """A tie with the higher neighbour is enough."""

    def succeeds(self, usual: bool, lead: int) -> bool:
        return lead >= 0


HOUSE_RULES = {"ties_succeed": built_in("ties_succeed", wording.TIES_SUCCEED, TiesSucceed())}


class FujiRecipe(Recipe):
    triggers: ClassVar = {
        when: Trigger(PickedUp.kind if when == "pickup" else Compared.kind, words)
        for when, words in wording.TRIGGERS.items()
    }
    effects = ReactiveBuilder.effects
    places = wording.STANDINGS
    plays_cards = False

    def after(self, event: SeatEvent, move: MoveInProgress, id: str) -> Effect | None:
        # Success and failure are one kind of event.
        if isinstance(event, Compared) and event.comparison.succeeds != (self.data["when"] == "succeed"):
            return None
        return super().after(event, move, id)
