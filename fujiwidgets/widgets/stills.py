"""Stills: what a widget shows where there is no kernel.

Each has two forms. A notebook with widget state draws its view, with the real board. GitHub shows its HTML.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from html import escape, unescape
from itertools import groupby
from typing import TYPE_CHECKING

from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.engine.seats import Seat
from fujiwidgets.engine.views import picture
from fujiwidgets.games import spec_of, specs
from fujiwidgets.lessons.files.checker import sentences
from fujiwidgets.lessons.files.reader import unit_title
from fujiwidgets.lessons.lesson import Choice, Experiment, OwnQuestion, Predict, Step, Watch
from fujiwidgets.lessons.outcomes import asked_moment
from fujiwidgets.odds.picture import dice_and_odds
from fujiwidgets.odds.trials import dice_row
from fujiwidgets.screens.course.course import CourseScreen
from fujiwidgets.screens.lab.dice_lab import DiceLabScreen
from fujiwidgets.screens.lab.game_lab import LabScreen
from fujiwidgets.screens.lab.sentences import design_in_lists, table_in_words
from fujiwidgets.screens.learning.lesson import LessonScreen
from fujiwidgets.screens.learning.play_step import PlayStepScreen
from fujiwidgets.screens.learning.practice import PracticeScreen
from fujiwidgets.screens.learning.step import StepPage
from fujiwidgets.screens.learning.step_view import still_board
from fujiwidgets.screens.play.free_play import PlayScreen
from fujiwidgets.screens.sample_view import sample_view
from fujiwidgets.screens.table.board_view import board_view, frames_of
from fujiwidgets.screens.table.table import TableScreen
from fujiwidgets.widgets import wording

if TYPE_CHECKING:
    from fujiwidgets.odds.wire import DiceRun
    from fujiwidgets.wire.common import BoardView, SampleView
    from fujiwidgets.wire.notebook import StillView

# Only what must be escaped is, so that a notebook stays small and its changes can be read.
_IN_AN_ADDRESS = str.maketrans({'"': "'", "'": "%27", "%": "%25", "#": "%23", "&": "%26"})


@dataclass(frozen=True, slots=True)
class Still:
    title: str
    say: Sequence[str] = ()
    place: str = ""
    lists: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """By their headings, which may be blank."""
    draw: Callable[[], str | None] = lambda: None
    """Returns its picture as SVG. Only the HTML has one, and a view is made on every click."""
    board: "BoardView | None" = None
    rolled: "tuple[DiceRun, SampleView] | None" = None
    is_step: bool = False

    def view(self) -> "StillView":
        view: StillView = {
            "screen": "still",
            "title": self.title,
            "place": self.place,
            "isStep": self.is_step,
            "say": self.say,
            "lists": [{"title": title, "items": items} for title, items in self.lists.items()],
            "board": self.board,
        }
        if self.rolled:
            view["dice"], view["sample"] = self.rolled
        return view

    def to_html(self) -> str:
        parts = [_tag("h3", self.title), _tag("p", " ".join(self.say))]
        for title, items in self.lists.items():
            parts += [_tag("h4", title), "<ul>", *(_tag("li", item) for item in items), "</ul>"]
        return "".join(parts) + (_image(svg) if (svg := self.draw()) else "")


def _image(svg: str) -> str:
    """Return a picture as an image, since an untrusted notebook has the SVG stripped from its HTML."""
    source = svg.translate(_IN_AN_ADDRESS)
    description = unescape(svg.partition("<title>")[2].partition("</title>")[0])
    return f'<img alt="{escape(description)}" src="data:image/svg+xml;charset=utf-8,{source}">'


def _tag(name: str, text: str) -> str:
    return f"<{name}>{escape(text)}</{name}>" if text else ""


def game_still(game: AnyGame, seat: Seat | None) -> Still:
    """Return the present position as one seat sees it. It holds no seed, which would tell every hand."""
    count = history_of(game).move_count
    frame = frames_of(game, seat, seat, count)[-1]
    board = board_view(game, seat or 0, seat, [frame], "still")
    place = wording.MOVES.format(count=count)
    return Still(
        spec_of(game).title, [frame["text"]], place, draw=lambda: picture(game.view(seat)), board=board
    )


def table_still(table: TableScreen) -> Still:
    humans = table.seating.humans
    return game_still(table.game, humans[0] if len(humans) == 1 else None)


def step_still(step: Step, title: str, place: str = "") -> Still:
    """Return a step as it is before any answer or hint, so that whoever tried it gives nothing away."""
    still = Still(title, sentences(step.say), place, is_step=True)
    game, you = step.stage.game, step.stage.you
    if isinstance(step, Experiment):
        return replace(still, lists={"": [trial.label for trial in step.trials]})
    if isinstance(step, Predict):
        asked = _concealed(still_board(step))
        return replace(still, draw=lambda: picture(asked_moment(step).view, is_asked=True), board=asked)
    if isinstance(step, Watch):
        opening = board_view(game, you, you, frames_of(game, you, you)[:1], "still")
        return replace(still, draw=lambda: picture(next(history_of(game).views_by_event(you))), board=opening)
    if isinstance(step, Choice):
        still = replace(still, lists={"": step.choices})
    if isinstance(step, OwnQuestion) and not step.has_board:
        return still
    is_asked, frame = isinstance(step, OwnQuestion), frames_of(game, you, you)[-1]
    board = board_view(game, you, you, [{**frame, "text": ""}], "still")
    return replace(
        still, draw=lambda: picture(game.view(you), is_asked), board=_concealed(board) if is_asked else board
    )


def _concealed(board: "BoardView") -> "BoardView":
    """Take out what the board hides, since anybody can read a saved notebook's source."""
    (frame,), conceal = board["frames"], specs()[board["game"]].concealed
    scene = conceal(frame["scene"]) if conceal else frame["scene"]
    return {**board, "frames": [{**frame, "scene": scene}], "conceal": True, "asking": True}


def lesson_still(screen: LessonScreen) -> Still:
    lesson = screen.lesson
    if screen.step is None:
        score = screen.progress.score
        said = [wording.SCORE.format(right=sum(score), marked=len(score))] if score else []
        return Still(lesson.title, [lesson.objective, *said], wording.LESSON_DONE)
    place = wording.STEP.format(number=screen.at + 1, steps=len(lesson.steps))
    still = step_still(screen.step.runner.step, lesson.title, place)
    if isinstance(screen.step, PlayStepScreen):
        position = table_still(screen.step.table)
        return replace(still, draw=position.draw, board=position.board)
    return still


def practice_still(screen: PracticeScreen) -> Still:
    title, place = wording.PRACTICE.format(game=screen.spec.title), screen.number + 1
    return step_still(screen.step.runner.step, title, wording.POSITION.format(number=place))


def dice_still(screen: DiceLabScreen, shows_dice: bool = True) -> Still:
    symbol, dice = screen.symbol, screen.dice if shows_dice else ()
    said = [wording.DICE_SCORE.format(dice=" ".join(dice), total=symbol.total(dice))] if dice else []
    return Still(
        wording.DICE_LAB.format(symbol=symbol.text),
        said,
        draw=lambda: dice_and_odds(dice, screen.sample.trial),
        rolled=({"symbol": symbol.text, "rows": [dice_row(symbol, dice)]}, sample_view(screen.sample)),
    )


def lab_still(screen: LabScreen) -> Still:
    title = wording.LAB.format(game=screen.spec.title)
    if screen.studio is None:
        questions = screen.spec.studio.questions if screen.spec.studio else ()
        return Still(title, lists={"": [question.text for question in questions]})
    design = screen.studio.design
    return Still(title, [design.own.name], table_in_words(design.spec, design.own), design_in_lists(design))


def course_still(course: CourseScreen) -> Still:
    """Return the page that is open, or for a page of links, the lessons."""
    match page := course.page:
        case LessonScreen():
            return lesson_still(page)
        case PracticeScreen():
            return practice_still(page)
        case StepPage() if page.step:
            return step_still(page.step.runner.step, page.step.runner.step.stage.spec.title)
        case PlayScreen() if page.table:
            return table_still(page.table)
        case DiceLabScreen():
            return dice_still(page)
        case LabScreen():
            return lab_still(page)
    lists, coursework = {}, course.syllabus.coursework
    by_unit = sorted(course.syllabus.lessons, key=lambda lesson: lesson.order[0])
    for unit, grouped in groupby(by_unit, lambda lesson: lesson.unit):
        lessons, title = [*grouped], unit_title(unit)
        done = sum(map(coursework.is_done, lessons))
        lists[wording.UNIT.format(title=title, done=done, lessons=len(lessons))] = [
            it.title for it in lessons
        ]
    return Still(wording.COURSE, lists=lists)
