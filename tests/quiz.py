"""A teacher's lesson, to be edited in every way. Step n asks what a lone card of value n is worth."""

import itertools
import os

_edits = itertools.count(1)


def predict(card, say=None, id=None):
    named = f'id = "{id}"' if id else ""
    return f"""
[[step]]
kind = "predict"
{named}
say = "{say or f"What is the {card} worth?"}"
position = {{ hands = [[{card}, 2], [3, 2], [3, 4]] }}
move = "{card}"
ask = "worth"
"""


def reflect(say="Why?", id=None):
    named = f'id = "{id}"' if id else ""
    return f'\n[[step]]\nkind = "reflect"\n{named}\nsay = "{say}"\nmodel = "So."\n'


def write(path, *steps, title="Quiz"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f'title = "{title}"\ngame = "flush"\nobjective = "Count."\n' + "".join(steps), "utf-8")
    # Tests edit faster than a file's time can tell.
    os.utime(path, (next(_edits),) * 2)
    return path
