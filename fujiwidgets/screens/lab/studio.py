"""The studio: one design beside its test.

The page asks for the games a moment's worth at a time. So it needs no thread, and can always be stopped.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from fujiwidgets.engine.effects.recipes import LONGEST_NAME
from fujiwidgets.heavy_work import do_heavy
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.lab.measures import SKILL
from fujiwidgets.lab.own_code import rule_failures
from fujiwidgets.lab.run import Run
from fujiwidgets.lab.studio.design import Design, named_rules, well_known_rules
from fujiwidgets.lab.studio.examples import Survey
from fujiwidgets.lab.studio.findings import Direction, Findings, Guess
from fujiwidgets.lab.studio.own_parts import NOTHING, RuleChoice
from fujiwidgets.lab.studio.runs import Runs
from fujiwidgets.lab.studio.testing import SkillTest, Test, games_at, plan_of
from fujiwidgets.screens.lab import sentences, sharing, wording
from fujiwidgets.screens.lab.editor import DesignEditor
from fujiwidgets.screens.lab.findings_view import findings_view, unfinished_view, untested_view
from fujiwidgets.screens.lab.tellings import tellings_of
from fujiwidgets.screens.play.choices import setting_view
from fujiwidgets.screens.screen import Screen

if TYPE_CHECKING:
    from fujiwidgets.wire.lab import ChallengeView, FindingsView, RuleCard, StudioView, TellingView


class Preview:
    """What is known of a design before its test: whether it can be played, and how often its rules matter."""

    def __init__(self, design: Design, seed: int) -> None:
        self.games_played = design.games_played
        self.survey: Survey | None = None
        self.problem = self.code = ""
        self.failure = ""
        """What a rule or a measure in Python last raised in these games."""
        try:
            with rule_failures():
                self.survey = Survey(design, seed)
            self.code = sharing.python_call(self.survey.plan, games_at(design, 0))
            plan_of(design, design.rival, seed)
        except InputError as error:
            about_rival = wording.RIVAL_PROBLEM.format(name=design.rival.name, cause=error)
            self.problem = about_rival if self.survey else str(error)

    @property
    def unfinished_survey(self) -> Survey | None:
        return self.survey if self.survey and not (self.survey.is_complete or self.failure) else None


class StudioScreen(Screen):
    def __init__(self, editor: DesignEditor, seed: int, runs: Runs) -> None:
        self.editor, self.seed, self._runs = editor, seed, runs
        self.played: list[Run] = []
        """The rival's games and the design's, from the last test that ended or was stopped here."""
        self._test: Test | None = None
        self._preview = Preview(editor.design, seed)
        self._told: tuple[object, list[TellingView]] = None, []

    @property
    def design(self) -> Design:
        return self.editor.design

    @property
    def preview(self) -> Preview:
        design = self.design
        if self._preview.games_played != design.games_played:
            self._preview = Preview(design, self.seed)
        return self._preview

    @property
    def test(self) -> Test | None:
        """The test that is under way or stopped. A change to the design ends it."""
        if self._test and self._test.design.identity != self.design.identity:
            self._test = None
        return self._test

    @property
    def found(self) -> Findings | None:
        """The latest results, which may be of the design before a change."""
        return self.editor.shelf.findings(self.editor.key)

    @property
    def current_findings(self) -> Findings | None:
        """The latest results, if they are of the design as it is now."""
        found = self.found
        return found if found and found.design.identity == self.design.identity else None

    def inner(self) -> Screen:
        return self.editor

    def tellings(self, found: Findings) -> "list[TellingView]":
        if self._told[0] != (told := (found.design.identity, found.seed, found.tellings)):
            self._told = told, do_heavy(tellings_of, found)
        return self._told[1]

    @contextmanager
    def reporting_failure(self) -> Iterator[None]:
        """If a user's code fails, end any test and keep the message on the screen. Earlier results stay."""
        try:
            with rule_failures():
                yield
        except InputError as error:
            self._test, self.preview.failure = None, str(error)

    def on_test(self, measure: str, direction: Direction) -> None:
        self.editor.refuse_if_changed_elsewhere()
        if problem := self.preview.problem:
            raise InputError(problem)
        guess = Guess(values.one_of(measure, "measure", self.design.measures), direction)
        self.editor.save()
        self._begin(Test(self.design, self._standing_guess() or guess, self.seed, self._look(), self._runs))

    def on_more_games(self) -> None:
        found = self.current_findings
        if not found or not findings_view(found, self.design)["moreGames"]:
            raise InputError(wording.NO_MORE_GAMES)
        self._begin(Test(self.design, found.guess, found.seed, found.look + 1, self._runs))

    def on_measure_skill(self) -> None:
        if not (found := self.current_findings) or not SkillTest.can_follow(found):
            raise InputError(wording.NO_MORE_GAMES)
        self._begin(SkillTest(found, self._runs))

    def on_stop(self) -> None:
        # The test may have ended while this was on its way.
        if test := self.test:
            test.is_stopped = True
            self._note_games(test)

    def on_go_on(self) -> None:
        if test := self.test:
            test.is_stopped = False

    def on_drop_test(self) -> None:
        self._test = None

    def on_work(self) -> None:
        test = self.test
        with self.reporting_failure():
            if test and not test.is_stopped:
                test.work()
            elif survey := self.preview.unfinished_survey:
                survey.work()
        if test and test.is_complete and not test.is_stopped:
            self._finish(test)

    def view(self) -> "StudioView":
        editor, design, preview, test = self.editor, self.design, self.preview, self.test
        spec, challenge, start = editor.spec, design.challenge, design.starting_point
        is_running, guess = test is not None and not test.is_stopped, self._standing_guess()
        return {
            "screen": "studio",
            "game": spec.name,
            "key": editor.key,
            "name": design.own.name,
            "longestName": LONGEST_NAME,
            "designCount": len(editor.shelf.keys),
            "table": sentences.table_in_words(spec, design.own),
            "settings": [setting_view(it, design.own.table[it.name]) for it in editor.settings],
            "chosen": design.own.table,
            "rules": [*map(self._coded_card, design.parts.coded), *self._other_cards()],
            "canAddRecipe": editor.can_add_recipe,
            "wellKnown": [
                {"value": name, "label": rule.label, "note": rule.note}
                for name, rule in well_known_rules(spec).items()
                if name not in design.own.rules
            ],
            "challenge": self._challenge(),
            "question": start.text if start and design.is_as_it_began and not challenge else "",
            "aim": [] if challenge else sentences.aim_sentence(design),
            "rival": [] if challenge else editor.rival_sentence(),
            "problem": preview.problem,
            "failure": preview.failure,
            "isFromPython": design.parts is not NOTHING,
            "games": games_at(design, self._look()),
            "rivalName": design.rival.name,
            "guessable": [
                {"value": name, "label": it.title, "note": wording.guess_about(it)}
                for name, it in design.measures.items()
            ],
            "watched": design.watched,
            "guessed": {"measure": guess.measure, "direction": guess.direction} if guess else None,
            "link": "" if design.code_needed else str(sharing.link_to(design)),
            "leftOut": sharing.left_out(design),
            "code": preview.code,
            "isWorking": is_running or preview.unfinished_survey is not None,
            "test": {"done": test.done, "games": test.games, "isRunning": is_running} if test else None,
            "findings": self._findings(),
        }

    def _begin(self, test: Test) -> None:
        self._test, self.preview.failure = test, ""

    def _standing_guess(self) -> Guess | None:
        """Whoever has seen what these very games show cannot guess again."""
        found = self.found
        is_seen = found and (found.design.games_played, found.seed) == (self.design.games_played, self.seed)
        return found.guess if found and is_seen else None

    def _look(self) -> int:
        """Testing again must not swap results for those of fewer games."""
        found = self.current_findings
        return found.look if found and found.seed == self.seed else 0

    def _note_games(self, test: Test) -> None:
        if test.done and not isinstance(test, SkillTest):
            self.played = test.runs

    def _finish(self, test: Test) -> None:
        self._test, found, before = None, test.findings(), self.current_findings
        if before and before.seed == found.seed and SKILL.name in before.rows.keys() - found.rows.keys():
            found = found.with_row(SKILL.name, before.rows[SKILL.name])
        self._note_games(test)
        self.editor.shelf.keep(self.editor.key, found)

    def _challenge(self) -> "ChallengeView | None":
        if not (it := self.design.challenge):
            return None
        return {"text": it.text, "hint": it.hint, "isSolved": it.id in self.editor.shelf.solved}

    def _findings(self) -> "FindingsView":
        found = self.found
        if test := self.test:
            return unfinished_view(test, self.design, found)
        if found is None:
            return untested_view(self.design)
        return {**findings_view(found, self.design), "tellings": self.tellings(found)}

    def _coded_card(self, key: str) -> "RuleCard":
        rules = self.design.own.rules
        return {**self._card(rules.index(key) if key in rules else None, key), "switch": key}

    def _other_cards(self) -> "list[RuleCard]":
        rules, parts = self.design.own.rules, self.design.parts
        return [self._card(place, rule) for place, rule in enumerate(rules) if not parts.is_coded(rule)]

    def _card(self, place: int | None, rule: RuleChoice) -> "RuleCard":
        survey, spec = self.preview.survey, self.editor.spec
        card: RuleCard = {
            "place": place,
            "switch": None,
            "title": "",
            "sentence": [],
            "note": "",
            "isIdle": False,
            "hasExample": False,
        }
        if place is None:
            card["note"] = wording.SWITCHED_OFF
        elif survey and survey.is_complete:
            seen = len(survey.moments[place])
            card["note"] = wording.frequency(seen, survey.games)
            card["isIdle"], card["hasExample"] = not seen, bool(seen)
        elif survey:
            card["note"] = wording.NOT_SURVEYED if self.preview.failure else wording.LOOKING
        if isinstance(rule, str):
            known = named_rules(spec, self.design.parts)[rule]
            return {**card, "title": known.label, "sentence": [known.note]}
        recipe = sentences.recipe_of(spec, rule)
        if recipe.why_idle:
            card["note"], card["isIdle"], card["hasExample"] = recipe.why_idle, True, False
        return {**card, "title": rule.get("name", ""), "sentence": sentences.recipe_sentence(recipe)}
