"""What any release stored opens, whole, in every later one."""

import json
import shutil

import pytest

from rules.campaign.core.campaigns import load_games
from rules.campaign.core.cards import Card
from rules.campaign.history import undoing
from rules.model import Record
from tests.support.pictures import RED, colour
from tests.support.released import RELEASED, opened, rows, the_gm, within
from tests.support.stored import button_names, stored_names

FORMAT_2 = RELEASED / "format-2"
each_format = pytest.mark.parametrize(
    "fixtures", sorted(RELEASED.glob("format-*")), ids=lambda path: path.name
)


@each_format
def test_no_stored_name_has_gone(fixtures):
    released = set((fixtures / "names.txt").read_text("utf-8").splitlines())
    assert len(released) > 1_000
    assert sum(name.startswith("button ") for name in released) > 300
    assert released - stored_names() - button_names() == set()


@each_format
async def test_every_record_of_the_database_reads_whole(fixtures, tmp_path):
    sql = "SELECT kind, body FROM records WHERE kind != 'games' ORDER BY kind, id"
    old = rows(shutil.copy(fixtures / "godtime.db", tmp_path / "old.db"), sql)
    async with opened(fixtures, tmp_path) as campaigns:
        new = rows(campaigns.database.path, sql)
    assert len(old) > 50
    for (_, was), (kind, body) in zip(old, new, strict=True):
        read = Record.kinds[kind].model_validate_json(body)
        if isinstance(read, Card):
            read = read.but(offers=tuple(each.drawn() for each in read.offers))
        assert within(json.loads(was), read.model_dump(mode="json"))


@each_format
async def test_the_upgrade_keeps_the_journal_and_lists_its_channels(fixtures, tmp_path):
    old = shutil.copy(fixtures / "godtime.db", tmp_path / "old.db")
    async with opened(fixtures, tmp_path) as campaigns:
        path = campaigns.database.path
    assert rows(path, "PRAGMA user_version") == [(3,)]
    assert rows(path, "SELECT * FROM journal") == rows(old, "SELECT * FROM journal")
    played_in = rows(old, "SELECT DISTINCT campaign, channel FROM journal")
    assert rows(path, "SELECT campaign, channel FROM channels") == sorted(played_in)
    assert rows(path, "PRAGMA foreign_key_check") == []


@each_format
def test_every_stored_tag_is_still_made(fixtures, tmp_path):
    load_games()
    path = shutil.copy(fixtures / "godtime.db", tmp_path)
    assert set(rows(path, "SELECT kind, id, tag FROM tags")) == {
        (kind, id_, tag)
        for kind, id_, body in rows(path, "SELECT kind, id, body FROM records")
        for tag in Record.kinds[kind].model_validate_json(body).tags()
    }


async def test_all_of_format_2s_journal_can_be_undone(tmp_path):
    async with opened(FORMAT_2, tmp_path) as campaigns:
        path, gm = campaigns.database.path, the_gm(campaigns)
        standing = rows(path, "SELECT number FROM journal WHERE state = 'standing'")
        for (number,) in sorted(standing, reverse=True):
            await campaigns.perform(gm, undoing.undo(number))
        assert {kind for (kind,) in rows(path, "SELECT kind FROM records")} <= {
            *("clock", "games", "settings")
        }


def upload(name):
    return name, (FORMAT_2 / name).read_bytes()


async def test_format_2s_campaign_export_imports_whole(server):
    gm, exported = server.gm, json.loads(upload("campaign.json")[1])
    await gm("campaign import", file=upload("campaign.json"))
    counts = [server.sql(f"SELECT count(*) FROM {name}")[0][0] for name in ("records", "journal")]
    assert counts == [len(exported["records"]), len(exported["journal"])]
    assert "Drought" in await gm("community show", community="Red Alder clan")
    assert await colour(await gm("picture", myth="The Heron's Toll", of="The Ford")) == RED
    assert "Half a Myth" in await gm("myth edit", myth="Half a Myth")
    book = (await (await gm("campaign chronicle")).files())["dragon-pass.md"].decode()
    assert all(each in book for each in ("Let it *live*.", "Spared the heron"))
    assert "your aunt" not in book


async def test_format_2s_character_export_and_myth_are_read(table):
    await table.gm("character import", file=upload("character.json"))
    sheet = await table.gm("character show", character="Dorvath")
    for kept in ("Death 85", "Greatsword 85: 2D8+1D4", "Bladesharp 3", "Right Arm −1 of 5"):
        assert kept in sheet
    assert await colour(sheet) == RED
    assert "The Rain That Was Owed" in await table.gm("myth check", file=upload("myth.yaml"))
