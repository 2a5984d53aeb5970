"""A learner's record: the facts of what they did, and all that is worked out from them."""
