"""Taking a step's position from a game that somebody has played."""

import re
from typing import TYPE_CHECKING
from urllib.parse import unquote

from fujiwidgets.engine.game import AnyGame, history_of, rewound
from fujiwidgets.engine.house_rules import is_own_entry
from fujiwidgets.engine.records import read_record
from fujiwidgets.games import replay, spec_of
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.files import tidy
from fujiwidgets.inputs.values import Json
from fujiwidgets.lessons.drafts.draft import Draft, DraftStep, table_in
from fujiwidgets.lessons.drafts.staging import script_of
from fujiwidgets.lessons.drafts.starters import kinds_for, lesson_in_game, new_table
from fujiwidgets.lessons.files.step_reader import MOST_SCRIPT_MOVES
from fujiwidgets.lessons.lesson import ACROSS_GAMES, StepKind
from fujiwidgets.screens.editing import wording
from fujiwidgets.screens.editing.findings import present_board
from fujiwidgets.screens.screen import Screen
from fujiwidgets.screens.table.links import unpack

if TYPE_CHECKING:
    from fujiwidgets.wire.editing import MomentView

_KINDS: tuple[StepKind, ...] = ("predict", "do", "watch", "choice", "number", "reflect")
_LINK = re.compile(r"\b(?:position|game)=([^&/]+)")


def game_in(text: str) -> AnyGame:
    """Return the game in a shared link, or in the text of a saved game."""
    if "{" not in text:
        if not (link := _LINK.search(unquote(text))):
            raise InputError(wording.NOT_A_LINK)
        text = unpack(link[1])
    return replay(read_record(tidy(text)))


class MomentPicker(Screen):
    def __init__(self, game: AnyGame) -> None:
        record = read_record(game.to_json())
        if any(map(is_own_entry, record.options.get("rules", ()))):
            raise InputError(wording.CODE_IN_A_LESSON)
        self._game, self._spec = game.copy(), spec_of(game)
        options = {name: it for name, it in record.options.items() if it != []}
        self._position = self._spec.editing.pieces.from_record(options) | {"seed": record.seed}
        self._last = min(len(game.moves), MOST_SCRIPT_MOVES)
        self._moves = min(self._last, len(game.moves) - game.is_over)
        self._seat: int | None = None
        """Until the teacher chooses, the learner is whoever is to move."""

    def on_moment(self, moves: int, seat: int | None = None) -> None:
        self._moves = values.whole(moves, "The moment", 0, self._last)
        self._seat = None if seat is None else values.whole(seat, "The seat", 0, self._game.players - 1)

    def _now(self) -> tuple[AnyGame, int]:
        game = rewound(self._game, self._moves)
        return game, self._seat if self._seat is not None else game.to_move or 0

    def _kinds(self) -> list[StepKind]:
        game, you = self._now()
        unfit = {"predict": game.is_over, "do": game.to_move != you, "watch": not game.moves}
        return [kind for kind in _KINDS if kind in kinds_for(self._spec) and not unfit.get(kind)]

    def step_for(self, draft: Draft, kind: str) -> tuple[Draft, DraftStep]:
        """Return the draft, made ready for a step in this game, and a step that starts at the moment."""
        if kind not in self._kinds():
            raise InputError(wording.NOT_OFFERED)
        game, you = self._now()
        if self._spec not in draft.games or not draft.steps:
            draft = lesson_in_game(
                draft, ACROSS_GAMES if draft.steps or draft.unit == ACROSS_GAMES else self._spec.name
            )
        draft = draft.unshared(
            [name for name in table_in(draft.head, "position") if name not in self._position]
        )
        stage: Json = {"position": self._position, "you": you} | (
            {"script": script_of(game)} if game.moves else {}
        )
        following = history_of(self._game).plies[self._moves : self._moves + 1]
        if kind == "predict" and following and following[0][0] == game.to_move:
            stage["move"] = str(following[0][1])
        return draft, DraftStep(new_table(kind, self._spec, draft, None) | stage, self._spec.name)

    def moment_view(self) -> "MomentView":
        game, you = self._now()
        board = present_board(game, you, you, f"moment/{self._moves}/{you}")
        return {"board": board, "moves": self._moves, "last": self._last, "kinds": self._kinds()}
