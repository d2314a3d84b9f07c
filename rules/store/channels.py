"""The channels that campaigns were played in, as each was last seen.

Discord can't be asked who was able to read a channel that is gone.
"""

from collections.abc import Iterable
from sqlite3 import Connection
from typing import NamedTuple


class Channel(NamedTuple):
    """A channel, or a thread of a `parent`. One that nothing is known of counts as private."""

    id: int
    parent: int | None = None
    private: bool = True
    """For a thread, whether it is a private one. Otherwise, whether any member is kept out."""


def of_campaign(connection: Connection, campaign: int) -> dict[int, Channel]:
    """Give a campaign's channels by their ids, the newest first."""
    sql = "SELECT channel, parent, private FROM channels WHERE campaign = ? ORDER BY channel DESC"
    rows = connection.execute(sql, (campaign,))
    return {each: Channel(each, parent, bool(private)) for each, parent, private in rows}


def note(connection: Connection, campaign: int, channels: Iterable[Channel]) -> None:
    """Store how some of a campaign's channels are now. Nothing is written if that is known."""
    connection.executemany(
        "INSERT INTO channels VALUES (?1, ?2, ?3, ?4) ON CONFLICT (campaign, channel) "
        "DO UPDATE SET parent = ?3, private = ?4 WHERE parent IS NOT ?3 OR private != ?4",
        [(campaign, *each) for each in channels],
    )


def update(connection: Connection, channels: Iterable[Channel]) -> None:
    """Store how some channels are now, for whichever campaigns were played in them."""
    connection.executemany(
        "UPDATE channels SET parent = ?2, private = ?3 "
        "WHERE channel = ?1 AND (parent IS NOT ?2 OR private != ?3)",
        channels,
    )


def is_public(channel: int, known: dict[int, Channel]) -> bool:
    """Say whether every member of its server could read a channel."""
    own = known.get(channel, Channel(channel))
    return not own.private and not (own.parent and known.get(own.parent, Channel(0)).private)
