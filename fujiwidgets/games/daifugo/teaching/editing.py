"""Dai Fugō in the lesson editor."""

from collections.abc import Mapping

from fujiwidgets.engine.game import history_of
from fujiwidgets.engine.seats import Seat
from fujiwidgets.games.daifugo.model.cards import CODES, codes_in, mask_of
from fujiwidgets.games.daifugo.setup.game import Daifugo
from fujiwidgets.games.daifugo.setup.options import OPEN_ENDED, read_previous
from fujiwidgets.games.daifugo.text import editor_wording as say
from fujiwidgets.games.daifugo.text.notation import read_cards
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.spec.editing import EditingSpec, Placement, Position
from fujiwidgets.spec.hands import Hand, Hands
from fujiwidgets.spec.settings import Setting, SettingValue


class DaifugoHands(Hands):
    """Two more verbs: `ranked` makes it a later deal or a first one, and `rank` gives a seat a place."""

    def deck(self, position: Position) -> Mapping[str, int]:
        return dict.fromkeys(CODES, 1)

    def read_cards(self, written: object) -> Hand:
        text = " ".join(map(str, written)) if isinstance(written, list) else str(written)
        return [*codes_in(mask_of(read_cards(text).cards))]

    def write_cards(self, hand: Hand) -> str:
        return " ".join(hand)

    def dealt(self, position: Position) -> tuple[list[Hand], Seat]:
        options: Json = {"seed": 0, **position.options, "rules": ()}
        start = history_of(Daifugo(**options)).origin
        return [[*codes_in(hand)] for hand in start.hands], 0 if start.match.previous else start.waiting[0]

    def ranking(self, position: Position) -> list[int]:
        try:
            listed = values.items(position.options.get("previous", []), "previous", len(CODES))
            return [*read_previous(listed, len(listed))]
        except InputError:
            return []

    def place(self, position: Position, placement: Placement) -> Json:
        ranking = self.ranking(position)
        if placement.verb == "ranked":
            return {"previous": [*range(len(self.hands(position)))] if placement.value else None}
        if placement.verb == "rank" and placement.seat in ranking:
            old, new = (
                ranking.index(placement.seat),
                values.whole(placement.value, "The place", 0, len(ranking) - 1),
            )
            ranking[old], ranking[new] = ranking[new], ranking[old]
            return {"previous": ranking}
        return super().place(position, placement)

    def choose(self, position: Position, name: str, value: object) -> Json:
        changes, ranking = super().choose(position, name, value), self.ranking(position)
        if name == "players" and ranking and isinstance(value, int):
            changes["previous"] = [seat for seat in ranking if seat < value] + [*range(len(ranking), value)]
        return changes

    def from_record(self, options: Json) -> Json:
        return options | {"deals": options["deals"] or OPEN_ENDED}


EDITING = EditingSpec(
    pieces=DaifugoHands(),
    first_position={"hands": ["5C 9H KS", "7D JC 2H", "4S 10D AH"]},
    questions=say.QUESTIONS,
    question_notes=say.QUESTION_NOTES,
    goals=say.GOALS,
    more_settings=(Setting("exchange", say.EXCHANGE, say.EXCHANGES),),
    offers=(SettingValue("pass", say.PASS),),
)
