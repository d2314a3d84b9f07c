"""Undo takes back what was meant, and gives nothing for nothing."""

import pytest

from tests.play.files.test_campaign_files import export


async def test_a_bare_undo_asks_before_it_takes_a_private_order(table):
    gm, ann = table.gm, table.ann
    await gm("cult add", name="Lodge", members=200, funds=50_000, mythic=9, owner=ann.member)
    await gm.click(await gm("cult turn"), "Resolve")
    await ann("cult order", action="Recruit")
    asked = await gm("undo")
    assert asked.private
    assert len(table.record("cult")["orders"]) == 1
    assert asked.buttons[1].startswith("Undo my own: Cult turn 1")

    told = await gm.click(asked, "Undo entry")
    assert table.record("cult")["orders"] == []
    assert told.pinged == [ann.id]
    assert "Recruit" not in told
    assert "Undone" in await ann("log")


async def test_a_gift_that_has_been_rolled_with_stays_where_it_was_put(heroes):
    await heroes.gm("gift grant", name="Helm", power=2, character="Orla")
    await heroes.ann("gift allocate", gift="Helm", ability="Air")
    allocated = heroes.last_entry()
    assert "Air 90%" in await heroes.ann("roll", what="Air")
    await heroes.ann("undo", entry=allocated, refused="has counted in play")
    await heroes.gm("undo", entry=allocated)


async def test_a_slip_can_be_undone_after_a_roll_that_had_no_use_for_it(heroes):
    await heroes.ann("character set", ability="Air", value="8")
    await heroes.bob("roll", what="Air")
    await heroes.ann("undo")
    assert heroes.record("character", "Orla")["sheet"]["runes"]["Air"] == 80


async def test_a_spell_that_has_boosted_rolls_keeps_its_cost(party):
    spell = {"effect": "a skill, applied to a Rune", "ability": "Air", "rune": "Air"}
    await party.ann("spell cast", name="Gust", pay="Rune points", **spell, dice=[30])
    cast = party.last_entry()
    await party.ann("roll", what="Air", dice=[50])
    await party.ann("undo", entry=cast, refused="only the GM")


@pytest.mark.parametrize("days_are_real", [False, True])
async def test_a_character_given_away_long_ago_is_not_taken_back(heroes, days_are_real):
    await heroes.ann("character give", character="Orla", to=heroes.cat.member)
    if days_are_real:
        await heroes.env.advance_time(8 * 86_400)
    else:
        await heroes.gm("time advance", days=300)
    await heroes.ann("undo", refused="too long ago")


async def test_an_old_setting_is_undone_without_changing_who_the_gm_is(table):
    role = table.guild.create_role("Storytellers")
    helper = table.seat("helper", roles=[role])
    await table.gm("campaign settings", gm_role=role)
    await table.gm("campaign settings", style="RuneQuest")
    styled = table.last_entry()
    (file,) = await export(helper)
    await helper.click(await helper("campaign import", file=file), "Replace it")
    await helper("undo", entry=styled)
    expected = {"id": 0, "owner": table.gm.id, "gm_role": role.id, "style": "Heroquest"}
    assert expected.items() <= table.record("settings").items()


async def test_undo_leaves_no_two_combats_in_a_quest(party):
    await party.gm("combat start", opponent="Troll")
    await party.gm("combat end", result="won")
    ended = party.last_entry()
    await party.gm("combat start", opponent="Wolf")
    await party.gm("undo", entry=ended, refused="The combat with Wolf")


async def test_undo_revives_no_combat_whose_opponent_is_gone(party):
    await party.gm("combat start", opponent="Troll")
    await party.gm("combat end", result="won")
    ended = party.last_entry()
    await party.gm("opponent remove", name="Troll")
    await party.gm("undo", entry=ended, refused="missing opponent")


async def test_undo_leaves_no_dead_hero_on_a_quest(heroes):
    for status in ("dead", "active"):
        await heroes.gm("character status", character="Orla", status=status)
    revived = heroes.last_entry()
    await heroes.gm("quest start", myth="The Test of Winds", power=1)
    await heroes.ann("quest join")
    await heroes.gm("undo", entry=revived, refused="would be dead and on a quest")


async def test_undo_leaves_no_cult_and_community_of_one_name(table):
    await table.gm("community set", name="Oak", followers=1, peers=1)
    await table.gm.click(await table.gm("community remove", name="Oak"), "Remove it")
    removed = table.last_entry()
    await table.gm("cult add", name="Oak", members=60, funds=0, mythic=3)
    await table.gm("undo", entry=removed, refused="stands in its place")
