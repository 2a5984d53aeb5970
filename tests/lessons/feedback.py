"""Give a step every sort of answer, and collect all that the learner is told."""

from itertools import combinations

from fujiwidgets.lessons import outcomes
from fujiwidgets.lessons.lesson import Predict
from fujiwidgets.lessons.lines import lines
from fujiwidgets.lessons.runners import runner_for
from fujiwidgets.spec.teaching import AnswerForm

MOST_LINES = 12


def answers_to(step):
    """The right answer, each misconception's, and the near misses."""
    truth, beliefs = outcomes.answer(step), step.stage.spec.teaching.misconceptions.values()
    believed = [outcomes.answer(step, belief.wrong_rule) for belief in beliefs]
    if step.question.form is AnswerForm.NUMBER:
        return {truth, *believed, max(0, truth - 1), truth + 1}
    choices = step.question.choices(outcomes.asked_moment(step))
    near = [tuple(sorted({*truth} ^ {choice})) for choice in choices]
    found = {truth, *believed, *near, *combinations(choices, 1), ()}
    is_one = step.question.form is AnswerForm.PLAYER
    return {picks for picks in found if {*picks} <= {*choices} and (len(picks) == 1 or not is_one)}


def illegal_moves(step):
    game = step.stage.game
    hand = getattr(game.view(step.stage.you), "hand", ())
    picks = (" ".join(map(str, cards)) for size in (1, 2, 3, 4) for cards in combinations(hand[:7], size))
    tries = {*picks, "pass"} if hand else {"stay", "go a1", "go b1", "go e2", "reroll 1", "use rope c2"}
    return sorted(tries - {*map(str, game.legal_moves())})


def feedback_on(step):
    """Yield (the answer in words, its feedback)."""
    if isinstance(step, Predict):
        for answer in sorted(answers_to(step)):
            run = runner_for(step)
            run.answer(answer)
            yield run.name(answer), run.feedback
        return
    played = [*lines(step)]
    played = [*played[:: len(played) // MOST_LINES + 1], runner_for(step).solutions[0]]
    for line in (*played, *((move,) for move in illegal_moves(step))):
        run = runner_for(step)
        for move in line:
            run.play(move)
            if run.feedback:
                yield ", ".join(line), run.feedback


def hints_of(step):
    run = runner_for(step)
    while run.hints_left:
        run.take_hint()
    return [hint.text for hint in run.hints()]
