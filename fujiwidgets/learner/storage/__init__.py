"""How a learner's facts are stored.

- `store.py` is a key-value store that mirrors a browser's storage, or a student's rows in a class.
- `pages.py` keeps facts in such a store, in batches.
- `packing.py` converts facts to and from JSON, and validates them.
- `version1.py` converts what version 1 stored into facts.
"""
