"""A learner's record: the facts of what they did, and all that is worked out from them.

- `facts.py` defines the kinds of fact. Start there, or with `docs/record.md`.
- `learner.py` has `Learner`, through which other packages read and add facts. `record.py` is its index.
- `recorders.py` turns answers and hints into facts.
- `progress.py` works out marks and progress in one lesson, and `coursework.py` in all of them.
- `editions.py` finds a lesson and its steps again after an edit.
- `concepts.py` tracks each misconception, and `mastery.py` decides what is mastered and what to review.
- `storage/` writes facts to a browser or a class's database, and `progress_file.py` to a file.
"""
