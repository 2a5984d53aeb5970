"""Each trigger, condition and effect, and the rulings on their corners."""

import json

import pytest

import fujiwidgets as fw
from fujiwidgets.engine.effects.recipes import MOST_RECIPES


def played(game, *moves):
    for move in moves:
        game.play(move)
    return game


def flush(hands, *moves, **recipe):
    return played(fw.Flush(hands=hands, draw=[6, 6, 6, 6], rules=[recipe]), *moves)


def daifugo(hands, *moves, rules=(), **recipe):
    return played(fw.Daifugo(hands=hands, rules=[*rules, *[recipe] * bool(recipe)]), *moves)


def fuji(rules, **position):
    """Aki wins the comparison and Ben and Chie fail theirs, as everybody stays."""
    dice = ["Y6 Y6 B6 B6 P6 P6", "Y1 Y1 B1 B1 P1 P1", "Y1 Y1 B1 B1 P1 P1"]
    spots = ["c1", "d1", "e1"]
    game = fw.Fuji(
        map="V . L L L L+ H\n. . S L L L H",
        dice=dice,
        positions=spots,
        destinations=position.pop("destinations", spots),
        symbols=dict.fromkeys([*spots, "f1"], "any"),
        skills=["manager", "buddy", "gatherer"],
        phase="move",
        rules=rules,
        **position,
    )
    return played(game, "ready", "ready", "ready")


def kinds(game):
    return [event.kind for event in game.view(None).events]


HANDS = [[5, 9, 2], [5, 3, 4], [8, 3, 7], [2, 2, 4]]
CLIMBERS = ["5C 5D 7C 7D 9C 10C", "6C 6D 8C KC", "JC JD QC 3D", "AC AD 4C 4D"]


@pytest.mark.parametrize(
    ("recipe", "moves", "sizes"),
    [
        ({"when": "play"}, [5], (3, 3, 3, 3)),
        ({"when": "play", "card": [2, 9]}, [5], (2, 3, 3, 3)),
        ({"when": "play", "who": "next", "count": 2}, [5], (2, 5, 3, 3)),
        ({"when": "play", "who": "others", "count": "each"}, [5], (2, 4, 4, 4)),
        ({"when": "join"}, [5, 5], (2, 3, 3, 3)),
        ({"when": "flush", "card": 2}, [2, 5], (4, 2, 3, 3)),
        ({"when": "push"}, [9, 3, 3, 2], (3, 2, 2, 2)),
        ({"when": "push", "who": "first"}, [9, 3, 3, 2], (3, 2, 2, 2)),
        ({"when": "push", "who": "last"}, [9, 3, 3, 2], (2, 3, 3, 3)),
        ({"when": "push", "standing": "last"}, [9, 3, 3, 2], (2, 2, 2, 2)),
        ({"when": "play", "standing": "last"}, [9, 3], (3, 2, 3, 3)),
    ],
)
def test_who_draws_in_flush(recipe, moves, sizes):
    assert flush(HANDS, *moves, **recipe, then="draw").view(0).hand_sizes == sizes


def test_a_skipped_seats_card_stays_on_the_table_until_a_turn_of_its_own_begins():
    game = flush(HANDS, 9, 3, 3, 2, when="play", card=2, then="skip")
    assert (game.to_move, game.view(0).table) == (1, (9, None, None, 2))


def test_a_reversal_lasts_and_a_second_undoes_it():
    game = flush(HANDS, 2, when="play", card=2, then="reverse")
    assert (game.to_move, game.view(0).direction) == (3, -1)
    assert (played(game, 4).to_move, played(game.copy(), 3).to_move) == (2, 1)
    game.undo()
    assert (played(game, 2).to_move, game.view(0).direction) == (0, 1)


def test_a_gift_is_a_move_that_comes_first_and_only_two_players_see_its_card():
    game = flush(HANDS, 5, when="play", card=5, then="give")
    assert (game.to_move, game.legal_moves()) == (0, ("give 2", "give 9"))
    with pytest.raises(fw.IllegalMove, match=r"Aki must give Ben 1 card.*'give 2'") as refusal:
        game.play(9)
    assert refusal.value.rule == "recipe 1"
    with pytest.raises(fw.IllegalMove, match="no 4 in Aki's hand"):
        game.play("give 4")
    game.play("GIVE 9")
    assert [game.view(seat).events[-1].cards for seat in range(3)] == [(9,), (9,), None]
    assert (game.to_move, game.view(1).hand) == (1, (3, 4, 5, 9))


def test_a_flushed_player_chooses_out_of_turn_and_wins_by_discarding_their_last_card():
    game = flush([[3], [9, 2], [4, 4]], 3, 9, when="flush", then="discard")
    assert game.to_move == 0
    assert played(game, "discard 6").winners == (0,)


def test_an_empty_hand_still_waits_for_its_card_on_the_table():
    game = flush([[9, 3], [2, 2], [4, 4]], 9, "discard 3", when="play", card=9, then="discard", count=3)
    assert not game.is_over
    assert played(game, 2, 4).winners == (0,)


def test_a_win_comes_before_an_effect():
    assert flush([[9], [2, 2], [4, 4]], 9, 2, 4, when="push", then="draw").winners == (0,)


def test_once_is_for_each_player_and_undo_gives_it_back():
    game = flush(HANDS, 9, 3, 3, 2, when="play", once=True, then="draw")
    assert kinds(played(game, 2)).count("rule") == 4
    while game.moves:
        game.undo()
    assert kinds(played(game, 9)) == ["play", "rule", "draw"]


def test_a_draw_with_no_card_left_is_an_event():
    game = fw.Flush(3, seed=1, deck={2: 3}, hand=1, rules=[{"when": "play", "then": "draw"}])
    assert kinds(played(game, 2)) == ["play", "rule", "empty"]


def test_recipes_that_fire_together_go_in_the_order_given():
    skip, reverse = ({"when": "play", "then": then} for then in ("skip", "reverse"))
    assert played(fw.Flush(hands=HANDS, rules=[reverse, skip]), 5).to_move == 2
    assert played(fw.Flush(hands=HANDS, rules=[skip, reverse]), 5).view(0).skips == (1,)


@pytest.mark.parametrize(("move", "next_seat"), [("5C", 2), ("5C 5D", 3), ("9C", 1)])
def test_each_five_skips_one_player(move, next_seat):
    assert daifugo(CLIMBERS, move, rules=["five_skip"]).to_move == next_seat


def test_a_skip_counts_as_a_pass_but_locks_nobody_out():
    game = daifugo(CLIMBERS, "5C", "pass", "pass", rules=["five_skip"])
    assert (game.to_move, game.view(0).trick) == (0, ())
    assert daifugo(CLIMBERS, "5C", "JC", "pass", "pass", rules=["five_skip", "pass_locks_out"]).to_move == 1


def test_sevens_give_tens_discard_and_nines_reverse():
    game = daifugo(CLIMBERS, "7C 7D", "give 5C 9C", rules=["seven_give"])
    assert (game.to_move, game.view(0).hand_sizes) == (1, (2, 6, 4, 4))
    assert daifugo(CLIMBERS, "10C", "discard 5D", rules=["ten_discard"]).view(0).hand_sizes == (4, 4, 4, 4)
    assert daifugo(CLIMBERS, "9C", rules=["nine_reverse"]).view(0).to_answer == (3, 2, 1)


@pytest.mark.parametrize(
    ("condition", "fits"),
    [
        ({"rank": 5}, ["5C", "5C 5D", "5D JK"]),
        ({"rank": ["6", "joker"]}, ["JK"]),
        ({"suit": "♦"}, ["5C 5D", "5D JK"]),
        ({"kind": "run"}, ["5C 6C 7C"]),
        ({"kind": "single", "suit": "clubs"}, ["5C"]),
        ({"kind": "pair"}, ["5C 5D", "5D JK"]),
    ],
)
def test_which_plays_fit_a_condition(condition, fits):
    plays, hands = ["5C", "5C 5D", "5D JK", "JK", "5C 6C 7C"], ["5C 5D 6C 7C JK", "9H", "9S"]
    assert [
        play
        for play in plays
        if "rule" in kinds(daifugo(hands, play, when="play", **condition, then="reverse"))
    ] == fits


def test_a_cut_ends_the_trick_and_sets_off_no_recipe():
    game = daifugo(CLIMBERS, "9C", rules=[{"when": "trick", "then": "revolution"}], when="play", then="cut")
    assert (game.to_move, game.view(0).trick, game.view(0).reversed) == (0, (), False)
    assert (
        daifugo(CLIMBERS, "9C", "pass", "pass", "pass", when="trick", rank=9, then="revolution")
        .view(0)
        .reversed
    )


def test_a_pass_can_cost_a_gift_and_a_skipped_leader_passes_the_lead_on():
    assert daifugo(CLIMBERS, "9C", "pass", "give 6C", when="pass", then="give").view(0).hand_sizes == (
        5,
        3,
        5,
        4,
    )
    game = daifugo(CLIMBERS, "9C", "pass", "pass", "pass", when="trick", then="skip", who="player")
    assert (game.to_move, game.view(0).trick) == (1, ())


def test_discarding_a_last_card_goes_out_with_no_foul():
    game = daifugo(
        ["10C 2C", "4C 5C", "4D 5D"], "10C", "discard 2C", rules=["ten_discard", "forbidden_finish"]
    )
    assert (game.view(0).out, game.to_move) == ((0,), 1)


def test_going_out_can_make_the_others_discard():
    game = daifugo(["3C", "4C", "4D 5D", "6D 7D"], "3C", "discard 4C", when="out", then="discard", who="next")
    assert (game.view(0).out, game.legal_moves()) == ((0, 1), ("discard 4D", "discard 5D"))


def test_once_starts_again_in_each_deal_and_so_does_the_direction():
    rules = [{"when": "play", "once": True, "then": "reverse"}]
    game = played(fw.Daifugo(hands=["3C", "4C 5C", "6C"], deals=2, exchange=(0, 0), rules=rules), "3C", "6C")
    assert (game.view(0).deal, game.view(0).direction) == (2, 1)
    while game.to_move != 0 or len(game.legal_moves()) == 1:
        game.play(game.legal_moves()[-1])
    assert "direction" in [event.kind for event in game.play(game.legal_moves()[0])]


@pytest.mark.parametrize(
    ("recipe", "stamina"),
    [
        ({"when": "fail", "count": 2}, (25, 24, 24)),
        ({"when": "fail", "count": 9}, (25, 25, 25)),
        ({"when": "succeed", "count": -1, "who": "others"}, (25, 21, 21)),
        ({"when": "fail", "count": -1, "who": "first"}, (23, 22, 21)),
    ],
)
def test_stamina_in_fuji(recipe, stamina):
    assert fuji([{**recipe, "then": "stamina"}]).view(0).stamina == stamina


def test_stamina_that_a_rule_takes_injures_once_for_each_threshold_and_can_lose_the_game():
    drain = {"when": "succeed", "then": "stamina", "count": -5}
    game = fuji([drain, {**drain, "count": 5}, drain])
    assert (game.view(0).demand.verb, game.view(0).stamina) == ("injury", (20, 25, 25))
    view = played(game, "injury eye").view(0)
    assert (view.round, view.stamina, view.team[0].injuries) == (2, (20, 22, 22), ("eye",))
    assert kinds(fuji([{**drain, "count": -25}]))[-1] == "lose"


def test_extra_rerolls_are_for_the_next_round_only():
    game, usual = fuji([{"when": "fail", "then": "reroll", "count": 2, "once": True}]), fuji([])
    extra = [
        mine.rerolls - base.rerolls
        for mine, base in zip(game.view(1).options, usual.view(1).options, strict=True)
    ]
    assert {*extra} == {2}
    assert played(game, "ready", "ready", "ready").view(1).rerolls == 4
    assert game.view(1)._blanked.team[1].extra_rerolls == 0


def test_a_pickup_can_bring_more_cards_and_a_failure_an_eruption():
    game = fuji([{"when": "pickup", "then": "card", "count": 2}], destinations=["f1", "d1", "e1"])
    assert (len(game.view(0).team[0].cards), kinds(game).count("pickup")) == (2 + 1 + 2, 1)
    assert kinds(fuji([{"when": "fail", "then": "erupt"}])).count("erupt") == 3


@pytest.mark.parametrize(
    ("game", "recipe", "sentence"),
    [
        (
            fw.Daifugo,
            {"when": "play", "rank": "5", "then": "skip"},
            "When a player plays a 5, the next player misses a turn.",
        ),
        (
            fw.Flush,
            {"when": "push", "standing": "first", "then": "draw", "count": 2},
            "When a player with the fewest cards pushes a card through, that player draws two cards.",
        ),
        (
            fw.Fuji,
            {"when": "fail", "once": True, "then": "stamina", "count": -2, "who": "others"},
            "The first time in a game that a player fails a comparison, every other player loses 2 stamina.",
        ),
    ],
)
def test_a_recipe_reads_as_one_sentence_and_travels_in_a_record(game, recipe, sentence):
    record = game(seed=1, rules=[recipe]).to_json()
    assert fw.load(record).view(0).rules == (sentence,)
    assert (json.loads(record)["version"], json.loads(record)["options"]["rules"]) == (2, [recipe])
    assert game(rules=[{**recipe, "name": "Mine"}]).view(0).rules == ("Mine",)


@pytest.mark.parametrize(
    ("game", "change", "message"),
    [
        (fw.Flush, {"when": "pass"}, "'when'.*'pass'.*play, join, flush, push"),
        (fw.Flush, {"then": "cut"}, "'then'.*skip, reverse, give, discard, draw"),
        (fw.Flush, {"rank": "5"}, "key 'rank'.*when, card, standing"),
        (fw.Flush, {"card": 0}, "'card'.*1 to 99"),
        (fw.Flush, {"count": -1}, "'count'.*1 to 99 or 'each'"),
        (fw.Flush, {"then": "reverse", "count": 2}, "'count' means nothing for reverse"),
        (fw.Flush, {"then": "give", "who": "player"}, "'who'.*next, others, first, last"),
        (fw.Daifugo, {"rank": "1"}, "'rank'.*3, 4, 5.*JK"),
        (fw.Daifugo, {"suit": []}, "'suit'.*C, D, H, S"),
        (fw.Daifugo, {"standing": "second"}, "'standing'.*first, last"),
        (fw.Daifugo, {"once": "often"}, "'once'"),
        (fw.Fuji, {"when": "fail", "then": "stamina", "count": "each"}, "'count'.*-99 to 99"),
    ],
)
def test_a_bad_recipe_is_refused_with_its_key_and_the_valid_values(game, change, message):
    with pytest.raises(ValueError, match=f"recipe 1: .*{message}"):
        game(rules=[{"when": "play", "then": "skip", **change}])


def test_there_is_a_limit_on_recipes():
    recipe = {"when": "play", "then": "skip"}
    assert played(fw.Flush(hands=HANDS, rules=[recipe] * MOST_RECIPES), 5).legal_moves()
    with pytest.raises(ValueError, match=f"more than {MOST_RECIPES} recipes"):
        fw.Flush(rules=[recipe] * (MOST_RECIPES + 1))


def test_the_hand_can_be_any_size_that_the_deck_allows():
    assert fw.load(fw.Flush(5, hand=2).to_json()).view(0).hand_sizes == (2,) * 5
    with pytest.raises(ValueError, match="need 92 cards"):
        fw.Flush(4, hand=23)
    with pytest.raises(ValueError, match="only one of them"):
        fw.Flush(hands=HANDS, hand=3)
