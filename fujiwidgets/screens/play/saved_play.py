"""Free play in the course, where each table has an address and outlives a reload."""

import hashlib
import itertools
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from fujiwidgets.engine.game import history_of
from fujiwidgets.inputs.errors import InputError, within
from fujiwidgets.inputs.values import Json
from fujiwidgets.learner.storage.store import Store
from fujiwidgets.screens import wording
from fujiwidgets.screens.play.free_play import PlayScreen
from fujiwidgets.screens.play.saved_games import SavedGames
from fujiwidgets.screens.screen import Screen
from fujiwidgets.screens.table import links
from fujiwidgets.screens.table.links import OWN_PLAY, is_link
from fujiwidgets.screens.table.seating import DEFAULT_BOT, DEFAULT_HUMANS
from fujiwidgets.screens.table.table import ReviewRoute, TableScreen
from fujiwidgets.screens.uploads import name_of_file, text_of_file
from fujiwidgets.spec.game_spec import AnySpec

_FROM_FILE = "file="
_RETRY = "retry/"


class Addressed(NamedTuple):
    """A table, and the query in its address."""

    query: str
    table: TableScreen


class GameConflict(NamedTuple):
    """A game that is being opened, and one of the learner's own that came from the same place."""

    new: Addressed
    own: Addressed


class SavedPlayScreen(PlayScreen):
    def __init__(self, spec: AnySpec, store: Store, query: str, asks: bool = True) -> None:
        super().__init__(spec)
        self._games = SavedGames(store, spec.name)
        self._query = ""
        self._choice: GameConflict | None = None
        self._seen: dict[str, str] = {}
        """The records that this page last read or saved. Another tab has moved if the store differs."""
        if not query:
            self._offer_latest()
        elif is_link(query):
            self._open_link(query, asks)
        elif query.startswith(_FROM_FILE):
            if not (saved := self._saved(query)):
                raise InputError(wording.GAME_NOT_HERE)
            self._sit(saved)
        else:
            dealt = self._deal_at(self.read_choices(dict(parse_qsl(query, keep_blank_values=True))))
            self._sit(self._saved(dealt.query) or dealt)

    @property
    def address(self) -> str:
        if self._choice and is_link(self._choice.new.query):
            return f"play/{self.spec.name}?{self._choice.new.query}"
        if self.setting_up or self.table is None:
            return f"play/{self.spec.name}"
        return f"play/{self.spec.name}{self.table.address}?{self._query}"

    def is_at(self, query: str, detour: ReviewRoute | None) -> bool:
        """Whether this address only goes into the open game's review, or out of it."""
        is_open = not self.setting_up and query == self._query
        return is_open and self.table is not None and bool(detour or self.table.review)

    def turn_to(self, detour: ReviewRoute | None) -> None:
        if self.setting_up or not (table := self.table):
            return
        table.turn_to(detour)
        self._take_up_the_retry()
        if detour and table.review:
            table.review.is_retrying = detour.is_retry and table.review.table is not None

    def inner(self) -> Screen | None:
        return None if self._choice else super().inner()

    def handle(self, message: Json) -> Json | None:
        if message.get("do") != "setup" and self._catch_up():
            raise InputError(wording.WENT_ON)
        extra = super().handle(message)
        if message.get("do") == "review":
            self._take_up_the_retry()
        self._save()
        return extra

    def view(self) -> Json:
        if self._choice:
            new, own = (self._summary(game.table) for game in self._choice)
            kind = self._choice.new.query.partition("=")[0] if is_link(self._choice.new.query) else "deal"
            return {"screen": "choice", "game": self.spec.name, "kind": kind, "new": new, "own": own}
        if self.setting_up or not is_link(self._query):
            return super().view()
        shared = wording.SHARED[self._query.partition("=")[0]]
        return super().view() | {"title": wording.YOURS_FROM_A_LINK if OWN_PLAY in self._query else shared}

    def on_setup(self, message: Json) -> None:
        self._choice, self.setting_up = None, True

    def on_return(self, message: Json) -> None:
        self._choice = None
        super().on_return(message)
        self._catch_up()

    def on_deal(self, message: Json) -> None:
        self._begin(self._deal_at(self.read_choices(message.get("choices"))))

    def on_open(self, message: Json) -> None:
        with within(name_of_file(message)):
            table = self.restore(text_of_file(message))
        self._begin(
            Addressed(_FROM_FILE + hashlib.sha256(str(message["data"]).encode()).hexdigest()[:8], table)
        )

    def on_choose(self, message: Json) -> None:
        if self._choice is None:
            raise InputError(wording.NOTHING_TO_CHOOSE)
        new, own = self._choice
        self._sit(self._saved(own.query) or own if message.get("own") is True else new)

    def _begin(self, new: Addressed) -> None:
        """Ask first, if it would take the place of an unfinished game."""
        own = self._saved_if_whole(new.query)
        if own and own.table.is_under_way and own.table.record() != new.table.record():
            self._choice, self.setting_up = GameConflict(new, own), True
        else:
            self._sit(new)

    def _open_link(self, query: str, asks: bool) -> None:
        link = query.partition(OWN_PLAY)[0]
        if link != query and (own := self._saved(query)):
            self._sit(own)
            return
        kind, _, token = link.partition("=")
        shared = Addressed(link, self.restore(links.unpack(token), bots_wait=True))
        if kind == links.GAME:
            shared.table.on_replay({})
        for saved in self._games.all() if asks else ():
            is_played_on = (
                saved.query.partition(OWN_PLAY)[0] == link and saved.record != shared.table.record()
            )
            if is_played_on and (own := self._saved_if_whole(saved.query)):
                self._choice = GameConflict(shared, own)
                return
        self._sit(shared)

    def _deal_at(self, choices: Json) -> Addressed:
        """A new table, and the shortest query that deals it again."""
        table = self.deal(choices)
        query: Json = {"players": table.game.players, "seed": table.game.seed}
        for setting in self.spec.settings:
            chosen = choices.get(setting.name, setting.default)
            value = ",".join(map(str, chosen)) if isinstance(chosen, list) else str(chosen).lower()
            if value != setting.default:
                query[setting.name] = value
        if table.seating.humans != DEFAULT_HUMANS:
            query["humans"] = ",".join(map(str, table.seating.humans))
        if table.seating.bot_name != DEFAULT_BOT:
            query["bots"] = table.seating.bot_name
        return Addressed(urlencode(query, safe=","), table)

    def _sit(self, game: Addressed) -> None:
        self.seat(game.table)
        self._query, self._choice = game.query, None
        if is_link(game.query) and OWN_PLAY not in game.query:
            self._seen[game.query] = game.table.record()
        else:
            self._put(game)

    def _offer_latest(self) -> None:
        for saved in self._games.all():
            if not saved.query.startswith(_RETRY) and (game := self._saved_if_whole(saved.query)):
                self._query, self.table = game
                self._seen[saved.query] = saved.record
                return

    def _saved(self, query: str) -> Addressed | None:
        record = self._games.get(query)
        return Addressed(query, self.restore(record)) if record else None

    def _saved_if_whole(self, query: str) -> Addressed | None:
        with suppress(InputError):  # A damaged save must not bar the way to a new game.
            return self._saved(query)
        return None

    def _in_play(self) -> Addressed | None:
        """The table that moves are made on: the game's own, or the one in its review."""
        if self.setting_up or self.table is None:
            return None
        review = self.table.review
        if review and review.is_retrying and review.table:
            return Addressed(_RETRY + self._query, review.table)
        return Addressed(self._query, self.table)

    def _take_up_the_retry(self) -> None:
        if (table := self.table) and table.review and (saved := self._saved_if_whole(_RETRY + self._query)):
            table.review.table = table.retry_table(saved.table.game)
            self._seen[saved.query] = saved.table.record()

    def _catch_up(self) -> bool:
        """Take up the game as another tab has left it, if one has moved."""
        if not (game := self._in_play()) or self._games.get(game.query) in (None, self._seen.get(game.query)):
            return False
        if self.table and self.table.review and game.table is not self.table:
            self._take_up_the_retry()
        elif saved := self._saved(game.query):
            self._sit(saved)
        return True

    def _save(self) -> None:
        if not (game := self._in_play()) or game.table.record() == self._seen.get(game.query):
            return
        if game.table is self.table and is_link(self._query) and OWN_PLAY not in self._query:
            numbered = (f"{self._query}{OWN_PLAY}{number}" for number in itertools.count(1))
            self._query = next(query for query in numbered if self._games.get(query) is None)
            game = Addressed(self._query, game.table)
        self._put(game)

    def _put(self, game: Addressed) -> None:
        self._seen[game.query] = record = game.table.record()
        self._games.put(game.query, record, game.table.is_under_way)

    def _summary(self, table: TableScreen) -> Json:
        humans = table.seating.humans
        view = table.game.view(humans[0] if len(humans) == 1 else None)
        return {"moves": history_of(table.game).move_count, "cover": self.spec.scene(view)}
