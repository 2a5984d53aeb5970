"""The puzzles that ship, proved again without the search that mined them."""

import pytest

from fujiwidgets import cli
from fujiwidgets.games import specs
from fujiwidgets.lessons.files import checker
from fujiwidgets.lessons.files.puzzles import shipped_puzzles
from fujiwidgets.lessons.files.reader import read_lesson
from fujiwidgets.lessons.lines import lines


def after(game, move):
    twin = game.copy()
    return twin, twin.play(move)


def forces(game, events, goal, target, you, turns):
    """Whether the learner gets there with so many turns left, against every reply."""
    outs = [event.seat for event in events if event.kind == "out"]
    if outs or game.is_over or (game.to_move == you and not turns):
        along = any(event.rule == "flush.push-together" and event.seat == you for event in events)
        won = target in game.winners
        return {"first": outs[:1] == [you], "win": won, "win-out-of-turn": won and along, "stop": not won}[
            goal
        ]
    mine = game.to_move == you
    results = (forces(*after(game, move), goal, target, you, turns - mine) for move in game.legal_moves())
    return any(results) if mine else all(results)


@pytest.mark.parametrize("game", ["flush", "daifugo"])
def test_each_solution_begins_with_just_the_moves_that_work_whatever_the_others_do(game):
    for puzzle in shipped_puzzles(specs()[game]):
        step = puzzle.step
        start, ((_, (target,)),) = step.stage.game, step.goals
        rest = (puzzle.concept.name, target, step.stage.you, step.turns - 1)
        forced = {str(move) for move in start.legal_moves() if forces(*after(start, move), *rest)}
        assert forced == {line[0] for line, solves in lines(step).items() if solves} != set()


def test_each_escape_gets_everyone_home_this_round_and_fails_without_the_cards():
    escapes = [puzzle.step for puzzle in shipped_puzzles(specs()["fuji"]) if puzzle.concept.name == "escape"]
    assert len(escapes) >= 10
    for step in escapes:
        for line, wins in ((next(line for line, solves in lines(step).items() if solves), True), ((), False)):
            game = step.stage.game.copy()
            for move in line:
                game.play(move)
            while not game.is_over and game.view(0).round == 1:
                game.play("ready")
            assert bool(game.winners) == wins


@pytest.mark.parametrize("spec", specs().values(), ids=specs())
def test_there_are_twenty_or_more_all_different_and_in_order_of_difficulty(spec):
    puzzles = shipped_puzzles(spec)
    assert len({puzzle.key for puzzle in puzzles}) == len(puzzles) >= 20
    assert {puzzle.concept.name for puzzle in puzzles} == {*spec.teaching.puzzles}
    difficulties = [round(puzzle.difficulty, 6) for puzzle in puzzles]
    assert difficulties == sorted(difficulties)
    assert difficulties[-1] > difficulties[0] + 2


def test_the_command_mines_a_lesson_file_that_passes_its_check(tmp_path, capsys):
    assert cli.main(["mine", "Flush", "--count", "3", "--seed", "5"]) == 0
    (tmp_path / "mined.toml").write_text(capsys.readouterr().out)
    lesson = read_lesson(tmp_path / "mined.toml")
    assert (len(lesson.steps), checker.faults(lesson)) == (3, [])
