"""Queues slow work, so that servers take turns at the workers however much one of them asks."""

import asyncio
import time
from collections import Counter, deque
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor
from functools import partial
from typing import Any, TypeVar

R = TypeVar("R")

_MEMORY_SECONDS = 60


class FairQueue:
    """Hands an executor as many jobs as it has `workers`. With no executor, threads do the work.

    A party is whoever shares one turn: a server, or a user in a DM.
    """

    def __init__(self, executor: Executor | None = None, workers: int = 1) -> None:
        self._executor = executor
        self._idle = workers
        self._waiting: dict[int, deque[asyncio.Future[None]]] = {}
        self._running = Counter[int]()
        self._seconds: dict[int, float] = {}
        self._since = time.monotonic()

    def seconds_used(self, party: int) -> float:
        """Add up the time that a party's finished jobs have taken in about the last minute."""
        if time.monotonic() - self._since > _MEMORY_SECONDS:
            self._seconds, self._since = {}, time.monotonic()
        return self._seconds.get(party, 0)

    async def run(self, party: int, function: Callable[..., R], *args: Any) -> R:
        turn = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(party, deque()).append(turn)
        self._start_next()
        began = time.monotonic()
        try:
            await turn
            began = time.monotonic()
            return await self._work(partial(function, *args))
        finally:
            if not turn.cancelled():
                self._seconds[party] = self.seconds_used(party) + time.monotonic() - began
                self._running -= Counter([party])
                self._idle += 1
                self._start_next()

    async def _work(self, job: Callable[[], R]) -> R:
        """Run a job, and once more if a worker died under it."""
        loop = asyncio.get_running_loop()
        try:
            return await loop.run_in_executor(self._executor, job)
        except BrokenExecutor:
            return await loop.run_in_executor(self._executor, job)

    def _start_next(self) -> None:
        """Give each idle worker to the party that has had the least."""
        while self._idle and self._waiting:
            party = min(
                self._waiting, key=lambda each: (self._running[each], self.seconds_used(each))
            )
            turn = self._waiting[party].popleft()
            if not self._waiting[party]:
                del self._waiting[party]
            if not turn.cancelled():
                self._idle -= 1
                self._running[party] += 1
                turn.set_result(None)
