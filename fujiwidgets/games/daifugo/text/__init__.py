"""The words of Dai Fugō: what is said to players, and how their typing is read."""
