"""A class on one laptop.

`live_class.py` holds its state. `connections.py` sends a student's messages to `student/`, and `teacher/`
takes the teacher's. `storage/` is its file, `plans/` has the plans, and `reports/` all that is printed.
"""
