"""The whole course: routing from an address to a screen, and the front page."""
