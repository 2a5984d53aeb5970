"""What the Dai Fugō board draws, and what it calls the cards that a player has picked."""

from typing import TYPE_CHECKING

from fujiwidgets.engine.seats import Seat
from fujiwidgets.engine.views import rulebook_of
from fujiwidgets.games.daifugo.display.piece_ids import card_id
from fujiwidgets.games.daifugo.model.cards import RANKS
from fujiwidgets.games.daifugo.model.moves import Move
from fujiwidgets.games.daifugo.model.view import DaifugoView
from fujiwidgets.games.daifugo.text import wording
from fujiwidgets.games.daifugo.text.notation import read_cards, readings
from fujiwidgets.inputs.errors import IllegalMove
from fujiwidgets.spec.game_spec import MoveName

if TYPE_CHECKING:
    from fujiwidgets.games.daifugo.display.wire import Held, Place, Play, Scene

_SHEET_ROWS = 6


def scene(view: DaifugoView) -> "Scene":
    over = len(view.sheet) == view.deal
    places = view.ranking if over else view.out
    seats: list[Place] = [
        {
            "holds": view.hand_sizes[seat],
            "title": view.titles[seat],
            "passed": seat in view.passed and not over,
            "place": places.index(seat) + 1 if seat in places else None,
            "disgraced": seat in view.disgraced,
            "score": view.scores[seat],
            "points": [row[seat] for row in view.sheet[-_SHEET_ROWS:]],
        }
        for seat in range(view.players)
    ]
    return {
        "seats": seats,
        "hand": [_card(code) for code in view.hand],
        "trick": [_play(seat, move) for seat, move in view.trick],
        "ladder": _ladder(view),
        "reversed": view.reversed,
        "lock": view.lock,
        "gifts": [
            {"giver": giver, "taker": taker, "count": count, "cards": cards}
            for giver, taker, count, cards in view.gifts
        ],
        "giving": view.phase == "exchange",
        "deal": view.deal,
        "deals": view.deals,
        "scored": len(view.sheet),
        "over": over,
    }


def describe(text: str) -> MoveName:
    """The name of some picked cards, and each move that they can be. Legality comes later."""
    try:
        typed = read_cards(text)
        moves = readings(typed) if typed.cards else []
    except IllegalMove:
        moves = []
    if len(moves) < 2:
        return MoveName(wording.label(moves[0]) if moves else wording.NOT_YET)
    labels = {str(move): wording.READING.format(card=wording.card(move.joker_as or "")) for move in moves}
    return MoveName(wording.short_label(moves[0]), labels)


def concealed(scene: "Scene") -> "Scene":
    ladder = [rank for rank in (*RANKS, "JK") if rank in scene["ladder"]]
    return {**scene, "ladder": ladder, "reversed": False, "lock": ""}


def _ladder(view: DaifugoView) -> list[str]:
    ladder = [(*RANKS, "JK")[rank] for rank in rulebook_of(view).ladder()]
    turned = (rank for rank in reversed(ladder) if rank != "JK")
    return [rank if rank == "JK" else next(turned) for rank in ladder] if view.reversed else ladder


def _card(code: str) -> "Held":
    return {"code": code, "id": card_id(code)}


def _play(seat: Seat, move: Move) -> "Play":
    span = len(move.cards) if move.kind == "run" else 1
    ranks = (*RANKS, "JK")[move.rank : move.rank + span]
    return {
        "seat": seat,
        "cards": [_card(code) for code in move.cards],
        "label": wording.label(move),
        "ranks": ranks,
    }
