"""Deleting one person's data takes all of theirs, and nothing of anybody else's."""

import asyncio
import json
import sqlite3
from contextlib import closing

from rules.store import backups
from tests.hosting.conftest import cli  # noqa: F401
from tests.play.files.test_privacy import download, everything, forget


def on_disk(table):
    return b"".join(each.read_bytes() for each in table.database.parent.glob("godtime.db*"))


async def test_only_mentions_of_that_character_change(table):
    gm, ann, bob = table.gm, table.ann, table.bob
    await table.character(ann, "Storm", {"Air": 50})
    await table.character(bob, "Storm Bull Harrek", {"Air": 50, "Hate (Storm)": 60})
    await gm("time set", year=1625, season="Storm season", day=1)
    await table.cross(ann, bob, myth="The Storm Tribe")
    await gm("quest scene", title="A Storm Breaks")
    await bob("hero sacrifice")
    await ann("hero sacrifice")
    await bob("roll", what="1d6 for the Storm")
    await gm("time advance", days=1)
    harrek = table.record("character", "Storm Bull Harrek")

    await forget(ann)
    (story, _) = (await (await gm("campaign chronicle")).files()).values()
    story = story.decode().replace("\\", "")
    assert "Storm Bull Harrek leaves 1 POW in The Storm Tribe" in story
    assert "Forgotten hero (1) leaves 1 POW in The Storm Tribe" in story
    assert "A Storm Breaks" in story
    log = await bob("log")
    assert "for the Storm" in log
    assert "Storm season 1625." in log
    assert table.record("character", "Storm Bull Harrek") == harrek


async def test_a_lent_hero_goes_back_to_whoever_made_them(heroes):
    await heroes.ann("character give", character="Orla", to=heroes.bob.member)
    await heroes.bob("character set", ability="Air", value="85", character="Orla")
    question = await heroes.bob.click(await heroes.bob("privacy"), "Delete my data")
    assert "erased: Bran." in question
    assert "Somebody else made Orla, and gets them back" in question

    await forget(heroes.bob)
    orla = heroes.record("character", "Orla")
    assert (orla["owner"], orla["sheet"]["runes"]["Air"]) == (heroes.ann.id, 85)
    assert str(heroes.bob.id) not in everything(heroes)
    await heroes.gm("undo")
    assert heroes.record("character", "Orla")["sheet"]["runes"]["Air"] == 80


async def test_a_name_leaves_help_and_old_prompts(party):
    await party.gm("character rename", character="Orla", name="Zebedee")
    await party.gm("hero set", points=3, character="Bran")
    await party.ann("assist", target="Bran", what="Air", dice=[30])
    roll = await party.bob("roll", what="Air", dice=[90])
    assert "Zebedee's help" in roll
    await party.ann("assist", target="Bran", what="Air", dice=[30])
    await forget(party.ann)
    assert b"ebedee" not in on_disk(party)
    assert "20 Forgotten hero (1)'s help" in await party.bob("roll", what="Air", dice=[1])


async def test_a_read_that_is_open_only_delays_the_emptying_of_the_log(heroes, monkeypatch):
    monkeypatch.setattr("rules.store.database._LOCK_WAIT_SECONDS", 0.05)
    with closing(sqlite3.connect(heroes.database, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM records").fetchall()
        database = heroes.env.bot.campaigns.database
        await database.write(lambda db: db.execute("DELETE FROM campaigns"))
        await database.forget_history()
        assert b"Orla" in on_disk(heroes)
    async with asyncio.timeout(60):
        await database._forgetting
    assert b"Orla" not in on_disk(heroes)


async def test_a_restore_erases_again_but_not_whoever_came_back(heroes, cli):  # noqa: F811
    ann, heroes.keeps_cards_true = heroes.ann, False
    before = backups.take(heroes.database, backups.Occasion.BY_HAND)
    await forget(ann)
    await ann("character create", name="Newcomer")
    after = backups.take(heroes.database, backups.Occasion.BY_HAND)
    listed = (backups.folder(heroes.database) / "godtime-erased.txt").read_text()
    assert str(ann.id) not in listed

    assert "Erased 1 user again" in cli("restore", before)
    assert not any(trace in everything(heroes) for trace in (str(ann.id), "Orla"))
    assert heroes.record("character", "Bran")["owner"] == heroes.bob.id
    assert "Erased" not in cli("restore", after)
    assert heroes.record("character", "Newcomer")["owner"] == ann.id


async def test_a_download_has_the_cults_ledgers_and_no_rivals_size(heroes):
    gm = heroes.gm
    await gm("cult add", name="Lodge", members=200, funds=9_000, mythic=9, owner=heroes.ann.member)
    await gm("cult add", name="Ring", members=7_654, funds=9_000, mythic=9)
    await gm("cult honour", cult="Ring", character="Orla", share=100)
    await gm.click(await gm("cult turn"), "Resolve")
    text = await download(heroes.ann)
    (ledger,) = json.loads(text)["campaigns"][0]["ledgers"]
    assert (ledger["opening"]["members"], ledger["closing"]["members"]) == (200, 198)
    assert ": 7654" not in text


async def test_a_deleted_campaign_gives_its_room_back(table):
    sheet = "Giant\nPOW 12\nSkills: " + ", ".join(
        f"Lore ({'x' * n}{'y' * m}) 50%" for n in range(1, 21) for m in range(20)
    )
    await table.ann("character import", file=("a.txt", sheet.encode()))
    for value in range(30):
        await table.ann("character set", ability="POW", value=str(value))
    await table.env.bot.campaigns.database.forget_history()
    full = table.database.stat().st_size
    await table.gm.click(await table.gm("campaign delete"), "Delete it for good")
    assert table.database.stat().st_size < full / 4
    assert backups.take(table.database, backups.Occasion.BY_HAND).stat().st_size < full / 4
