"""Damaged input to every parser, and any message to any screen: it works, or our error changes nothing."""

import json
import random
import re
from contextlib import suppress

import pytest

import fujiwidgets as fw
from fujiwidgets.frontend.generate_wire import actions
from fujiwidgets.games import specs
from fujiwidgets.hosting.settings import read_embedder, read_public_url
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.files import decode
from fujiwidgets.learner.progress_file import ProgressFile
from fujiwidgets.lessons.files.reader import read_lesson
from fujiwidgets.screens.lab.sharing import design_in
from fujiwidgets.screens.table.links import pack, unpack
from tests.games.playing import random_moves
from tests.paths import ROOT, SAMPLES
from tests.screens.visitor import Visitor

PIECES = [
    *"\0\n\r\t \"'\\,;=.[]{}()-+!%&?/#é²٣♥↻\u202e\U0001f3b2",
    *("0", "-1", "99", "1e9", "9" * 5000, "nan", "null", "true", "[]", "{}", "JK", "or", "a1", "zz99", "%ff"),
]
JUNK = [
    *(
        None,
        True,
        -1,
        0,
        1,
        2,
        5,
        100,
        10**30,
        2.5,
        float("inf"),
        "",
        "5",
        "ready",
        "pass",
        "x" * 3000,
        "\ud800",
    ),
    *([], [0], [1, 2], [[]], {}, {"players": 3}, {"humans": [9]}, "higher", "simple", "flush", "pink odd"),
]
ADDRESSES = [
    *("", "dice?symbol=pink+odd&dice=Y6+B3&seed=3", "lab/flush", "practice/fuji?seed=1", "puzzles/flush/2"),
    *("flush/flushing", "daifugo/following/table", "fuji/distributions", "fuji/teamwork", "mechanics/ties"),
    *("play/flush", "play/flush?players=3&seed=1&humans=0,1", "play/daifugo?deals=2&rules=revolution&seed=1"),
    *("play/fuji?players=2&map=foothills&level=2&seed=1", "embed/flush/winning", "flush/table-size"),
    *("lab/flush?design=ties", "lab/daifugo/table?design=underdog"),
    "lab/daifugo/table?design=eight-cut&example=0&turn=1",
]


def damaged(text, rng):
    parts = re.findall(r"\w+|\W", text) or [""]
    for _ in range(rng.choice((1, 1, 2, 5))):
        at = rng.randrange(len(parts))
        parts[at] = rng.choice(("", rng.choice(PIECES), rng.choice(parts), parts[at] + rng.choice(PIECES)))
    return "".join(parts)


def outcomes(read, texts, tries):
    rng, refused = random.Random(1), 0
    for _ in range(tries):
        try:
            read(damaged(rng.choice(texts), rng))
        except InputError:
            refused += 1
    return refused, tries - refused


def sample(*names):
    return [path.read_text(encoding="utf-8") for name in names for path in sorted(SAMPLES.glob(name))]


def unpacked(link):
    return unpack(link.partition("shared=")[2])


PARSERS = {
    "record": (lambda text: fw.load(text.encode()), sample("game-*"), 300),
    "progress": (ProgressFile.read, sample("progress-*"), 1000),
    "map": (lambda text: fw.Fuji(map=f"\n{text}"), [*sample("map-*"), "Mine\nV;S;L\n;;H"], 1000),
    "symbol": (lambda text: fw.odds.total(text, kinds="AB"), ["pink odd or blue 1-3 ↻", "Yellow OR 6"], 1000),
    "dice": (lambda text: fw.odds.best_reroll("even", dice=text), ["Y6 Y2 B6", "pink 1, blue 3"], 1000),
    "cards": (lambda text: fw.Daifugo(hands=[text, "4S", "5S"]), ["7H JK 10♥ td", "joker,2c"], 1000),
    "design": (
        lambda text: design_in(f"shared={pack(text)}"),
        [*map(unpacked, sample("design-link-*"))],
        1000,
    ),
    "bytes": (lambda text: decode(text.encode("utf-16")[len(text) % 4 :]), ["title = 1"], 300),
    "url": (lambda text: read_embedder(read_public_url(text)[0]), ["https://a.example:8443/b/c/"], 1000),
}


@pytest.mark.parametrize(("read", "texts", "tries"), PARSERS.values(), ids=PARSERS)
def test_a_parser_succeeds_or_raises_our_own_error(read, texts, tries):
    assert min(outcomes(read, texts, tries)) > 0


def test_any_lesson_of_the_course_survives_damage(tmp_path):
    def read(text):
        (tmp_path / "mine.toml").write_text(text, encoding="utf-8")
        read_lesson(tmp_path / "mine.toml")

    texts = [path.read_text(encoding="utf-8") for path in sorted(ROOT.glob("tutorials/*/*.toml"))]
    assert min(outcomes(read, texts, 400)) > 0


@pytest.mark.parametrize("spec", specs().values(), ids=specs())
def test_a_damaged_move_is_played_or_changes_nothing(spec):
    game, rng, refused = spec.game(seed=2), random.Random(2), 0
    for _ in zip(range(120), random_moves(game, 2), strict=False):
        for move in rng.choices(game.legal_moves() or ["1"], k=15):
            trial = game.copy()
            with suppress(fw.IllegalMove):
                trial.play(damaged(str(move), rng))
                continue
            refused += 1
            assert (trial.moves, trial.view(0)) == (game.moves, game.view(0))
    assert refused > 100


def test_a_damaged_address_opens_a_screen(caplog):
    visitor, rng = Visitor(), random.Random(3)
    addresses = [*ADDRESSES, *sample("link-*", "design-link-*")]
    screens = {visitor.send("go", address=damaged(rng.choice(addresses), rng))["screen"] for _ in range(600)}
    assert (screens > {"problem", "table", "lesson", "dice"}, caplog.text) == (True, "")


@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize("address", ADDRESSES)
def test_a_message_is_acted_on_or_refused_with_nothing_changed(address, caplog):
    forms = sorted((name, [*fields]) for name, fields in actions() if name not in ("go", "hello"))
    visitor, rng, acted = Visitor(address), random.Random(address), 0
    for _ in range(6 * len(forms)):
        before, (action, keys) = json.dumps((visitor.view, visitor.storage)), rng.choice(forms)
        visitor.send(action, **{key: rng.choice(JUNK) for key in keys})
        acted += not visitor.notice
        assert not visitor.notice or json.dumps((visitor.view, visitor.storage)) == before, (
            action,
            visitor.notice,
        )
    assert (acted > 0, caplog.text) == (True, "")
