import pytest

from tests.classroom.pages import Class


@pytest.fixture
def lesson(tmp_path):
    """A class of three seats."""
    running = Class(tmp_path / "données", seats=3)
    yield running
    running.database.close()
