import json
import re

import pytest

import fujiwidgets as fw
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.files import LARGEST_FILE, decode
from fujiwidgets.learner.progress_file import ProgressFile
from fujiwidgets.lessons.files.toml_text import parse_toml
from tests.paths import SAMPLES

# ruff: noqa: RUF001 (other scripts' characters are the subject)

LESSON = (SAMPLES / "lesson-v1.toml").read_text("utf-8")
FORMATS = {
    "lesson": (parse_toml, LESSON),
    "game": (lambda text: fw.load(text).to_json(), fw.Flush(seed=1).to_json()),
    "progress": (lambda text: ProgressFile.read(text).id, (SAMPLES / "progress-v2.json").read_text("utf-8")),
    "map": (lambda text: fw.Fuji(map=text, seed=1).to_json(), "V S L H\n. L L H"),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("text", ["a", "ab", "é山", "\ufeff", "\ufeff山", "\ufeffa"])
def test_text_is_decoded_with_or_without_a_mark(text, encoding):
    assert decode(text.encode(encoding)) == text.lstrip("\ufeff")


def test_every_kind_of_line_end_is_one_line_end():
    assert decode(b"a\r\nb\r\r\nc\r\rd\n\re") == "a\nb\nc\n\nd\n\ne"
    assert decode(b"\r" * LARGEST_FILE) == "\n" * LARGEST_FILE


@pytest.mark.parametrize("start", [b"a\nb\n", b"a\rb\r", b"\xef\xbb\xbfa\r\nb\r\n"])
def test_a_byte_that_is_not_text_is_named_by_its_line(start):
    with pytest.raises(InputError, match="Line 3 is not UTF-8"):
        decode(start + b"\xe9 c")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_may_be_cut_inside_a_character(encoding):
    with pytest.raises(InputError, match="cut short at line 2"):
        decode("a\né".encode(encoding)[:-1])


@pytest.mark.parametrize("sample", ["game-v1-daifugo.json", "progress-v1.json", "progress-v2.json"])
@pytest.mark.parametrize("indent", [None, 1])
def test_json_that_is_cut_anywhere_is_said_to_be_cut_short(sample, indent):
    data = json.loads((SAMPLES / sample).read_text("utf-8"))
    text = json.dumps({"more": [True, False, None, -1.5e-30, '🃏"}\\']} | data, indent=indent)
    for end in range(1, min(len(text), 3000)):
        for tail in ("", "\n"):
            with pytest.raises(InputError, match=r"column \d+\. It seems to be cut short\. Save"):
                ProgressFile.read(text[:end] + tail)


@pytest.mark.parametrize("tail", ["", "\n"])
def test_toml_that_is_cut_anywhere_is_valid_or_is_said_to_be_cut_short(tail):
    text = (
        LESSON + 'a = [-1.5, 1_000, false]\nb = "It’s \\u21bb \\n"\nc = """\nV S\n"""\nd.e = \'x\'\n[f.g]\n'
    )
    messages = []
    for end in range(len(text)):
        try:
            parse_toml(text[:end] + tail)
        except InputError as error:
            messages.append(re.sub(r"\d+", "N", str(error)))
    assert len(messages) > len(text) / 2
    assert {*messages} == {
        "This is not valid TOML at line N. "
        "The file seems to be cut short, or else a value, a closing quote or a bracket is missing."
    }


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"a": "b\n"c": 1}', "A text has no closing quote"),
        ('{"a" 1}', "A colon is missing"),
        ('{"a": 1 "b": 2}', "A comma or a closing bracket is missing"),
        ('{"a": "\\x"}', "A backslash"),
        ("{} 1", "There is more text"),
    ],
)
def test_other_broken_json_gets_a_whole_sentence(text, cause):
    with pytest.raises(InputError, match=rf"line 1, column \d+\. {cause}"):
        fw.load(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("order = 1,000\na = 1", "digits only"),
        ('misconceptions: ["a"]\na = 1', "line 1.*Write a key like"),
        ('["line 99"]\n["line 99"]\na = 1', "at line 2"),
        ("id = 0x" + "f" * 5000, "huge number"),
    ],
    ids=lambda value: value[:20],
)
def test_other_broken_toml_gets_its_cause(text, message):
    with pytest.raises(InputError, match=message):
        parse_toml(text)


@pytest.mark.parametrize(
    ("format", "line"),
    [
        ("lesson", "misconceptions: cards-stand-alone"),
        ("lesson", "Misconceptions：cards-stand-alone"),
        ("lesson", "Misconception: cards stand alone"),
        ("lesson", "Misconceptions - cards-stand-alone"),
        ("lesson", "misconceptions cards-stand-alone"),
        ("lesson", "- **Practice**: win"),
        ("lesson", "Position.seed: 3"),
        ("lesson", "hints: none"),
        ("lesson", "1. misconceptions: cards-stand-alone"),
        ("lesson", "Misconseptions: ties-flush"),
        ("game", "seed: 5"),
        ("game", "players = 5"),
        ("progress", "name: Zoë"),
        ("map", "Players: 3"),
        ("map", "level 2"),
    ],
)
@pytest.mark.parametrize("form", ["{}\n{}", "My file\n{}\n{}", "{}\n```\n{}\n```"])
def test_a_line_that_looks_like_a_key_is_not_dropped_as_a_title(format, line, form):
    read, text = FORMATS[format]
    number = 1 + form.startswith("My")
    with pytest.raises(InputError, match=re.escape(f"line {number}, '{line}', looks like a key")):
        read(form.format(line, text))


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(
    "title",
    [
        "Week 2: fives",
        "Author: Zoë",
        "Practice for 7B",
        "moves so far",
        "Gamer: Ana",
        "Name: Ana",
        "practice sheet for 7B",
        "step one",
        "Practice warm-up",
        "Older: 7B",
        "here it is:",
        "富士山",
        "———",
        "https://example.org",
    ],
)
def test_a_title_is_still_dropped(format, title):
    read, text = FORMATS[format]
    assert read(f"{title}\n{text}") == read(text)


@pytest.mark.parametrize("title", ["game with Ben", "game 3", "game.json", "Game:", "Game: Fuji Flush"])
def test_a_saved_games_heading_may_begin_with_one_of_its_keys(title):
    read, text = FORMATS["game"]
    assert read(f"{title}\n{text}") == read(text)
