"""A learner's designs for one game, as their record has them."""

import itertools
import secrets
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from fujiwidgets.engine.effects.recipes import LONGEST_NAME
from fujiwidgets.inputs.errors import InputError, within
from fujiwidgets.lab.studio.design import (
    PLAIN,
    START,
    USUAL,
    Design,
    Version,
    named_rules,
    studio_of,
    usual_version,
)
from fujiwidgets.lab.studio.findings import Findings
from fujiwidgets.lab.studio.own_parts import NOTHING, OwnParts
from fujiwidgets.learner.facts import Designed, Tested
from fujiwidgets.learner.learner import Learner
from fujiwidgets.learner.storage.store import READ_ERRORS
from fujiwidgets.screens.lab import wording
from fujiwidgets.screens.lab.sentences import recipe_of, table_in_words
from fujiwidgets.spec.game_spec import AnySpec
from fujiwidgets.spec.studio import StartingPoint

if TYPE_CHECKING:
    from fujiwidgets.wire.lab import LabView, ShelfEntry

MOST_DESIGNS = 100


class Shelf:
    """It keeps nothing itself, since other tabs add to the record too."""

    def __init__(self, spec: AnySpec, learner: Learner, parts: OwnParts = NOTHING) -> None:
        self.spec, self._studio, self._learner = spec, studio_of(spec), learner
        self.parts = parts

    @property
    def keys(self) -> list[str]:
        """The design that was changed last comes first."""
        return [*reversed(self._learner.work_in_lab(self.spec.name).designs)]

    @property
    def solved(self) -> set[str]:
        return self._learner.work_in_lab(self.spec.name).solved

    def saved(self, key: str) -> Design | None:
        """Return a design as it was saved. Raise InputError if this release cannot read it."""
        if not (fact := self._learner.work_in_lab(self.spec.name).designs.get(key)):
            return None
        with within("The design"):
            return Design.read(fact.design, self.parts)

    def readable(self) -> dict[str, Design]:
        found = {}
        for key in self.keys:
            with suppress(InputError):
                if design := self.saved(key):
                    found[key] = design
        return found

    def find(self, name: str) -> tuple[str, Design]:
        """Return the key and the design for a key, a question's id, or a challenge's latest attempt."""
        if design := self.saved(name):
            return name, design
        if not (start := self._studio.start(name)):
            raise InputError(wording.NOT_HERE)
        attempts = (entry for entry in self.readable().items() if entry[1].challenge is start)
        return next(attempts, None) or self.place(Design.beginning_at(self.spec, start))

    def place(self, design: Design) -> tuple[str, Design]:
        """Return the learner's own copy of a design if they have one, and else a key and a name for it."""
        for key, saved in self.readable().items():
            if (saved.start, self.with_its_rival(saved).identity) == (design.start, design.identity):
                return key, saved
        return _new_key(), self._named_apart(replace(design, parts=self.parts))

    def findings(self, key: str) -> Findings | None:
        """Return a design's latest results. Any that cannot be read are as good as none."""
        with suppress(*READ_ERRORS):
            return Findings.read(self._learner.work_in_lab(self.spec.name).tests[key].findings, self.parts)
        return None

    def with_its_rival(self, design: Design) -> Design:
        """Return a design with its rival as that is today. One that has been deleted stays as it was."""
        rivals = {
            USUAL: usual_version(self.spec),
            START: usual_version(self.spec, design.starting_point),
            PLAIN: design.own.without_rules(),
        }
        with suppress(InputError):
            if design.against not in rivals and (other := self.saved(design.against)):
                return replace(design, rival=other.own)
        return replace(design, rival=rivals.get(design.against, design.rival))

    def save(self, key: str, design: Design) -> None:
        designs = self._learner.work_in_lab(self.spec.name).designs
        if key not in designs and len(designs) >= MOST_DESIGNS:
            raise InputError(wording.TOO_MANY_DESIGNS.format(limit=MOST_DESIGNS))
        if key not in designs or designs[key].design != design.to_json():
            self._learner.add(Designed(game=self.spec.name, key=key, design=design.to_json()))

    def keep(self, key: str, found: Findings) -> None:
        challenge = found.design.challenge
        solves = challenge.id if challenge and found.outcome == "met" else ""
        if found != self.findings(key):
            self._learner.add(Tested(game=self.spec.name, key=key, findings=found.to_json(), solves=solves))

    def delete(self, key: str) -> None:
        if key in self.keys:
            self._learner.add(Designed(game=self.spec.name, key=key))

    def add_blank(self) -> str:
        """Save a new design, and return its key. One that was made and never touched is used again."""
        for key, design in self.readable().items():
            is_blank = design == Design.blank(self.spec, design.own.name)
            if is_blank and design.own.name.startswith(wording.NEW_NAME) and not self.findings(key):
                return key
        return self._add(Design.blank(self.spec, wording.NEW_NAME))

    def add_given(self) -> str:
        """Save a design with all the rules that were given in Python, and return its key."""
        blank = Design.blank(self.spec, wording.NEW_NAME)
        return self._add(replace(blank, own=replace(blank.own, rules=self.parts.rules)))

    def add_copy(self, key: str) -> str:
        _, design = self.find(key)
        return self._add(design.named(wording.COPY_NAME.format(name=design.own.name)))

    def view(self) -> "LabView":
        designs, solved = self.readable(), self.solved
        return {
            "screen": "lab",
            "game": self.spec.name,
            "isFromPython": self.parts is not NOTHING,
            "designs": [self._entry(key, design) for key, design in designs.items()],
            "challenges": [_start_entry(it, it.id in solved) for it in self._studio.challenges],
            "questions": [_start_entry(it, False) for it in self._studio.questions],
        }

    def _add(self, design: Design) -> str:
        self.save(key := _new_key(), self._named_apart(design))
        return key

    def _named_apart(self, design: Design) -> Design:
        taken, name = {other.own.name for other in self.readable().values()}, design.own.name
        stem = name[: LONGEST_NAME - len(f" {MOST_DESIGNS + 1}")].strip()
        names = itertools.chain(
            [name[:LONGEST_NAME].strip()], (f"{stem} {number}" for number in itertools.count(2))
        )
        return design.named(next(name for name in names if name not in taken))

    def _entry(self, key: str, design: Design) -> "ShelfEntry":
        found = self.findings(key)
        is_current = found is not None and found.design.identity == self.with_its_rival(design).identity
        outcome = found.outcome if found and is_current else None
        result = wording.TESTED if is_current else wording.CHANGED_SINCE if found else wording.UNTESTED
        return {
            "key": key,
            "name": design.own.name,
            "text": version_in_words(self.spec, design.own, self.parts),
            "outcome": outcome,
            "result": wording.RESULTS[outcome] if outcome else result,
        }


def version_in_words(spec: AnySpec, version: Version, parts: OwnParts = NOTHING) -> str:
    known = named_rules(spec, parts)
    rules = (
        f"{known[it].label}." if isinstance(it, str) else str(recipe_of(spec, it)) for it in version.rules
    )
    return f"{table_in_words(spec, version)}. {' '.join(rules) or wording.NO_RULES}"


def _new_key() -> str:
    """It is random, so that work on one challenge at school and at home is still two designs once merged."""
    return secrets.token_hex(6)


def _start_entry(start: StartingPoint, is_solved: bool) -> "ShelfEntry":
    return {
        "key": start.id,
        "name": start.name,
        "text": start.text,
        "outcome": "met" if is_solved else None,
        "result": wording.SOLVED * is_solved,
    }
