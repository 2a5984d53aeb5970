"""A class's SQLite file, and the students and handed-in work that it holds.

- `class_files.py` has the schema, and finds, creates, upgrades and backs up the file.
- `database.py` reads and writes an open file.
- `roster.py` has the students, and signs their devices in and out.
- `preferences.py` has what a teacher keeps for all their classes.
- `hand_ins.py` has the progress files that were handed in, and `ownership.py` decides whose each is.
"""
