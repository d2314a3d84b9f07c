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
