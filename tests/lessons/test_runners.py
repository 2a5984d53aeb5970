import pytest

from fujiwidgets.inputs.errors import InputError
from fujiwidgets.lessons.files.library import find_lesson
from fujiwidgets.lessons.files.reader import read_lesson
from fujiwidgets.lessons.runners import runner_for


def run(address, number):
    step = find_lesson(address if "/" in address else f"flush/{address}").steps[number - 1]
    return runner_for(step)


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
    assert (step.attempts[0].right, step.attempts[0].diagnosis) == (False, diagnosis)
    assert step.feedback.headline.startswith("You " if diagnosis else "Not quite")


def test_a_diagnosis_speaks_of_the_actual_cards_and_shows_the_true_rule():
    step = run("joining-forces", 1)
    step.answer([2, 1, 0])
    assert step.feedback.headline == "You counted each 5 alone."
    assert step.feedback.body == (
        "Add equal cards together. Your 8 flushes Chie's 3. The two 5s (worth 10) are too strong."
    )
    assert step.feedback.rule == "flush.join"


def test_an_answer_that_is_not_on_offer_counts_for_nothing():
    step = run("flushing", 3)
    for answer in ([3], [9], 2, None):
        with pytest.raises(InputError):
            step.answer(answer)
    assert len(step.attempts) == 0


def test_hints_give_the_rule_then_where_to_look_then_the_move():
    step = run("joining-forces", 5)
    for _ in range(3):
        step.take_hint()
    rule, look, move = step.hints()
    assert "form a group" in rule.text
    assert look.lit == (0, 1, 2)
    assert (move.text, move.move, step.hints_left) == ("Play the 8.", "8", 0)


def test_the_last_step_has_no_hints():
    with pytest.raises(InputError, match="no hints"):
        run("joining-forces", 6).take_hint()


def test_an_illegal_move_is_explained_and_costs_nothing():
    step = run("flushing", 4)
    step.play("pass")
    assert "no passing" in step.feedback.body
    assert (step.finished, len(step.attempts)) == (False, 0)


def test_a_legal_miss_is_played_out_and_diagnosed():
    step = run("joining-forces", 5)
    step.play("12")
    assert step.game.moves[-1] == 12
    assert step.feedback.headline == "You counted each 7 alone."
    assert "Your 12 is not enough to flush the two 7s (worth 14)." in step.feedback.body


def test_a_puzzle_of_several_turns_shows_the_replies_and_hints_from_where_you_are():
    step = run("winning", 5)
    assert step.notes() == {0: "will play 8, then 3", 1: "will play 4, then 2"}
    step.play("3")
    assert step.feedback.headline == "You cannot reach the goal now."
    for _ in range(3):
        step.take_hint()
    assert (step.finished, step.hints()[-1].move) == (False, None)
    step.play("5")
    step.play("8")
    assert (step.attempts[0].text, step.attempts[0].right, len(step.attempts)) == ("3", False, 1)


def test_a_miss_is_not_blamed_on_a_wrong_rule_that_rescues_it_by_luck():
    step = run("winning", 4)
    step.play("4")
    assert step.attempts[0].diagnosis is None
    assert step.feedback.body.startswith("Your 4 (worth 8) is not enough to flush Aki's 11.")


def test_every_line_that_meets_the_goal_is_accepted(tmp_path):
    path = tmp_path / "lesson.toml"
    path.write_text(
        'title = "T"\ngame = "flush"\nobjective = "O"\n[[step]]\nkind = "do"\nsay = "Flush it."\n'
        'position = { hands = [[6, 2], [2, 6, 7, 12], [3]] }\nyou = 1\nscript = ["6"]\ngoal = { flush = 0 }'
    )
    (step,) = read_lesson(path).steps
    verdicts = {}
    for card in ("2", "6", "7", "12"):
        attempt = runner_for(step)
        attempt.play(card)
        verdicts[card] = attempt.attempts[0].right
    assert verdicts == {"2": False, "6": False, "7": True, "12": True}


@pytest.mark.parametrize(
    ("address", "number", "labels", "diagnosis"),
    [
        ("ranks", 2, ["9♠", "10♥", "Q♥"], "ties-beat"),
        ("ranks", 3, [], "ace-highest"),
        ("following", 2, ["4♣", "4♦", "4♠", "9♥", "9♠"], "more-cards-win"),
        ("following", 3, ["A♥"], "suits-matter"),
        ("runs-and-joker", 3, [], "joker-ranks-top"),
        ("passing", 1, ["Aki"], "one-pass-ends"),
        ("passing", 2, ["Chie"], "pass-locks-out"),
        ("going-out", 1, ["5♣", "9♦", "A♠", "2♥"], "out-ends-trick"),
        ("going-out", 3, ["You"], "last-passer-leads"),
        ("rich-and-poor", 2, ["4♣"], "poor-choose"),
        ("house-rules", 1, ["You"], "no-cut"),
        ("house-rules", 4, ["K♣", "K♦", "K♥", "K♠"], "no-revolution"),
        ("house-rules", 5, ["Q♥", "2♠"], "revolution-ends"),
        ("ranks", 2, ["4♣"], None),
    ],
)
def test_a_wrong_answer_in_dai_fugo_is_traced_too(address, number, labels, diagnosis):
    step = run(f"daifugo/{address}", number)
    ids = {step.name((id,)): id for id in step.step.question.choices(step.asked)}
    step.answer([ids[label] for label in labels])
    assert (step.attempts[0].right, step.attempts[0].diagnosis) == (False, diagnosis)


def test_an_illegal_move_that_a_misconception_would_allow_is_diagnosed():
    step = run("daifugo/following", 4)
    step.play("3C 3D 3H 3S")
    assert step.feedback.headline == "You used extra cards to win."
    assert (step.finished, step.attempts[0].right, step.attempts[0].diagnosis) == (
        False,
        False,
        "more-cards-win",
    )
    step.play("8s 8h 8d")
    assert (step.feedback.right, len(step.attempts)) == (True, 2)


def test_a_puzzle_against_bots_lays_their_hands_open_and_stops_once_it_is_lost():
    step = run("daifugo/planning-an-exit", 1)
    assert step.notes() == {1: "K♦", 2: "5♠ 9♥"}
    step.play("4C")
    assert (step.finished, step.feedback.body) == (
        True,
        "Ben plays the K♦. That takes Ben out first. Look for plays that keep you in the lead.",
    )
