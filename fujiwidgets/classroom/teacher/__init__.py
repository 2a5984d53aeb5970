"""What the teacher sees.

- `page.py` checks the secret, and keeps each page's screen. `classes.py` has all the teacher's classes.
- `screen.py` is the screen of one class. Its parts take the actions, and `tabs.py` fills its tabs.
- `grid.py` works out who needs help, and `details.py` what a square, a column and a name open.
- `teaching.py` puts things on every screen, `plan_running.py` runs a plan, and `projector.py` fills the wall.
"""
