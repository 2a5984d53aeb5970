"""Fresh positions on paper, with an answer key. The screen's own boards draw them."""

import json
from html import escape
from itertools import cycle, islice

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.reports import html_page
from fujiwidgets.engine.chance import Chance, Stream
from fujiwidgets.games import kits
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.lessons import outcomes
from fujiwidgets.lessons.files.library import find_lesson
from fujiwidgets.lessons.lesson import Predict, Skill
from fujiwidgets.lessons.practice import exposing
from fujiwidgets.lessons.runners import PredictRun
from fujiwidgets.resources import CLASS_PAGE
from fujiwidgets.screens.learning.step_view import still_board


def worksheet(topic: str, count: int, seed: int) -> str:
    """The topic is a game, or a lesson's address or file."""
    title, skills = _skills_of(topic)
    chance = Chance(seed, Stream.PRACTICE)
    chance.shuffle(skills)
    steps = [exposing(*skill, chance) for skill in islice(cycle(skills), count)]
    style, script = ((CLASS_PAGE / name).read_text(encoding="utf-8") for name in ("class.css", "class.js"))
    key = "".join(f"<li>{_key(step)}</li>" for step in steps)
    body = [
        html_page.tag("p", wording.NAME_LINE),
        f'<div class="fw-worksheet">{"".join(map(_question, range(1, count + 1), steps))}</div>',
        f'<div class="key">{html_page.tag("h2", wording.KEY.format(seed=seed))}<ol>{key}</ol></div>',
        f'<script type="module">{script}</script>',
    ]
    return html_page.page(wording.WORKSHEET.format(topic=title), body, f"<style>{style}</style>")


def _skills_of(topic: str) -> tuple[str, list[Skill]]:
    if name := values.spelled(topic, kits()):
        return kits()[name].title, [Skill(kits()[name], belief) for belief in kits()[name].misconceptions]
    try:
        lesson = find_lesson(topic)
    except InputError as error:
        raise InputError(f"{error} A topic can also be a game: {', '.join(kits())}.") from None
    if not (skills := [skill for skill in lesson.practice if skill.name in skill.kit.misconceptions]):
        raise InputError(wording.NO_POSITIONS.format(topic=lesson.address))
    return lesson.title, skills


def _question(number: int, step: Predict) -> str:
    board, still = escape(json.dumps(still_board(step))), outcomes.pose(step).view._repr_svg_()
    words = html_page.tag("p", f"{number}. {step.say}")
    line = html_page.tag("p", wording.ANSWER_LINE)
    return f'<section>{words}<div data-board="{board}">{still}</div>{line}</section>'


def _key(step: Predict) -> str:
    run = PredictRun(step)
    run.answer(run.truth)
    assert run.feedback, "an answer has feedback"
    belief = step.stage.kit.misconceptions[step.aims[0]]
    slip = {
        "answer": run.name(outcomes.answer(step, belief.wrong_rule)),
        "supposition": belief.suppose(run.posed.view),
    }
    why = escape(f"{run.feedback.body} {wording.IF_THEY_SAY.format(**slip)}")
    return f"{html_page.tag('b', run.name(run.truth))}<br>{why}"
