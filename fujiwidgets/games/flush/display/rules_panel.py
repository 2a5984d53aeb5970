"""How options and house rules change the text of Fuji Flush's rules."""

from fujiwidgets.engine.speech import card_count
from fujiwidgets.engine.views import rulebook_of
from fujiwidgets.games.flush.model.view import FlushView
from fujiwidgets.games.flush.rules.house_rules import NoJoining, TiesFlush, TotalsFlush
from fujiwidgets.games.flush.text import wording
from fujiwidgets.inputs.values import Json

TOUCHED_BY = {
    "worth": ("flush.join", "flush.no-join-on-total", "flush.low-card-stays"),
    "flushed": ("flush.beat", "flush.low-card-stays", "flush.join", "flush.no-join-on-total"),
    "pushed": ("flush.push", "flush.push-together"),
    "allows": ("flush.play",),
    "reverse": ("flush.deal",),
    "draw": ("flush.draw", "flush.push", "flush.push-together"),
    "give": ("flush.draw",),
    "discard": ("flush.draw",),
}


def reworded(view: FlushView, options: Json) -> dict[str, str | None]:
    rules, texts = rulebook_of(view), dict[str, str | None]()
    if "hand" in options:
        texts["flush.deal"] = wording.DEALS_OTHERWISE.format(cards=card_count(options["hand"]))
    if rules.has(TiesFlush) or rules.has(TotalsFlush):
        texts |= wording.IF_TIES_FLUSH
    if rules.has(NoJoining):
        texts |= dict.fromkeys(("flush.join", "flush.no-join-on-total", "flush.push-together"))
    return texts
