"""Free play in the course, where each table has an address and outlives a reload."""

import hashlib
from urllib.parse import parse_qsl, urlencode

from fujiwidgets.core.errors import InputError
from fujiwidgets.core.kit import AnyKit
from fujiwidgets.core.values import Json
from fujiwidgets.screens import links, wording
from fujiwidgets.screens.play import PlayScreen
from fujiwidgets.screens.seating import DEFAULT_BOT, DEFAULT_HUMANS
from fujiwidgets.screens.store import Store
from fujiwidgets.screens.table import TableScreen

# Several are kept, so that following a link or going Back does not cost the game in progress.
_TABLES_KEPT = 8
_FROM_FILE = "file="


class SavedPlayScreen(PlayScreen):
    def __init__(self, kit: AnyKit, store: Store, query: str) -> None:
        super().__init__(kit)
        self._store = store
        self._query = ""
        saved = self._saved()
        kind, _, token = query.partition("=")
        if not query:
            self._offer_latest(saved)
        elif query.startswith(_FROM_FILE):
            if query not in saved:
                raise InputError(wording.GAME_NOT_HERE)
            self._sit(query, self.restore(saved[query]))
        elif kind in (links.POSITION, links.GAME):
            self._sit(query, table := self.restore(saved.get(query) or links.unpack(token)))
            if kind == links.GAME:
                table.on_replay({})
        else:
            query, table = self._deal_at(self.read_choices(dict(parse_qsl(query, keep_blank_values=True))))
            self._sit(query, self.restore(saved[query]) if query in saved else table)

    @property
    def address(self) -> str:
        return f"play/{self.kit.name}" + ("" if self.setting_up else f"?{self._query}")

    def handle(self, message: Json) -> Json | None:
        extra = super().handle(message)
        self._save()
        return extra

    def view(self) -> Json:
        title = wording.SHARED.get(self._query.partition("=")[0])
        return super().view() | ({"title": title} if title else {})

    def on_deal(self, message: Json) -> None:
        self._sit(*self._deal_at(self.read_choices(message.get("choices"))))

    def on_open(self, message: Json) -> None:
        super().on_open(message)
        self._query = _FROM_FILE + hashlib.sha256(str(message["data"]).encode()).hexdigest()[:8]

    def _deal_at(self, choices: Json) -> tuple[str, TableScreen]:
        """A new table, and the shortest query that deals it again."""
        table = self.deal(choices)
        query: Json = {"players": table.game.players, "seed": table.game.seed}
        for setting in self.kit.settings:
            chosen = choices.get(setting.name, setting.default)
            value = ",".join(map(str, chosen)) if isinstance(chosen, list) else str(chosen).lower()
            if value != setting.default:
                query[setting.name] = value
        if table.seating.humans != DEFAULT_HUMANS:
            query["humans"] = ",".join(map(str, table.seating.humans))
        if table.seating.bot_name != DEFAULT_BOT:
            query["bots"] = table.seating.bot_name
        return urlencode(query, safe=","), table

    def _sit(self, query: str, table: TableScreen) -> None:
        self.seat(table)
        self._query = query
        self._save()

    def _offer_latest(self, saved: dict[str, str]) -> None:
        for query, record in saved.items():
            try:
                self._query, self.table = query, self.restore(record)
            except InputError:  # A damaged save must not bar the way to a new game.
                continue
            return

    def _saved(self) -> dict[str, str]:
        def parse(entry: Json) -> dict[str, str]:
            return {str(table["query"]): str(table["record"]) for table in entry["tables"]}

        return self._store.read(f"tables/{self.kit.name}", parse) or {}

    def _save(self) -> None:
        if self.table is None or self.setting_up:
            return
        others = [(query, record) for query, record in self._saved().items() if query != self._query]
        kept = [(self._query, self.table.record()), *others][:_TABLES_KEPT]
        tables = [{"query": query, "record": record} for query, record in kept]
        self._store.write(f"tables/{self.kit.name}", {"tables": tables})
