"""The rules of Fuji Flush: what is legal, and what each move does."""
