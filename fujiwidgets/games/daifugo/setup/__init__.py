"""Starting a game of Dai Fugō: the public class and its options."""
