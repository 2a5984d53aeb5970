"""`after` and `allows`, and what the lab makes of rules that misbehave."""

import random

import pytest

import fujiwidgets as fw
from tests.games.playing import finished

ENDLESS = {"when": "push", "standing": "first", "then": "draw"}


class SecondWind(fw.Rule):
    """The third time that you are flushed, you discard a card."""

    def after(self, event, act):
        if event.kind == "flush":
            act.memory[event.seat] = act.memory.get(event.seat, 0) + 1
            if act.memory[event.seat] == 3:
                act.discard(event.seat)


class NoTwos(fw.Rule):
    """A 2 may not be played."""

    def allows(self, usual, move, view):
        return move != 2


class FirstCardWins(fw.Rule):
    """The first card of a game is worth 99."""

    used = False

    def after(self, event, act):
        if not self.used:
            self.used = True
            act.reverse()


def test_memory_counts_through_a_game():
    events = finished(fw.Flush(4, seed=2, rules=[SecondWind])).view(None).events
    for seat in range(4):
        own = [event.kind for event in events if event.seat == seat and event.kind in ("flush", "discard")]
        assert own[:4] == ["flush", "flush", "flush", "discard"]
        assert own.count("discard") == 1


def test_a_rule_hears_only_what_an_onlooker_would():
    class Spy(fw.Rule):
        def after(self, event, act):
            heard.append((getattr(event, "card", 0) if event.kind == "draw" else None, act.view.hand))

    heard = []
    finished(fw.Flush(4, seed=2, rules=[Spy]))
    assert {*heard} == {(None, ())}


def test_a_forbidden_move_is_refused_unless_all_are():
    game = fw.Flush(hands=[[2, 5], [2, 2], [3]], rules=[NoTwos])
    assert game.legal_moves() == (5,)
    with pytest.raises(fw.IllegalMove, match="A 2 may not be played") as refusal:
        game.play(2)
    assert refusal.value.rule == "NoTwos"
    game.play(5)
    assert game.play(2)[0].card == 2


def test_an_effect_that_the_game_lacks_is_named_and_changes_nothing():
    class Wrong(fw.Rule):
        def after(self, event, act):
            act.cut()

    game = fw.Flush(hands=[[2], [3], [4]], rules=[Wrong])
    with pytest.raises(ValueError, match=r"Wrong\.after: This game has no act\.cut\. It has skip"):
        game.play(2)
    assert game.moves == ()


def test_text_is_in_the_legal_moves():
    game = fw.Daifugo(hands=["3C 5H 5S", "4C", "9D"])
    assert ["pass" in game.legal_moves(), "5♠ 5h" in game.legal_moves(), "x" in game.legal_moves()] == [
        False,
        True,
        False,
    ]
    game.play("3C")
    assert "pass" in game.legal_moves()
    assert "pass" in [*game.legal_moves()]
    assert "5" in fw.Flush(hands=[[5], [2], [2]]).legal_moves()
    assert "Ready" in fw.Fuji(seed=1).legal_moves()


@pytest.mark.parametrize("rule", [FirstCardWins, FirstCardWins()], ids=["class", "instance"])
def test_each_game_of_a_run_gets_a_fresh_rule(rule):
    results = fw.simulate(fw.Flush, 20, rules=[rule])
    assert results.events["direction"].tolist() == [1] * 20
    assert len(results.game(7).moves) == results.decisions[7]


def test_a_runs_game_is_that_very_game_or_an_error_once_its_rule_has_changed():
    runs, winners = {}, {}
    for k in (2, 4, 6):

        class Bonus(fw.Rule):
            def worth(self, usual, table, seat):
                return usual + 10 * (table[seat] == k)  # noqa: B023 (this is the slip that students make)

        runs[k] = fw.simulate(fw.Flush, 10, rules=[Bonus])
        winners[k] = [runs[k].game(number).winners for number in range(10)]
    assert [runs[6].game(number).winners for number in range(10)] == winners[6]
    for number in range(10):
        with pytest.raises(ValueError, match="one of your rules has changed since the run"):
            runs[2].game(number)


def test_a_design_that_never_ends_is_a_finding():
    with pytest.warns(UserWarning, match="may never end"):
        results = fw.simulate(fw.Flush, 2, rules=[ENDLESS], hand=5)
    assert (results.unfinished.all(), results.wins.any(), results.game(1).is_over) == (True, False, False)
    assert "In 2 of 2 games there was no end" in repr(results)
    assert "Second run: In 2 of 2 games" in repr(fw.compare(fw.simulate(fw.Flush, 2), results))
    assert "unfinished" in results.to_csv()


def test_a_design_that_runs_out_of_cards_is_a_finding():
    rules = [{"when": "succeed", "then": "card", "count": 20}]
    with pytest.warns(UserWarning, match="the cards ran out"):
        assert len(fw.simulate(fw.Fuji, 2, players=2, bots="simple", rules=rules).findings) == 1


@pytest.mark.parametrize("game", [fw.Flush, fw.Daifugo, fw.Fuji])
def test_a_students_bot_can_call_the_built_in_ones_with_some_of_its_moves(game):
    def mine(view, moves, rng):
        some = [*moves][:3]
        move = fw.bots.simple(view, some, random.Random(1))
        assert move in some
        return move if rng.random() < 0.5 else fw.bots.random(view, moves, rng)

    assert len(fw.simulate(game, 1, players=3, bots=mine)) == 1


def test_a_sample_keeps_a_gift_in_its_takers_hand_and_cannot_be_saved():
    game = fw.Daifugo(hands=["7C 3S 4S", "6C 6D 8C", "JC JD"], rules=["seven_give"])
    game.play("7C")
    game.play("give 3S")
    samples = [game.view(0).sample(random.Random(seed)) for seed in range(10)]
    assert all("3S" in sample.view(1).hand for sample in samples)
    assert len({sample.view(2).hand for sample in samples}) > 5
    with pytest.raises(ValueError, match="sampled game cannot be saved"):
        samples[0].to_json()


def test_in_a_sample_the_poor_hold_nothing_better_than_their_tribute():
    game = fw.Daifugo(hands=["2C 3C 4C", "5C 6C", "3D 4D 7D"], previous=[0, 1, 2])
    hands = [game.view(0).sample(random.Random(seed)).view(2).hand for seed in range(20)]
    assert {card[:-1] for hand in hands for card in hand} <= {*"34567"}


def test_erupt_takes_a_count():
    class Twice(fw.Rule):
        def after(self, event, act):
            if event.kind == "round":
                act.erupt(2)

    events = fw.Fuji(3, seed=1, basic=True, map="V L L L L S L H", rules=[Twice]).view(0).events
    assert [event.rule for event in events if event.kind == "erupt"] == ["Twice", "Twice"]


def test_comparing_a_discard_with_a_card_says_what_to_do():
    class NotTheTop(fw.Rule):
        def allows(self, usual, move, view):
            return move < max(view.hand)

    game = fw.Flush(hands=[[2, 3, 9], [4], [5]], rules=[NotTheTop, {"when": "play", "then": "discard"}])
    game.play(2)
    with pytest.raises(ValueError, match=r"'discard 3' is not a card.*move\.cards"):
        game.legal_moves()
