from tests.screens.visitor import Visitor

PUSH_ON = {"when": "push", "cards": "", "then": "discard"}
"""In Fuji Flush it shortens the game by so much that a few games show it."""


class Designer(Visitor):
    def start(self, name=None, **words):
        """Make a design, with a recipe if some words are given."""
        self.send("new_design")
        if name:
            self.send("name_design", name=name)
        return self.add_recipe(**words) if words else self.view

    def add_recipe(self, **words):
        place = len(self.send("add_rule")["rules"]) - 1
        for menu, value in words.items():
            self.send("word_rule", place=place, menu=menu, value=value)
            assert not self.notice
        return self.view

    def aim_for(self, *goals):
        for number, goal in enumerate(goals, 1):
            self.send("word_test", menu=f"aim {number}", value=goal)

    def finish(self):
        while self.view["isWorking"]:
            self.send("work")
            assert not self.notice
        return self.view["findings"]

    def run(self, measure="length", direction="lower"):
        self.send("test", measure=measure, direction=direction)
        assert not self.notice
        return self.finish()

    def row(self, name):
        return next(row for row in self.view["findings"]["rows"] if row["name"] == name)

    def another_tab(self, address=None):
        return Designer(address or self.view["address"], self.storage)


def said(sentence):
    words = " ".join(part if isinstance(part, str) else part["words"] for part in sentence)
    return words.replace(" ,", ",").replace(" .", ".")


def menus(sentence):
    return {
        part["name"]: dict(choice for group in part["groups"] for choice in group["choices"])
        for part in sentence
        if not isinstance(part, str)
    }
