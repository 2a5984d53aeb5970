"""How a kernel's games are cut into batches. The seconds are made up, so nothing here is timed."""

import pytest

import fujiwidgets as fw
from fujiwidgets.games import specs
from fujiwidgets.lab import driver, playing
from fujiwidgets.lab.run import LARGEST_BATCH, Run


def batches(games, workers, seconds_of):
    """The sizes of a run's batches, if one of so many games took so many seconds."""
    job, numbers = driver.Job.of(Run(playing.RunPlan.read(specs()["daifugo"], {}, "random", 0))), []
    job.store = set()
    for task in driver._tasks([job], games, workers):
        numbers.append(task.numbers)
        job.add(task.numbers, seconds_of(len(task.numbers)))
    assert [number for batch in numbers for number in batch] == [*range(games)]
    return [*map(len, numbers)]


@pytest.mark.parametrize("games", [1, 11, 2000, 100_001])
@pytest.mark.parametrize("workers", [1, 2, 3])
def test_every_game_is_played_once_and_the_first_few_come_at_once(games, workers):
    sizes = batches(games, workers, lambda size: size / 10**6)
    assert sizes[0] <= 10
    assert max(sizes) <= LARGEST_BATCH


def test_two_workers_take_equal_batches_that_follow_the_pace():
    sizes = batches(100_000, 2, lambda size: 0.2 + size / 7000)
    assert sizes[2] < 2500
    assert max(sizes) < 15_000
    assert sum(sizes[::2]) == pytest.approx(sum(sizes[1::2]), abs=1)


def test_a_kernel_that_is_slow_on_any_batch_is_not_given_ever_smaller_ones():
    assert len(batches(100_000, 1, lambda size: 3 + size / 2000)) < 15


def test_an_interrupt_in_a_kernels_first_batch_leaves_games_of_every_setting(monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(playing, "_on_kernel", interrupted)
    with pytest.warns(UserWarning, match="Stopped after 30 of 6,000 games"):
        sweep = fw.sweep(fw.Daifugo, {"deals": [1, 2, 3]}, 2000)
    assert [*map(len, sweep)] == [10, 10, 10]
