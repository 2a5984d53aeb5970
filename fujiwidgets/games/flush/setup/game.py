"""`fujiwidgets.Flush`, the public class."""

from collections.abc import Iterable, Mapping

from fujiwidgets.engine.chance import read_seed
from fujiwidgets.engine.game import Game
from fujiwidgets.engine.hooks import Rule
from fujiwidgets.engine.house_rules import read_rules
from fujiwidgets.engine.seats import read_players
from fujiwidgets.games.flush.model.state import Card, FlushState
from fujiwidgets.games.flush.model.view import FlushView
from fujiwidgets.games.flush.rules.engine import FlushEngine
from fujiwidgets.games.flush.rules.house_rules import HOUSE_RULES
from fujiwidgets.games.flush.setup.deal import PLAYER_COUNTS, arrange, deal, read_cards, read_deck, read_hands
from fujiwidgets.inputs.errors import UnknownOption, unknown
from fujiwidgets.inputs.values import Json

OPTIONS = ("players", "seed", "deck", "rules", "hands", "draw")
_ENGINE = FlushEngine()


class Flush(Game[FlushState, Card, FlushView]):
    """A game of Fuji Flush. A move is the number on a card.

    players: 3 to 8; four by default.
    seed: fixes all chance. Without one a deal is fresh, and a position uses 0.
    deck: "gapped", "boxed", or a mapping from value to count.
    rules: house rules, by name or as subclasses of `Rule`.
    hands: a position, one hand a seat. Seat 0 is first.
    draw: the draw pile, top first. The rest of the deck is then the discard pile.
    """

    _name = "flush"

    def __init__(
        self,
        players: int | None = None,
        *,
        seed: int | None = None,
        deck: str | Mapping[int, int] = "gapped",
        rules: Iterable[str | Rule | type[Rule]] | str = (),
        hands: Iterable[Iterable[int] | str] | None = None,
        draw: Iterable[int] | str | None = None,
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
        start = deal(cards, count, seed, pile) if held is None else arrange(cards, held, seed, pile)
        options["deck"] = cards
        if pile is not None:
            options["draw"] = pile
        engine = _ENGINE
        if (not isinstance(rules, tuple) or rules) and any(chosen := read_rules(rules, HOUSE_RULES)):
            engine, options["rules"] = FlushEngine(chosen.as_house_rules(HOUSE_RULES)), chosen.for_record()
        super().__init__(engine, start, count, seed, options)
