"""From a notebook's file to a visitor's page.

- `reading.py` reads the file, `running.py` runs its cells, and `pool.py` keeps some runs ready.
- `failures.py` tells the author what went wrong, and keeps it from the visitor.
- `page.py`, `prose.py` and `front_end.py` are the template's Python, so a bare `voila` uses them too.
"""
