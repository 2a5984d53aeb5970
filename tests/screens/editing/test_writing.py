"""Writing a lesson from nothing, with every kind of step."""

import pytest

import fujiwidgets as fw
from fujiwidgets.engine.game import history_of
from fujiwidgets.lessons import outcomes
from fujiwidgets.lessons.lines import solutions
from fujiwidgets.screens.editing import LessonEditorScreen
from fujiwidgets.screens.table.links import address_of
from tests.games.playing import random_moves
from tests.screens.editing.teacher import Teacher
from tests.screens.visitor import upload


@pytest.fixture
def two_fives(tmp_path):
    teacher = Teacher.new(tmp_path)
    teacher.add("predict")
    teacher.give("5 9", "5 2", "8 7")
    teacher.set("you", "2")
    teacher.record("script", "5", "5")
    teacher.record("move", "8")
    teacher.set("ask", "flushed")
    return teacher


def test_a_prediction_shows_its_answer_and_what_it_exposes(two_fives):
    findings = two_fives.view["findings"]
    exposed = {it["name"]: it["answer"] for it in findings["exposures"]}
    assert (findings["answer"], exposed["cards-stand-alone"]) == ("No card", "Aki's 5 and Ben's 5")
    two_fives.send("aim_at", misconception="cards-stand-alone", is_aimed_at=True)
    data = two_fives.saved_data()
    assert data["misconceptions"] == ["cards-stand-alone"]
    assert data["step"] == [
        {
            "kind": "predict",
            "say": "What now?",
            "position": {"hands": [[5, 9], [2, 5], [7, 8]]},
            "you": 2,
            "script": ["5", "5"],
            "move": "8",
            "ask": "flushed",
        }
    ]


def test_the_preview_can_be_answered_and_diagnoses(two_fives):
    two_fives.on_step("preview")
    two_fives.send("answer", answer=[0, 1])
    assert two_fives.view["preview"]["step"]["feedback"]["diagnosis"] == "cards-stand-alone"
    two_fives.send("next")
    assert "preview" not in two_fives.view


def test_a_recorded_move_can_be_taken_back_and_an_illegal_one_is_refused(two_fives):
    two_fives.on_step("record", what="script")
    two_fives.send("undo")
    assert "There is no 9" in two_fives.attempt("move", move="9")
    two_fives.send("move", move="2")
    assert two_fives.saved_data()["step"][0]["script"] == ["5", "2"]


def test_a_puzzle_with_recorded_replies(tmp_path):
    teacher = Teacher.new(tmp_path)
    teacher.add("do")
    teacher.give("9 3", "5 2", "4 7")
    teacher.set("goal", "push")
    assert teacher.problems == [(1, "goal")]
    teacher.record("replies", "9", "5", "4")
    assert teacher.view["findings"]["details"] == ["Play the 9."]
    (step,) = teacher.saved().steps
    assert (step.replies, solutions(step)) == (("5", "4"), [("9",)])


def test_a_puzzle_that_cannot_be_searched_blames_the_right_field(tmp_path, monkeypatch):
    teacher = Teacher.new(tmp_path, "daifugo")
    teacher.add("do")
    teacher.set("goal", "first")
    teacher.set("turns", "3")
    assert teacher.problems == [(1, "bot")]
    teacher.record("replies", "5C", "7D")
    teacher.set("bot", "simple")
    assert teacher.problems == [(1, "replies")]
    monkeypatch.setattr("fujiwidgets.lessons.lines.MOST_LINES", 2)
    teacher.set("replies")
    assert teacher.problems == [(1, "turns")]


def test_a_later_deal_of_daifugo(tmp_path):
    teacher = Teacher.new(tmp_path, "daifugo")
    teacher.add("predict")
    teacher.give("3D KH", "5H QC", "4C 9H 2D")
    assert teacher.attempt("place_piece", step=teacher.view["selected"], verb="add", value="2D")
    teacher.place("ranked", value="yes")
    teacher.place("rank", 0, "2")
    teacher.set("ask", "gives")
    assert teacher.view["findings"]["answer"] == "K♥"
    assert teacher.saved_data()["step"][0]["position"]["previous"] == [2, 1, 0]


def test_a_round_of_fuji_on_a_map_of_ones_own(tmp_path):
    teacher = Teacher.new(tmp_path, "fuji")
    teacher.add("predict")
    teacher.place("ground", value="land", at="c3")
    teacher.place("symbol", value="pink odd", at="c3")
    teacher.place("flag", 0, at="c3")
    for place, face in enumerate(("P1", "B2", "B2", "B4", "Y4", "Y6")):
        teacher.place("die", 0, face, str(place))
    teacher.set("position/phase", "move")
    teacher.on_step("record", what="script")
    for seat in (2, 1):
        teacher.send("play_as", seat=seat)
        teacher.send("move", move="ready")
    teacher.record("move", "ready")
    teacher.set("ask", "stoppers")
    (step,) = teacher.saved().steps
    assert (outcomes.answer(step), history_of(step.stage.game).movers) == ((1, 2), (2, 1))


def test_a_first_puzzle_of_fuji_needs_only_its_goal(tmp_path):
    teacher = Teacher.new(tmp_path, "fuji")
    teacher.add("do")
    teacher.set("goal", "succeed")
    assert solutions(teacher.saved().steps[0])


def test_giving_one_player_equipment_leaves_the_others_theirs(tmp_path):
    teacher = Teacher.new(tmp_path, "fuji")
    teacher.add("watch")
    teacher.set("position/basic", "false")
    first, *others = (player["gear"] for player in teacher.view["layout"]["team"])
    teacher.place("gear", 0, first[0])
    assert teacher.saved_data()["step"][0]["position"]["cards"] == [first[1:], *others]


def test_painting_a_map_moves_no_other_tiles_symbol(tmp_path):
    teacher = Teacher.new(tmp_path, "fuji")
    teacher.add("watch")

    def symbols():
        return {cell["at"]: cell["symbol"] for cell in teacher.view["layout"]["cells"] if cell["symbol"]}

    before = symbols()
    teacher.place("ground", value="land", at="b1")
    assert symbols().items() > before.items()


@pytest.mark.parametrize("game", ["flush", "daifugo", "fuji"])
def test_the_steps_that_need_no_pieces(tmp_path, game):
    teacher = Teacher.new(tmp_path, game)
    teacher.add("choice")
    teacher.set("choices", "1", "Red", "Look again.", "Blue", "Never said.")
    teacher.add("number")
    teacher.set("answer", "1/6")
    teacher.set("within", "0.01")
    teacher.set("feedback", "0.6", "Count the faces.")
    teacher.set("board", "on")
    teacher.add("reflect")
    teacher.set("model", "Because.")
    teacher.add("experiment")
    teacher.add("play")
    choice, number, _, experiment, play = teacher.saved().steps
    assert (choice.answer, choice.feedback, choice.has_board) == ("Blue", {"Red": "Look again."}, False)
    assert (number.answer, [*number.feedback.values()], number.has_board) == (
        "1/6",
        ["Count the faces."],
        True,
    )
    assert (len(experiment.trials), play.bot) == (2, "simple")
    for place, part in enumerate(("question", "question", "step", "experiment", "board"), start=1):
        teacher.select(place)
        teacher.on_step("preview")
        assert teacher.view["preview"][part]


def test_an_experiment_with_exact_odds_shows_its_answer(tmp_path):
    teacher = Teacher.new(tmp_path, "fuji")
    teacher.add("experiment")
    teacher.set("settings")
    teacher.set("settings/2/label", "Anything")
    teacher.set("settings/2/symbol", "any")
    assert teacher.view["findings"]["answer"] == "Anything"


def test_bots_in_an_experiment_follow_the_number_of_players(tmp_path):
    teacher = Teacher.new(tmp_path, "daifugo")
    teacher.add("experiment")
    teacher.set("settings/0/bots", "one")
    teacher.set("settings/0/players", "5")
    assert teacher.saved_data()["step"][0]["settings"][0]["bots"] == ["simple", *["random"] * 4]


def test_every_problem_is_at_its_own_field_at_once(two_fives):
    two_fives.set("say", "")
    two_fives.set("hints", "Fine.", "x" * 1001)
    two_fives.place("take", 1, "5")
    two_fives.add("number", say="")
    two_fives.set("within", "-1")
    two_fives.select(0)
    two_fives.set("title", "")
    assert two_fives.problems == [
        (0, "title"),
        *((1, field) for field in ("say", "hints", "script")),
        *((2, field) for field in ("say", "answer", "within")),
    ]
    two_fives.select(1)
    assert [remark["row"] for remark in two_fives.fields["hints"]["remarks"]] == [1]


def test_the_checkers_faults_are_shown_but_do_not_bar_saving(two_fives):
    two_fives.send("aim_at", misconception="win-on-own-turn", is_aimed_at=True)
    two_fives.add("do")
    two_fives.set("goal", "spare")
    faults = [it["field"] for it in two_fives.view["remarks"] if it["severity"] == "fault"]
    assert (faults, len(two_fives.saved().steps)) == (["misconceptions", "goal"], 2)


def test_rewording_a_puzzle_does_not_search_it_again(tmp_path):
    teacher = Teacher.with_copy(tmp_path, "daifugo/planning-an-exit")
    teacher.select([step["kind"] for step in teacher.view["outline"]].index("do") + 1)

    def searched():
        return [step.compiled for step in teacher.screen.document.report.steps.values()]

    before = searched()
    teacher.set("say", "Other words.")
    assert searched() == before


def test_an_edit_is_made_once_however_often_its_ticket_comes(two_fives):
    for _ in range(2):
        two_fives.on_step("duplicate_step", ticket="abc")
    assert (len(two_fives.view["outline"]), two_fives.view["tickets"]) == (2, ["abc"])


def test_typing_is_undone_as_one_edit_and_a_deleted_step_comes_back(two_fives):
    for typed in ("W", "Wh", "Why "):
        two_fives.set("say", typed)
    two_fives.on_step("delete_step")
    two_fives.send("undo_edit")
    assert two_fives.fields["say"]["value"] == ["Why "]
    two_fives.send("undo_edit")
    assert two_fives.fields["say"]["value"] == ["What now?"]


def test_changing_the_game_keeps_the_words(two_fives):
    two_fives.select(0)
    two_fives.set("game", "fuji")
    two_fives.select(1)
    assert (two_fives.fields["say"]["value"], two_fives.problems) == (
        ["What now?"],
        [(1, "ask"), (1, "move")],
    )


def played(name, moves):
    game = fw.games.find_spec(name).game(seed=7)
    for _ in zip(range(moves), random_moves(game, 7), strict=False):
        pass
    return game


@pytest.mark.parametrize("name", ["flush", "daifugo", "fuji"])
@pytest.mark.parametrize("way", ["python", "link", "file"])
def test_a_position_from_a_game(tmp_path, name, way):
    game = played(name, 20)
    if way == "python":
        teacher = Teacher(LessonEditorScreen.from_game(tmp_path, game), tmp_path)
    else:
        teacher = Teacher(LessonEditorScreen.new(tmp_path), tmp_path)
        link = f"Look: https://school.example/#{address_of(history_of(game).record(), 'position')}."
        starts = {
            "link": ("start_from", {"kind": "link", "name": link}),
            "file": ("open_game", upload(game.to_json())),
        }
        teacher.send(starts[way][0], **starts[way][1])
    teacher.send("moment", moves=12, seat=1)
    teacher.add("watch")
    teacher.select(0)
    teacher.set("title", "From a game")
    teacher.set("objective", "Look.")
    (step,) = teacher.saved().steps
    assert (history_of(step.stage.game).state, step.stage.you) == (history_of(game).states[12], 1)


@pytest.mark.parametrize("name", ["flush", "daifugo"])
def test_dealt_cards_can_be_taken_over_and_the_script_still_plays(tmp_path, name):
    game = played(name, 15)
    assert history_of(game).movers[0] != 0
    teacher = Teacher.new(tmp_path, name)
    teacher.screen.pick_from(game)
    teacher.add("watch")
    teacher.place("take_over")
    (step,) = teacher.saved().steps
    assert step.stage.game.view(step.stage.you).hand == game.view(game.to_move).hand


def test_a_bad_link_is_explained_in_the_dialog(tmp_path):
    teacher = Teacher.new(tmp_path)
    teacher.send("browse")
    teacher.send("start_from", kind="link", name="#play/flush?position=eNqrVk")
    assert "cut short" in teacher.view["starts"]["problem"]
