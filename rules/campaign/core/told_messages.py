"""Noting the messages that only an undo will edit, without a transaction for each.

Every roll leaves one. They wait here for the next action, which stores them before it does anything
else, so that an undo always finds them. On a quiet bot housekeeping stores them. A crash can
lose the last, whose message an undo then leaves as it is.
"""

from collections.abc import Callable
from contextlib import suppress
from sqlite3 import Connection
from typing import TypeVar

from cachetools import TTLCache

from rules.errors import StorageFailure
from rules.store.database import Database
from rules.store.posts import Post, Posts

T = TypeVar("T")

_LONGEST_DELIVERY_SECONDS = 15 * 60


class ToldMessages:
    """The messages that are yet to be stored, each with its campaign."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[tuple[int, Post]] = []
        self.undoing: TTLCache[int, bool] = TTLCache(100_000, _LONGEST_DELIVERY_SECONDS)
        """The servers on which a message may be out of date by the time that it lands."""

    def add(self, campaign: int, post: Post) -> None:
        self._waiting.append((campaign, post))

    async def write(self, work: Callable[[Connection], T]) -> T:
        """Store what waits, and do some work, in one transaction."""
        # They go on waiting until they are committed, as a refusal would roll them back.
        taken = tuple(self._waiting)

        def both(db: Connection) -> T:
            for campaign, post in taken:
                Posts(db, campaign).remember_if_new(post)
            return work(db)

        result = await self._database.write(both)
        self._waiting = [each for each in self._waiting if each not in taken]
        return result

    async def flush(self) -> None:
        # The store has logged a failure, and the next action tries again.
        with suppress(StorageFailure):
            if self._waiting:
                await self.write(lambda _: None)
