"""What a student in a class sees: the screen for joining, their session, and the whole class's activities."""
