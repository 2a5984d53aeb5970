"""One module for each command. Its `run` takes the parsed arguments, and returns the exit status."""
