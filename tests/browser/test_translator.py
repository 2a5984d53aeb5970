"""Every kind of screen stays true under a browser's translator, and gives it whole sentences."""

import pytest

from tests.browser.screen import CHROMEBOOK, PHONE
from tests.browser.translation import Reader, translator

# Each with the number of presses made there.
TOURS = {
    "learning": {
        "": 3,
        "fuji": 2,
        "flush/joining-forces": 16,
        "daifugo/following": 10,
        "fuji/either-or": 12,
        "fuji/distributions": 10,
        "puzzles/daifugo": 5,
        "practice/fuji?seed=1": 8,
        "practice/weakest?seed=1": 3,
    },
    "playing": {
        "play/daifugo": 5,
        "flush/first-game": 25,
        "play/flush?players=3&seed=1&hand=1&humans=0,1": 10,
        "play/daifugo?players=4&seed=1": 15,
        "play/fuji?players=3&seed=7": 30,
    },
    "designing": {"dice?seed=1": 15, "lab/flush": 15},
}


@pytest.mark.parametrize(
    ("tour", "way", "size"),
    [("learning", "chrome", PHONE), ("playing", "safari", CHROMEBOOK), ("designing", "firefox", CHROMEBOOK)],
)
def test_the_course_stays_true(visit, server, tour, way, size):
    reader = Reader(visit(server.url, script=translator(way), size=size))
    for address, presses in TOURS[tour].items():
        reader.go(address)
        reader.wander(presses, seed=1)
    assert sorted(reader.faults) == []
