"""Each fast playout against the engine, under every set of rules that it claims."""

import random
from itertools import combinations

import pytest

import fujiwidgets as fw
from fujiwidgets.engine.game import history_of
from fujiwidgets.games.daifugo.bots import playout as climbing
from fujiwidgets.games.daifugo.rules.house_rules import HOUSE_RULES
from fujiwidgets.games.flush.bots import playout as flushing
from fujiwidgets.games.flush.bots.worlds import World
from fujiwidgets.games.flush.rules.house_rules import HOUSE_RULES as FLUSH_RULES
from fujiwidgets.spec.coaching import WIN_SCORE
from tests.designs.rules import LuckySeven, Mirrored


def claimed(covers, game, names):
    singles = [name for name in names if covers(game(5, seed=0, rules=[name]).view(0))]
    return [rules for size in range(len(singles) + 1) for rules in combinations(singles, size)]


def after_some_moves(game, count, rng):
    for _ in range(count):
        if not game.is_over:
            game.play(rng.choice(game.legal_moves()))
    return game


@pytest.mark.parametrize(
    ("covers", "game", "rule"),
    [
        *(
            (climbing.covers, fw.Daifugo, rule)
            for rule in ("suit_lock", "spade_three", "no_overlap", Mirrored)
        ),
        *((flushing.covers, fw.Flush, rule) for rule in (LuckySeven, {"when": "play", "then": "skip"})),
    ],
)
def test_a_playout_claims_no_rule_that_it_leaves_out(covers, game, rule):
    assert covers(game(seed=1).view(0))
    assert not covers(game(seed=1, rules=[rule]).view(0))


@pytest.mark.parametrize("rules", claimed(flushing.covers, fw.Flush, FLUSH_RULES), ids="+".join)
def test_a_playout_of_flush_ends_where_the_engine_does(rules):
    rng = random.Random(1)
    for seed in range(150):
        game = after_some_moves(
            fw.Flush(rng.randint(3, 8), seed=seed, rules=rules, hand=3), rng.randrange(12), rng
        )
        if game.is_over:
            continue
        history, seat = history_of(game), game.to_move
        playout, ends = flushing.Playout(game.view(seat), [False] * game.players), []
        playout._evaluate = lambda hands, table, ends=ends: ends.append(([*map(sorted, hands)], tuple(table)))
        # The playout deals a flushed seat a card of its own, so here every card to be drawn is alike.
        history.states[-1] = history.state._replace(draw=bytes([7] * 99))
        world = World([[*hand] for hand in history.state.hands], [7] * 99, [rng.random() for _ in range(99)])
        card = rng.choice(game.legal_moves())
        score = playout.score(world, card)
        for turn in range(playout.turns):
            if not game.is_over:
                view, moves = game.view(game.to_move), game.legal_moves()
                if view.seat != seat:
                    card = moves[int(world.random_picks[turn] * len(moves))]
                elif turn:
                    card = playout.rollout_policy.choice(view.hand, history.state.table, view.hand_sizes)
                game.play(card)
        if game.is_over:
            assert score == WIN_SCORE * (seat in game.winners)
        else:
            assert ends == [([*map(sorted, history.state.hands)], history.state.table)]


def can_follow(game, plays, first_out):
    """Whether the engine allows these plays in turn, in some suits and with passes between them."""
    view = game.view(None)
    if view.out or not plays:
        return not plays and view.out[:1] == (first_out,)
    (seat, *shape), moves = plays[0], game.legal_moves()
    fitting = [move for move in moves if [move.rank, len(move.cards), move.kind == "run"] == shape]
    for move in [
        *sorted(fitting, key=lambda move: move.has_joker) * (seat == game.to_move),
        *["pass"] * ("pass" in moves),
    ]:
        game.play(move)
        found = can_follow(game, plays[move != "pass" :], first_out)
        game.undo()
        if found:
            return True
    return False


@pytest.mark.parametrize("rules", claimed(climbing.covers, fw.Daifugo, HOUSE_RULES), ids="+".join)
def test_a_playout_of_daifugo_is_a_game_that_the_engine_allows(rules):
    rng = random.Random(str(rules))
    for seed in range(4):
        game = after_some_moves(fw.Daifugo(5, seed=rng.getrandbits(20), rules=rules), 10 * seed, rng)
        seat, hands, move = game.to_move, [*history_of(game).state.hands], rng.choice(game.legal_moves())
        playout = climbing.Playout(game.view(seat))
        playout.log = []
        score = playout.score((hands, [*map(climbing.plan_of, hands)]), move)
        game.play(move)
        first_out = playout.log[-1][0] if playout.log else seat
        assert can_follow(game, playout.log, first_out)
        assert score == WIN_SCORE * (first_out == seat)
