"""The built-in house rules. Players read each class's docstring whenever its rule changes a move."""

from fujiwidgets.engine.hooks import Rule


class TiesSucceed(Rule):
    """A tie with the higher neighbour is enough."""

    def succeeds(self, usual: bool, lead: int) -> bool:
        return lead >= 0


HOUSE_RULES: dict[str, Rule] = {"ties_succeed": TiesSucceed()}
