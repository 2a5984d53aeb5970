"""Starting a game of Fuji Flush: the public class and its options."""
