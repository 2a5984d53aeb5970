"""Get any step right, on the page."""

import re

from playwright.sync_api import expect

from fujiwidgets.lessons.experiments import ExperimentRunner, right_guesses
from fujiwidgets.lessons.lesson import Play
from fujiwidgets.lessons.runners import DoRunner, PredictRunner, ReflectRunner
from fujiwidgets.screens.learning.play_step import GuidedTable
from tests.browser.moves import MOVERS, play_to_the_end


def run_until_there_is_a_verdict(screen, run):
    """The runs are fresh every time, so how many it takes is left to chance."""
    screen.press(run.labels[0])
    screen.press("Test my guess")
    for size in range(run.fewest, run.step.enough + 1, run.fewest):
        for place, label in enumerate(run.labels[:-1]):
            screen.press(label)
            screen.press(f"Run {run.fewest}")
            expect(screen.root.locator(".fw-tallies > div").nth(place)).to_contain_text(f"{size:,} runs")
            screen.settled()
        if screen.root.locator(".fw-judged").count():
            break
    screen.says("Your runs")


def go_on(screen):
    screen.press(re.compile("^(Next|Finish)$"))


def answer_rightly(screen, run):
    if isinstance(run.step, Play):
        play_to_the_end(screen, GuidedTable(run.step, run.step.stage.game.copy()))
    elif isinstance(run, ExperimentRunner) and not run.is_exact:
        run_until_there_is_a_verdict(screen, run)
    elif isinstance(run, ExperimentRunner):
        screen.press(run.labels[right_guesses(run.step)[0]])
        screen.press("Test my guess")
        for label, batch in zip(run.labels, ("Roll 100", "Roll 10,000"), strict=False):
            screen.press(label)
            screen.press(batch)
        screen.says("The exact odds agree with you.")
    elif isinstance(run, PredictRunner):
        if isinstance(run.truth, int):
            screen.type("Your answer", str(run.truth))
        else:
            for label in [run.name((seat,)) for seat in run.truth] or [run.name(())]:
                screen.press(label)
        screen.press("Check")
        screen.says("Exactly right.")
    elif isinstance(run, DoRunner):
        for move in run.solutions[0]:
            screen.skip_ahead()
            MOVERS[run.step.stage.spec.name](screen, move)
        screen.says("That works.")
    elif isinstance(run, ReflectRunner):
        screen.type("Write a sentence", "<b>My idea</b>")
        screen.press("Compare")
        screen.says("<b>My idea</b>")
        screen.says(run.step.model)
    else:
        for number, event in enumerate(run.game.view(run.step.stage.you).events):
            screen.press("And then?" if number else "Show me")
            expect(screen.root.get_by_role("status")).to_have_text(event.tell(run.step.stage.you))
