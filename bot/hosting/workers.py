"""Processes for slow work, so that a forecast or a picture never holds the event loop's GIL."""

import asyncio
import ctypes
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")

log = logging.getLogger(__name__)

_ALLOCATOR = {-1: 2**22, -3: 2**19, -8: 1}
"""glibc's M_TRIM_THRESHOLD, M_MMAP_THRESHOLD and M_ARENA_MAX."""


class Workers(Executor):
    """A process pool that starts afresh when a worker has died. A worker starts when needed.

    With `idle_seconds`, it ends once it has had nothing to do, so that its memory is given back.
    """

    def __init__(self, count: int, idle_seconds: float | None = None) -> None:
        self._count, self._idle_seconds = count, idle_seconds
        self._unfinished: set[Future[Any]] = set()
        self._used = False
        self._timer: asyncio.TimerHandle | None = None
        self._pool = self._new_pool()

    def _new_pool(self) -> ProcessPoolExecutor:
        # Not forked: a child must inherit neither SQLite's connections nor the loop's threads.
        return ProcessPoolExecutor(self._count, multiprocessing.get_context("spawn"), _settle_in)

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        job = self._submit(fn, *args, **kwargs)
        if self._idle_seconds:
            self._used = True
            self._unfinished.add(job)
            job.add_done_callback(self._unfinished.discard)
            self._timer = self._timer or self._look_later(self._idle_seconds)
        return job

    def _look_later(self, seconds: float) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(seconds, self._end_if_idle, seconds)

    def _end_if_idle(self, seconds: float) -> None:
        """End the pool if it has had no job, new or unfinished, since the last look."""
        busy, self._used = self._used or bool(self._unfinished), False
        self._timer = self._look_later(seconds) if busy else None
        if not busy:
            self._pool.shutdown(wait=False)
            self._pool = self._new_pool()

    def _submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        try:
            return self._pool.submit(fn, *args, **kwargs)
        except BrokenExecutor:
            log.warning("A worker died, perhaps for want of memory. Starting another.")
            self._pool = self._new_pool()
            return self._pool.submit(fn, *args, **kwargs)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Stop the workers at once. They only read, and by now nobody waits for them."""
        if self._timer:
            self._timer.cancel()
        for worker in multiprocessing.active_children():
            worker.kill()
        self._pool.shutdown(wait, cancel_futures=cancel_futures)


def give_memory_back() -> None:
    """Stop glibc from keeping the memory of each large export or cult turn for good."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        for option, value in _ALLOCATOR.items():
            mallopt(option, value)


def _settle_in() -> None:
    give_memory_back()
    # Ctrl+C reaches the whole process group, and the bot may still need an answer from here.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # NumPy's idle threads would take memory, and nothing here is large enough to use them.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if sys.platform != "win32":
        os.nice(5)
    threading.Thread(target=_die_with_the_bot, daemon=True).start()


def _die_with_the_bot() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
