"""A design: a version of a game, what it is for, and what it is tested against. It is plain data."""

import json
from dataclasses import dataclass, field, replace
from typing import get_args

from fujiwidgets.engine.effects.recipes import LONGEST_NAME, MOST_RECIPES
from fujiwidgets.games import find_spec
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError, quoted, within
from fujiwidgets.inputs.values import Json
from fujiwidgets.lab.measures import SKILL
from fujiwidgets.lab.studio import wording
from fujiwidgets.lab.studio.own_parts import NOTHING, OwnParts, RuleChoice
from fujiwidgets.spec.game_spec import AnySpec
from fujiwidgets.spec.measures import Measure
from fujiwidgets.spec.settings import Setting, SettingValue
from fujiwidgets.spec.studio import Challenge, Goal, LabQuestion, StartingPoint, StudioSpec, Table, Way

BOTS = ("simple", "random")
"""A game between strong bots takes seconds."""
USUAL, PLAIN, START, KEPT = "usual", "plain", "start", "kept"
"""What a design may be tested against besides another: the usual game, its own table with no house rules,
the game that its starting point names, or a rival that came with it in a link."""

_MOST_RULES = 100


def studio_of(spec: AnySpec) -> StudioSpec:
    if spec.studio is None:
        raise InputError(wording.NO_LAB.format(game=spec.title))
    return spec.studio


def settings_of(spec: AnySpec) -> tuple[Setting, ...]:
    """Return all that can be chosen about a table, beginning with the number of players."""
    counts = (SettingValue(str(count), wording.PLAYERS.format(count=count)) for count in spec.player_counts)
    return Setting("players", wording.PLAYERS_SETTING, tuple(counts)), *studio_of(spec).settings


def well_known_rules(spec: AnySpec) -> dict[str, SettingValue]:
    return {
        rule.value: rule for setting in spec.settings if setting.name == "rules" for rule in setting.choices
    }


def named_rules(spec: AnySpec, parts: OwnParts) -> dict[str, SettingValue]:
    """Return the rules that a design holds by name: those in Python, and the well-known ones."""
    return parts.cards | well_known_rules(spec)


@dataclass(frozen=True)
class Version:
    """One way to play a game."""

    name: str
    table: Table
    rules: tuple[RuleChoice, ...] = ()

    @classmethod
    def read(cls, spec: AnySpec, data: object, parts: OwnParts = NOTHING) -> "Version":
        """Check a stored or shared version. Whether its rules suit its table is found as it is played."""
        given = values.keyed(data, "key", ("name", "table", "rules"), ("name", "table", "rules"))
        offered = {setting.name: [it.value for it in setting.choices] for setting in settings_of(spec)}
        chosen = values.keyed(given["table"], "setting", offered)
        table = {name: values.one_of(value, name, offered[name]) for name, value in chosen.items()}
        entries = values.items(given["rules"], "rules", _MOST_RULES)
        rules = tuple(entry if parts.is_coded(entry) else _read_rule(spec, entry) for entry in entries)
        if sum(not isinstance(rule, str) for rule in rules) > MOST_RECIPES:
            raise InputError(wording.TOO_MANY_RECIPES.format(limit=MOST_RECIPES))
        if len(names := [rule for rule in rules if isinstance(rule, str)]) > len({*names}):
            raise InputError(wording.RULE_TWICE)
        name = values.text(given["name"], "The name", LONGEST_NAME)
        return cls(name, {**studio_of(spec).usual, **table}, rules)

    def to_json(self) -> Json:
        return {"name": self.name, "table": {**self.table}, "rules": [*self.rules]}

    def options(self, spec: AnySpec) -> Json:
        return studio_of(spec).options_of(self.table) | {"rules": [*self.rules]}

    def without_rules(self) -> "Version":
        return Version(wording.NO_HOUSE_RULES, self.table)

    @property
    def identity(self) -> str:
        """The same for two versions that are played alike."""
        return json.dumps([self.table, self.rules], sort_keys=True)


def _read_rule(spec: AnySpec, entry: object) -> RuleChoice:
    if isinstance(entry, dict) and spec.recipe:
        return spec.recipe(entry).data
    return values.one_of(entry, "house rule", well_known_rules(spec))


@dataclass(frozen=True)
class Design:
    """A learner's version of a game, with its aim and its test."""

    game: str
    own: Version
    rival: Version
    against: str = USUAL
    """Where `rival` comes from: USUAL, PLAIN, START, KEPT or another design's key."""
    aim: tuple[Goal, ...] = ()
    start: str = ""
    """The id of the question or challenge that it began as."""
    bots: str = BOTS[0]
    parts: OwnParts = field(default=NOTHING, compare=False)
    """Its lab's rules and measures in Python. They are not part of its data."""

    @classmethod
    def blank(cls, spec: AnySpec, name: str) -> "Design":
        return cls(spec.name, Version(name, studio_of(spec).usual), usual_version(spec))

    @classmethod
    def beginning_at(cls, spec: AnySpec, start: StartingPoint) -> "Design":
        rival = usual_version(spec, start)
        design = cls(spec.name, replace(rival, name=start.name), rival, START, start=start.id)
        if isinstance(start, LabQuestion):
            return replace(design, own=Version(start.name, {**rival.table, **start.changes}, start.rules))
        return replace(design, aim=start.aim if isinstance(start, Challenge) else ())

    @classmethod
    def read(cls, data: object, parts: OwnParts = NOTHING) -> "Design":
        """Check a stored or shared design."""
        keys = ("game", "own", "rival", "against", "aim", "start", "bots")
        given = values.keyed(data, "key", keys, keys)
        spec = find_spec(values.text(given["game"], "The game", 100))
        with within("the rival"):
            rival = Version.read(spec, given["rival"], parts)
        design = cls(
            spec.name,
            Version.read(spec, given["own"], parts),
            rival,
            values.text(given["against"], "'against'", 100),
            start=start.id if (start := studio_of(spec).start(given["start"])) else "",
            bots=values.one_of(given["bots"], "bot", BOTS),
            parts=parts,
        )
        design = replace(design, aim=tuple(map(design._read_goal, values.items(given["aim"], "The aim", 2))))
        return design._held_to_its_challenge()

    def to_json(self) -> Json:
        versions = {"own": self.own.to_json(), "rival": self.rival.to_json()}
        aim = [[*goal] for goal in self.aim]
        rest = {"against": self.against, "aim": aim, "start": self.start, "bots": self.bots}
        return {"game": self.game, **versions, **rest}

    def options_of(self, version: Version) -> Json:
        """Return the game's options for its own version, or for its rival."""
        return self.parts.filled_in(version.options(self.spec))

    def named(self, name: str) -> "Design":
        return replace(self, own=replace(self.own, name=name))

    @property
    def is_as_it_began(self) -> bool:
        """Whether it is a question or a challenge whose two versions have not been changed."""
        start = self.starting_point
        return start is not None and self.games_played == Design.beginning_at(self.spec, start).games_played

    @property
    def spec(self) -> AnySpec:
        return find_spec(self.game)

    @property
    def starting_point(self) -> StartingPoint | None:
        return studio_of(self.spec).start(self.start)

    @property
    def challenge(self) -> Challenge | None:
        return start if isinstance(start := self.starting_point, Challenge) else None

    @property
    def measures(self) -> dict[str, Measure]:
        """What a test of it measures in every game, in the order of the screen."""
        given = {it.name: it for it in self.parts.measures}
        return given | {name: it for name, it in self._usual_measures.items() if name not in given}

    @property
    def code_needed(self) -> list[str]:
        """The titles of the rules and measures without which it cannot be opened in another lab."""
        rules = (*self.own.rules, *self.rival.rules)
        aimed = (goal.measure for goal in self.aim if goal.measure not in self._usual_measures)
        titles = [house.title for key, house in self.parts.coded.items() if key in rules]
        return titles + [self.measures[name].title for name in aimed]

    @property
    def _usual_measures(self) -> dict[str, Measure]:
        usual = [measure for measure in self.spec.lab.measures if measure.question]
        watch = self.starting_point and self.starting_point.watch
        return {it.name: it for it in ([watch, *usual] if watch and watch not in usual else usual)}

    @property
    def shown(self) -> dict[str, Measure]:
        """Its measures, and then skill, which needs games of its own."""
        return self.measures | ({SKILL.name: SKILL} if self.spec.lab.searcher else {})

    @property
    def watched(self) -> str:
        """The measure to guess about, unless the learner picks another."""
        watch = self.starting_point and self.starting_point.watch
        return self.aim[0].measure if self.aim else watch.name if watch else next(iter(self.measures))

    @property
    def games_played(self) -> tuple[str, str, str]:
        """The same for two designs whose tests play the same games."""
        return self.own.identity, self.rival.identity, self.bots

    @property
    def identity(self) -> tuple[object, ...]:
        """The same for two designs whose tests must come out alike."""
        return self.games_played, self.aim

    def _read_goal(self, data: object) -> Goal:
        match data:
            case [measure, way, int() | float()]:
                aimed = [name for name, it in self.measures.items() if it.more]
                way = next(it for it in get_args(Way) if it == values.one_of(way, "aim", get_args(Way)))
                # Only a challenge asks for a change of some size, and its aim is not read from here.
                return Goal(values.one_of(measure, "measure", aimed), way)
        raise InputError(wording.NOT_A_GOAL.format(goal=quoted(data)))

    def _held_to_its_challenge(self) -> "Design":
        """Return it with all that its challenge fixes, whatever a link or a file says."""
        if not (challenge := self.challenge):
            return self
        fixed = Design.beginning_at(self.spec, challenge)
        table = {**fixed.own.table, **{name: self.own.table[name] for name in challenge.may_change}}
        return replace(fixed, own=replace(self.own, table=table), parts=self.parts)


def usual_version(spec: AnySpec, start: StartingPoint | None = None) -> Version:
    """Return the game as it usually is, or as a starting point has it before any change."""
    table = {**studio_of(spec).usual, **(start.table if start else {})}
    return Version((start and start.name_before) or wording.USUAL, table)
