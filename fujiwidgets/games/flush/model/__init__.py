"""The data of Fuji Flush: the full state, and the view that one seat has of it."""
