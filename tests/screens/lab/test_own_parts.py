"""A lab with the student's own rules and measures."""

from functools import partial

import pytest

import fujiwidgets as fw
from fujiwidgets.inputs.errors import InputError
from tests.screens.lab.designer import PUSH_ON, Designer


class LuckyCard(fw.Rule):
    """A lucky card
    cannot be <b>flushed</b>.

    Notes for the reader of the code.
    """

    def __init__(self, card=7):
        self.card = card

    def flushed(self, usual, table, seat):
        return [other for other in usual if table[other] != self.card]


class Choosy(fw.Rule):
    """Nobody plays a 2 if they can help it."""

    def allows(self, usual, move, view):
        return usual and str(move) != "2"


class Fragile(fw.Rule):
    broken = ""

    def after(self, event, act):
        assert self.broken != event.kind, "Oh dear"


def moves(game):
    """How long is it?"""
    return len(game.moves)


class Student(Designer):
    """A page that shows `fw.Lab`."""

    def __init__(self, game="flush", storage=None, **given):
        self.lab = fw.Lab(game, **given)
        super().__init__(storage=storage)

    def open(self, address):
        self.told, self.reply = {}, {"revision": 0}
        self.lab.send = self.hear
        return self.send("hello")

    def send(self, action, **details):
        self.lab._receive(self.lab, self.message(action, **details), [])
        return self.view

    def switch(self, place, on):
        return self.send("switch_rule", rule=self.view["rules"][place]["switch"], on=on)

    def play_on(self):
        return self.send("move", move=self.view["board"]["moves"][0])


def test_it_opens_at_a_design_with_a_card_for_each_rule():
    page = Student(rules=[{"when": "push", "then": "discard"}, LuckyCard, "ties_flush"])
    own, known, recipe = page.view["rules"]
    assert (own["title"], own["sentence"]) == ("Lucky card", ["A lucky card cannot be <b>flushed</b>."])
    assert [bool(it["switch"]) for it in (own, known, recipe)] == [True, False, False]
    still = page.lab._repr_mimebundle_()[0]["text/html"]
    assert "<li>When a player pushes a card through, that player discards a card.</li>" in still
    assert "Lucky card: A lucky card cannot be &lt;b&gt;" in still
    assert [it["title"] for it in page.send("remove_rule", place=known["place"])["rules"]] == [
        "Lucky card",
        "",
    ]


def test_the_results_are_those_of_the_python_call_that_is_shown():
    page = Student(
        rules=[LuckyCard, {"when": "push", "then": "discard"}], measures=[moves, "deficit"], seed=3
    )
    page.run("own:moves")
    again = eval(page.view["code"])
    assert {"moves", "deficit", "comeback"} <= again.measures.keys() == page.lab.results[1].measures.keys()
    assert all([*page.lab.results[1].measures[name]] == [*it] for name, it in again.measures.items())
    assert page.lab.results[1].game(9).view(0).rules[0] == "LuckyCard"
    own, usual = page.row("own:moves"), page.row("length")
    assert (own["question"], own["guess"]) == ("How long is it?", "As you guessed")
    assert (own["verdict"], own["figures"]) == (usual["verdict"], usual["figures"])


def test_a_rule_that_is_switched_off_keeps_its_card_and_its_place():
    page = Student(rules=[LuckyCard, Choosy])
    code = page.view["code"]
    assert [it["place"] for it in page.switch(0, on=False)["rules"]] == [None, 0]
    assert "rules=[Choosy]" in page.view["code"]
    assert "Lucky" not in str(page.lab._offline)
    assert page.switch(0, on=True)["code"] == code


def test_one_rule_is_tested_against_another():
    page = Student(rules=[LuckyCard, Choosy])
    first = page.switch(1, on=False)["key"]
    page.send("new_design")
    page.switch(1, on=True)
    page.send("word_test", menu="against", value=first)
    page.run()
    assert [it.game(0).view(0).rules for it in page.lab.results] == [("LuckyCard",), ("Choosy",)]
    assert page.send("shelf")["designs"][1]["text"].endswith("Lucky card.")


class Generous(fw.Rule):
    """Something good happens to whoever moves, passes or is flushed."""

    def after(self, event, act):
        if event.kind == "move":
            act.stamina(event.seat)
        elif event.kind in ("pass", "flush"):
            act.discard(event.seat)


@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize(
    ("game", "rule"), [("flush", LuckyCard(5)), ("flush", Choosy), ("daifugo", Generous), ("fuji", Generous)]
)
def test_a_rule_is_shown_tested_watched_and_played(game, rule):
    page = Student(game, rules=rule, measures=moves)
    page.run()
    (card,) = page.view["rules"]
    assert card["sentence"][0] in page.send("example", place=0)["story"]
    page.send("leave")
    assert page.send("watch", side="own", number=1)["screen"] == "table"
    page.send("leave")
    page.send("play_design")
    log = page.play_on()["log"]
    page.send("leave")
    assert (page.send("play_design")["log"], page.notice) == (log, "")
    assert (page.send("hint")["screen"], page.notice) == ("table", "")
    page.send("save")
    assert "holds no code" in page.notice


def test_it_neither_reads_nor_writes_the_browsers_designs():
    course = Designer("lab/flush")
    course.start("Stored", **PUSH_ON)
    before = dict(course.storage)
    page = Student(storage=course.storage, rules=[LuckyCard])
    page.send("name_design", name="With code")
    page.run()
    assert [it["name"] for it in page.send("shelf")["designs"]] == ["With code"]
    assert course.storage == before
    assert [it["name"] for it in Student(storage=before, rules=[], measures=()).view["designs"]] == ["Stored"]


def test_a_link_is_offered_only_when_it_holds_the_whole_design():
    page = Student(rules=[LuckyCard, "ties_flush"], measures=moves)
    assert not page.view["link"]
    assert "needs “Lucky card”" in page.view["leftOut"]
    assert "does not include “Moves”" in page.switch(0, on=False)["leftOut"]
    assert len(Student().send("paste_link", link=page.view["link"])["rules"]) == 1
    page.aim_for("own:moves less")
    assert not page.view["link"]
    assert "needs “Moves”" in page.view["leftOut"]


def test_a_pasted_design_gets_the_labs_code_if_it_is_of_the_same_game():
    page, other = Student(rules=LuckyCard, measures=moves), Student()
    view = page.send("paste_link", link=other.start(**PUSH_ON)["link"])
    assert ([it["place"] for it in view["rules"]], view["watched"]) == ([None, 0], "own:moves")
    page.send("paste_link", link=Student("fuji").start()["link"])
    assert "Open another lab for Fuji" in page.notice


def test_a_challenge_can_use_the_rule():
    page = Student(rules=LuckyCard)
    page.send("open_design", design=page.send("shelf")["challenges"][0]["key"])
    page.switch(0, on=True)
    assert page.run()["outcome"]
    assert page.lab.results[1].game(0).view(0).rules == ("LuckyCard",)


@pytest.mark.usefixtures("hasty")
def test_skill_is_measured_under_the_rule_when_it_is_asked_for():
    page = Student(rules=LuckyCard, measures="skill")
    page.run()
    assert not page.row("skill")["figures"]
    page.send("measure_skill")
    page.finish()
    assert page.row("skill")["figures"]


def test_measures_with_one_name_are_told_apart():
    def length(game):
        return -1

    page = Student(measures=[lambda game: 2, lambda game: 3, length])
    page.run()
    titles = [row["title"] for row in page.view["findings"]["rows"]]
    assert titles[:3] == ["Unnamed measure (1)", "Unnamed measure (2)", "Length (yours)"]
    found = {name: it[0] for name, it in page.lab.results[0].measures.items()}
    assert (found["<lambda> (1)"], found["<lambda> (2)"], found["length"]) == (2, 3, -1)
    assert found["length (built in)"] == page.lab.results[0].decisions[0]


@pytest.mark.parametrize(
    ("measure", "figures"),
    [
        (lambda game: 0.1, "0.100\N{EN DASH}0.100"),
        (lambda game: False, "0.00\N{EN DASH}0.04"),
        (lambda game: -moves(game), "\N{MINUS SIGN}"),
        (lambda game: moves(game) / 1e6, "0.0000"),
    ],
)
def test_a_figure_suits_the_measures_unit(measure, figures):
    page = Student(measures={"mine": measure})
    page.run()
    assert page.row("own:mine")["figures"].startswith(figures)


def test_a_second_test_sees_a_variable_that_has_changed():
    scale = [1]
    page = Student(measures={"mine": lambda game: scale[0]})
    page.run()
    scale[0] = 2
    page.run()
    assert {*page.lab.results[0].measures["mine"]} == {2}


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (lambda: 1 / 0, "In game 1 of “The usual game”, the measure mine raised ZeroDivisionError"),
        (lambda: None, "the measure mine raised InputError: A measure must return a number, not None"),
        (lambda: 1e200, "The measure mine returned a number beyond"),
    ],
)
def test_a_measure_that_fails_is_named_and_the_last_results_stay(answer, cause):
    answers = [lambda: 1]
    page = Student(measures={"mine": lambda game: answers[-1]()})
    found, results = page.run(), page.lab.results
    answers.append(answer)
    assert (page.run(), page.lab.results, page.view["test"]) == (found, results, None)
    assert cause in page.view["failure"]
    answers.pop()
    page.run()
    assert not page.view["failure"]


def test_a_rule_that_fails_is_named_until_it_is_switched_off(monkeypatch):
    monkeypatch.setattr(Fragile, "broken", "flush")
    page = Student(rules=Fragile)
    for work in (page.finish, page.run):
        work()
        assert "AssertionError: Oh dear" in page.view["failure"]
        assert "Fragile.after" in page.view["failure"]
    assert not page.switch(0, on=False)["failure"]


@pytest.mark.usefixtures("hasty")
def test_a_move_at_which_a_rule_fails_is_not_made(monkeypatch):
    page = Student(rules=Fragile)
    log = page.send("play_design")["log"]
    monkeypatch.setattr(Fragile, "broken", "play")
    assert page.play_on()["log"] == log
    assert page.notice.startswith("Fragile.after raised AssertionError")


@pytest.mark.usefixtures("hasty")
def test_a_table_that_cannot_be_drawn_gives_way_to_the_design():
    notes = {"is_allowed": True}

    class Forgetful(fw.Rule):
        def allows(self, usual, move, view):
            return notes["is_allowed"]

    page = Student(rules=Forgetful)
    page.send("play_design")
    page.play_on()
    notes.clear()
    view = page.send("refresh")
    assert (view["screen"], view["failure"]) == ("studio", "Forgetful.allows raised KeyError: 'is_allowed'")
    notes["is_allowed"] = True
    assert not page.send("play_design")["canUndo"]


class NeedsValue(LuckyCard):
    def __init__(self, card):
        self.card = card


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"rules": ["ties_flsh"]}, "Did you mean 'ties_flush'"),
        ({"rules": [moves]}, "A rule is a name, a recipe or a subclass"),
        ({"rules": 5}, "rules must be a list"),
        ({"rules": [{"when": "push"}]}, "recipe 1"),
        ({"rules": [LuckyCard(2), LuckyCard(3)]}, "Two rules are called LuckyCard"),
        ({"rules": [NeedsValue]}, "give an object"),
        ({"game": "fuji", "rules": [LuckyCard]}, "LuckyCard: Unknown hook 'flushed'"),
        ({"measures": ["lenght"]}, "Did you mean 'length'"),
        ({"measures": [partial(moves, None)]}, "moves must take one argument"),
        ({"measures": [LuckyCard]}, "LuckyCard is a rule"),
        ({"game": "fuji", "measures": ["comeback"]}, "comeback"),
        ({"rule": [LuckyCard]}, "Did you mean 'rules'"),
    ],
)
def test_a_bad_argument_is_refused_at_once(given, message):
    with pytest.raises(InputError, match=message):
        fw.Lab(**given)
