"""The Spear of the Sun has STR 15 and SIZ 14, and so a damage bonus of 1D4."""

import discord
import pytest

from tests.play.play_menu.test_sheets import opened

BROO = {"name": "Broo", "attack": 40, "sr": 18, "hit_points": 50}


@pytest.fixture
async def spearman(table):
    await table.gm("campaign games", game="Will and force", enabled=True)
    await table.ann.do(await table.ann("play"), "Make", start="Spear of the Sun", name="Orla")


pytestmark = pytest.mark.usefixtures("spearman")


async def edit_weapons(player, lines):
    await player.fill(await opened(player, "Weapons"), lines)


def arms(table):
    fighter = table.records("will.fight")[-1]["fighters"][0]
    return fighter["attack"]["name"], fighter["weapon"], fighter["strike_rank"], fighter["armour"]


async def test_a_blow_has_the_sheets_dice_and_its_damage_bonus(table):
    card = await table.gm("pulse start")
    await table.ann.click(card, "Join")
    assert arms(table) == ("Spear", "1D8+1+1D4", 6, 4)
    await table.gm("pulse add", **BROO)
    await table.gm.click(card, "Begin pulse 1")
    await table.ann.click(card, "Strike", dice=[55, 4, 3])
    assert f"Orla hits Broo for {(85 + 55 - 100 + 50 - 40) // 5 + 4 + 1 + 3}" in card


async def test_arms_follow_edits_before_a_fight_and_during_it(table):
    await edit_weapons(table.ann, "Spear: 85%, 2D6+DB, SR 5\nLarge Shield: 75%")
    await table.ann("character set", ability="Worn armour", value="6")
    assert "Spear for 2D6+1D4 at SR 5" in await table.ann("character show")
    card = await table.gm("pulse start")
    await table.ann.click(card, "Join")
    assert arms(table) == ("Spear", "2D6+1D4", 5, 6)
    await table.ann("character set", ability="STR", value="20")
    await table.gm("pulse add", **BROO)
    assert arms(table) == ("Spear", "2D6+1D6", 5, 6)


async def test_a_typed_number_holds_until_the_sheet_changes_it(table):
    card = await table.gm("pulse start")
    await table.ann("pulse join", attack="Climb", refused="Give “sr”")
    await table.ann("pulse join", attack="Spear", weapon="3D6", armour=1)
    await table.gm.click(card, "GM: end the fight")
    await table.ann("character set", ability="Worn armour", value="2")
    await table.ann.click(await table.gm("pulse start"), "Join")
    assert arms(table) == ("Spear", "3D6", 6, 2)


async def test_a_weapon_that_is_struck_off_gives_way_to_the_best_that_is_left(table):
    await edit_weapons(table.ann, "Dagger: 40%, 1D4+2+DB, SR 8")
    await table.ann.click(await table.gm("pulse start"), "Join")
    assert arms(table) == ("Dagger", "1D4+2+1D4", 8, 4)
    assert table.record("will.fight")["fighters"][0]["parry"]["name"] == "Dagger"


async def thread_of(table):
    parent = table.env.bot.get_channel(table.channel.id)
    await parent.create_thread(name="aside", type=discord.ChannelType.public_thread)
    await table.env.settle()
    return table.channel.threads[0]


@pytest.mark.parametrize("started_in_thread", [False, True])
async def test_a_quest_and_its_thread_share_one_fight(table, started_in_thread):
    await table.cross(table.ann)
    first, other = [table.channel, await thread_of(table)][:: -1 if started_in_thread else 1]
    await table.gm.at(first)("pulse start")
    await table.gm.at(other)("pulse start", refused="A fight is going on")
    await table.ann.at(other)("pulse join", attack="Spear")
    assert [each["name"] for each in table.record("will.fight")["fighters"]] == ["Orla"]
    assert await table.ann.at(other).suggestions("pulse declare", "fighter") == ["Orla"]


async def test_a_quest_and_its_thread_share_one_skirmish(table):
    await table.gm("quest start", myth="The Test of Winds", power=1)
    await table.gm.at(await thread_of(table))("skirmish")
    assert "Orla" in await table.ann("skirmish")
    await table.gm("skirmish")
    assert len(table.records("skirmish")) == 1
