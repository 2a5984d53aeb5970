"""Starting a game of Fuji: the public class, its options, its maps, and the draw of skills and cards."""
