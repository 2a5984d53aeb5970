import pytest

from fujiwidgets.games import specs
from fujiwidgets.lab.studio import testing


@pytest.fixture(autouse=True)
def short_tests(monkeypatch):
    """A design's first test is of 100 games, or in Fuji of 2."""
    studios = {spec.name: (spec.studio, spec.studio.games) for spec in specs().values()}
    monkeypatch.setattr(testing, "SKILL_GAMES", 2)
    for name, (studio, _) in studios.items():
        object.__setattr__(studio, "games", 2 if name == "fuji" else 100)
    yield
    for studio, games in studios.values():
        object.__setattr__(studio, "games", games)
