"""Rules that make things happen: the `after` hook, the effects that it can ask for, and recipes."""
