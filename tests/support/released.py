"""Opening what a release stored. The fixtures never change."""

import shutil
import sqlite3
from contextlib import asynccontextmanager, closing
from pathlib import Path
from random import Random

from rules.campaign.core import Caller
from rules.campaign.core.campaigns import Campaigns

RELEASED = Path(__file__).parents[1] / "fixtures"


@asynccontextmanager
async def opened(fixtures, folder):
    campaigns = Campaigns(Path(shutil.copy(fixtures / "godtime.db", folder)), Random(1))
    await campaigns.database.open()
    yield campaigns
    await campaigns.close()


def rows(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql).fetchall()


def within(old, new):
    """All that was stored is still there. There may be new fields beside it."""
    if isinstance(old, dict):
        return all(key in new and within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(within, old, new))
    return old == new


def the_gm(campaigns):
    ((server, user, channel),) = rows(
        campaigns.database.path,
        "SELECT server, actor, channel FROM campaigns JOIN journal ON campaign = id AND number = 1",
    )
    return Caller(user, channel, server, (channel,))
