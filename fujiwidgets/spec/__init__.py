"""`GameSpec` and its parts: how a game describes itself to the rest of the product."""
