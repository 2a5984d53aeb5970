"""How options and house rules change the text of Dai Fugō's rules."""

from fujiwidgets.engine.speech import card_count, listed
from fujiwidgets.engine.views import rulebook_of
from fujiwidgets.games.daifugo.model.cards import RANKS
from fujiwidgets.games.daifugo.model.state import Match
from fujiwidgets.games.daifugo.model.view import DaifugoView
from fujiwidgets.games.daifugo.rules.deal import exchanges
from fujiwidgets.games.daifugo.rules.house_rules import OneForTwo, PassLocksOut
from fujiwidgets.games.daifugo.rules.rulebook import DaifugoRules, titles
from fujiwidgets.games.daifugo.text import wording
from fujiwidgets.inputs.values import Json

_ORDER = ("daifugo.rank", "daifugo.follow")
TOUCHED_BY = {
    "strength": (*_ORDER, "daifugo.run", "daifugo.joker"),
    "cuts": ("daifugo.trick", "daifugo.out"),
    "starts_revolution": _ORDER,
    "allows": ("daifugo.lead", "daifugo.follow", "daifugo.pass"),
    "skip": ("daifugo.trick", "daifugo.pass"),
    "cut": ("daifugo.trick", "daifugo.out"),
    "revolution": _ORDER,
    "jack_back": _ORDER,
    "eight_cut": ("daifugo.trick", "daifugo.out"),
    "suit_lock": ("daifugo.follow",),
    "spade_three": ("daifugo.joker", "daifugo.trick"),
    "no_overlap": ("daifugo.run",),
    "capital_fall": ("daifugo.titles",),
    "forbidden_finish": ("daifugo.out",),
}


def _cards(count: int) -> str:
    return "card" if count == 1 else card_count(count)


def reworded(view: DaifugoView, options: Json) -> dict[str, str | None]:
    rules: DaifugoRules = rulebook_of(view)
    texts: dict[str, str | None] = {**wording.IF_PASS_LOCKS_OUT} if rules.has(PassLocksOut) else {}
    places = tuple(range(view.players))
    by_place = titles(places)
    if rules.adjusting("strength"):
        ladder = " ".join((*RANKS, "joker")[rank] for rank in rules.ladder())
        texts["daifugo.rank"] = wording.RANKS_OTHERWISE.format(ladder=ladder)
    if view._exchange != (2, 1) or rules.has(OneForTwo) or rules.adjusting("tribute_size", "strength"):
        swaps = [
            wording.SWAP.format(
                rich=wording.title(by_place[rich]),
                poor=wording.title(by_place[poor]),
                up=_cards(rules.tribute_size(size, top)),
                down=_cards(size),
            )
            for rich, poor, size, top in exchanges(Match(0, None, view._exchange, 1, places, ()))
        ]
        texts["daifugo.exchange"] = (
            wording.EXCHANGE_OTHERWISE.format(swaps=", and ".join(swaps)) if swaps else wording.NO_EXCHANGE
        )
    if rules.adjusting("points"):
        scores = (
            wording.SCORES.format(
                who=f"the {wording.title(title)}" if title else wording.UNTITLED, points=rules.points(title)
            )
            for title in sorted({*by_place}, key=lambda title: (title is None, by_place.index(title)))
        )
        texts["daifugo.score"] = wording.SCORES_OTHERWISE.format(scores=listed(scores))
    return texts
