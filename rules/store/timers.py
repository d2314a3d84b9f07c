"""Timers: all that the bot has to do at a set time, and whom each prompt waits for.

They are no game state. They follow from the records, so they are neither journalled nor exported.
"""

import json
from collections.abc import Collection
from enum import StrEnum
from sqlite3 import Connection
from typing import NamedTuple

_PLAYED = "(SELECT status FROM campaigns WHERE id = campaign) = 'playing'"


class TimerKind(StrEnum):
    """What a timer is for. Of two that fall due together, the one higher up here goes first."""

    SURVEY = "survey"
    """Working out a campaign's other timers, after an upgrade or an import."""
    TELLING = "telling"
    """Telling of the bot's own journal entry `key`, should the first attempt be lost."""
    LEFT = "left"
    """Going on with the quest `key`, or with 0 outside quests, after a user's data is deleted."""
    RETURN = "return"
    """The end of a user's absence."""
    MOVE = "move"
    """Answering the prompt `key` for whoever is absent or late."""
    CULT_TURN = "cult turn"
    """The scheduled turn. `fired` counts the last ones, for as long as nobody has acted."""
    PERIL = "peril"
    """Warning a user, if it is still so, that the coming turn could end a cult of theirs."""
    SILENCE = "silence"
    """Telling the GM that the reminders of the prompt `key` have gone unanswered."""
    PING = "ping"
    """Telling a user that the prompt `key` waits for them. It stays for as long as that does."""
    NEWS = "news"
    """Telling a user, once, of something on the card `key` or, with 0, on their `/play`."""


class Timer(NamedTuple):
    """One thing to do. With no `due`, it has nothing more to do for now."""

    kind: TimerKind
    key: int = 0
    user: int = 0
    card: int = 0
    channel: int = 0
    since: int = 0
    due: int | None = None
    fired: int = 0
    tries: int = 0
    """The attempts at it since it last went through."""
    text: str = ""


_COLUMNS = ", ".join(Timer._fields)


class Timers:
    """One campaign's timers."""

    def __init__(self, connection: Connection, campaign: int) -> None:
        self._execute = connection.execute
        self._campaign = campaign
        self.soonest: int | None = None
        """The earliest time among the timers that were put."""

    def _where(self, condition: str, *values: object, index: str = "") -> list[Timer]:
        indexed = f"INDEXED BY timers_by_{index}" if index else ""
        sql = f"SELECT {_COLUMNS} FROM timers {indexed} WHERE campaign = ? AND {condition}"
        rows = self._execute(sql, (self._campaign, *values))
        return [Timer(TimerKind(kind), *others) for kind, *others in rows]

    def find(self, kind: TimerKind, key: int = 0, user: int = 0) -> Timer | None:
        return next(iter(self._where("(kind, key, user) = (?, ?, ?)", kind, key, user)), None)

    def of_kind(self, kind: TimerKind) -> list[Timer]:
        return self._where("kind = ?", kind)

    def of_cards(self, cards: Collection[int]) -> list[Timer]:
        among = "card IN (SELECT value FROM json_each(?))"
        return self._where(among, json.dumps(list(cards)), index="card")

    def of_user(self, user: int) -> list[Timer]:
        return self._where("user = ?", user)

    def due_by(self, now: int) -> list[Timer]:
        """List what has fallen due, in the order that it is to be done."""
        order = list(TimerKind)
        return sorted(self._where("due <= ?", now), key=lambda t: (order.index(t.kind), t.due))

    def put(self, timer: Timer) -> None:
        blanks = ", ?" * len(timer)
        sql = f"INSERT OR REPLACE INTO timers (campaign, {_COLUMNS}) VALUES (?{blanks})"
        self._execute(sql, (self._campaign, *timer))
        if timer.due is not None:
            self.soonest = min(timer.due, timer.due if self.soonest is None else self.soonest)

    def remove(self, timer: Timer) -> None:
        sql = "DELETE FROM timers WHERE (campaign, kind, key, user) = (?, ?, ?, ?)"
        self._execute(sql, (self._campaign, timer.kind, timer.key, timer.user))

    def pause_channel(self, channel: int) -> None:
        sql = "UPDATE timers SET due = NULL, tries = 0 WHERE campaign = ? AND channel = ?"
        self._execute(sql, (self._campaign, channel))


def soonest(connection: Connection, most: int) -> list[tuple[int, int]]:
    """List the next timers to fall due, each as its time and its campaign."""
    sql = f"SELECT due, campaign FROM timers WHERE due IS NOT NULL AND {_PLAYED} ORDER BY due"
    return connection.execute(f"{sql} LIMIT ?", (most,)).fetchall()


def retry_now(connection: Connection, now: int, within: int) -> None:
    """Bring forward the first attempts that the last run of the bot left unfinished."""
    sql = "UPDATE timers SET due = ?1 WHERE due BETWEEN ?1 AND ?1 + ?2 AND tries = 1"
    connection.execute(sql, (now, within))
