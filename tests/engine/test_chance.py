import copy
import pickle
from collections import Counter

import numpy as np
import pytest

from fujiwidgets.engine.chance import Chance, splitmix


def test_it_is_splitmix64():
    published = [6457827717110365317, 3203168211198807973, 9817491932198370423]
    assert [splitmix(1234567, index) for index in range(3)] == published


def test_numpy_can_give_the_same_numbers():
    key = 2**64 - 5
    z = np.uint64(key) + np.arange(1, 101, dtype=np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        z = (z ^ (z >> np.uint64(shift))) * np.uint64(factor)
    assert (z ^ (z >> np.uint64(31))).tolist() == [splitmix(key, index) for index in range(100)]


@pytest.mark.parametrize("size", [0, 1, 2, 7, 90, 1000])
def test_a_shuffle_is_fisher_yates_on_single_draws(size):
    fast, slow = Chance(5), Chance(5)
    assert fast.random() == slow.random()
    shuffled, expected = list(range(size)), list(range(size))
    fast.shuffle(shuffled)
    for place in range(size - 1):
        other = place + slow.below(size - place)
        expected[place], expected[other] = expected[other], expected[place]
    assert shuffled == expected
    assert fast.random() == slow.random()


def test_every_order_is_about_equally_likely():
    state = Counter()
    for seed in range(6000):
        cards = [1, 2, 3]
        Chance(seed).shuffle(cards)
        state[tuple(cards)] += 1
    assert len(state) == 6
    assert all(900 < count < 1100 for count in state.values())


def test_streams_and_numbers_differ():
    firsts = {
        Chance(seed, stream, number).random()
        for seed in range(4)
        for stream in range(4)
        for number in range(4)
    }
    assert len(firsts) == 64


def test_a_bot_finds_the_methods_of_random():
    rng = Chance(1)
    assert {rng.randint(1, 3) for _ in range(100)} == {1, 2, 3}
    assert sorted(rng.sample(range(5), 5)) == [0, 1, 2, 3, 4]
    twins = copy.copy(rng), pickle.loads(pickle.dumps(rng))
    assert [twin.random() for twin in twins] == [rng.random()] * 2
