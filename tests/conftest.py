import pytest


@pytest.fixture
def hasty(monkeypatch):
    """The same searches with a fraction of the effort, for tests that do not depend on how well they play."""
    for game in ("flush", "daifugo"):
        monkeypatch.setattr(f"fujiwidgets.games.{game}.bots.search.PLAYOUTS", 16)
    monkeypatch.setattr("fujiwidgets.spec.search.ENGINE_MOVES", 100)
