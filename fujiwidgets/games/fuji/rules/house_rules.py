"""Rule changes that can be named, for the lab and the table. A docstring is its rule's narration."""

from fujiwidgets.engine.hooks import Rule


class TiesSucceed(Rule):
    """A tie with the higher neighbour is enough."""

    def succeeds(self, usual: bool, lead: int) -> bool:
        return lead >= 0


HOUSE_RULES: dict[str, Rule] = {"ties_succeed": TiesSucceed()}
