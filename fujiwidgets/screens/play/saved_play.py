"""Free play in the course, where each table has an address and outlives a reload."""

import hashlib
import itertools
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import parse_qsl, urlencode

from fujiwidgets.engine.game import history_of
from fujiwidgets.inputs.errors import InputError, within
from fujiwidgets.inputs.values import Json
from fujiwidgets.learner.learner import Learner
from fujiwidgets.screens import wording
from fujiwidgets.screens.play.choices import kept_options_of
from fujiwidgets.screens.play.free_play import PlayScreen, SetupChoices
from fujiwidgets.screens.play.saved_games import RETRY, SavedGames
from fujiwidgets.screens.play.wins import record_win
from fujiwidgets.screens.routes import LONGEST_ADDRESS, CourseRoute, ReviewRoute
from fujiwidgets.screens.screen import Action, Screen
from fujiwidgets.screens.table import links
from fujiwidgets.screens.table.links import OWN_PLAY, link_kind
from fujiwidgets.screens.table.seating import DEFAULT_BOT, DEFAULT_HUMANS
from fujiwidgets.screens.table.table import TableHost, TableScreen
from fujiwidgets.screens.uploads import name_of_file, text_of_file
from fujiwidgets.spec.game_spec import AnySpec

if TYPE_CHECKING:
    from fujiwidgets.wire.play import GameSummary
    from fujiwidgets.wire.replies import Extras, ScreenView

_FROM_FILE = "file="
_LONGEST_QUERY = LONGEST_ADDRESS - 100


def kept_here(text: str) -> str:
    """The query of a game that its address does not hold, so that only this browser has it."""
    return _FROM_FILE + hashlib.sha256(text.encode()).hexdigest()[:8]


class AddressedTable(NamedTuple):
    """A table, and the query in its address."""

    query: str
    table: TableScreen

    @property
    def record(self) -> str:
        return self.table.record().to_json()


class GameConflict(NamedTuple):
    """A game that is being opened, and one of the learner's own that came from the same place."""

    new: AddressedTable
    own: AddressedTable


class SavedPlayScreen(PlayScreen):
    """It saves its table after each action, under the query that names it: a deal, a link or a file.

    With `asks`, a link that the learner has already played on from first asks which game to open.
    """

    _SHELF = "{game}"
    """Tables on different shelves never crowd each other out of the store."""

    def __init__(self, spec: AnySpec, learner: Learner, query: str, asks: bool = True) -> None:
        super().__init__(spec)
        self._learner = learner
        self._games = SavedGames(learner.store, self._SHELF.format(game=spec.name))
        self._query = ""
        self._conflict: GameConflict | None = None
        self._known_records: dict[str, str] = {}
        """The records that this page last read or saved. Another tab has moved if the store differs."""
        self._open(query, asks)

    def _open(self, query: str, asks: bool) -> None:
        if not query:
            self._offer_latest()
        elif link_kind(query):
            self._open_link(query, asks)
        elif query.startswith(_FROM_FILE):
            if not (saved := self._saved(query)):
                raise InputError(wording.GAME_NOT_HERE)
            self._switch_to(saved)
        else:
            dealt = self._deal_at(self.read_choices(dict(parse_qsl(query, keep_blank_values=True))))
            self._switch_to(self._saved(query) or self._saved(dealt.query) or dealt)

    @property
    def route(self) -> CourseRoute:
        route = CourseRoute("play", self.spec.name)
        if self._conflict and link_kind(self._conflict.new.query):
            return route._replace(query=self._conflict.new.query)
        if self.setting_up or self.table is None:
            return route
        return route._replace(review=self.table.review_route, query=self._query)

    def is_at(self, query: str, review: ReviewRoute | None) -> bool:
        """Whether this address only goes into the open game's review, or out of it."""
        is_open = not self.setting_up and query == self._query
        return is_open and self.table is not None and bool(review or self.table.review)

    def turn_to(self, review: ReviewRoute | None) -> None:
        if self.setting_up or not (table := self.table):
            return
        table.turn_to(review)
        self._restore_retry()
        if review and table.review:
            table.review.is_retrying = review.is_retry and table.review.table is not None

    def inner(self) -> Screen | None:
        return None if self._conflict else super().inner()

    def handle(self, action: Action) -> "Extras | None":
        if action.name != "setup" and self._catch_up():
            raise InputError(wording.WENT_ON)
        playing = self.table if self.table and not self.table.game.is_over else None
        extras = super().handle(action)
        if playing and action.name == "move" and playing.game.is_over and not self._is_a_shared_ending():
            record_win(self._learner, playing.game, playing.seating.humans)
        if action.name == "review":
            self._restore_retry()
        self._save()
        return extras

    def view(self) -> "ScreenView":
        if self._conflict is None:
            return super().view()
        new, own = self._conflict
        return {
            "screen": "conflict",
            "game": self.spec.name,
            "kind": link_kind(new.query) or "deal",
            "new": self._summary(new.table),
            "own": self._summary(own.table),
        }

    def on_setup(self) -> None:
        self._conflict, self.setting_up = None, True

    def on_return(self) -> None:
        self._conflict = None
        super().on_return()
        self._catch_up()

    def on_deal(self, choices: SetupChoices) -> None:
        self._begin(self._deal_at(self.read_choices(choices, self.opening_choices())))

    def on_open(self, name: str, data: str) -> None:
        with within(name_of_file(name)):
            table = self.restore(text_of_file(data))
        self._begin(AddressedTable(kept_here(data), table))

    def on_choose(self, own: bool) -> None:
        if (conflict := self._conflict) is None:
            raise InputError(wording.NOTHING_TO_CHOOSE)
        self._switch_to(self._saved(conflict.own.query) or conflict.own if own else conflict.new)

    def _host(self) -> TableHost:
        if not (kind := link_kind(self._query)):
            return super()._host()
        title = wording.YOURS_FROM_A_LINK if OWN_PLAY in self._query else wording.SHARED[kind]
        return TableHost(title, can_set_up=True)

    def _is_a_shared_ending(self) -> bool:
        """Whether the table came from a link to a finished game, whose last moves anybody can make again."""
        return bool(link_kind(self._query)) and self._linked(self._query).game.is_over

    def _linked(self, query: str) -> TableScreen:
        token = query.partition(OWN_PLAY)[0].partition("=")[2]
        return self.restore(links.unpack(token), bots_wait=True)

    def _begin(self, new: AddressedTable) -> None:
        """Open a new game, but ask first if it would replace an unfinished one."""
        own = self._saved_if_whole(new.query)
        if own and own.table.is_under_way and own.record != new.record:
            self._conflict, self.setting_up = GameConflict(new, own), True
        else:
            self._switch_to(new)

    def _open_link(self, query: str, asks: bool) -> None:
        link = query.partition(OWN_PLAY)[0]
        if link != query and (own := self._saved(query)):
            self._switch_to(own)
            return
        shared = AddressedTable(link, self._linked(link))
        if link_kind(link) == "game":
            shared.table.replay()
        for saved in self._games.all() if asks else ():
            is_played_on = saved.query.partition(OWN_PLAY)[0] == link and saved.record != shared.record
            if is_played_on and (own := self._saved_if_whole(saved.query)):
                self._conflict = GameConflict(shared, own)
                return
        self._switch_to(shared)

    def _deal_at(self, choices: Json) -> AddressedTable:
        """A new table, and the shortest query that deals it again."""
        table = self.deal(choices)
        query: Json = {"players": table.game.players, "seed": table.game.seed}
        usual = kept_options_of(self.spec.start(query))
        query |= {name: value for name, value in kept_options_of(table.game).items() if value != usual[name]}
        if table.seating.humans != DEFAULT_HUMANS:
            query["humans"] = ",".join(map(str, table.seating.humans))
        if table.seating.bot_name != DEFAULT_BOT:
            query["bots"] = table.seating.bot_name
        written = urlencode(query, safe=",")
        return AddressedTable(written if len(written) < _LONGEST_QUERY else kept_here(written), table)

    def _switch_to(self, game: AddressedTable) -> None:
        self.seat(game.table)
        self._query, self._conflict = game.query, None
        if link_kind(game.query) and OWN_PLAY not in game.query:
            self._known_records[game.query] = game.record
        else:
            self._put(game, game.record)

    def _offer_latest(self) -> None:
        """Load the latest saved game behind the set-up, so that the learner can return to it."""
        for saved in self._games.without_retries():
            if game := self._saved_if_whole(saved.query):
                self._query, self.table = game
                self._known_records[saved.query] = saved.record
                return

    def _saved(self, query: str) -> AddressedTable | None:
        record = self._games.get(query)
        return AddressedTable(query, self.restore(record)) if record else None

    def _saved_if_whole(self, query: str) -> AddressedTable | None:
        with suppress(InputError):  # A damaged save must not bar the way to a new game.
            return self._saved(query)
        return None

    def _in_play(self) -> AddressedTable | None:
        """The table that moves are made on: the game's own, or the one in its review."""
        if self.setting_up or self.table is None:
            return None
        review = self.table.review
        if review and review.is_retrying and review.table:
            return AddressedTable(RETRY + self._query, review.table)
        return AddressedTable(self._query, self.table)

    def _restore_retry(self) -> None:
        """If a moment of this game was being tried again, put that try back in its review."""
        if (table := self.table) and table.review and (saved := self._saved_if_whole(RETRY + self._query)):
            table.review.retry_from(saved.table.game)
            self._known_records[saved.query] = saved.record

    def _catch_up(self) -> bool:
        """Load the game again if another tab has moved in it. Return whether one has."""
        if not (game := self._in_play()) or self._games.get(game.query) in (
            None,
            self._known_records.get(game.query),
        ):
            return False
        if self.table and self.table.review and game.table is not self.table:
            self._restore_retry()
        elif saved := self._saved(game.query):
            self._switch_to(saved)
        return True

    def _save(self) -> None:
        if not (game := self._in_play()) or (record := game.record) == self._known_records.get(game.query):
            return
        if game.table is self.table and link_kind(self._query) and OWN_PLAY not in self._query:
            numbered = (f"{self._query}{OWN_PLAY}{number}" for number in itertools.count(1))
            self._query = next(query for query in numbered if self._games.get(query) is None)
            game = AddressedTable(self._query, game.table)
        self._put(game, record)

    def _put(self, game: AddressedTable, record: str) -> None:
        self._known_records[game.query] = record
        self._games.put(game.query, record, game.table.is_under_way)

    def _summary(self, table: TableScreen) -> "GameSummary":
        humans = table.seating.humans
        view = table.game.view(humans[0] if len(humans) == 1 else None)
        return {"moves": history_of(table.game).move_count, "cover": self.spec.scene(view)}
