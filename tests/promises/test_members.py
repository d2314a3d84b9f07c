"""A member gets nothing that is the GM's, or a rival's."""

import discord
import pytest

from tests.play.files.test_campaign_files import export


@pytest.fixture
def manager(table):
    role = table.guild.create_role("Staff", permissions=discord.Permissions(manage_guild=True))
    return table.seat("manager", roles=[role])


async def test_a_channel_is_taken_only_if_its_gm_agrees(table):
    apart = table.guild.create_text_channel("apart")
    gm, ann = table.gm.at(apart), table.ann.at(apart)
    (file,) = await export(table.gm)
    await ann("campaign import", file=file, refused="asks its GM")
    asked = await ann("campaign start", name="Coup")
    await ann.click(asked, "Agree", refused="not waiting for you")
    await gm("roll", what="1d6 ambush", secret=True)
    assert "ambush" not in await ann("log")
    await gm.click(asked, "Decline")
    assert (await ann("campaign show")).text.startswith("Dragon Pass")


async def test_once_agreed_the_new_gm_can_import_there(table):
    apart = table.guild.create_text_channel("apart")
    gm, ann = table.gm.at(apart), table.ann.at(apart)
    (file,) = await export(table.gm)
    await gm.click(await ann("campaign start", name="Second"), "Agree")
    await ann.click(await ann("campaign import", file=file), "Replace it")
    await gm("time advance", days=1, refused="Only the GM")


async def test_one_member_starts_five_campaigns_and_a_manager_more(table, manager):
    channels = [table.guild.create_text_channel(f"room-{n}") for n in range(5)]
    for channel in channels[:4]:
        await table.gm.at(channel)("campaign start", name="Another")
    await table.gm.at(channels[4])("campaign start", name="Sixth", refused="can run 5 campaigns")
    await manager.at(channels[4])("campaign start", name="Sixth")


async def test_a_full_server_takes_no_import_and_still_plays(heroes, manager, monkeypatch):
    (file,) = await export(heroes.gm)
    apart = heroes.guild.create_text_channel("apart")
    ((size,),) = heroes.sql("SELECT size FROM campaigns")
    ((stored,),) = heroes.sql(
        "SELECT (SELECT sum(length(body)) FROM records) + (SELECT sum(length(body)) FROM journal)"
        " + (SELECT total(length(before)) + total(length(after)) FROM changes)"
    )
    assert size == pytest.approx(stored, abs=25 * 400), "a part is counted in batches"
    monkeypatch.setattr("rules.campaign.core.storage.MEMBER_BYTES", size + 100)
    await heroes.gm.at(apart)("campaign import", file=file, refused="no room")
    monkeypatch.setattr("rules.campaign.core.storage.SERVER_BYTES", size - 100)
    await manager.at(apart)("campaign import", file=file, refused="no room")
    await heroes.ann("character set", ability="Air", value="81")
    monkeypatch.setattr("rules.campaign.core.storage._EVERYDAY_BYTES", 100)
    await heroes.ann("character set", ability="Air", value="82", refused="no room")


async def test_a_heros_worshippers_do_not_tell_a_cults_size(heroes):
    gm, bob = heroes.gm, heroes.bob
    await gm("cult add", name="Ring", members=4_321, funds=0, mythic=9, owner=bob.member)
    await gm("cult honour", cult="Ring", character="Orla", share=100)
    await gm("hero set", points=9, current=0, character="Orla")
    public = [
        await gm("hero worshippers", count=7, character="Orla"),
        await gm("time advance", days=7),
    ]
    for card in (*public, await heroes.ann("hero show"), await heroes.ann("will show")):
        assert not any(words in card for words in ("4,321", "4,328", "a week"))
    assert "4,328" in await bob("hero show", character="Orla")


async def test_a_hidden_characters_name_is_free_for_a_player(table):
    await table.gm("character create", name="Veiled", gm_run=True)
    await table.ann("character create", name="Veiled")
    await table.bob("character import", file=("a.txt", b"Other\nPOW 12"))
    await table.gm("character create", name="Masked", gm_run=True)
    await table.bob("character rename", name="Masked")
    await table.gm("character show", character="Veiled", refused="(the GM's)")
    assert "run by the GM" in await table.gm("character show", character="Veiled (the GM's)")
    await table.gm("character create", name="Veiled", gm_run=True, refused="already")


async def test_an_old_roll_again_is_no_questers_roll(heroes):
    old = await heroes.ann("roll", what="90")
    await heroes.gm("hero set", points=3, character="Bran")
    await heroes.cross(heroes.bob)
    again = await heroes.bob.click(old, "Roll again", dice=[95])
    assert ("Bran" in again, again.buttons) == (False, ["Roll again"])
