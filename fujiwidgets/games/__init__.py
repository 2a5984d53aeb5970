"""The games. Each is a folder, named as the game is, whose `spec` module holds its `SPEC`."""

import importlib
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path

from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.engine.hooks import Rule
from fujiwidgets.engine.house_rules import with_fresh_rules, with_own_rules
from fujiwidgets.engine.records import LARGEST_RECORD, GameRecord, read_record
from fujiwidgets.inputs.errors import InputError, quoted, within
from fujiwidgets.inputs.files import decode, read_file, tidy
from fujiwidgets.inputs.values import Json, keyed, one_of
from fujiwidgets.spec.game_spec import AnySpec


class _Specs(Mapping[str, AnySpec]):
    """It imports a game when that is first asked for."""

    @cached_property
    def order(self) -> Sequence[str]:
        import pkgutil  # A static site is told the order, and starts sooner without it.

        folders = [module.name for module in pkgutil.iter_modules(__path__) if module.ispkg]
        return sorted(folders, key=lambda folder: _spec_in(folder).order)

    def __getitem__(self, name: str) -> AnySpec:
        if name not in self.order:
            raise KeyError(name)
        return _spec_in(name)

    def __contains__(self, name: object) -> bool:
        return name in self.order

    def __iter__(self) -> Iterator[str]:
        return iter(self.order)

    def __len__(self) -> int:
        return len(self.order)


_SPECS = _Specs()


@cache
def _spec_in(folder: str) -> AnySpec:
    spec: AnySpec = importlib.import_module(f"{__name__}.{folder}.spec").SPEC
    return spec


def specs() -> Mapping[str, AnySpec]:
    """Return each game's spec by its name, in the order of the course."""
    return _SPECS


def take_as_order(names: Sequence[str]) -> None:
    """Spare importing every game to learn their order. A static site has it from its export."""
    _SPECS.order = names


def find_spec(name: object) -> AnySpec:
    """Return the spec of a game that is given by its name or its class."""
    by_class = isinstance(name, type) and next((it for it in specs().values() if it.game is name), None)
    return by_class or specs()[one_of(name, "game", specs())]


def spec_of(game: AnyGame) -> AnySpec:
    return specs()[history_of(game).name]


def load(text_or_path: str | bytes | os.PathLike[str], rules: Iterable[Rule | type[Rule]] = ()) -> AnyGame:
    """Return the game in a record made by `to_json`, given as text or as a file.

    rules: your own rules, where the game was played with any.
    """
    if isinstance(text_or_path, bytes):
        return replay(read_record(decode(text_or_path, LARGEST_RECORD)), rules)
    if isinstance(text_or_path, str) and _is_record_text(text_or_path):
        return replay(read_record(tidy(text_or_path, LARGEST_RECORD)), rules)
    if not isinstance(text_or_path, str | os.PathLike):
        raise InputError(f"Expected a saved game's text or its path, not {quoted(text_or_path)}.")
    with within(os.fspath(text_or_path)[:300]):
        return replay(read_record(read_file(Path(text_or_path), LARGEST_RECORD)), rules)


def replay(record: GameRecord, rules: object = ()) -> AnyGame:
    """Start a record's game and play its moves. `rules` are the user's own rules that it names."""
    spec = find_spec(record.game)
    options = keyed(record.options, "option", [name for name in spec.options if name != "seed"])
    for name, value in options.items():
        # As a keyword, None asks for the default, and a record would then replay as some other game.
        if value is None and name not in spec.may_be_none:
            raise InputError(f"The option {name!r} has no value.")
    options, named = with_own_rules(options, rules), options
    # A record holds only the name of a student's rule, so the rule may have changed since.
    doubt = ", which needs your own rules just as they were" if options != named else ""
    if record.version > 1 or (older := spec.as_in_version_1(options)) is None:
        return _played(spec, options, record, doubt)
    game = _played(spec, with_fresh_rules(older), record, doubt)
    # If the old fault never showed in this game, it can go on under the mended rule.
    with suppress(InputError):
        mended = _played(spec, options, record, doubt)
        if history_of(mended).states == history_of(game).states:
            return mended
    return game


def _played(spec: AnySpec, options: Json, record: GameRecord, doubt: str) -> AnyGame:
    game = spec.start(options | {"seed": record.seed})
    for number, (seat, move) in enumerate(record.moves, start=1):
        with within(f"move {number} ({quoted(move)}){doubt}"):
            game.play(move, seat)
    return game


def _is_record_text(text: str) -> bool:
    looks_like_json = text.lstrip("\ufeff \t\r\n")[:1] in ("{", "[", "") or "\n" in text
    return looks_like_json and not os.path.isfile(text)  # noqa: PTH113 (Path raises on a long name)
