"""The campaigns of a server, and the places that they are bound to."""

from collections.abc import Iterator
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
    size: int
    """About how many bytes its records and its journal take."""


def where(connection: Connection, condition: str, *values: int) -> Iterator[Campaign]:
    """Find the campaigns whose rows, called `c`, meet a condition in SQL; oldest first."""
    sql = f"SELECT {', '.join(Campaign._fields)} FROM campaigns AS c WHERE {condition} ORDER BY id"
    return map(Campaign._make, connection.execute(sql, values).fetchall())


def find(connection: Connection, campaign: int) -> Campaign | None:
    return next(where(connection, "id = ?", campaign), None)


def of_server(connection: Connection, server: int) -> list[Campaign]:
    return list(where(connection, "server = ? AND status = 'playing'", server))


def covering(connection: Connection, server: int, places: tuple[int, ...]) -> Campaign | None:
    """Find the campaign of the first of `places` that has one, or else of the whole server."""
    bound = {campaign.place: campaign for campaign in of_server(connection, server)}
    return next((bound[place] for place in (*places, WHOLE_SERVER) if place in bound), None)


def create(connection: Connection, server: int, place: int, name: str) -> Campaign:
    sql = "INSERT INTO campaigns (server, place, name) VALUES (?, ?, ?)"
    made = connection.execute(sql, (server, place, name)).lastrowid
    return Campaign(made or 0, server, place, name, last_id=0, size=0)


def update(connection: Connection, campaign: Campaign) -> None:
    connection.execute(
        "UPDATE campaigns SET place = ?, name = ?, last_id = ? WHERE id = ?",
        (campaign.place, campaign.name, campaign.last_id, campaign.id),
    )


def grow(connection: Connection, campaign: int, size: int) -> None:
    connection.execute("UPDATE campaigns SET size = size + ? WHERE id = ?", (size, campaign))


def delete(connection: Connection, campaign: Campaign) -> None:
    connection.execute("DELETE FROM campaigns WHERE id = ?", (campaign.id,))
