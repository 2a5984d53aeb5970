"""Fuji Flush in the lesson editor."""

from collections.abc import Mapping, Sequence

from fujiwidgets.engine.game import history_of
from fujiwidgets.engine.seats import Seat
from fujiwidgets.games.flush.model.state import FlushState
from fujiwidgets.games.flush.rules.house_rules import HOUSE_RULES
from fujiwidgets.games.flush.setup.deal import DECKS, PLAYER_COUNTS, read_cards, read_deck
from fujiwidgets.games.flush.setup.game import Flush
from fujiwidgets.games.flush.text import editor_wording as say
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.spec.editing import EditingSpec, MeasureForm, MeasureOption, Position, plain_choices
from fujiwidgets.spec.hands import Hand, Hands
from fujiwidgets.spec.settings import Setting, rules_setting

_USUAL_DECK = "gapped"


class FlushHands(Hands):
    def deck(self, position: Position) -> Mapping[str, int]:
        try:
            deck = read_deck(position.options.get("deck", _USUAL_DECK))
        except InputError:
            deck = _USUAL_DECK
        return {str(card): count for card, count in (DECKS[deck] if isinstance(deck, str) else deck).items()}

    def read_cards(self, written: object) -> Hand:
        return [*map(str, read_cards(written, "A hand"))]

    def write_cards(self, hand: Hand) -> list[int]:
        return [*map(int, hand)]

    def pile(self, position: Position) -> Hand:
        return self.readable(position.options.get("draw", []))

    def dealt(self, position: Position) -> tuple[list[Hand], Seat]:
        start = _start(position)
        return [[*map(str, sorted(hand))] for hand in start.hands], start.waiting[0]

    def settings(self, position: Position, usual: Sequence[Setting]) -> Sequence[Setting]:
        return [
            it for it in usual if it.name != "hand" or self.is_dealt(position) or "hand" in position.options
        ]

    def take_over(self, position: Position, is_played: bool) -> tuple[Json, Seat]:
        changes, first = super().take_over(position, is_played)
        pile = {"draw": [*_start(position).draw]} if is_played else {}
        return changes | pile | {"hand": None}, first

    def deal(self, position: Position) -> Json:
        return super().deal(position) | {"draw": None}


def _start(position: Position) -> FlushState:
    options: Json = {"seed": 0, **position.options, "rules": ()}
    return history_of(Flush(**options)).origin


_SURVIVAL = MeasureForm(
    say.SURVIVAL,
    (
        MeasureOption(Setting("card", say.CARD, plain_choices(*DECKS[_USUAL_DECK]))),
        MeasureOption(Setting("players", say.PLAYERS, plain_choices(*PLAYER_COUNTS))),
        MeasureOption(rules_setting(HOUSE_RULES.values()), "rules"),
    ),
    (
        {"label": say.SMALL_TABLE, "card": 12, "players": 3},
        {"label": say.BIG_TABLE, "card": 12, "players": 8},
    ),
)

EDITING = EditingSpec(
    pieces=FlushHands(),
    first_position={"hands": [[5, 9], [3, 7], [4, 8]]},
    questions=say.QUESTIONS,
    goals=say.GOALS,
    measures={"survival": _SURVIVAL},
)
