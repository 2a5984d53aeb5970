"""Lessons: what their steps are, and how a step is played and marked. Start with `lesson.py`.

- `files/` reads and checks lessons, from files and dictionaries.
- `step_ids.py` gives each step an id that survives edits.
- `runners.py` takes a learner's answers to one step, and gives hints and feedback. Its base class is in
  `attempts.py`.
- `outcomes.py` works out the answer to a `predict` step, and `lines.py` the solutions of a `do` step.
- `experiments.py` and `whole_games.py` read and run an `experiment` step.
- `own_questions.py` reads `choice` and `number` steps.
- `own_rules.py` keeps hints and feedback true under an author's own rule.
- `diagnosis.py` finds the misconception behind a wrong answer, and `practice.py` generates questions on one.

What a learner has done is stored by `fujiwidgets.learner`, and drawn by `fujiwidgets.screens.learning`.
"""
