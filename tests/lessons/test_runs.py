import pytest

from fujiwidgets.core.errors import InputError
from fujiwidgets.lessons.library import find_lesson
from fujiwidgets.lessons.reader import read_lesson
from fujiwidgets.lessons.runs import Mark, start_run


def run(address, number):
    step = find_lesson(f"flush/{address}").steps[number - 1]
    return start_run(step, Mark(step.kind))


@pytest.mark.parametrize(
    ("address", "number", "answer", "diagnosis"),
    [
        ("flushing", 2, [1], "only-last-card"),
        ("flushing", 3, [2], "low-card-flushed"),
        ("flushing", 5, [], "only-top-card-flushes"),
        ("pushing-through", 1, 3, "flush-sheds"),
        ("pushing-through", 3, [0, 1], "flush-sheds"),
        ("pushing-through", 5, 4, "push-draws"),
        ("joining-forces", 1, [0, 1, 2], "cards-stand-alone"),
        ("joining-forces", 3, 4, "cards-stand-alone"),
        ("value-and-total", 1, 16, "join-on-total"),
        ("value-and-total", 2, [0, 1, 2], "ties-flush"),
        ("pushing-together", 1, [0], "partners-wait"),
        ("pushing-together", 3, [1, 2, 3], "partners-draw"),
        ("winning", 1, [2], "empty-hand-wins"),
        ("winning", 3, [], "win-on-own-turn"),
        ("joining-forces", 1, [0], None),
        ("joining-forces", 3, 77, None),
    ],
)
def test_a_wrong_answer_is_traced_to_its_wrong_rule_or_to_none(address, number, answer, diagnosis):
    step = run(address, number)
    step.answer(answer)
    assert (step.mark.right, step.mark.diagnosis) == (False, diagnosis)
    assert step.feedback.headline.startswith("That is what would happen if" if diagnosis else "Not quite")


def test_a_diagnosis_speaks_of_the_actual_cards_and_shows_the_true_rule():
    step = run("joining-forces", 1)
    step.answer([2, 1, 0])
    assert step.feedback.headline == "That is what would happen if each 5 stood alone."
    assert "The two 5s (worth 10) are too strong, so they stay." in step.feedback.body
    assert step.feedback.rule == "flush.join"


def test_a_retry_keeps_the_first_answer():
    first = run("joining-forces", 1)
    first.answer([0, 1, 2])
    second = start_run(first.step, first.mark)
    second.take_hint()
    second.answer([2])
    assert second.feedback.right
    assert second.mark == Mark("predict", "Aki's 5, Ben's 5 and Chie's 3", False, 2, 1, "cards-stand-alone")


def test_an_answer_that_is_not_on_offer_counts_for_nothing():
    step = run("flushing", 3)
    for answer in ([3], [9], 2, None):
        with pytest.raises(InputError):
            step.answer(answer)
    assert step.mark.attempts == 0


def test_hints_give_the_rule_then_where_to_look_then_the_move():
    step = run("joining-forces", 5)
    for _ in range(3):
        step.take_hint()
    rule, look, move = step.hints()
    assert "form a group" in rule.text
    assert look.lit == (0, 1, 2)
    assert (move.text, move.move, step.hints_left) == ("Play the 15.", "15", 0)


def test_the_last_step_has_no_hints():
    with pytest.raises(InputError, match="no hints"):
        run("joining-forces", 6).take_hint()


def test_an_illegal_move_is_explained_and_costs_nothing():
    step = run("flushing", 4)
    step.play("pass")
    assert "no passing" in step.feedback.body
    assert (step.finished, step.mark.attempts) == (False, 0)


def test_a_legal_miss_is_played_out_and_diagnosed():
    step = run("joining-forces", 5)
    step.play("12")
    assert step.game.moves[-1] == 12
    assert step.feedback.headline == "That would work if each 7 stood alone."
    assert "Your 12 is not enough to flush Aki's 7 (worth 14)." in step.feedback.body


def test_a_puzzle_of_two_turns_shows_the_replies_and_hints_from_where_you_are():
    step = run("winning", 5)
    assert step.coming() == [(0, "8"), (1, "4")]
    step.play("8")
    for _ in range(3):
        step.take_hint()
    assert (step.finished, step.hints()[-1].move) == (False, None)
    step.play("5")
    assert (step.mark.first_answer, step.mark.right) == ("8, 5", False)


def test_every_line_that_meets_the_goal_is_accepted(tmp_path):
    path = tmp_path / "lesson.toml"
    path.write_text(
        'title = "T"\ngame = "flush"\nobjective = "O"\n[[step]]\nkind = "do"\nsay = "Flush it."\n'
        'position = { hands = [[6, 2], [2, 6, 7, 12], [3]] }\nyou = 1\nscript = ["6"]\ngoal = { flush = 0 }'
    )
    (step,) = read_lesson(path).steps
    verdicts = {}
    for card in ("2", "6", "7", "12"):
        attempt = start_run(step, Mark("do"))
        attempt.play(card)
        verdicts[card] = attempt.mark.right
    assert verdicts == {"2": False, "6": False, "7": True, "12": True}
