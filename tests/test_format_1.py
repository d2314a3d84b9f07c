"""What the first release stored opens, whole, in every later one. The fixtures never change."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from bot import cards
from rules.campaign import history
from rules.campaign.core import Caller
from rules.campaign.core.campaigns import Campaigns
from rules.campaign.core.requests import revive
from rules.campaign.quest import status
from rules.model import Record
from tests.support.stored import stored_names

FIXTURES = Path(__file__).parent / "fixtures" / "format-1"


def upload(name):
    return name, (FIXTURES / name).read_bytes()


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


@pytest.fixture
async def campaigns(tmp_path):
    shutil.copy(FIXTURES / "godtime.db", tmp_path / "old.db")
    opened = Campaigns(Path(shutil.copy(FIXTURES / "godtime.db", tmp_path)), Random(1))
    await opened.database.open()
    yield opened
    await opened.database.close()


def the_gm(campaigns):
    ((server, user, channel),) = rows(
        campaigns.database.path,
        "SELECT server, actor, channel FROM campaigns JOIN journal ON campaign = id AND number = 1",
    )
    return Caller(user, channel, server, (channel,))


def test_no_stored_name_has_gone():
    released = set((FIXTURES / "names.txt").read_text("utf-8").splitlines())
    assert len(released) > 1_000
    assert released - stored_names() == set()


async def test_every_record_of_the_database_reads_whole(campaigns, tmp_path):
    sql = "SELECT kind, body FROM records ORDER BY kind, id"
    old, new = rows(tmp_path / "old.db", sql), rows(campaigns.database.path, sql)
    assert len(old) > 50
    for (_, was), (kind, body) in zip(old, new, strict=True):
        assert within(
            json.loads(was), Record.kinds[kind].model_validate_json(body).model_dump(mode="json")
        )


async def test_play_goes_on_in_the_database_and_all_of_it_can_be_undone(campaigns):
    cards.load()
    gm = the_gm(campaigns)
    replies = (await campaigns.perform(gm, status.status())).replies
    offers = {offer.label: offer for view in replies for offer in cards.draw(view).offers}
    spend = offers["Spend 1 → Success"]
    (card,) = (await campaigns.perform(gm, revive(spend.step, list(spend.args)))).replies
    assert card.story[-1].text == "Yrsa, Air: 72 → Success"

    path = campaigns.database.path
    for _ in rows(path, "SELECT 1 FROM journal WHERE state = 'standing'"):
        await campaigns.perform(gm, history.undo())
    assert rows(path, "SELECT kind FROM records ORDER BY kind") == [("clock",), ("settings",)]


async def test_the_campaign_export_imports_whole(server):
    await server.gm("campaign import", file=upload("campaign.json"))
    exported = json.loads((FIXTURES / "campaign.json").read_bytes())
    counts = [server.sql(f"SELECT count(*) FROM {name}")[0][0] for name in ("records", "journal")]
    assert counts == [len(exported["records"]), len(exported["journal"])]
    assert "4,377" in await server.gm("cult show", cult="Wind Lodge")
    roll = (await server.gm("quest status")).card("Yrsa rolls Air")
    assert "72 → Success" in await server.gm.click(roll, "Spend 1")


async def test_the_character_export_and_the_myth_are_read(table):
    await table.gm("character import", file=upload("character.json"))
    sheet = await table.gm("character show", character="Yrsa")
    for kept in ("Air 60", "Hero Points 4 of 4", "Storm Helm", "Swordplay 5w", "axe: 1D8+2"):
        assert kept in sheet
    assert "The Borrowed Fire" in await table.gm("myth upload", file=upload("myth.yaml"))
