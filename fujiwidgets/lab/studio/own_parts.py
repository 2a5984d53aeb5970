"""The rules and measures that a student hands a lab from Python. A design holds only their names."""

import inspect
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from fujiwidgets.engine.game import history_of
from fujiwidgets.engine.hooks import HouseRule
from fujiwidgets.engine.house_rules import entries_of, is_own_rule, with_fresh_rules
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.lab.measures import SKILL, function_of, measures_of, read_measures
from fujiwidgets.lab.own_code import instance_of, rule_failures
from fujiwidgets.lab.studio import wording
from fujiwidgets.spec.game_spec import AnySpec
from fujiwidgets.spec.measures import Measure
from fujiwidgets.spec.settings import SettingValue

RuleChoice = str | Json
"""The name of a well-known rule or of one in Python, or a recipe."""

_LONGEST_RULE_TEXT, _LONGEST_QUESTION = 400, 100


@dataclass(frozen=True, eq=False)
class OwnParts:
    rules: tuple[RuleChoice, ...] = ()
    """All that were given, recipes and well-known ones too, in the order in which they apply."""
    coded: Mapping[str, HouseRule] = field(default_factory=dict)
    """Those in Python, by what a design calls them."""
    measures: tuple[Measure, ...] = ()

    @classmethod
    def read(cls, spec: AnySpec, table_options: Json, rules: object, measures: object) -> "OwnParts":
        """Check a user's rules at one table, and their measures. Return NOTHING if there are none."""
        entries = [] if rules is None else entries_of(rules)
        for entry in entries:
            if is_own_rule(entry):
                instance_of(entry)
        with rule_failures():
            game = spec.game(**with_fresh_rules(table_options | {"rules": entries}), seed=0)
        houses = history_of(game).engine.rules.house_rules
        measured = tuple(_for_the_screen(spec, it) for it in read_measures(spec, measures))
        if not (houses or measured):
            return NOTHING
        coded = {_key_of(house): house for house in houses if house.is_own}
        # Skill has a row and games of its own in every lab.
        return cls(
            tuple(map(_choice_of, houses)), coded, tuple(it for it in measured if it.of is not SKILL.of)
        )

    @property
    def cards(self) -> dict[str, SettingValue]:
        """The title and the text of each rule in Python."""
        return {
            key: SettingValue(
                key, house.title, _docstring(type(house.rule), _LONGEST_RULE_TEXT) or wording.NO_DOCSTRING
            )
            for key, house in self.coded.items()
        }

    def filled_in(self, options: Json) -> Json:
        """Return a version's options, with each rule in Python in the place of its name."""
        rules = [self.coded[it].source if self.is_coded(it) else it for it in options["rules"]]
        return with_fresh_rules(options | {"rules": rules})

    def is_coded(self, rule: RuleChoice) -> bool:
        return isinstance(rule, str) and rule in self.coded

    def switched_on(self, rules: Sequence[RuleChoice], key: str) -> list[RuleChoice]:
        """Return a design's rules with one more in Python, at its given place, since order can matter."""
        later = self.rules[self.rules.index(key) + 1 :]
        place = next((place for place, rule in enumerate(rules) if rule in later), len(rules))
        return [*rules[:place], key, *rules[place:]]


NOTHING = OwnParts()
"""Those of a lab that was given none, whose designs can be stored."""


def _key_of(house: HouseRule) -> str:
    # The prefix keeps a class called Revolution apart from the well-known rule.
    return f"own:{house.name}"


def _choice_of(house: HouseRule) -> RuleChoice:
    if house.is_own:
        return _key_of(house)
    return house.source if isinstance(house.source, dict) else house.name


def _for_the_screen(spec: AnySpec, measure: Measure) -> Measure:
    """Return a measure with the words of a row and of an aim, unless it has them."""
    if measure.question:
        return measure
    name, function = measure.shown_name, function_of(measure)
    if function:
        _check_arguments(name, function)
    # A `functools.partial` has its class's docstring.
    about = function and _docstring(getattr(function, "func", function), _LONGEST_QUESTION)
    title = _title_from(name)
    if any(title == it.title for it in measures_of(spec).values()):
        title = wording.YOURS.format(title=title)
    return replace(
        measure,
        subject=wording.AVERAGE.format(title=title),
        title=title,
        question=about or wording.FROM_PYTHON,
        more=wording.HIGHER.format(title=title),
        less=wording.LOWER.format(title=title),
    )


def _title_from(name: str) -> str:
    words = name.replace("<lambda>", wording.UNNAMED).replace("_", " ").strip() or name
    return words[:1].upper() + words[1:]


def _check_arguments(name: str, function: object) -> None:
    if is_own_rule(function):
        raise InputError(wording.A_RULE_AS_MEASURE.format(name=name))
    try:
        inspect.signature(function).bind("a game")  # type: ignore[arg-type]
    except TypeError:
        raise InputError(wording.NOT_A_MEASURE.format(name=name)) from None
    except ValueError:  # Python cannot tell the arguments of some of its own functions.
        return


def _docstring(code: object, longest: int) -> str:
    """Return the first paragraph, on one line."""
    words = " ".join(inspect.cleandoc(str(code.__doc__ or "")).partition("\n\n")[0].split())
    # A dataclass with none is given its signature.
    if isinstance(code, type) and words.startswith(f"{code.__name__}("):
        return ""
    return words if len(words) <= longest else words[: longest - 1] + "…"
