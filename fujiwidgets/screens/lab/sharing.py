"""A design as a link, and as a line of Python."""

import json
import re
from dataclasses import replace

from fujiwidgets.inputs import values
from fujiwidgets.inputs.documents import read_json
from fujiwidgets.inputs.errors import InputError, within
from fujiwidgets.lab.measures import measures_of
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
    measures = [it.name for it in plan.measures if it.name in measures_of(spec) and it.question]
    keywords = {"games": games, "bots": plan.bots[0], "seed": plan.seed, "measures": measures, **options}
    lines = (f"    {name}={value!r},\n" for name, value in keywords.items())
    return f"fw.simulate(\n    {spec.name!r},\n{''.join(lines)})"
