"""Bots, hints, reviews and odds follow the rules in force."""

import random
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, product

import pytest

import fujiwidgets as fw
from fujiwidgets.coach.advice import Advice
from fujiwidgets.engine.chance import Chance
from fujiwidgets.games import specs
from fujiwidgets.games.fuji.bots import seat_odds
from fujiwidgets.games.fuji.model.gear import CARDS
from fujiwidgets.odds.faces import FACES, KIND
from fujiwidgets.odds.symbols import read_symbol
from tests.designs.rules import GiantKiller, LowDice, LowIsHigh, LuckySeven, Mirrored
from tests.designs.test_recipes import played

SIXES = "Y6 Y6 B6 B6 P6 P6"


def reasons(game):
    return {rated.move: rated.reason for rated in Advice(game, game.to_move).best_few}


def test_a_hint_and_a_review_see_the_giant_killer():
    game = played(fw.Flush(hands=[[20], [3, 4, 5], [2, 7, 9]], rules=[GiantKiller]), 20, 3)
    advice = Advice(game, 2)
    assert (advice.best_few[0].move, advice.verdict) == ("2", "The first is clearly best.")
    assert "It flushes Aki's 20." in reasons(game)["2"]
    assert "It lets Aki win at once." in reasons(game)["9"]
    (decision,) = fw.review(played(game, 9), 2)
    assert (decision.best, decision.chance) == (2, 0)


def test_a_hint_does_not_claim_to_flush_a_lucky_seven():
    assert (
        "flushes Aki"
        not in reasons(played(fw.Flush(hands=[[7, 2], [12, 3], [4, 4]], rules=[LuckySeven]), 7))["12"]
    )


def test_a_reason_tells_what_a_recipe_will_do():
    game = fw.Daifugo(hands=["5C 9D", "6C 6D", "7C 7D"], rules=["five_skip"])
    assert "Ben's turn is skipped." in reasons(game)["5C"]


def test_a_design_that_never_ends_gets_a_hint_with_no_figure_and_no_review():
    game = fw.Flush(4, seed=1, rules=[{"when": "push", "then": "draw"}])
    assert {rated.chance for rated in Advice(game, game.to_move).best_few} == {None}
    seat = game.to_move
    assert "cannot be judged" in repr(fw.review(played(game, game.legal_moves()[0]), seat))


def test_strong_plays_the_three_of_spades_and_heeds_a_lock():
    game = played(fw.Daifugo(hands=["JK 4C", "3S 4D", "5C 6D"], rules=["spade_three"]), "JK")
    assert Advice(game, 1).best_few[0].chance == 1
    game = played(fw.Daifugo(hands=["4C 9D", "AC AD 5H", "5D 6D"], rules=["suit_lock"]), "4C")
    assert "locked to ♣" in reasons(game)["AC"]
    assert "locked" not in reasons(game)["AD"]


def test_the_aim_follows_the_points():
    class LastWins(fw.Rule):
        def points(self, usual, title):
            return (title == "Hinmin" and 1) or 0

    advice = Advice(played(fw.Daifugo(hands=["3C 4C", "2D", "5C"], rules=[LastWins]), "3C"), 1)
    assert (advice.aim, advice.best_few[0].move) == ("to score the most in this deal", "pass")


@pytest.mark.parametrize(
    ("game", "rule", "players", "share"), [(fw.Daifugo, Mirrored, 4, 0.7), (fw.Flush, LowIsHigh, 5, 0.25)]
)
def test_simple_still_wins_with_the_ranks_turned_over(game, rule, players, share):
    results = fw.simulate(
        game, 200, players=players, rules=[rule], bots=["simple", *["random"] * (players - 1)]
    )
    assert results.wins[:, 0].mean() > share


def test_simple_keeps_its_moves_under_a_rule_that_changes_nothing():
    class SameWorth(fw.Rule):
        def worth(self, usual, table, seat):
            return usual

    def moves(rules):
        results = fw.simulate(fw.Flush, 10, bots="simple", rules=rules)
        return [results.game(number).moves for number in range(10)]

    assert moves([SameWorth]) == moves([])


def planning(dice, symbol, rules, **more):
    position = {"positions": ["c2", "c2", "c2"], "symbols": {"c2": symbol}, "basic": True, **more}
    return fw.Fuji(map="V . L L H\n. . S L H", dice=[dice, None, None], rules=rules, **position).view(0)


def test_the_board_shows_the_true_chance_when_low_dice_are_best():
    view = planning(SIXES, "blue even", [LowDice], rerolls=False)
    worths = [
        sum(LowDice().worth(read_symbol("blue even").worth(die), die, None) for die in roll)
        for roll in product(*(FACES[kind] for kind in "AABBCC"))
    ]
    truth = Fraction(sum(total < 2 for total in worths), len(worths)) ** 2
    (option,) = (it for it in specs()["fuji"].scene(view)["own"]["options"] if it["route"] == ("c2",))
    assert (option["total"], option["chance"]) == (2, float(truth))


class Sum(fw.Rule):
    def to_beat(self, usual, totals):
        return sum(totals)


class Lowest(fw.Rule):
    def succeeds(self, usual, lead):
        return lead < 0


class Even(fw.Rule):
    def succeeds(self, usual, lead):
        return lead % 2 == 0


@pytest.mark.parametrize(
    "rules", [[], ["ties_succeed"], [Sum], [Lowest], [Even], [LowDice, Sum, "ties_succeed"]], ids=str
)
@pytest.mark.parametrize("rerolls", [0, 1, 2])
def test_the_odds_are_those_of_a_brute_force(rules, rerolls):
    view, symbol = planning(SIXES, "yellow or 4", rules), read_symbol("yellow or 4")
    team = (view.team[0], *(member._replace(kinds="AC") for member in view.team[1:]))
    view, book = replace(view, dice=("Y6", "B1", "P4"), team=team), view._engine.rules
    theirs = [sum(book.worth(die, symbol) for die in roll) for roll in product(FACES["A"], FACES["C"])]
    to_beat, known = [book.to_beat(totals) for totals in product(theirs, theirs)], {}

    def chance(dice, left):
        total = sum(book.worth(die, symbol) for die in dice)
        key = (dice, left) if left else total
        if key not in known and not left:
            known[key] = Fraction(sum(book.succeeds(total - other) for other in to_beat), len(to_beat))
        elif key not in known:
            choices = (picked for size in range(4) for picked in combinations(range(3), size))
            rolls = (
                [*product(*(FACES[KIND[die]] if at in picked else [die] for at, die in enumerate(dice)))]
                for picked in choices
            )
            known[key] = max(sum(chance(roll, left - 1) for roll in each) / len(each) for each in rolls)
        return known[key]

    assert seat_odds.chance(view, "c2", rerolls) == chance(view.dice, rerolls)


def test_the_guide_and_the_bots_follow_the_loss():
    class Restless(fw.Rule):
        def loss(self, usual, lead, level, stays, in_village):
            return 0 if stays else 12

    view = planning(SIXES, "any", [Restless])
    assert specs()["fuji"].scene(view)["guide"] == [(0, 12)]
    game = view.sample(random.Random(1))
    assert fw.bots.simple(view, game.legal_moves(0), Chance()) == "stay"
    usual = planning(SIXES, "any", []).sample(random.Random(1))
    assert fw.bots.simple(usual.view(0), usual.legal_moves(0), Chance()) != "stay"


@pytest.mark.parametrize("card", [card for card in CARDS if card != "pocketknife"])
def test_the_reason_for_a_card_says_how_much_it_helps(card):
    game = fw.Fuji(
        map="V . L L L L H\n. . S L L L H",
        dice=["Y1 B1 P6 Y3 B4 P2", None, None],
        skills=["manager", "buddy", "gatherer"],
        cards=[[card], [], []],
        destinations=["d1", "d2", "c1"],
        phase=str(CARDS[card].phases[0]),
    )
    uses = [move for move in game.legal_moves(0) if move.verb == "use"]
    said = [specs()["fuji"].coach.explain(game.view(0), move) for move in uses[:8]]
    assert said
    assert all(
        any(map(str.isdigit, reason)) and ("ou" in reason or "Ben" in reason or "Chie" in reason)
        for reason in said
    )


def test_a_hint_gives_the_boards_chance_and_then_what_signals_make_of_it():
    game = fw.Fuji(
        map="V . L L H\n. . S L H", dice=["Y4 B4 P4 Y3 B3 P3", None, None], symbols={"d2": "any"}, basic=True
    )
    game.play("signal d2 good", 1)
    view = game.view(0)
    shown = next(
        it["chance"] for it in specs()["fuji"].scene(view)["own"]["options"] if it["route"][-1] == "d2"
    )
    reason = specs()["fuji"].coach.explain(
        view, next(move for move in game.legal_moves(0) if move == "go d2")
    )
    assert f"about {shown:.0%} of the time. Going by what Ben signalled, it is about" in reason


@pytest.mark.parametrize(("card", "phase"), [("water-flask", "equipment"), ("torch", "plan")])
def test_moves_that_read_alike_are_rated_alike(card, phase):
    game = fw.Fuji(
        map="V . L L L H\n. . S L L H",
        dice=["Y1 Y1 P6 P6 B1 B1", None, None],
        skills=["manager", "buddy", "gatherer"],
        cards=[[card], [], []],
        destinations=["e1", "d2", "c1"],
        symbols={"e1": "any"},
        phase=phase,
    )
    advice, chances = Advice(game, 0), {}
    for rated in map(advice.rate, advice.estimates):
        chances.setdefault(rated.reason, []).append(rated.chance)
    assert len(chances) > 3
    assert all(max(alike) - min(alike) < 0.02 for alike in chances.values())


class ShortBy(fw.Rule):
    def loss(self, usual, lead, level, stays, in_village):
        return abs(lead) // 3


class ByTheTable(fw.Rule):
    def loss(self, usual, lead, level, stays, in_village):
        return dict.fromkeys(range(-36, 37), 1)[lead]


@pytest.mark.parametrize("rule", [ShortBy, ByTheTable])
def test_a_rule_that_has_no_good_answer_for_an_impossible_lead_still_plays(rule):
    results = fw.simulate(fw.Fuji, 1, players=3, bots="simple", basic=True, rules=[rule])
    assert specs()["fuji"].scene(results.game(0).view(0))["over"]


def test_no_chance_counts_on_a_reroll_that_a_rule_may_forbid():
    class NoRerolls(fw.Rule):
        def allows(self, usual, move, view):
            return move.verb != "reroll"

    view = planning(SIXES, "any", [NoRerolls])
    options = specs()["fuji"].scene(view)["own"]["options"]
    assert {(option["rerolls"] > 0, option["chance"] is None) for option in options} == {
        (True, True),
        (False, False),
    }
    stay = next(move for move in view.sample(random.Random(1)).legal_moves(0) if move == "stay")
    assert "%" not in specs()["fuji"].coach.explain(view, stay)


def test_a_reason_follows_a_discard_that_leaves_no_choice():
    game = fw.Daifugo(hands=["10C 4D", "5C JD 6C", "7C QD 3S"], rules=["ten_discard"])
    assert reasons(game)["10C"].endswith("so you go out.")
    game = played(
        fw.Flush(hands=[[9, 4], [3, 5], [2, 12, 2]], rules=[{"when": "push", "then": "discard"}]), 9, 3
    )
    assert reasons(game)["2"].endswith("It lets Aki win at once.")
