"""The campaigns of a server, and the places that they are bound to."""

from sqlite3 import Connection
from typing import NamedTuple

WHOLE_SERVER = 0


class Campaign(NamedTuple):
    """A campaign's own row. All else about it is records."""

    id: int
    server: int
    place: int
    name: str
    last_id: int


def of_server(connection: Connection, server: int) -> list[Campaign]:
    rows = connection.execute("SELECT * FROM campaigns WHERE server = ? ORDER BY id", (server,))
    return [Campaign(*row) for row in rows]


def covering(connection: Connection, server: int, places: tuple[int, ...]) -> Campaign | None:
    """The campaign of the first of `places` that has one, or else of the whole server."""
    bound = {campaign.place: campaign for campaign in of_server(connection, server)}
    return next((bound[place] for place in (*places, WHOLE_SERVER) if place in bound), None)


def create(connection: Connection, server: int, place: int, name: str) -> Campaign:
    sql = "INSERT INTO campaigns (server, place, name) VALUES (?, ?, ?) RETURNING *"
    return Campaign(*connection.execute(sql, (server, place, name)).fetchone())


def update(connection: Connection, campaign: Campaign) -> None:
    connection.execute(
        "UPDATE campaigns SET place = ?, name = ?, last_id = ? WHERE id = ?",
        (campaign.place, campaign.name, campaign.last_id, campaign.id),
    )


def delete(connection: Connection, campaign: Campaign) -> None:
    """With its records and its journal."""
    connection.execute("DELETE FROM campaigns WHERE id = ?", (campaign.id,))
