"""Waiting for Discord only so long, without ever cancelling a request.

On a global 429, discord.py shuts a gate on all requests and sleeps. If the request that sleeps is
cancelled, the gate stays shut for good.
"""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from typing import Any


class Errands:
    """Work that goes on to its end when nobody waits any more. It deals with its own errors."""

    def __init__(self) -> None:
        self._running: dict[Hashable, asyncio.Task[None]] = {}

    def __contains__(self, key: Hashable) -> bool:
        return key in self._running and not self._running[key].done()

    async def run(
        self, key: Hashable, work: Callable[[], Coroutine[Any, Any, None]], patience: float
    ) -> None:
        """Start some work and wait for it, unless the last of that key is still under way."""
        if key not in self:
            task = self._running[key] = asyncio.create_task(work())
            task.add_done_callback(lambda _: key in self or self._running.pop(key, None))
            await asyncio.wait([task], timeout=patience)

    def stop(self) -> None:
        """Cancel them all, as the client closes."""
        for task in self._running.values():
            task.cancel()
