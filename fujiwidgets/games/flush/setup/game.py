"""`fujiwidgets.Flush`, the public class."""

from collections.abc import Iterable, Mapping
from functools import partial

from fujiwidgets.engine.chance import read_seed
from fujiwidgets.engine.game import Game
from fujiwidgets.engine.house_rules import RuleEntry, read_rules
from fujiwidgets.engine.seats import read_players
from fujiwidgets.games.flush.model.moves import Move
from fujiwidgets.games.flush.model.state import FlushState
from fujiwidgets.games.flush.model.view import FlushView
from fujiwidgets.games.flush.rules.engine import FlushEngine
from fujiwidgets.games.flush.rules.house_rules import HOUSE_RULES, VERSION_1_TIES, FlushRecipe, TiesFlush
from fujiwidgets.games.flush.setup.deal import (
    PLAYER_COUNTS,
    arrange,
    dealer,
    hand_size,
    read_cards,
    read_deck,
    read_hand_size,
    read_hands,
)
from fujiwidgets.inputs.errors import UnknownOption, unknown
from fujiwidgets.inputs.values import Json

OPTIONS = ("players", "seed", "deck", "rules", "hands", "draw", "hand")
_ENGINE = FlushEngine()


class Flush(Game[FlushState, Move, FlushView]):
    """A game of Fuji Flush. A move is the number on a card, or under some house rules text: "discard 7".

    players: 3 to 8; four by default.
    seed: fixes all chance. Without one the deal is random, or with `hands` the seed is 0.
    deck: "gapped", "boxed", or a mapping from value to count.
    rules: house rules, by name, as recipes or as subclasses of `Rule`.
    hands: each seat's cards, in place of a deal. Seat 0 plays first.
    draw: the draw pile, top first. The rest of the deck is then the discard pile.
    hand: how many cards each player is dealt; six by default, or five for seven or eight players.
    """

    _name = "flush"

    def __init__(
        self,
        players: int | None = None,
        *,
        seed: int | None = None,
        deck: str | Mapping[int, int] = "gapped",
        rules: Iterable[RuleEntry] | RuleEntry = (),
        hands: Iterable[Iterable[int] | str] | None = None,
        draw: Iterable[int] | str | None = None,
        hand: int | None = None,
        **mistyped: object,
    ) -> None:
        if mistyped:
            raise UnknownOption(unknown("option", next(iter(mistyped)), OPTIONS))
        cards = read_deck(deck)
        pile = None if draw is None else read_cards(draw, "the draw pile")
        held = None if hands is None else read_hands(hands)
        count = read_players(players, PLAYER_COUNTS, held)
        seed = read_seed(0 if seed is None and held else seed)
        options: Json = {"players": count} if held is None else {"hands": held}
        size = read_hand_size(hand, count, held is not None)
        self._deal = dealer(cards, count, size, pile) if held is None else partial(arrange, cards, held, pile)
        start = self._deal(seed)
        options["deck"] = cards
        if pile is not None:
            options["draw"] = pile
        if size != hand_size(count):
            options["hand"] = size
        engine, is_version_2 = _ENGINE, "hand" in options
        if (not isinstance(rules, tuple) or rules) and any(
            chosen := read_rules(rules, HOUSE_RULES, FlushRecipe)
        ):
            engine, options["rules"] = FlushEngine(chosen.all), chosen.for_record()
            is_version_2 |= chosen.has_recipes or (engine.rules.has(TiesFlush) and len(chosen.all) > 1)
        super().__init__(engine, start, count, seed, options)
        self._game_history.record_version += is_version_2


def as_in_version_1(options: Json) -> Json | None:
    """Return the options that play as a version 1 record's did, or None if they still mean the same."""
    rules = options.get("rules")
    if not isinstance(rules, list) or len(rules) < 2 or VERSION_1_TIES.name not in rules:
        return None
    return options | {"rules": [VERSION_1_TIES if rule == VERSION_1_TIES.name else rule for rule in rules]}
