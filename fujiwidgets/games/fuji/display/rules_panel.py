"""How options and house rules change the text of Fuji's rules."""

from fujiwidgets.engine.views import rulebook_of
from fujiwidgets.games.fuji.model.view import FujiView
from fujiwidgets.games.fuji.rules.house_rules import TiesSucceed
from fujiwidgets.games.fuji.text import rule_text
from fujiwidgets.inputs.values import Json

TOUCHED_BY = {
    "worth": ("fuji.total",),
    "to_beat": ("fuji.compare", "fuji.stamina"),
    "succeeds": ("fuji.compare",),
    "rerolls": ("fuji.rerolls",),
    "loss": ("fuji.stamina",),
    "allows": ("fuji.plan", "fuji.rerolls", "fuji.equipment", "fuji.talk"),
    "stamina": ("fuji.stamina",),
    "reroll": ("fuji.rerolls",),
}


def reworded(view: FujiView, options: Json) -> dict[str, str | None]:
    texts = dict[str, str | None]()
    if view.basic:
        gear = (id for id, rule in rule_text.RULES_PANEL.items() if rule.section)
        texts |= dict.fromkeys((*gear, "fuji.equipment", "fuji.injury", "fuji.pickup"))
        texts["fuji.setup"] = rule_text.BASIC_SETUP
    if not view.talk:
        texts["fuji.talk"] = rule_text.NO_TALK
    if not view._blanked.settings.rerolls:
        texts["fuji.rerolls"] = rule_text.NO_REROLLS
    if view.level > 1:
        texts["fuji.stamina"] = rule_text.STAMINA_AT_LEVEL.format(level=view.level, most=view.level + 2)
    if rulebook_of(view).has(TiesSucceed):
        texts["fuji.compare"] = rule_text.IF_TIES_SUCCEED
    return texts
