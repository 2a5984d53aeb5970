import inspect
import json
import pickle
from itertools import permutations

import pytest

import fujiwidgets as fw
from fujiwidgets.engine.game import history_of
from fujiwidgets.games import specs
from tests.games.fuji.scenes import finish_round, position
from tests.games.playing import finished
from tests.screens.visitor import Visitor


class TwosAreTop(fw.Rule):
    """A 2 is worth 30"""

    def worth(self, usual, table, seat):
        return 30 if table[seat] == 2 else usual


class SevenCuts(fw.Rule):
    """A 7 ends the trick."""

    def cuts(self, usual, play):
        return usual or any(card.startswith("7") for card in play.cards)


class Gentle(fw.Rule):
    def loss(self, usual, lead, level, stays, in_village):
        return min(usual, 1)


GAMES = [(fw.Flush, TwosAreTop), (fw.Daifugo, SevenCuts), (fw.Fuji, Gentle)]


def test_a_rule_changes_the_game_and_is_narrated_only_where_it_does():
    game = fw.Flush(hands=[[9, 3], [2, 4], [5, 6]], rules=[TwosAreTop()])
    assert [event.kind for event in game.play(9)] == ["play"]
    assert [(event.rule, event.text) for event in game.play(2)][1:3] == [
        ("TwosAreTop", "House rule: A 2 is worth 30."),
        ("flush.beat", "Ben's 2 (worth 30) flushes Aki's 9."),
    ]
    game = fw.Daifugo(hands=["7H 3C", "KD 4S", "AS 5S"], rules=[SevenCuts, "revolution"])
    assert ([event.kind for event in game.play("7H")], game.to_move) == (["play", "rule", "trick"], 0)
    game = position("move", symbols={"d1": "blue"}, rules=Gentle)
    assert "House rule: Gentle." in [event.text for event in finish_round(game)]
    assert game.view(0).stamina[0] == 24


@pytest.mark.parametrize(("kind", "rule"), GAMES)
def test_a_rule_works_on_the_table_in_a_simulation_and_in_a_copy(kind, rule):
    results = fw.simulate(kind, 4, players=3, rules=[rule])
    assert results.events["rule"].sum() > 0
    game = results.game(results.events["rule"].argmax())
    table = fw.Table(game)._table
    table.replay()
    frames = table.view()["board"]["frames"]
    assert [frame["text"] for frame in frames[1:]] == [event.tell(0) for event in game.view(0).events]
    assert any(frame["text"].startswith("House rule") for frame in frames)
    assert pickle.loads(pickle.dumps(game)).view(0) == game.view(0)


@pytest.mark.parametrize(("kind", "rule"), GAMES)
def test_a_record_names_its_rule_and_asks_for_it(kind, rule):
    game = finished(kind(3, seed=1, rules=[rule]))
    assert json.loads(game.to_json())["options"]["rules"] == [{"own": rule.__name__}]
    with pytest.raises(ValueError, match=f"own rule '{rule.__name__}'.*rules="):
        fw.load(game.to_json())
    assert fw.load(game.to_json(), rules=[Gentle, SevenCuts(), TwosAreTop]).view(0) == game.view(0)


def test_a_named_rule_needs_no_code():
    game = fw.Flush(hands=[[4, 2], [4, 3], [8, 9], [5, 6]], rules="Ties flush")
    for card in (4, 4, 8):
        game.play(card)
    assert fw.load(game.to_json()).view(0).table == (None, None, 8, None)
    page = Visitor("play/flush?players=5&seed=7&rules=no_joining")
    assert (page.view["address"], page.view["status"]) == (
        "play/flush?players=5&seed=7&rules=no_joining",
        "playing",
    )


@pytest.mark.parametrize(
    ("methods", "message"),
    [
        ({}, "Mine changes nothing"),
        ({"worth": lambda self, table, seat, usual: usual}, r"must be defined as worth\(self, usual, table"),
        ({"flushd": lambda self, usual, table, seat: usual}, "Did you mean 'flushed'"),
        ({"worth": lambda self, table, seat: 1}, r"must be defined as worth\(self, usual, table, seat\)"),
        ({"worth": lambda self, usual, table, seat: None}, "Mine.worth: It returned nothing"),
        ({"worth": lambda self, usual, table, seat: 1.5}, "Mine.worth: Its answer must be a whole number"),
        ({"flushed": lambda self, usual, table, seat: [1]}, "Seat 1 has no card on the table"),
        ({"flushed": lambda self, usual, table, seat: [9]}, "from 0 to 2"),
    ],
)
def test_a_mistaken_rule_is_told_what_is_wrong(methods, message):
    with pytest.raises(ValueError, match=message):
        fw.Flush(hands=[[9, 3], [2, 4], [5, 6]], rules=[type("Mine", (fw.Rule,), methods)]).play(9)


def test_a_rule_that_raises_in_a_simulation_is_reported_with_its_game():
    class Broken(fw.Rule):
        def points(self, usual, title):
            return {}[title]

    with pytest.raises(fw.SimulationError, match=r"Game 0 .* raised KeyError") as caught:
        fw.simulate(fw.Daifugo, 3, rules=[Broken])
    assert "return {}[title]" in caught.value.__notes__[0]


def test_another_games_rule_is_refused_though_its_hook_has_the_same_name():
    class Sixes(fw.Rule):
        def worth(self, usual, die, symbol):
            return usual

    with pytest.raises(ValueError, match=r"worth\(self, usual, table, seat\) in this game"):
        fw.Flush(rules=[Sixes])
    with pytest.raises(ValueError, match=r"worth\(self, usual, die, symbol\) in this game"):
        fw.Fuji(rules=[TwosAreTop])


def test_no_game_takes_a_rule_with_the_arguments_that_its_hook_has_in_another():
    books = {spec: type(history_of(spec.game()).engine.rules) for spec in specs().values()}
    for (_, theirs), (spec, ours) in permutations(books.items(), 2):
        for hook in theirs.public_hooks.keys() & ours.public_hooks.keys() - {"allows"}:
            own, *arguments = inspect.signature(getattr(theirs, hook)).parameters.values()

            def method(*arguments):
                return arguments[1]

            method.__signature__ = inspect.Signature([own, own.replace(name="usual"), *arguments])
            with pytest.raises(ValueError, match="in this game"):
                spec.game(rules=[type("Theirs", (fw.Rule,), {hook: method})])


@pytest.mark.parametrize(
    "worth",
    [
        lambda self, normal, cards, who: 30,
        lambda self, usual, cards, symbol: 30,
        lambda self, usual, *rest: 30,
        lambda self, usual, table, seat, extra=30: extra,
    ],
)
def test_a_rule_may_name_its_arguments_freely(worth):
    game = fw.Flush(hands=[[9, 3], [2, 4], [5, 6]], rules=[type("Mine", (fw.Rule,), {"worth": worth})])
    game.play(9)
    assert game.view(0).worths[0] == 30


def test_a_record_that_fails_under_a_changed_rule_says_so():
    class Top(fw.Rule):
        def __init__(self, card):
            self.card = card

        def worth(self, usual, table, seat):
            return 99 if table[seat] == self.card else usual

    record = finished(fw.Flush(seed=1, rules=[Top(2)])).to_json()
    with pytest.raises(ValueError, match="needs your own rules just as they were"):
        fw.load(record, rules=[Top(3)])


def test_a_title_reaches_rules_views_and_events_as_plain_text():
    seen = []

    class PaysThePoor(fw.Rule):
        def points(self, usual, title):
            seen.append((title, usual))
            return {"Dai Hinmin": 9}.get(title, usual)

    game = finished(fw.Daifugo(hands=["3C", "4C", "5C", "6C", "7C"], rules=[PaysThePoor]))
    view = game.view(0)
    assert {*seen} == {("Dai Fugō", 2), ("Fugō", 1), (None, 0), ("Hinmin", 0), ("Dai Hinmin", 0)}
    assert game.scores[view.titles.index("Dai Hinmin")] == 9
    scored = next(event for event in view.events if event.kind == "score")
    assert [title for title, _ in seen] == [*scored.titles] == [*view.titles] == view.to_dict()["titles"]
    assert {type(title) for title in (*view.titles, *scored.titles, *dict(seen))} == {str, type(None)}
