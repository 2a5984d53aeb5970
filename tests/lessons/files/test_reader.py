import random
import re

import pytest

from fujiwidgets.inputs.errors import InputError
from fujiwidgets.lessons import outcomes
from fujiwidgets.lessons.files import checker
from fujiwidgets.lessons.files.library import find_lesson, open_library
from fujiwidgets.lessons.files.reader import read_lesson
from fujiwidgets.lessons.lines import lines
from tests.paths import SAMPLES
from tests.saved_forms import SAVED_FORMS

SAMPLE = (SAMPLES / "lesson-v1.toml").read_text(encoding="utf-8")


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "Café night.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_lesson(path)

    return read


def assert_is_the_sample(lesson):
    watch, predict, reflect, do = lesson.steps
    assert (lesson.address, lesson.title, lesson.order) == ("flush/café-night", "Café night", (0, 20))
    assert watch.stage.game.view(2).table == reflect.stage.game.view(2).table == (5, 5, None)
    assert (outcomes.answer(predict), predict.hints[1], predict.after) == (
        10,
        "Count the 5s.",
        "Five and five.",
    )
    assert lines(do)[("5", "8")]
    assert (do.alone, do.offer, checker.faults(lesson)) == (True, ("pass",), [])


def test_a_version_1_lesson_opens(read):
    assert_is_the_sample(read(SAMPLE))


@pytest.mark.parametrize("form", SAVED_FORMS)
def test_a_lesson_opens_however_it_was_saved(read, form):
    assert_is_the_sample(read(SAVED_FORMS[form](SAMPLE)))


def test_names_may_have_any_case_and_moves_need_no_quotes(read):
    text = re.sub(r"\b(\w+) =", lambda key: f"{key[1].upper()} =", SAMPLE).replace("[[step]]", "[[Step]]")
    text = re.sub(r'"(\d)"', r"\1", text).replace('"flush"', '"Ｆlush"').replace('"predict"', '"Predict"')  # noqa: RUF001
    assert_is_the_sample(
        read(text.replace("cards-stand-alone", "Cards stand alone").replace("YOU = 2", 'YOU = "chie"'))
    )


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('title = "Café night"', "title = “Café night”", "line 2.*curly quotes"),
        ('title = "Café night"', "", "The key 'title' is missing"),
        ('title = "Café night"', "title = 5", "The title must be some text"),
        ("version = 1", "version = 2", "version 2.*Upgrade"),
        ('"flush"', '"flsuh"', "Did you mean 'flush'"),
        ("cards-stand-alone", "cards-stand-along", "Did you mean 'cards-stand-alone'"),
        ('"predict"', '"perdict"', "step 2: Unknown kind of step 'perdict'. Did you mean 'predict'"),
        ('kind = "reflect"', "", "step 3: The key 'kind' is missing"),
        ("about = 0", "abuot = 0", "step 2: Unknown key 'abuot'. Did you mean 'about'"),
        ("about = 0", "about = 2", r"step 2: .* about the seats \[0, 1\]"),
        ('"worth"', '"wroth"', "step 2: .*Did you mean 'worth'"),
        ('"worth"', '"flushed"', "step 2: .*takes no 'about'"),
        ('move = "5"', 'move = "7"', "step 2: move '7': There is no 7 in Ben's hand"),
        ('["5", "5"]', '["5", "6"]', r"step 1: script move 2 \('6'\): There is no 6"),
        ("draw = [4, 4]", "drew = [4, 4]", "step 1: position: Unknown option 'drew'. Did you mean 'draw'"),
        ("[3, 4]] }", "[3, 13]] }", "step 2: position: .*boxed"),
        ("you = 2", "you = 3", "step 1: 'you' must be a whole number from 0 to 2"),
        ('script = ["5", "2"]', 'script = ["5"]', "step 4: After the script seat 1 is to move"),
        (
            "win = [2]",
            "win = [1]",
            "step 4: No line of play meets the goal. For example, after '8, 5': .*Ben still",
        ),
        ("win = [2]", "won = [2]", "step 4: Unknown goal 'won'. Did you mean 'win'"),
        ('["8", "4"]', '["8"]', "step 4: The replies run out"),
        ('["8", "4"]', '["8", "9"]', r"step 4: reply 2 \('9'\)"),
        ("alone = true", "alone = True", "line 41.*in small letters"),
        ('"predict"', "predict", "Put quotes around text"),
        ("[[step]]", "[step]", "in double brackets"),
        ("position = { hands", "position = {\nhands", "on one line"),
        ("Why join?", 'Why "join"?', "Inside a text"),
        ("you = 2", 'you = "Dan"', "step 1: Unknown player 'Dan'. Choose from: Aki, Ben, Chie"),
        ("alone = true", 'alone = "maybe"', "step 4: 'alone' must be true or false"),
        ("Why join?", "x" * 1001, "step 3: 'say' is 1001 characters long"),
    ],
    ids=lambda value: value[:24],
)
def test_a_broken_lesson_is_refused_with_its_file_and_step(read, old, new, message):
    assert old in SAMPLE
    with pytest.raises(InputError, match=rf"night\.toml: .*{message}"):
        read(SAMPLE.replace(old, new, 1))


def test_an_older_code_page_is_named_and_not_guessed(read):
    with pytest.raises(InputError, match="Line 2 is not UTF-8"):
        read(SAMPLE.encode("cp1252"))


def test_any_damage_gives_a_lesson_or_our_own_error(read):
    rng, refused = random.Random(2), 0
    junk = [
        "0",
        "-1",
        "99",
        "2.5",
        "nan",
        "true",
        '""',
        '"x"',
        "[]",
        "[[]]",
        '["x"]',
        "{}",
        "{a=1}",
        "2026-01-01",
    ]
    for _ in range(600):
        lines = SAMPLE.split("\n")
        place = rng.randrange(len(lines))
        lines[place] = rng.choice(["", lines[place].partition("=")[0] + "= " + rng.choice(junk)])
        try:
            read("\n".join(lines))
        except InputError:
            refused += 1
    assert 200 < refused < 600


def test_the_checker_finds_what_cannot_teach(read):
    lesson = read(SAMPLE.replace("cards-stand-alone", "only-top-card-flushes").replace("win = [2], ", ""))
    unexposed, unfailable = checker.faults(lesson)
    assert "No step can expose the misconception 'only-top-card-flushes'" in unexposed
    assert unfailable.startswith("step 4: Every line")
    assert checker.advice(lesson) == ["Five to eight steps make a good length."]


def test_a_teachers_folder_follows_the_course_and_a_broken_file_is_named(tmp_path):
    for name, text in (("mine.TOML.txt", SAMPLE), ("winning.toml", SAMPLE), ("bad.toml", "title =")):
        (tmp_path / name).write_text(text, encoding="utf-8")
    library = open_library(tmp_path)
    assert list(library.lessons) == [*open_library().lessons, "flush/mine"]
    assert [problem.partition(":")[0] for problem in library.problems] == ["bad.toml", "winning.toml"]


def test_a_seat_may_be_given_by_name_wherever_the_docs_say(read):
    text = SAMPLE.replace("you = 2", 'you = "Chie"').replace("about = 0", 'about = "Aki"')
    assert_is_the_sample(read(text.replace("win = [2], stop = [0]", 'win = ["you"], stop = ["Aki"]')))


@pytest.mark.parametrize("name", ["My Lesson.toml", "My Lesson.toml.txt"])
def test_a_broken_lessons_link_gives_its_error(tmp_path, name):
    (tmp_path / name).write_text("title =")
    with pytest.raises(InputError, match=f"{re.escape(name)}: This is not valid TOML"):
        open_library(tmp_path).find("flush/my-lesson")


def test_a_title_does_not_end_a_sentence():
    assert checker.sentences("Mr. Sato plays. Who wins?") == ["Mr. Sato plays.", "Who wins?"]


def test_an_unknown_lesson_gets_the_nearest_name():
    assert find_lesson("Flush/Joining Forces").title == "Joining forces"
    with pytest.raises(InputError, match="Did you mean 'flush/joining-forces'"):
        find_lesson("flush/joining-force")


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ('ask = "playable"\nmove = "4H"', "needs it to be the learner's turn"),
        ('ask = "gives"\nmove = "4H"', "needs a position with 'previous'"),
        ('ask = "points"\nmove = "4H"', "needs the move to end the deal"),
        ('ask = "next"', "The key 'move' is missing"),
    ],
)
def test_a_question_that_does_not_fit_its_move_is_refused(read, keys, message):
    head = 'title = "T"\ngame = "daifugo"\nobjective = "O"\n[[step]]\nkind = "predict"\nsay = "S"\n'
    with pytest.raises(InputError, match=f"step 1: .*{message}"):
        read(head + 'position = { hands = ["4H 5H", "6S 7S", "8D 9D"] }\n' + keys)
