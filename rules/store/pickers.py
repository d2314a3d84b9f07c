"""What Discord was last sent of each server's own commands."""

from sqlite3 import Connection


def sent(connection: Connection, server: int) -> str:
    row = connection.execute("SELECT digest FROM pickers WHERE server = ?", (server,)).fetchone()
    return row[0] if row else ""


def note(connection: Connection, server: int, digest: str) -> None:
    connection.execute("DELETE FROM pickers WHERE server = ?", (server,))
    if digest:
        connection.execute("INSERT INTO pickers VALUES (?, ?)", (server, digest))


def servers(connection: Connection) -> list[int]:
    """List each server that has a campaign, or commands of its own."""
    sql = "SELECT server FROM campaigns UNION SELECT server FROM pickers"
    return [server for (server,) in connection.execute(sql)]
