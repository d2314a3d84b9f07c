import asyncio
import multiprocessing
import os
import time
from concurrent.futures import BrokenExecutor

import pytest

from bot.hosting.workers import Workers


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
