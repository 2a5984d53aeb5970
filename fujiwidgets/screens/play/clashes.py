"""The choices of a set-up that cannot go together, found by asking the game itself."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import product

from fujiwidgets.inputs.errors import InputError
from fujiwidgets.spec.game_spec import AnySpec
from fujiwidgets.spec.settings import Setting

Choices = Mapping[str, str]
"""A value for each of some settings, by their names."""


@lru_cache(maxsize=16)
def clashes_among(spec: AnySpec, settings: tuple[Setting, ...]) -> list[Choices]:
    """Return each smallest set of choices with which the game refuses to start, whatever else is chosen.

    House rules are tried one at a time, since a test shows that none is refused for another's sake.
    """
    offered = {it.name: [""] * it.many + [choice.value for choice in it.choices] for it in settings}
    forms: list[Choices] = [dict(zip(offered, values, strict=True)) for values in product(*offered.values())]
    accepted: list[Choices] = []
    refused: list[Choices] = []
    for form in forms:
        (accepted if _starts(spec, form) else refused).append(form)
    clashes: list[Choices] = []
    for form in refused:
        if not any(_is_in(clash, form) for clash in clashes):
            clashes.append(_smallest(form, accepted))
    return clashes


def _starts(spec: AnySpec, form: Choices) -> bool:
    try:
        spec.start({name: value for name, value in form.items() if value} | {"seed": 0})
    except InputError:
        return False
    return True


def _smallest(clash: Choices, accepted: list[Choices]) -> Choices:
    for name in [*clash]:
        rest = {other: value for other, value in clash.items() if other != name}
        if not any(_is_in(rest, form) for form in accepted):
            clash = rest
    return clash


def _is_in(part: Choices, form: Choices) -> bool:
    return part.items() <= form.items()
