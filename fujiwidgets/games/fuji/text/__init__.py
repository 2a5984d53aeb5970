"""The words of Fuji: what is said to players, and how their typing is read."""
