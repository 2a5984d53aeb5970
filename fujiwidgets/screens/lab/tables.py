"""The lab's tables: a design to play, and its bots' games to watch."""

from typing import TYPE_CHECKING

from fujiwidgets.engine.events import HOUSE_RULE
from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.engine.seats import Seat
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.lab.studio.design import Design
from fujiwidgets.learner.learner import Learner
from fujiwidgets.screens import wording
from fujiwidgets.screens.play.saved_play import AddressedTable, SavedPlayScreen, kept_here
from fujiwidgets.screens.routes import ReviewRoute
from fujiwidgets.screens.screen import Screen
from fujiwidgets.screens.table.seating import read_seating
from fujiwidgets.screens.table.table import TableHost, TableScreen

if TYPE_CHECKING:
    from fujiwidgets.wire.table import ReviewView, TableView

_BOTS = "strong"
_EVENTS_AFTER = 3
_LEAD_IN = 2
"""An example begins this many moves before its rule has come into play."""


class DesignTable(SavedPlayScreen):
    """A game of a design against bots that search under its rules. It is kept until the rules change."""

    _SHELF = "lab-{game}"

    def __init__(self, learner: Learner, design: Design) -> None:
        self._design = design
        super().__init__(design.spec, learner, kept_here(design.own.identity))

    @property
    def review_route(self) -> ReviewRoute | None:
        return self.route.review

    def deal_if_over(self) -> None:
        if self.table and self.table.game.is_over:
            self._switch_to(self._dealt(self._query))

    def forget_game(self) -> None:
        self._games.remove(self._query)

    def on_setup(self) -> None:
        """The design is the set-up, so this deals again."""
        self._switch_to(self._dealt(self._query))

    def _own_rules(self) -> object:
        return self._design.options_of(self._design.own)["rules"]

    def _open(self, query: str, asks: bool) -> None:
        self._switch_to(self._saved_if_whole(query) or self._dealt(query))

    def _dealt(self, query: str) -> AddressedTable:
        game = self.spec.start(self._design.options_of(self._design.own))
        return AddressedTable(query, TableScreen(game, read_seating(game, bots=_BOTS)))

    def _begin(self, new: AddressedTable) -> None:
        raise InputError(wording.NO_SUCH_ACTION.format(action="open another game"))

    def _host(self) -> TableHost:
        return TableHost(self._design.own.name, can_set_up=True, can_leave=True, is_in_lab=True)


class Showing(Screen):
    """A game that bots have played, seen from behind one seat. Nobody at it is "you"."""

    review_route = None

    def __init__(self, game: AnyGame, seat: Seat, title: str, story: str) -> None:
        self._table = TableScreen(game, read_seating(game, humans=()), bots_wait=True)
        self._table.follow(seat)
        self._host = TableHost(title, can_leave=True, is_in_lab=True, story=story)
        self._play_back()

    def inner(self) -> Screen:
        return self._table

    def turn_to(self, review: ReviewRoute | None) -> None:
        """With no person in it, it has no review."""

    def on_replay(self) -> None:
        self._play_back()

    def view(self) -> "TableView | ReviewView":
        return self._table.view(self._host)

    def _play_back(self) -> None:
        self._table.replay()


class Example(Showing):
    """The end of a game that was cut where a rule had come into play, after so many moves."""

    def __init__(self, game: AnyGame, moves: int, rule_id: str, title: str, story: str) -> None:
        self._since, self._rule_id = moves - _LEAD_IN, rule_id
        super().__init__(game, (0, *history_of(game).movers)[-1], title, story)

    def _play_back(self) -> None:
        self._table.show(self._since if self._since > 0 else None, auto=True)

    def view(self) -> "TableView | ReviewView":
        """One move may end a whole round, so the playback rests where the rule last did something."""
        view = super().view()
        if view["screen"] == "table" and not self._table.game.is_over:
            frames, log = view["board"]["frames"], view["log"]
            later = next((n for n, it in enumerate(reversed(frames)) if it.get("rule") == self._rule_id), 0)
            # A rule that changes an answer is read out before the events that it changed.
            if frames[-1 - later]["kind"] == HOUSE_RULE:
                later = max(0, later - _EVENTS_AFTER)
            view["board"]["frames"], view["log"] = frames[: len(frames) - later], log[: len(log) - later]
        return view
