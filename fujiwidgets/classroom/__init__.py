"""A class on one laptop.

`live_class.py` holds its state, and `connections.py` sends each page's messages to `student/` or `teacher/`.
`storage/` is its file on the disk, and `reports/` has the report and the worksheets.
"""
