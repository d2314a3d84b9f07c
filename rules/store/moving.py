"""Moving a server's campaigns from one process's database to another's."""

from sqlite3 import Connection

from rules.store import campaigns
from rules.store.campaigns import Campaign
from rules.store.database import transaction


def move(source: Connection, target: Connection, server: int) -> None:
    """Move a server's campaigns. The source lets go after the target commits, so none is lost."""
    with transaction(source, write=True):
        moving = campaigns.of_server(source, server)
        with transaction(target, write=True):
            for campaign in moving:
                _copy(source, target, campaign)
            left = source.execute("DELETE FROM departures WHERE server = ? RETURNING *", (server,))
            target.executemany("INSERT OR REPLACE INTO departures VALUES (?, ?)", left)
        for campaign in moving:
            campaigns.delete(source, campaign)


def _copy(source: Connection, target: Connection, campaign: Campaign) -> None:
    """Copy one campaign. It keeps its id if that is free, so that its buttons go on working."""
    taken = target.execute("SELECT 1 FROM campaigns WHERE id = ?", (campaign.id,)).fetchone()
    sql = f"INSERT INTO campaigns ({', '.join(Campaign._fields)}) VALUES (?, ?, ?, ?, ?, ?)"
    new_id = target.execute(sql, (None if taken else campaign.id, *campaign[1:])).lastrowid
    tables = source.execute(
        "SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c "
        "WHERE t.type = 'table' AND c.cid = 0 AND c.name = 'campaign'"
    )
    for (table,) in tables.fetchall():
        rows = source.execute(f"SELECT * FROM {table} WHERE campaign = ?", (campaign.id,))
        blanks = ", ".join("?" * len(rows.description))
        renumbered = ((new_id, *row[1:]) for row in rows)
        target.executemany(f"INSERT INTO {table} VALUES ({blanks})", renumbered)
