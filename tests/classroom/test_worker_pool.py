"""The processes that do a class's heavy work, and the class's timers."""

import asyncio
import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from types import SimpleNamespace

import psutil
import pytest

from fujiwidgets.games import find_spec
from fujiwidgets.heavy_work import Dropped
from fujiwidgets.hosting.classes.server import keep_doing
from fujiwidgets.hosting.classes.worker_pool import WorkerPool
from fujiwidgets.inputs.errors import InputError
from tests.servers import is_running, wait_until

PATIENCE = 120


@pytest.fixture
def pool():
    with closing(WorkerPool(1)) as workers:
        yield workers


def hold_up(pool, folder):
    """Keep the one process busy until the function that this returns is called."""
    os.mkfifo(pipe := folder / "pipe")
    job = pool.submit("first", pipe.read_text)
    return job, pipe.open("w").close


def test_work_is_done_in_a_bounded_number_of_other_processes():
    with closing(WorkerPool(2)) as pool:
        jobs = [pool.submit(owner, os.getpid) for owner in range(40)]
        assert {job.result(PATIENCE) for job in jobs} <= {process.pid for process in pool.processes}
        assert len(pool.processes) == 2


def test_a_message_for_the_user_comes_back_as_it_is(pool):
    with pytest.raises(InputError, match="chess"):
        pool.submit("Sam", partial(find_spec, "chess")).result(PATIENCE)


def test_whoever_has_had_less_goes_first(pool, tmp_path):
    pool.submit("greedy", partial(time.sleep, 0.01)).result(PATIENCE)
    _, let_go = hold_up(pool, tmp_path)
    *greedy, modest = (pool.submit(owner, time.monotonic_ns) for owner in ("greedy", "greedy", "modest"))
    let_go()
    assert modest.result(PATIENCE) < min(job.result(PATIENCE) for job in greedy)


def test_the_work_of_somebody_who_has_left_is_never_done(pool, tmp_path):
    _, let_go = hold_up(pool, tmp_path)
    left, stayed = (pool.submit(name, (tmp_path / name).touch) for name in ("left", "stayed"))
    pool.drop("left")
    let_go()
    stayed.result(PATIENCE)
    assert (type(left.exception(0)), (tmp_path / "left").exists()) == (Dropped, False)


def test_a_process_that_dies_is_logged_and_replaced_and_its_job_is_done(pool, caplog):
    psutil.Process(first := pool.submit("Sam", os.getpid).result(PATIENCE)).kill()
    assert pool.submit("Sam", os.getpid).result(PATIENCE) != first
    assert "A worker process has stopped" in caplog.text


def test_a_job_that_kills_every_process_fails_alone(pool):
    with pytest.raises(InputError, match="could not finish"):
        pool.submit("Sam", partial(os._exit, 1)).result(PATIENCE)
    assert pool.submit("Kit", partial(sum, [1, 2])).result(PATIENCE) == 3


def test_closing_ends_endless_work_and_leaves_no_process(pool):
    process = psutil.Process(pool.submit("Sam", os.getpid).result(PATIENCE))
    endless = pool.submit("Sam", partial(time.sleep, 10**6))
    pool.close()
    assert isinstance(endless.exception(0), Dropped)
    wait_until(lambda: not is_running(process), "it has ended")


def test_an_error_in_a_timer_is_logged_once_and_the_timer_goes_on(lesson, caplog):
    calls = []

    def chore(room):
        calls.append(room)
        if len(calls) < 3:
            raise RuntimeError("A fault")

    async def run():
        sockets = SimpleNamespace(loop=asyncio.get_running_loop(), threads=None)
        timer = asyncio.create_task(keep_doing(chore, 0, lesson.classes, sockets))
        while len(calls) < 5 and not timer.done():
            await asyncio.sleep(0)

    # On a thread, since Playwright may have an event loop running on this one.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, run()).result(PATIENCE)
    assert (len(calls) >= 5, caplog.text.count("RuntimeError: A fault")) == (True, 1)
