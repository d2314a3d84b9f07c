"""Keeps what people have typed into unfinished forms, in memory only."""

import secrets
import threading
from typing import Any

from cachetools import TTLCache

from bot.clock import now

SWEEP_MINUTES = 10
_SECONDS = (60 - SWEEP_MINUTES) * 60
"""With the wait for the next sweep, this makes the hour that the privacy policy promises."""
_MOST = 2_000


class Memory:
    """Keeps each user's things for a while, and forgets the oldest when there are too many."""

    def __init__(self) -> None:
        self._kept = TTLCache[tuple[int, str], Any, int](_MOST, _SECONDS, now)
        self._lock = threading.Lock()
        """Forms are worked out on the database's thread, and submitted on the event loop."""

    def keep(self, user: int, thing: object, token: str | None = None) -> str:
        token = token or secrets.token_hex(4)
        with self._lock:
            self._kept[user, token] = thing
        return token

    def recall(self, user: int, token: str) -> Any:
        """Give back what was kept, or None if it has been forgotten."""
        with self._lock:
            return self._kept.get((user, token))

    def sweep(self) -> None:
        with self._lock:
            self._kept.expire()
