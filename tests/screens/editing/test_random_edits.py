"""Press whatever the page offers. The editor and the lesson reader must always agree."""

import random

import pytest

from fujiwidgets.inputs.errors import InputError
from fujiwidgets.lessons.drafts.statements import comments_in
from fujiwidgets.lessons.files.reader import read_lesson
from tests.screens.editing.teacher import SHIPPED, Teacher

TEXTS = ("", " ", "5", "1/6", 'Say "why" \\ # so.', "Zoë\n\t風 \x00\x7f\xa0🎲", "x" * 130, "Yes", "yes")
RULES = ("", '[{"when": "play", "then": "skip"}]', '[{"when": "fail", "then": "reroll"}]', "ties_flush")


def value_for(field, rng):
    choices = [choice["value"] for choice in field["choices"]]
    if choices:
        return rng.sample(choices, rng.randint(0, min(2, len(choices))) if field["many"] else 1)
    texts = {
        "line": 1,
        "text": 1,
        "lines": rng.randint(0, 2),
        "pairs": 4,
        "choices": 6,
        "switch": rng.randint(0, 1),
    }
    value = rng.choices(TEXTS, k=texts.get(field["control"], 0))
    special = {"choices": ["1", *value], "rules": [rng.choice(RULES)], "dice": ["Y6", "P3"]}
    return special.get(field["control"], value)


def placement_for(layout, rng):
    seat = rng.randrange(4)
    if "hands" in layout:
        verb = rng.choice(("add", "add", "add", "take", "clear", "deal", "take_over", "ranked", "rank"))
        value = "1" if verb == "rank" else rng.choice(layout["spare"])["card"]
        return {"verb": verb, "seat": seat, "value": value}
    at = rng.choice(layout["cells"])["at"]
    verb, value, at = rng.choice(
        [
            *((verb, "", at) for verb in ("pawn", "flag", "flag", "lava", "marker", "token")),
            *((verb, "", "") for verb in ("ready", "shown", "drop", "roll", "deal")),
            ("ground", rng.choice(("land", "village", "start", "none", "volcano")), at),
            *(("symbol", "pink odd", at), ("die", "Y6", "2"), ("stamina", "9", "")),
            *(("skill", "scout", ""), ("gear", "rope", ""), ("gear", "leg", ""), ("bars", "2", "")),
        ]
    )
    return {"verb": verb, "seat": seat, "value": value, "at": at}


def press_something(teacher, rng):
    view, step = teacher.view, teacher.view["selected"]
    if recording := view.get("recording"):
        moves = recording["board"]["moves"]
        if moves and rng.random() < 0.7:
            return teacher.attempt("move", move=rng.choice(moves))
        return teacher.attempt(*rng.choice((["undo"], ["back_to_form"], ["back_to_form"])))
    field = rng.choice([*teacher.fields.values()])
    presses = [
        ("edit_field", {"step": step, "field": field["key"], "value": value_for(field, rng)}, 12),
        ("select_step", {"step": rng.choice(["", *(it["key"] for it in view["outline"])])}, 4),
        ("add_step", {"kind": rng.choice(view["kinds"])}, 1),
        ("undo_edit", {}, 4 if teacher.problems else 1),
        ("study", {}, 1),
    ]
    if step:
        presses += [(action, {"step": step}, 1) for action in ("duplicate_step", "delete_step", "preview")]
        presses.append(("move_step", {"step": step, "by": rng.choice((-1, 1))}, 2))
        presses.append(("record", {"step": step, "what": rng.choice(("script", "move", "replies"))}, 2))
    if view["layout"]:
        presses.append(("place_piece", {"step": step, **placement_for(view["layout"], rng)}, 8))
    ((action, fields, _),) = rng.choices(presses, [weight for *_, weight in presses])
    return teacher.attempt(action, **fields)


def edit_at_random(source, folder, seed, presses):
    rng = random.Random(seed)
    text = source.read_text("utf-8").replace("[[step]]\n", "# Above.\n[[step]]\n# Inside.\n")
    teacher = Teacher.open(folder / "mine.toml", text)
    for count in range(1, presses + 1):
        assert "Something went wrong" not in press_something(teacher, rng)
        if count % 5 == 0:
            document, trial = teacher.screen.document, folder / "trial.toml"
            trial.write_bytes(document.content())
            try:
                steps = read_lesson(trial).steps
            except InputError as error:
                assert teacher.problems, error  # noqa: PT017
            else:
                kept = sum(step.origin is not None for step in document.draft.steps)
                assert comments_in(trial.read_text("utf-8")).count("# Inside.") == kept
                assert len({step.id for step in steps}) == len(steps)
                # Rows that are half typed are problems on the page, and are left out of the file.
                assert {field for _, field in teacher.problems} <= {"choices", "feedback"}


@pytest.mark.parametrize("source", SHIPPED[::5], ids=lambda path: path.stem)
def test_a_lesson_has_no_problems_just_when_the_reader_accepts_it(source, tmp_path):
    edit_at_random(source, tmp_path, source.stem, 40)
