import re

import pytest

import fujiwidgets as fw
from fujiwidgets.games import specs
from fujiwidgets.lab.studio import testing
from tests.screens.lab.designer import PUSH_ON, Designer, menus, said

STARTS = [(spec.name, it.id) for spec in specs().values() for it in spec.studio.questions]


@pytest.fixture
def page():
    page = Designer("lab/flush")
    page.start("Push on", **PUSH_ON)
    return page


@pytest.mark.parametrize(("game", "key"), STARTS)
def test_every_question_can_be_tested_and_either_version_watched(game, key):
    page = Designer(f"lab/{game}?design={key}")
    found = page.run(page.view["watched"])
    assert page.row(page.view["watched"])["guess"]
    for side, name in zip(("rival", "own"), found["names"], strict=True):
        table = page.send("watch", side=side, number=" 2 ")
        assert (table["status"], table["title"]) == ("over", f"Game 2: {name}")
        assert page.send("leave")["findings"] == found


def test_the_figures_are_those_of_the_python_call_that_is_shown(page):
    page.run()
    own = eval(page.view["code"], {"fw": fw})
    usual = fw.simulate(fw.Flush, 100, bots="simple", seed=0, measures="length")
    shown = [float(figure) for figure in page.row("length")["verdict"].split(" → ")]
    assert shown == pytest.approx([it.measures["length"].mean() for it in (usual, own)], abs=0.5)
    assert shown[1] < shown[0] - 5


def test_an_aim_and_a_guess_are_both_marked(page):
    page.aim_for("length less")
    assert page.run()["headline"] == "You met your aim: a shorter game."
    assert [page.row("length")[key] for key in ("outcome", "guess")] == ["met", "As you guessed"]
    page.aim_for("length more")
    assert page.run(direction="higher")["headline"] == "Not yet: it does not give a longer game."
    assert page.row("length")["guess"] == "As you guessed", "the guess on these games was made already"
    page.send("set_table", setting="hand", value="5")
    page.run(direction="higher")
    assert [page.row("length")[key] for key in ("outcome", "guessedRight")] == ["missed", False]


def test_each_bar_lies_on_its_line_and_the_higher_figure_is_further_right(page):
    found = page.run()
    assert all(0 <= it["low"] <= it["high"] <= 1 for row in found["rows"] for it in row["intervals"])
    usual, own = page.row("length")["intervals"]
    assert own["high"] < usual["low"]


def test_a_missed_challenge_gives_the_figure_and_the_target():
    page = Designer("lab/flush?design=quick")
    page.add_recipe(cards="card=20")
    headline, row = page.run()["headline"], page.row("length")
    reached, target = re.fullmatch(
        r"Not yet. Length: ([\d.]+), and the aim is under ([\d.]+)\.", headline
    ).groups()
    assert (float(target), row["target"]["figure"]) == (pytest.approx(0.75 * float(reached), abs=1), target)
    assert row["verdict"] in ("Short of the aim", "No real change")


def test_a_larger_table_is_not_said_to_be_harder_on_whoever_starts():
    page = Designer("lab/flush?design=six")
    page.send("set_table", setting="players", value="8")
    page.run("first_wins")
    page.send("more_games")
    page.finish()
    assert page.row("first_wins")["guessedRight"]
    assert "whoever starts" not in page.view["findings"]["headline"]
    assert page.row("first_wins")["question"] == "Fair is 1 in 4, then 1 in 8."


def test_a_test_goes_on_after_a_visit_elsewhere(page):
    address = page.send("test", measure="length", direction="higher")["address"]
    for elsewhere in ("lab/fuji", ""):
        page.send("go", address=elsewhere)
    assert page.send("go", address=address)["test"]["isRunning"]
    page.finish()
    assert page.row("length")["guess"] == "You guessed up"


def test_the_example_of_a_changed_answer_goes_on_to_show_it():
    page = Designer("lab/fuji?design=ties")
    kinds = [frame["kind"] for frame in page.send("example", place=0)["board"]["frames"]]
    assert kinds[kinds.index("rule") + 1] == "compare"


def test_doing_nothing_solves_no_challenge():
    page = Designer("lab/flush?design=quick")
    assert page.run()["headline"] == "Both versions are the same game."
    assert not page.view["challenge"]["isSolved"]


def test_a_solved_challenge_stays_solved_when_its_design_goes(monkeypatch):
    monkeypatch.setattr("fujiwidgets.lab.studio.findings.LEEWAY", 1)
    page = Designer("lab/flush?design=quick")
    page.add_recipe(**PUSH_ON)
    assert page.run()["headline"] == "Challenge solved!"
    shelf = page.send("delete_design", design=page.view["key"])
    assert [it["key"] for it in shelf["challenges"] if it["outcome"] == "met"] == ["quick"]
    assert (shelf["designs"], page.send("open_design", design="quick")["rules"]) == ([], [])


def test_a_stopped_test_has_intervals_but_no_verdicts_and_can_go_on(page, monkeypatch):
    whole = page.run()
    page = Designer("lab/flush")
    page.start("Push on", **PUSH_ON)
    monkeypatch.setattr(testing, "SECONDS_AT_A_TIME", 0.001)
    page.send("test", measure="length", direction="lower")
    while page.view["test"]["done"] < 3:
        page.send("work")
    done = page.send("stop")["test"]["done"]
    assert (len(page.row("length")["intervals"]), page.row("length")["verdict"]) == (2, "")
    page.send("watch", side="own", number=done + 1)
    assert f"from 1 to {done}" in page.notice
    monkeypatch.undo()
    page.send("go_on")
    assert page.finish()["tellings"] == whole["tellings"]


def test_a_change_ends_a_test_and_marks_old_results_but_a_new_name_does_neither(page):
    found = page.run()
    assert page.send("name_design", name="Pushy")["findings"]["names"][1] == "Pushy"
    assert not page.view["findings"]["isStale"]
    page.send("more_games")
    assert page.send("name_design", name="Push on")["test"]["games"] == 400
    view = page.send("add_rule", rule="ties_flush")
    assert (view["test"], view["findings"]["isStale"], view["findings"]["moreGames"]) == (None, True, None)
    assert page.send("remove_rule", place=1)["findings"] == found


def test_more_games_and_skill_add_to_the_results_and_testing_again_loses_neither(page):
    page.run()
    page.send("measure_skill")
    page.finish()
    skill = page.row("skill")
    assert (len(skill["intervals"]), skill["ownGames"]) == (2, 8)
    page.send("more_games")
    assert (page.finish()["games"], page.run()["games"], page.row("skill")) == (400, 400, skill)


def test_a_design_is_tested_against_another_as_that_is_now(page):
    first = page.view["key"]
    page.send("copy_design", design=first)
    assert menus(page.view["rival"])["against"][first] == "Push on"
    page.send("word_test", menu="against", value=first)
    assert page.run()["headline"] == "Both versions are the same game."
    address = page.view["address"]
    page.send("open_design", design=first)
    page.send("remove_rule", place=0)
    assert page.send("go", address=address)["findings"]["isStale"]
    assert "a shorter game" in page.run()["headline"]
    page.send("delete_design", design=first)
    assert said(page.send("go", address=address)["rival"]) == "Test it against Push on with simple bots"
    assert not page.view["findings"]["isStale"]


def test_endless_games_end_the_test_with_no_verdicts():
    page = Designer("lab/flush")
    page.start(cards="", then="draw")
    page.aim_for("length more")
    found = page.run()
    assert (found["headline"], found["outcome"]) == ("Some games never end.", "missed")
    assert {row["verdict"] + row["figures"] for row in found["rows"]} == {""}
    longest = next(it for it in found["tellings"] if it["kind"] == "longest")
    assert page.send("watch", side="own", number=longest["number"])["story"].count("given up") == 1


@pytest.mark.parametrize("game", ["flush", "daifugo"])
def test_the_telling_games_are_what_they_say_and_nobody_in_them_is_you(game):
    page = Designer(f"lab/{game}")
    page.start(then="discard")
    comeback, longest, typical = page.run()["tellings"]
    results = eval(page.view["code"].replace("measures=[", "measures=['deficit', "), {"fw": fw})
    behind, lengths = results.measures["deficit"], results.measures["length"]
    assert behind[comeback["number"] - 1] == behind.max() > 0
    assert f"was last by {behind.max():.0f} card" in comeback["sentence"]
    assert comeback["star"] in results.game(comeback["number"] - 1).winners
    assert lengths[longest["number"] - 1] == lengths.max() > lengths[typical["number"] - 1]
    table = page.send("watch", side="own", number=comeback["number"])
    assert (table["board"]["you"], table["board"]["near"]) == (None, comeback["star"])
    assert not re.search(r"\bYou\b", str([table["log"], table["result"], table["board"]["frames"]]))
    assert page.reload()["log"] == table["log"]


@pytest.mark.parametrize("game", specs())
def test_an_example_rests_on_the_rule_and_the_next_is_another(game):
    page = Designer(f"lab/{game}")
    page.start(standing="")
    page.finish()
    first = page.send("example", place=0)
    assert (first["board"]["frames"][-1]["rule"], first["board"]["you"]) == ("recipe 1", None)
    assert first["log"][-1]["text"] == first["board"]["frames"][-1]["text"]
    assert page.reload()["log"] == first["log"]
    page.send("leave")
    seeds = {page.send("example", place=0)["seed"], page.send("example", place=0)["seed"]}
    assert len(seeds) == 2


@pytest.mark.usefixtures("hasty")
def test_a_design_is_played_against_searching_bots_and_the_game_is_kept(page):
    table = page.send("play_design")
    assert [rule["id"] for rule in table["board"]["rules"]["house"]] == ["recipe 1"]
    table = page.send("move", move=table["board"]["moves"][0])
    assert page.reload()["log"] == table["log"]
    page.send("save")
    assert '"strong"' in page.reply["download"]["text"]
    page.send("leave")
    assert page.send("play_design")["log"] == table["log"]
    assert page.send("setup")["seed"] != table["seed"]
    while page.view["status"] == "playing":
        page.send("move", move=page.view["board"]["moves"][0])
    address = page.send("review", seat=0)["address"]
    assert (page.reload()["screen"], "/table/review/0?design=" in address) == ("review", True)
    assert page.send("go", address="play/flush")["canReturn"] is False


def test_the_widget_hands_its_results_to_python():
    lab = fw.Lab("flush", seed=2)
    asked = {"do": "open_design", "design": "boxed"}, {"do": "test", "measure": "joins", "direction": "lower"}
    for message in (*asked, *[{"do": "work"}] * 300):
        lab._receive(lab, message | {"revision": lab._session._revision}, [])
    again = fw.simulate(fw.Flush, 100, seed=2, bots="simple", deck="boxed", measures="comeback")
    assert [*lab.results[1].measures["comeback"]] == [*again.measures["comeback"]]
    assert lab.results[1].game(99).moves == again.game(99).moves
