"""Plans for a period of teaching. `plan.py` reads one, and `files.py` finds and saves them."""
