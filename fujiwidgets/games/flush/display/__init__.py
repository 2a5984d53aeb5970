"""How Fuji Flush is drawn: the scene for its board, and a still picture for notebooks."""
