"""The words of Fuji Flush: what is said to players, and how their typing is read."""
