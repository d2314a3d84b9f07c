"""Campaigns that no server plays: those still being imported, and those being erased.

Either job can be too long for one transaction. Meanwhile its status keeps every command from
finding the campaign.
"""

from collections.abc import Collection
from sqlite3 import Connection

from rules.store import campaigns
from rules.store.campaigns import Campaign

_ROWS_AT_A_TIME = 500
_KEYS = {
    "changes": "rowid",
    "journal": "rowid",
    "records": "rowid",
    "tags": "campaign, kind, tag, id",
    "posts": "campaign, message",
    "watches": "campaign, lookup, card",
    "timers": "campaign, kind, key, user",
    "channels": "campaign, channel",
}


def stage(connection: Connection, server: int, name: str, now: int) -> Campaign:
    """Make an empty campaign for an import to fill, and give up the server's earlier one."""
    for earlier in campaigns.where(connection, "server = ? AND status = 'importing'", server):
        discard(connection, earlier.id)
    sql = "INSERT INTO campaigns (server, place, name, status, staged_at) VALUES (?, 0, ?, ?, ?)"
    made = connection.execute(sql, (server, name, "importing", now)).lastrowid
    return Campaign(made or 0, server, 0, name, last_id=0, size=0)


def staged(connection: Connection, server: int, campaign: int) -> Campaign | None:
    waiting = "id = ? AND server = ? AND status = 'importing'"
    return next(campaigns.where(connection, waiting, campaign, server), None)


def admit(connection: Connection, campaign: Campaign, place: int) -> Campaign:
    """Put a staged campaign into play."""
    sql = "UPDATE campaigns SET status = 'playing', place = ? WHERE id = ?"
    connection.execute(sql, (place, campaign.id))
    return campaign._replace(place=place)


def discard(connection: Connection, campaign: int) -> None:
    sql = "UPDATE campaigns SET status = 'erasing', name = '' WHERE id = ?"
    connection.execute(sql, (campaign,))


def discard_staged_before(connection: Connection, time: int) -> None:
    for campaign in campaigns.where(connection, "status = 'importing' AND staged_at < ?", time):
        discard(connection, campaign.id)


def erase_some(connection: Connection) -> bool:
    """Erase a little of what is discarded. False once there is nothing left."""
    for campaign in campaigns.where(connection, "status = 'erasing'"):
        for table, key in _KEYS.items():
            some = f"SELECT {key} FROM {table} WHERE campaign = ? LIMIT {_ROWS_AT_A_TIME}"
            sql = f"DELETE FROM {table} WHERE ({key}) IN ({some})"
            if connection.execute(sql, (campaign.id,)).rowcount == _ROWS_AT_A_TIME:
                return True
        campaigns.delete(connection, campaign)
        return True
    return False


def servers(connection: Connection) -> list[int]:
    rows = connection.execute("SELECT DISTINCT server FROM campaigns WHERE status = 'playing'")
    return [server for (server,) in rows]


def note_departures(connection: Connection, gone: Collection[int], now: int) -> None:
    """Note when the bot left some servers. One that is noted already keeps its earlier time."""
    sql = "INSERT OR IGNORE INTO departures SELECT server, ? FROM campaigns WHERE server = ?"
    connection.executemany(sql, [(now, server) for server in gone])


def postpone_departure(connection: Connection, server: int, until: int) -> None:
    """Count a server as having left no sooner than a time."""
    sql = "INSERT OR REPLACE INTO departures SELECT server, ? FROM campaigns WHERE server = ?"
    connection.execute(sql, (until, server))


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
