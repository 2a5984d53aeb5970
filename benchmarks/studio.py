"""How long the design studio makes a learner wait: python -m benchmarks.studio"""

import time
from collections.abc import Callable

from fujiwidgets.games import specs
from tests.screens.lab.designer import Designer


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def measure(game: str) -> None:
    """The design has the recipes that the studio offers first: one, and then two."""
    page = Designer(f"lab/{game}")
    page.start()
    waits = {
        "an edit": seconds(page.add_recipe),
        "how often it happens": seconds(page.finish),
        "the first test": seconds(page.run),
    }
    page.add_recipe()
    page.finish()
    waits["the next test"] = seconds(page.run)
    if page.view["findings"]["rows"][-1]["ownGames"]:
        waits["skill"] = seconds(lambda: (page.send("measure_skill"), page.finish()))
    print(f"{game}: {', '.join(f'{name} {wait:.3g} s' for name, wait in waits.items())}", flush=True)


if __name__ == "__main__":
    for name in specs():
        measure(name)
