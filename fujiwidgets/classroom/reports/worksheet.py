"""Worksheets and rule cards to print. The screen's own boards and cards draw them."""

import json
from collections.abc import Iterator
from html import escape
from itertools import cycle, islice, starmap

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.reports import html_page
from fujiwidgets.engine.chance import Chance, Stream
from fujiwidgets.engine.views import picture
from fujiwidgets.games import specs
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.lessons import outcomes
from fujiwidgets.lessons.diagnosis import exposed_by
from fujiwidgets.lessons.files.library import find_lesson
from fujiwidgets.lessons.files.reader import slug
from fujiwidgets.lessons.lesson import Choice, Concept, Lesson, OwnQuestion, Play, Predict
from fujiwidgets.lessons.practice import step_exposing
from fujiwidgets.lessons.runners import OwnQuestionRunner, PredictRunner
from fujiwidgets.resources import CLASS_PAGE
from fujiwidgets.screens.learning.step_view import step_content, still_board
from fujiwidgets.spec.game_spec import AnySpec

MOST_POSITIONS = 60


def worksheet(topic: str, count: object, seed: int) -> str:
    """Return a lesson's own questions and then fresh positions, with an answer key.

    The topic is a game, or a lesson's address or file.
    """
    count = values.whole(count, "The number of positions", 1, MOST_POSITIONS)
    title, concepts, own = _contents_of(topic)
    chance = Chance(seed, Stream.PRACTICE)
    chance.shuffle(concepts)
    steps = [step_exposing(*concept, chance) for concept in islice(cycle(concepts), count)]
    key = "".join(f"<li>{entry}</li>" for entry in (*map(_own_key, own), *map(_key, steps)))
    asked = [*starmap(_own_question, enumerate(own, 1)), *starmap(_question, enumerate(steps, 1 + len(own)))]
    body = [
        html_page.tag("p", wording.NAME_LINE.format(seed=seed)),
        f'<div class="fw-worksheet">{"".join(asked)}</div>',
        f'<div class="key">{html_page.tag("h2", wording.KEY.format(seed=seed))}<ol>{key}</ol></div>',
    ]
    return _drawn_page(wording.WORKSHEET.format(topic=title), body)


def worksheet_name(topic: str) -> str:
    return f"worksheet-{slug(topic)[-60:]}.html"


def rule_card(spec: AnySpec) -> str:
    """Return a game's rules on one page. A game with no card of its own keeps the list of its rules."""
    rules = (html_page.tag("p", f"{it.title}: {it.text}") for it in spec.rules.values() if not it.section)
    card = f'<div data-rule-card="{escape(spec.name)}">{"".join(rules)}</div>'
    return _drawn_page(wording.RULE_CARD.format(game=spec.title), [card])


def has_worksheet(lesson: Lesson) -> bool:
    return bool(_concepts_in(lesson) or _own_questions_in(lesson))


def _own_questions_in(lesson: Lesson) -> list[OwnQuestion]:
    return [step for step in lesson.steps if isinstance(step, OwnQuestion)]


def _concepts_in(lesson: Lesson) -> list[Concept]:
    """Return the misconceptions that a worksheet on a lesson is about. There may be none."""
    concepts = [it for it in lesson.practice if it.name in it.spec.teaching.misconceptions]
    played = dict.fromkeys(step.stage.spec for step in lesson.steps if isinstance(step, Play))
    concepts = concepts or [Concept(spec, it) for spec in played for it in spec.teaching.misconceptions]
    return concepts or [*dict.fromkeys(_exposed_in(lesson))]


def _exposed_in(lesson: Lesson) -> Iterator[Concept]:
    """For a lesson that names no aim, yield the misconceptions that its predictions would catch."""
    for step in lesson.steps:
        if isinstance(step, Predict) and step.stage.spec.teaching.has_practice:
            yield from (Concept(step.stage.spec, name) for name in exposed_by(step))


def _drawn_page(title: str, body: list[str]) -> str:
    style, script = ((CLASS_PAGE / name).read_text(encoding="utf-8") for name in ("paper.css", "paper.js"))
    return html_page.page(
        title, [*body, f'<script type="module">{script}</script>'], f"<style>{style}</style>"
    )


def _contents_of(topic: str) -> tuple[str, list[Concept], list[OwnQuestion]]:
    own = []
    if name := values.spelled(topic, specs()):
        spec = specs()[name]
        title, concepts = spec.title, [Concept(spec, belief) for belief in spec.teaching.misconceptions]
    else:
        try:
            lesson = find_lesson(topic)
        except InputError as error:
            raise InputError(f"{error} A topic can also be a game: {', '.join(specs())}.") from None
        title, name, concepts = lesson.title, lesson.address, _concepts_in(lesson)
        own = _own_questions_in(lesson)
    if not concepts and not own:
        raise InputError(wording.NO_POSITIONS.format(topic=name))
    return title, concepts, own


def _question(number: int, step: Predict) -> str:
    board = escape(json.dumps(still_board(step)))
    still = picture(outcomes.asked_moment(step).view, is_asked=True) or ""
    words = html_page.tag("p", f"{number}. {step.say}")
    line = html_page.tag("p", wording.ANSWER_LINE)
    return f'<section>{words}<div data-board="{board}">{still}</div>{line}</section>'


def _own_question(number: int, step: OwnQuestion) -> str:
    board = step_content(OwnQuestionRunner(step), "paper")["question"]["board"]
    parts = [
        html_page.tag("p", f"{number}. {step.say}"),
        f'<div data-board="{escape(json.dumps(board))}"></div>' if board else "",
        *(html_page.tag("p", f"☐ {choice}") for choice in (step.choices if isinstance(step, Choice) else ())),
        html_page.tag("p", "" if isinstance(step, Choice) else wording.ANSWER_LINE),
    ]
    return f"<section>{''.join(parts)}</section>"


def _own_key(step: OwnQuestion) -> str:
    return f"{html_page.tag('b', step.answer)}<br>{escape(step.after)}"


def _key(step: Predict) -> str:
    runner = PredictRunner(step)
    runner.answer(runner.truth)
    assert runner.feedback, "an answer has feedback"
    belief = step.stage.spec.teaching.misconceptions[step.aims[0]]
    slip = {
        "answer": runner.name(outcomes.answer(step, belief.wrong_rule)),
        "supposition": belief.suppose(runner.asked.view),
    }
    why = escape(f"{runner.feedback.body} {wording.IF_THEY_SAY.format(**slip)}")
    return f"{html_page.tag('b', runner.name(runner.truth))}<br>{why}"
