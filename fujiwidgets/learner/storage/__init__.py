"""How a learner's facts are stored, in this version and the one before."""
