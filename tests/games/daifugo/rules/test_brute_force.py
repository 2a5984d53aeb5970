"""Move generation against every subset of a hand, judged by a naive reading of the rules."""

import random
from functools import cache
from itertools import combinations, pairwise

import pytest

import fujiwidgets as fw
from fujiwidgets.games.daifugo.rules.house_rules import HOUSE_RULES

ORDER = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"]
DECK = [rank + suit for rank in ORDER for suit in "CDHS"]


@cache
def readings(cards):
    """Each (cards, kind, lowest rank) that some cards can be, trying the joker as every card."""
    if cards == ("JK",):
        return {(frozenset(cards), "set", 13)}
    real, found = [card for card in cards if card != "JK"], set()
    for stand_in in [[card] for card in DECK if card not in real] if "JK" in cards else [[]]:
        ranks = sorted(ORDER.index(card[:-1]) for card in real + stand_in)
        one_suit = len({card[-1] for card in real + stand_in}) == 1
        if len(set(ranks)) == 1:
            found.add((frozenset(cards), "set", ranks[0]))
        elif len(ranks) >= 3 and one_suit and ranks == list(range(ranks[0], ranks[0] + len(ranks))):
            found.add((frozenset(cards), "run", ranks[0]))
    return found


def suits(play):
    return {card[-1] for card in play[0] if card != "JK"}


def may_follow(play, trick, revolutions, rules):
    (cards, kind, low), (top_cards, top_kind, top_low) = play, trick[-1]
    if "spade_three" in rules and (cards, top_cards) == ({"3S"}, {"JK"}):
        return True
    if (kind, len(cards)) != (top_kind, len(top_cards)) or top_low == 13:
        return False
    for first, second in pairwise(trick) if "suit_lock" in rules else ():
        if "JK" not in first[0] | second[0] and suits(first) == suits(second) and suits(play) - suits(first):
            return False
    jacks = "jack_back" in rules and any(earlier[1:] == ("set", ORDER.index("J")) for earlier in trick)
    margin = len(cards) if kind == "run" and "no_overlap" in rules else 1
    return low == 13 or (top_low - low if (revolutions + jacks) % 2 else low - top_low) >= margin


def summary(move):
    return frozenset(move.cards), "run" if move.kind == "run" else "set", move.rank


def crowded_hands(rng):
    """Five hands from a few ranks, so that sets, runs and ties abound."""
    low = rng.randrange(len(ORDER) - 7)
    cards = [*DECK[4 * low : 4 * low + 32], "JK", *(["3S"] if low else [])]
    rng.shuffle(cards)
    return [cards[:9], cards[9:18], cards[18:26], cards[26:30], cards[30:]]


RULE_SETS = [
    [],
    *([name] for name in HOUSE_RULES),
    list(HOUSE_RULES),
    ["revolution", "jack_back", "no_overlap"],
]


@pytest.mark.parametrize("rules", RULE_SETS, ids=lambda rules: "+".join(rules)[:30] or "none")
def test_legal_moves_are_exactly_the_subsets_that_the_rules_allow(rules):
    rng = random.Random(str(rules))
    for _ in range(4):
        game, trick, revolutions = fw.Daifugo(hands=crowded_hands(rng), rules=rules), [], 0
        while not game.is_over:
            hand, owed = game.view(game.to_move).hand, game.view(None).owed
            if owed:
                assert {move.cards for move in game.legal_moves()} == {*combinations(hand, owed.cards)}
                if any(event.kind == "trick" for event in game.play(rng.choice(game.legal_moves()))):
                    trick = []
                continue
            subsets = [cards for size in range(1, len(hand) + 1) for cards in combinations(hand, size)]
            plays = {play for cards in subsets for play in readings(cards)}
            expected = {play for play in plays if not trick or may_follow(play, trick, revolutions, rules)}
            moves = game.legal_moves()
            assert [*map(str, moves)].count("pass") == bool(trick)
            assert {summary(move) for move in moves if move.cards} == expected

            cards = rng.choice(subsets)
            if not any(play[0] == {*cards} for play in expected):
                with pytest.raises(fw.IllegalMove):
                    game.play(" ".join(cards))

            move = rng.choice([rng.choice(moves), max(moves, key=lambda move: len(move.cards))])
            events = game.play(str(move))
            assert game.moves[-1] == move
            trick += [summary(move)] * bool(move.cards)
            revolutions += "revolution" in rules and move.kind == "set" and len(move.cards) == 4
            if any(event.kind == "trick" for event in events):
                trick = []


def test_the_joker_may_stand_for_a_card_that_is_held():
    runs = {
        str(move)
        for move in fw.Daifugo(hands=["3H 4H 5H JK", "KC", "QC"]).legal_moves()
        if move.kind == "run"
    }
    assert runs == {"3H 4H 5H", "JK=3H 4H 5H", "3H JK 5H", "3H 4H JK=5H", "4H 5H JK=6H", "3H 4H 5H JK=6H"}
