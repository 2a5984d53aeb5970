"""A design as a link, and as a line of Python."""

import json
import re
from dataclasses import replace

from fujiwidgets.engine.house_rules import is_own_rule
from fujiwidgets.engine.speech import listed
from fujiwidgets.inputs import values
from fujiwidgets.inputs.documents import read_json
from fujiwidgets.inputs.errors import InputError, name_of, within
from fujiwidgets.lab.measures import function_of, measures_of
from fujiwidgets.lab.playing import RunPlan
from fujiwidgets.lab.studio.design import KEPT, PLAIN, START, USUAL, Design
from fujiwidgets.screens.lab import wording
from fujiwidgets.screens.routes import CourseRoute
from fujiwidgets.screens.table import links

SHARED = "shared"
"""The option of an address that holds a whole design."""
VERSION = 1


def link_to(design: Design) -> CourseRoute:
    # Whoever opens it has other designs under other keys, so a rival travels whole.
    shared = design if design.against in (USUAL, PLAIN, START) else replace(design, against=KEPT)
    text = json.dumps({"version": VERSION, "design": shared.to_json()}, separators=(",", ":"))
    return CourseRoute("lab", design.game, query=f"{SHARED}={links.pack(text)}")


def left_out(design: Design) -> str:
    """Say which code a link to a design cannot carry, or return ""."""
    measures = [it.title for it in design.parts.measures if function_of(it)]
    sentence = wording.CANNOT_SHARE if design.code_needed else wording.SHARED_WITHOUT
    names = design.code_needed or measures
    return sentence.format(names=listed(f"“{name}”" for name in names)) if names else ""


def design_in(link: str) -> Design:
    """Return the design in a link, an address or its query, whatever text stands around it."""
    if not (found := re.search(rf"{SHARED}(?:=|%3[Dd])([^&]*)", link)):
        raise InputError(wording.NOT_A_LINK)
    data = read_json(links.unpack(found[1]))
    if not isinstance(data, dict) or "design" not in data:
        raise InputError(wording.NOT_A_LINK)
    values.check_version(data.get("version"), "shared design", VERSION)
    with within("The shared design"):
        return Design.read(data["design"])


def python_call(plan: RunPlan, games: int) -> str:
    """Return the call that plays a design's games again in a notebook."""
    spec = plan.spec
    defaults = RunPlan.read(spec, {}, "random", plan.seed).options
    options = {name: value for name, value in plan.options.items() if value != defaults.get(name)}
    offered = measures_of(spec)
    measures = [
        function_of(it) or it.name
        for it in plan.measures
        if it.question and (it.name in offered or function_of(it))
    ]
    keywords = {"games": games, "bots": plan.bots[0], "seed": plan.seed, "measures": measures, **options}
    lines = (f"    {name}={_written(value)},\n" for name, value in keywords.items())
    return f"fw.simulate(\n    {spec.name!r},\n{''.join(lines)})"


def _written(value: object) -> str:
    """Return a value as Python. Where only the user knows how they made it, there are dots to fill in."""
    if isinstance(value, list):
        return f"[{', '.join(map(_written, value))}]"
    if not (callable(value) or is_own_rule(value)):
        return repr(value)
    if not hasattr(value, "__name__"):
        return f"{name_of(value)}(...)"
    return name_of(value) if name_of(value).isidentifier() else "lambda game: ..."
