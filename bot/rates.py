"""A limit on how fast one user may act, so that one user can't slow the rest."""

import time

from rules.errors import Refusal

_WINDOW_SECONDS = 60


class Rates:
    """Counts each user's requests, a minute at a time."""

    def __init__(self, per_minute: int) -> None:
        self._per_minute = per_minute
        self._window = 0
        self._counts: dict[int, int] = {}

    def admit(self, user: int) -> None:
        window, elapsed = divmod(int(time.monotonic()), _WINDOW_SECONDS)
        if window != self._window:
            self._window, self._counts = window, {}
        self._counts[user] = self._counts.get(user, 0) + 1
        if self._counts[user] > self._per_minute:
            raise Refusal(
                f"That is more than {self._per_minute} actions in a minute. "
                f"Try again in {_WINDOW_SECONDS - elapsed} seconds."
            )
