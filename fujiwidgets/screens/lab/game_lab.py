"""The lab: a game's shelf of designs, the studio of one of them, and that design's tables."""

from collections import Counter
from contextlib import suppress
from typing import TYPE_CHECKING, Literal
from urllib.parse import parse_qsl, urlencode

from fujiwidgets.engine.chance import read_seed
from fujiwidgets.games import find_spec
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.lab.own_code import rule_failures
from fujiwidgets.lab.studio.design import Design, named_rules
from fujiwidgets.lab.studio.own_parts import NOTHING, OwnParts
from fujiwidgets.lab.studio.runs import Runs
from fujiwidgets.lab.studio.testing import plan_of, played
from fujiwidgets.learner.learner import Learner
from fujiwidgets.screens.lab import sharing, wording
from fujiwidgets.screens.lab.editor import DesignEditor
from fujiwidgets.screens.lab.sentences import recipe_of
from fujiwidgets.screens.lab.shelf import Shelf
from fujiwidgets.screens.lab.studio import StudioScreen
from fujiwidgets.screens.lab.tables import DesignTable, Example, Showing
from fujiwidgets.screens.lab.tellings import result_of
from fujiwidgets.screens.routes import CourseRoute, design_route
from fujiwidgets.screens.screen import Action, Screen
from fujiwidgets.spec.game_spec import AnySpec

if TYPE_CHECKING:
    from fujiwidgets.wire.replies import Extras, ScreenView

Side = Literal["own", "rival"]

_AT_A_TABLE = ("example", "turn", "watch", "number")


class LabScreen(Screen):
    """Every test is on the same deals, unless a seed is given. So only a change can change the results."""

    def __init__(
        self, spec: AnySpec, learner: Learner, runs: Runs, seed: object = None, parts: OwnParts = NOTHING
    ) -> None:
        """A lab with `parts` opens at their design. Its learner's record must be one that nobody stores."""
        self.shelf, self._learner = Shelf(spec, learner, parts), learner
        self._seed = 0 if seed is None else read_seed(seed)
        self._runs = runs
        self.studio: StudioScreen | None = None
        self._table: DesignTable | Showing | None = None
        self._at_table: dict[str, str] = {}
        """What the open table adds to the address."""
        self._left_testing: dict[str, StudioScreen] = {}
        """By key, the designs whose tests go on when they are opened again."""
        self._examples_seen: Counter[int] = Counter()
        if parts is not NOTHING:
            self.on_open_design(self.shelf.add_given())

    @property
    def spec(self) -> AnySpec:
        return self.shelf.spec

    @property
    def route(self) -> CourseRoute:
        if self.studio is None:
            return CourseRoute("lab", self.spec.name)
        key, design = self.studio.editor.key, self.studio.design
        if key in self.shelf.keys:
            route = design_route(self.spec.name, key)
        else:
            # A design that is on no shelf must outlive a reload too.
            is_ours = design.is_as_it_began and (design.challenge or not design.aim)
            route = design_route(self.spec.name, design.start) if is_ours else sharing.link_to(design)
        if self._table is None:
            return route
        query = "&".join(filter(None, (route.query, urlencode(self._at_table))))
        return route._replace(at_table=True, review=self._table.review_route, query=query)

    def turn_to(self, spec: AnySpec, route: CourseRoute) -> None:
        """Open what an address names."""
        options, shelf = dict(parse_qsl(route.query)), self._shelf_of(spec)
        if sharing.SHARED in options:
            self._open_link(route.query)
        elif "design" in options:
            self._open(shelf, *shelf.find(options["design"]))
        else:
            self._show(shelf, None)
        asked = {name: value for name, value in options.items() if name in _AT_A_TABLE}
        if not (self.studio and route.at_table):
            self._table = None
        elif self._table is None or asked != self._at_table:
            self._table = None
            # A stopped test's games are gone after a reload, which then opens the design.
            with suppress(InputError):
                self._open_table(asked)
        if self._table:
            self._table.turn_to(route.review)

    def inner(self) -> Screen | None:
        return self._table or self.studio

    def handle(self, action: Action) -> "Extras | None":
        with rule_failures():
            extras = super().handle(action)
        if extras and "download" in extras and self._has_coded_rules():
            extras["notice"] = wording.SAVED_WITHOUT
        return extras

    def view(self) -> "ScreenView":
        if self._table and self.studio and self.studio.design.code_needed:
            # A table that cannot be drawn would have no button to leave it by.
            with self.studio.reporting_failure():
                return self._table.view()
            if isinstance(self._table, DesignTable):
                self._table.forget_game()
            self._table = None
        return inner.view() if (inner := self.inner()) else self.shelf.view()

    def on_game(self, game: str) -> None:
        self._show(self._shelf_of(find_spec(game)), None)

    def on_shelf(self) -> None:
        self._show(self.shelf, None)

    def on_open_design(self, design: str) -> None:
        self._open(self.shelf, *self.shelf.find(design))

    def on_new_design(self) -> None:
        self._open(self.shelf, *self.shelf.find(self.shelf.add_blank()))

    def on_copy_design(self, design: str) -> None:
        self._open(self.shelf, *self.shelf.find(self.shelf.add_copy(design)))

    def on_delete_design(self, design: str) -> None:
        self.shelf.delete(design)
        self._show(self.shelf, None)
        self._left_testing.pop(design, None)

    def on_paste_link(self, link: str) -> None:
        self._open_link(link)

    def on_play_design(self) -> None:
        self._open_table({})
        if isinstance(self._table, DesignTable):
            self._table.deal_if_over()

    def on_example(self, place: int) -> None:
        self._open_table({"example": str(place), "turn": str(self._examples_seen[place])})
        self._examples_seen[place] += 1

    def on_watch(self, side: Side, number: int | str) -> None:
        self._open_table({"watch": side, "number": str(number).strip()})

    def on_leave(self) -> None:
        self._table = None

    def _has_coded_rules(self) -> bool:
        return self.studio is not None and any(map(self.shelf.parts.is_coded, self.studio.design.own.rules))

    def _shelf_of(self, spec: AnySpec) -> Shelf:
        parts = self.shelf.parts
        if parts is not NOTHING and spec is not self.spec:
            raise InputError(wording.OTHER_GAME.format(game=self.spec.title, other=spec.title))
        return Shelf(spec, self._learner, parts)

    def _open_link(self, link: str) -> None:
        design = sharing.design_in(link)
        shelf = self._shelf_of(design.spec)
        self._open(shelf, *shelf.place(design))

    def _open(self, shelf: Shelf, key: str, design: Design) -> None:
        studio = self.studio
        is_this_draft = studio and studio.design == design and {key, studio.editor.key}.isdisjoint(shelf.keys)
        if not (studio and (studio.editor.key == key or is_this_draft)):
            left = self._left_testing.pop(key, None)
            studio = left or StudioScreen(DesignEditor(shelf, key, design), self._seed, self._runs)
            self._show(shelf, studio)
        studio.editor.catch_up()

    def _show(self, shelf: Shelf, studio: StudioScreen | None) -> None:
        if self.studio and self.studio.test:
            self._left_testing[self.studio.editor.key] = self.studio
        self.shelf, self.studio, self._table = shelf, studio, None

    def _open_table(self, asked: dict[str, str]) -> None:
        if (studio := self.studio) is None:
            raise InputError(wording.OPEN_A_DESIGN)
        if "watch" in asked:
            self._table = _test_game(studio, asked["watch"], asked.get("number"))
        elif "example" in asked:
            self._table = _example(studio, asked["example"], asked.get("turn", "0"))
        else:
            self._table = DesignTable(self._learner, studio.design)
        self._at_table = asked


def _test_game(studio: StudioScreen, side: str, typed: object) -> Showing:
    """Return a game of the stopped test, or else of the latest results."""
    test, found = studio.test, studio.found
    if test and studio.played and test.is_stopped:
        design, seed, games, tellings = studio.design, studio.seed, len(studio.played[0]), []
    elif found:
        # The design as it is now has any new name.
        design = studio.design if found.design.identity == studio.design.identity else found.design
        seed, games, tellings = found.seed, found.games, studio.tellings(found)
    else:
        raise InputError(wording.TEST_FIRST)
    is_own = values.one_of(side, "version", ("own", "rival")) == "own"
    version, number = design.own if is_own else design.rival, values.whole(typed, "The game number", 1, games)
    game = played(plan_of(design, version, seed), number - 1)
    title = wording.GAME.format(number=number, name=version.name)
    if told := next((it for it in tellings if is_own and it["number"] == number), None):
        return Showing(game, told["star"] or 0, title, f"{told['title']}. {told['sentence']}")
    return Showing(game, 0, title, result_of(game))


def _example(studio: StudioScreen, typed: str, turn: str) -> Showing:
    design, survey = studio.design, studio.preview.survey
    place = studio.editor.rule_at(values.whole(typed, "The rule", -(10**6), 10**6))
    if not survey or not (found := survey.example(place, values.whole(turn, "The example", 0, 10**6))):
        raise InputError(wording.NO_EXAMPLE)
    (game, moment), rule, spec = found, design.own.rules[place], design.spec
    says = named_rules(spec, design.parts)[rule].note if isinstance(rule, str) else str(recipe_of(spec, rule))
    title, story = wording.EXAMPLE.format(name=design.own.name), f"{says} {moment.otherwise}".strip()
    return Example(game, moment.moves, survey.rule_ids[place], title, story)
