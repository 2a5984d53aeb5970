"""How Stones is drawn."""
