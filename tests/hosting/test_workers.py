import asyncio
import multiprocessing
import os
import time
from concurrent.futures import BrokenExecutor

import pytest

from bot.hosting.workers import Limits, Workers
from rules.errors import Refusal


def test_a_dead_worker_is_replaced_and_a_busy_one_does_not_delay_the_end():
    with Workers(1) as workers:
        first = workers.submit(os.getpid).result()
        assert first != os.getpid()
        with pytest.raises(BrokenExecutor):
            workers.submit(os._exit, 1).result()
        assert workers.submit(os.getpid).result() not in (first, os.getpid())
        endless = workers.submit(time.sleep, 3_600)
    assert isinstance(endless.exception(), BrokenExecutor)


async def test_an_idle_worker_ends_and_another_starts_when_needed():
    with Workers(1, idle_seconds=0.05) as workers:
        first = await asyncio.wrap_future(workers.submit(os.getpid))
        while multiprocessing.active_children():  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        assert await asyncio.wrap_future(workers.submit(os.getpid)) != first


@pytest.mark.parametrize(
    ("limits", "job", "why"),
    [
        (Limits(2, 1_000), (time.sleep, 3_600), "more than 2 seconds"),
        (Limits(600, 100), (exec, "import time; x = b'x' * 10**8; time.sleep(3600)"), "100 MB"),
    ],
)
@pytest.mark.slow
def test_a_job_that_overruns_is_refused_and_the_next_has_a_new_worker(limits, job, why):
    with Workers(1, limits=limits) as workers:
        first = workers.submit(os.getpid).result()
        overrun, queued = workers.submit(*job), workers.submit(os.getpid)
        with pytest.raises(Refusal, match=why):
            overrun.result()
        assert queued.result() != first
        assert first not in [each.pid for each in multiprocessing.active_children()]


def test_a_jobs_own_error_comes_back_and_costs_no_worker():
    with Workers(1) as workers:
        first = workers.submit(os.getpid).result()
        with pytest.raises(ValueError, match="seven"):
            workers.submit(int, "seven").result()
        assert workers.submit(os.getpid).result() == first
