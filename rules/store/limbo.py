"""Campaigns that no server plays: those still being imported, and those being erased.

Either job can be too long for one transaction. Meanwhile the campaign has a negative server, so
that no command finds it.
"""

from collections.abc import Collection
from sqlite3 import Connection

from rules.store import campaigns
from rules.store.campaigns import Campaign

_DISCARDED = -1
_ROWS_AT_A_TIME = 500
_KEYS = {
    "changes": "rowid",
    "journal": "rowid",
    "records": "rowid",
    "tags": "campaign, kind, tag, id",
    "posts": "campaign, episode, message",
}


def stage(connection: Connection, server: int, name: str, now: int) -> Campaign:
    """A new, empty campaign on its way to a server. An earlier one is given up."""
    for earlier in campaigns.of_server(connection, -server):
        discard(connection, earlier.id)
    # It has no place yet, so that column keeps when it was begun.
    return campaigns.create(connection, -server, now, name)


def staged(connection: Connection, server: int, campaign: int) -> Campaign | None:
    return next((c for c in campaigns.of_server(connection, -server) if c.id == campaign), None)


def admit(connection: Connection, campaign: Campaign, place: int) -> Campaign:
    """Put a staged campaign into play."""
    sql = "UPDATE campaigns SET server = -server, place = ? WHERE id = ? RETURNING *"
    return Campaign(*connection.execute(sql, (place, campaign.id)).fetchone())


def discard(connection: Connection, campaign: int) -> None:
    sql = "UPDATE campaigns SET server = ?, place = id, name = '' WHERE id = ?"
    connection.execute(sql, (_DISCARDED, campaign))


def discard_staged_before(connection: Connection, time: int) -> None:
    sql = "SELECT id FROM campaigns WHERE server < ? AND place < ?"
    for (campaign,) in connection.execute(sql, (_DISCARDED, time)).fetchall():
        discard(connection, campaign)


def erase_some(connection: Connection) -> bool:
    """Erase a little of what is discarded. False once there is nothing left."""
    for campaign in campaigns.of_server(connection, _DISCARDED)[:1]:
        for table, key in _KEYS.items():
            some = f"SELECT {key} FROM {table} WHERE campaign = ? LIMIT {_ROWS_AT_A_TIME}"
            sql = f"DELETE FROM {table} WHERE ({key}) IN ({some})"
            if connection.execute(sql, (campaign.id,)).rowcount == _ROWS_AT_A_TIME:
                return True
        campaigns.delete(connection, campaign)
        return True
    return False


def servers(connection: Connection) -> list[int]:
    """Each that has a campaign."""
    rows = connection.execute("SELECT DISTINCT server FROM campaigns WHERE server > 0")
    return [server for (server,) in rows]


def note_departures(connection: Connection, gone: Collection[int], now: int) -> None:
    """A server that is noted already keeps its earlier time."""
    sql = "INSERT OR IGNORE INTO departures SELECT server, ? FROM campaigns WHERE server = ?"
    connection.executemany(sql, [(now, server) for server in gone])


def note_returns(connection: Connection, back: Collection[int]) -> None:
    connection.executemany("DELETE FROM departures WHERE server = ?", [(each,) for each in back])


def discard_departed(connection: Connection, among: Collection[int], before: int) -> int:
    """Discard the campaigns of those servers that left before a time, and count the servers."""
    rows = connection.execute("SELECT server FROM departures WHERE left_at <= ?", (before,))
    overdue = [server for (server,) in rows.fetchall() if server in among]
    for server in overdue:
        for campaign in campaigns.of_server(connection, server):
            discard(connection, campaign.id)
    note_returns(connection, overdue)
    return len(overdue)
