"""Waits for Discord only so long, without ever cancelling a request.

On a global 429, discord.py shuts a gate on all requests and sleeps. If the request that sleeps is
cancelled, the gate stays shut for good.
"""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from typing import Any


class Errands:
    """Runs tasks that go on when nobody waits any more. Each must handle its own errors."""

    def __init__(self) -> None:
        self._running: dict[Hashable, asyncio.Task[None]] = {}

    def __contains__(self, key: Hashable) -> bool:
        return key in self._running and not self._running[key].done()

    async def run(
        self, key: Hashable, work: Callable[[], Coroutine[Any, Any, None]], patience: float
    ) -> None:
        """Start a task and wait up to `patience` seconds, unless one of that key still runs."""
        if key not in self:
            task = self._running[key] = asyncio.create_task(work())
            task.add_done_callback(lambda _: key in self or self._running.pop(key, None))
            await asyncio.wait([task], timeout=patience)

    def stop(self) -> None:
        for task in self._running.values():
            task.cancel()
