"""Limits how much one user, and one server, may ask, so that they can't slow the rest."""

import math
import time

from rules.errors import Refusal
from rules.words import count

_WINDOW_SECONDS = 60
_HEAVY_SECONDS = 0.15
"""Everybody waits for the database and the event loop. Longer than this is felt."""
_REST_PER_SECOND = 200
"""The seconds of rest for each second of heavy work, which so takes half a percent of the time."""
_GRACE_SECONDS = 100
"""The rest that a server may owe, so that one slow moment never stops a game."""


class Rates:
    """Counts each user's requests a minute at a time, and makes a server rest after heavy work."""

    def __init__(self, per_minute: int) -> None:
        self._per_minute = per_minute
        self._window = 0
        self._counts: dict[int, int] = {}
        self._resting: dict[int, tuple[float, frozenset[str]]] = {}
        """For each server: until when, and from which steps."""

    def admit(self, user: int) -> None:
        window, elapsed = divmod(int(time.monotonic()), _WINDOW_SECONDS)
        if window != self._window:
            self._window, self._counts = window, {}
            self._resting = {k: v for k, v in self._resting.items() if v[0] > time.monotonic()}
        self._counts[user] = self._counts.get(user, 0) + 1
        if self._counts[user] > self._per_minute:
            raise Refusal(
                f"That is more than {self._per_minute} actions in a minute. "
                f"Try again in {count(_WINDOW_SECONDS - elapsed, 'second')}."
            )

    def check_rested(self, party: int, step: str) -> None:
        """Refuse a step that was heavy work on this server a moment ago."""
        until, steps = self._resting.get(party, (0, frozenset()))
        if step in steps and (wait := math.ceil(until - _GRACE_SECONDS - time.monotonic())) > 0:
            raise Refusal(
                "That was heavy work last time, and other servers have to wait for it. "
                f"Try again in {count(wait, 'second')}."
            )

    def charge(self, party: int, step: str, seconds: float) -> None:
        """Note how long a step kept everybody waiting."""
        if seconds > _HEAVY_SECONDS:
            now = time.monotonic()
            until, steps = self._resting.get(party, (now, frozenset()))
            rest = _REST_PER_SECOND * (seconds - _HEAVY_SECONDS)
            self._resting[party] = max(now, until) + rest, steps | {step}
