"""The words that a recipe can use in Dai Fugō."""

from collections.abc import Mapping
from typing import Any, ClassVar

from fujiwidgets.engine.effects.recipes import Condition, Recipe, Trigger, choose
from fujiwidgets.engine.effects.wording import CARD_STANDINGS
from fujiwidgets.games.daifugo.model.cards import RANKS, SUITS
from fujiwidgets.games.daifugo.model.moves import Move
from fujiwidgets.games.daifugo.rules.effects import ReactiveTurn
from fujiwidgets.games.daifugo.text import wording
from fujiwidgets.games.daifugo.text.card_names import JOKER_NAMES, RANK_NAMES, SUIT_NAMES
from fujiwidgets.inputs.characters import fold
from fujiwidgets.inputs.values import as_whole

_RANKS = (*RANKS, "JK")
_SET_NAMES = {2: "pair", 3: "triple", 4: "quad"}


def _read_rank(value: object) -> str:
    name = fold(str(as_whole(value) or value)).strip()
    if name in JOKER_NAMES:
        return "JK"
    return RANKS[RANK_NAMES[name]] if name in RANK_NAMES else choose(value, _RANKS)


def _read_suit(value: object) -> str:
    name = fold(str(value)).strip()
    return SUITS[SUIT_NAMES[name]] if name in SUIT_NAMES else choose(value, tuple(SUITS))


def _is_kind(play: Move, kinds: tuple[str, ...]) -> bool:
    return play.kind in kinds or (play.kind == "set" and _SET_NAMES[len(play.cards)] in kinds)


class DaifugoRecipe(Recipe):
    triggers: ClassVar = {kind: Trigger(kind, *words) for kind, words in wording.TRIGGERS.items()}
    conditions: ClassVar = {
        "rank": Condition(
            wording.CONDITIONS["rank"],
            {rank: wording.card(rank) if rank == "JK" else rank for rank in _RANKS},
            _read_rank,
            lambda play, ranks: _RANKS[play.rank] in ranks and play.kind != "run",
        ),
        "suit": Condition(
            wording.CONDITIONS["suit"],
            wording.SUIT_WORDS,
            _read_suit,
            lambda play, suits: not {*suits}.isdisjoint(play.suits),
        ),
        "kind": Condition(
            wording.CONDITIONS["kind"], wording.KINDS, lambda kind: choose(kind, wording.KINDS), _is_kind
        ),
    }
    effects = ReactiveTurn.effects
    places = CARD_STANDINGS
    span = "deal"

    @property
    def why_idle(self) -> str:
        when, is_on_the_player = self.data["when"], self._then == "give" or self._who == "player"
        if "rank" in self._wanted and self._wanted.get("kind") == ("run",):
            return wording.RUN_HAS_NO_RANK
        if when == "out" and self._then in ("give", "discard", "skip") and is_on_the_player:
            return wording.OUT_ALREADY
        return wording.OVER_ALREADY if (when, self._then) == ("trick", "cut") else ""

    def _cards(self, wanted: Mapping[str, tuple[Any, ...]]) -> str:
        return wording.fitting(*(wanted.get(key, ()) for key in self.conditions))

    def _cards_played(self, subject: Move | None) -> int:
        return len(subject.cards) if subject else 1
