"""Simulated learners. Each plays by the true rules, or by one wrong one, on any page that has a `step`."""

from fujiwidgets.lessons import outcomes
from fujiwidgets.lessons.experiments import ExperimentRunner
from fujiwidgets.lessons.lesson import Play
from fujiwidgets.lessons.lines import lines
from fujiwidgets.lessons.runners import DoRunner, PredictRunner, ReflectRunner
from fujiwidgets.spec.bots import bot_move


def play_on(page, moves=10_000, bot="simple"):
    """Play the open step's game as this bot would, to its end. Gives each view on the way."""
    table, views = page.step.table, []
    while len(views) < moves and not table.game.is_over:
        move = bot_move(table.game, table.seating.humans[0], table.spec.bots[bot])
        views.append(page.send("move", move=str(move), onward=True))
        assert not page.notice
    return views


def act(page, belief=None):
    """Answer the open step, as one who holds this misconception would."""
    run = page.step.runner
    known = run.step.stage.spec.teaching.misconceptions
    if isinstance(run, PredictRunner):
        wrong_rules = [known[belief].wrong_rule] if belief in known else []
        page.send("answer", answer=outcomes.answer(run.step, *wrong_rules))
    elif isinstance(run, DoRunner):
        for move in run.solutions[0]:
            page.send("move", move=move)
    elif isinstance(run, ReflectRunner):
        page.send("write", text="Because.")
    elif isinstance(run, ExperimentRunner):
        page.send("guess", choice=0)
        # Playing the games for a verdict is slow, and coming back to a guess lets one go on without.
        page.send("retry")
    elif isinstance(run.step, Play):
        play_on(page)
    assert not page.notice


def miss(page):
    """Get the open predict or do step wrong."""
    run = page.step.runner
    if isinstance(run, DoRunner):
        for move in next(line for line, solves in lines(run.step).items() if not solves):
            page.send("move", move=move)
    elif isinstance(run.truth, int):
        page.send("answer", answer=run.truth + 500)
    else:
        choices = run.step.question.choices(run.asked)
        page.send("answer", answer=next([pick] for pick in choices if (pick,) != run.truth))


def go_through(page, address, answer=act):
    """To the end of a lesson or a review. Gives each step's view, once it is answered."""
    page.send("go", address=address)
    views = []
    while page.step:
        answer(page)
        views.append(page.reply["view"])
        page.send("next")
        assert not page.notice
    return views


def card(page, address):
    """The lesson's tile on the front page."""
    units = page.send("go", address="")["units"]
    return next(card for unit in units for card in unit["lessons"] if card["address"] == address)
