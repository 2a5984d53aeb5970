"""The latest tables of one game. Each is an entry of its own, so that tabs leave each other's alone."""

from dataclasses import asdict, dataclass

from fujiwidgets.inputs.documents import digest
from fujiwidgets.inputs.values import Json
from fujiwidgets.learner.storage.store import Store
from fujiwidgets.screens.table.links import OWN_PLAY, link_kind

# Several are kept, so that following a link or going Back does not cost the game in progress.
TABLES_KEPT = 8
_ALWAYS_KEPT = 3
RETRY = "retry/"
"""Before a game's query, it names the table at which a moment of that game is tried again."""


@dataclass(frozen=True, slots=True)
class SavedGame:
    query: str
    record: str
    number: int
    """The latest saved has the highest."""
    is_under_way: bool


class SavedGames:
    def __init__(self, store: Store, game: str) -> None:
        self._store, self._prefix = store, f"table/{game}/"
        # Version 1 kept them as one list, the latest first, and play from a link under the link itself.
        for query, record in reversed(store.read(old := f"tables/{game}", _listed) or []):
            own = f"{query}{OWN_PLAY}1" if link_kind(query) else query
            if self.get(own) is None:
                self.put(own, record, is_under_way=True)
        store.remove(old)

    def all(self) -> list[SavedGame]:
        """The latest first."""
        found = (self._store.read(key, _parsed) for key in self._store.names(self._prefix))
        return sorted(filter(None, found), key=lambda saved: -saved.number)

    def without_retries(self) -> list[SavedGame]:
        return [saved for saved in self.all() if not saved.query.startswith(RETRY)]

    def get(self, query: str) -> str | None:
        saved = self._store.read(self._key(query), _parsed)
        return saved.record if saved else None

    def put(self, query: str, record: str, is_under_way: bool) -> None:
        others = [saved for saved in self.all() if saved.query != query]
        number = others[0].number + 1 if others else 0
        self._store.write(self._key(query), asdict(SavedGame(query, record, number, is_under_way)))
        older = sorted(others[_ALWAYS_KEPT - 1 :], key=lambda saved: not saved.is_under_way)
        for dropped in older[TABLES_KEPT - _ALWAYS_KEPT :]:
            self.remove(dropped.query)

    def remove(self, query: str) -> None:
        self._store.remove(self._key(query))

    def _key(self, query: str) -> str:
        return self._prefix + digest(query)


def _parsed(entry: Json) -> SavedGame:
    return SavedGame(
        str(entry["query"]), str(entry["record"]), int(entry["number"]), bool(entry["is_under_way"])
    )


def _listed(entry: Json) -> list[tuple[str, str]]:
    return [(str(table["query"]), str(table["record"])) for table in entry["tables"]]
