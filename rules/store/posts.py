"""Where each live card is posted, so that a later action can edit it."""

from sqlite3 import Connection
from typing import NamedTuple

_COPIES = 3
"""Of one card that are kept up to date. An older one still redraws itself when clicked."""


class Post(NamedTuple):
    """A message in a channel."""

    channel: int
    message: int


def find(connection: Connection, campaign: int, episode: int) -> list[Post]:
    rows = connection.execute(
        "SELECT channel, message FROM posts WHERE campaign = ? AND episode = ? "
        "ORDER BY message DESC LIMIT ?",
        (campaign, episode, _COPIES),
    )
    return [Post(*row) for row in rows]


def remember(connection: Connection, campaign: int, episode: int, post: Post) -> None:
    """Does nothing if the campaign has been deleted meanwhile."""
    connection.execute(
        "INSERT OR IGNORE INTO posts SELECT id, ?, ?, ? FROM campaigns WHERE id = ?",
        (episode, post.message, post.channel, campaign),
    )
