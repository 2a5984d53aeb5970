"""Starting a game of Fuji: the public class and its options."""
