"""A lesson while it is being edited: its plain data, its problems, and its way back into a file."""
