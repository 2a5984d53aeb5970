"""Which games a class is dealt, what their rules are called, and who sits where."""

import itertools
import secrets
from collections.abc import Sequence
from typing import NamedTuple

from fujiwidgets.classroom import wording
from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.games import spec_of
from fujiwidgets.inputs import values
from fujiwidgets.inputs.documents import digest
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.screens.play.choices import choices_of, setting_view
from fujiwidgets.spec.game_spec import AnySpec

MOST_VERSIONS = 2


class Version(NamedTuple):
    """One set of rules, as a game of it."""

    name: str
    game: AnyGame
    authors: tuple[int, ...] = ()
    """The students who designed it, and so sit at one of its tables."""


def versions_from(spec: AnySpec, players: object, choices: object) -> list[Version]:
    """Read one or two tables of a set-up's choices."""
    size = values.whole(players, "The number of players", spec.player_counts[0], spec.player_counts[-1])
    known, versions = [setting.name for setting in spec.settings], []
    for table in values.items(choices, "The list of rules", MOST_VERSIONS) or [{}]:
        options = {name: it for name, it in values.keyed(table, "option", known).items() if it != ""}
        game = spec.start(options | {"players": size, "seed": 0})
        versions.append(Version(_name_of(game), game))
    if versions[1:] and any(_is_endless(it.game) for it in versions):
        raise InputError(wording.ENDLESS_COMPARISON)
    if len(distinct(versions)) < len(versions):
        raise InputError(wording.SAME_VERSIONS)
    return distinct(versions)


def distinct(versions: Sequence[Version]) -> list[Version]:
    """Return one version of each set of rules. Two of one name are named by their rules, or numbered."""
    by_rules: dict[str, Version] = {}
    for version in versions:
        first = by_rules.get(key := rules_key(version.game), version._replace(authors=()))
        by_rules[key] = first._replace(authors=first.authors + version.authors)
    given = [it.name for it in by_rules.values()]
    named = [
        it._replace(name=_name_of(it.game)) if given.count(it.name) > 1 else it for it in by_rules.values()
    ]
    names = [it.name for it in named]
    return [
        it._replace(name=f"{it.name} ({number})") if names.count(it.name) > 1 else it
        for number, it in enumerate(named, start=1)
    ]


def rules_key(game: AnyGame) -> str:
    return digest(history_of(game).options)


def fresh_deal(game: AnyGame) -> AnyGame:
    # A seed short enough to read out could be found from one's own hand, and gives away the others.
    options: Json = history_of(game).keywords | {"seed": secrets.randbits(64)}
    return spec_of(game).game(**options)


def seat_at_random(students: Sequence[int], versions: Sequence[Version]) -> list[tuple[Version, list[int]]]:
    """Spread students evenly over as few tables as hold them, with at least one table for each version."""
    if not students:
        raise InputError(wording.NOBODY_HERE)
    if len(students) < len(versions):
        raise InputError(wording.TOO_FEW_HERE.format(versions=len(versions), here=len(students)))
    tables: list[tuple[Version, list[int]]] = []
    for version in itertools.cycle(versions):
        if len(tables) >= len(versions) and sum(it.game.players for it, _ in tables) >= len(students):
            break
        tables.append((version, []))
    waiting = secrets.SystemRandom().sample(students, len(students))
    for version, seated in tables:
        seated += [author for author in version.authors if author in waiting][: version.game.players]
        waiting = [student for student in waiting if student not in seated]
    for student in waiting:
        min((seated for it, seated in tables if len(seated) < it.game.players), key=len).append(student)
    return tables


def _is_endless(game: AnyGame) -> bool:
    return any(history_of(game).options.get(name, 0) is None for name in spec_of(game).may_be_none)


def _name_of(game: AnyGame) -> str:
    chosen = choices_of(game)
    changed = (it for it in spec_of(game).settings if not it.many and chosen.get(it.name) != it.default)
    labels = [
        choice["alone"]
        for setting in changed
        for choice in setting_view(setting, chosen.get(setting.name, setting.default))["choices"][1:]
        if choice["value"] == chosen.get(setting.name)
    ]
    labels += [house.label.removesuffix(".") for house in history_of(game).engine.rules.house_rules]
    return ", ".join(labels) or wording.USUAL_RULES
