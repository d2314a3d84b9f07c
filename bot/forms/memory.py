"""What people have typed into forms that are not finished with. It is never stored."""

import secrets
import time
from typing import Any

_MOST = 2_000
_SECONDS = 3_600


class Memory:
    """Keeps each user's things for an hour, and forgets the oldest when there are too many."""

    def __init__(self) -> None:
        self._kept: dict[tuple[int, str], tuple[float, Any]] = {}

    def keep(self, user: int, thing: object, token: str | None = None) -> str:
        token, now = token or secrets.token_hex(4), time.monotonic()
        self._kept[user, token] = now, thing
        for key, (since, _) in list(self._kept.items()):
            if len(self._kept) <= _MOST and now - since < _SECONDS:
                break
            self._kept.pop(key, None)
        return token

    def recall(self, user: int, token: str) -> Any:
        """Give back what was kept, or None if it has been forgotten."""
        return self._kept.get((user, token), (0, None))[1]
