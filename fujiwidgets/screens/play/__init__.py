"""Free play: setting a game up, and keeping it across reloads."""
