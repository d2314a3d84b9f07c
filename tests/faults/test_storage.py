import sqlite3
from contextlib import asynccontextmanager, closing

import pytest

pytestmark = pytest.mark.logs_errors


@asynccontextmanager
async def pragma(table, setting, restoring):
    writer = table.env.bot.campaigns.database._writer
    await writer.execute_fetchall(f"PRAGMA {setting}")
    yield
    await writer.execute_fetchall(f"PRAGMA {restoring}")


@pytest.fixture
async def roll(table):
    await table.character(table.ann, "Orla", {"Air": 40}, hero_points=3)
    await table.cross(table.ann)
    return await table.ann("roll", what="Air", dice=[72])


async def spends_once(table, roll):
    await table.ann.click(roll, "Spend 2")
    assert "72 → Success" in roll
    assert table.record("character", "Orla")["hero"]["points"] == 1
    assert table.sql("PRAGMA integrity_check") == [("ok",)]


@pytest.mark.slow
async def test_a_locked_database(table, roll):
    with closing(sqlite3.connect(table.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        await table.ann.click(roll, "Spend 2", refused="has locked its database")
        assert "Orla" in await table.ann("character show")
    await spends_once(table, roll)


async def test_a_read_only_database(table, roll):
    async with pragma(table, "query_only = ON", "query_only = OFF"):
        await table.ann.click(roll, "Spend 2", refused="is read-only")
    await spends_once(table, roll)


async def test_a_full_disk(table, roll):
    async with pragma(table, "max_page_count = 1", "max_page_count = 1000000"):
        for number in range(50):
            reply = await table.gm("character create", name=f"Extra {number}", refused=...)
            if reply.refused:
                break
    assert "its disk is full. Nothing has changed" in reply
    assert len(table.records("character")) == 1 + number
    await table.gm("character create", name=f"Extra {number}")
    await spends_once(table, roll)


async def test_a_fault_in_the_middle_of_an_action_leaves_none_of_it(table, roll, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("rules.campaign.rolls.roll_text.tell_side", lambda *_: 1 / 0)
        await table.ann.click(roll, "Spend 2", refused="Something went wrong")
    await spends_once(table, roll)
