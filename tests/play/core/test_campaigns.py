import discord

from tests.support.driver import Person


async def test_the_gm_is_the_founder_a_holder_of_the_role_or_a_manager(table):
    role = table.guild.create_role("Storytellers")
    manage = table.guild.create_role("Mods", permissions=discord.Permissions(manage_guild=True))
    teller, mod = table.seat("teller", roles=[role]), table.seat("mod", roles=[manage])
    await teller("campaign rename", name="Mine", refused="Only the GM")
    await table.gm("campaign settings", gm_role=role)
    for gm in (teller, mod, table.gm):
        assert "Ours" in await gm("campaign rename", name="Ours")
    await table.ann("campaign rename", name="Mine", refused="Only the GM")


async def test_further_campaigns_take_a_channel_or_a_category(table):
    category = table.guild.create_category("Prax")
    inside = table.guild.create_text_channel("plains", category=category)
    apart = table.guild.create_text_channel("apart")
    await table.ann("campaign start", name="Coup", refused="already played here")
    await table.ann("campaign start", name="Coup", place=category, refused="only the GM")
    await table.gm("campaign start", name="Prax", place=category)
    await table.gm.at(apart).click(
        await table.ann.at(apart)("campaign start", name="Esrolia"), "Agree"
    )
    for channel, name in ((table.channel, "Dragon Pass"), (inside, "Prax"), (apart, "Esrolia")):
        assert (await table.bob.at(channel)("campaign show")).text.startswith(name)
    await table.gm.at(apart)("quest start", myth="Mine", power=1, refused="Only the GM")


async def test_a_thread_shares_its_parents_campaign_and_runs_its_own_quest(server):
    await server.gm("campaign start", name="Prax", place=server.channel)
    await server.gm("quest start", myth="The First", power=1)
    parent = server.env.bot.get_channel(server.channel.id)
    await parent.create_thread(name="aside", type=discord.ChannelType.public_thread)
    await server.env.settle()
    in_thread = Person(server, server.gm.member, server.channel.threads[0])
    await in_thread("quest start", myth="The Second", power=1)
    assert "The Second" in await in_thread("quest status")
    assert "The First" in await server.gm("quest status")


async def test_a_new_character_is_playable(table):
    card = await table.ann("character create", name="Orla")
    assert "STR 10" in card
    assert "Mastery 10" in card
    assert "Dodge (base chance) 20%" in await table.ann("roll", what="Dodge")
    await table.bob("character create", name=" ORLA", refused="already a character")


async def test_switching_handing_over_and_retiring(table):
    ann, bob = table.ann, table.bob
    await table.character(ann, "Orla")
    await table.character(ann, "Vostor")
    assert "Vostor rolls" in await ann("roll", what="POW")
    await ann("character switch", character="orl")
    assert "Orla rolls" in await ann("roll", what="POW")
    await bob("character set", ability="POW", value="3", character="Orla", refused="not your")
    await ann("character give", character="Orla", to=bob.member)
    assert "Orla rolls" in await bob("roll", what="POW")
    assert "Vostor rolls" in await ann("roll", what="POW")
    await bob("character retire")
    await bob("roll", what="POW", character="Orla", refused="retired")
    assert "retired" in await ann("character list")
    await table.gm("character status", character="Orla", status="active")
    assert "Orla rolls" in await bob("roll", what="POW")


async def test_what_a_moved_game_asks_next_waits_in_its_new_channel(table):
    await table.character(table.ann, "Orla")
    await table.ann("herowars set", name="Sword", rating="15", kind="mundane ability")
    await table.gm("herowars start", goal="Hold the ford", opponents="Troll 18")
    gm = table.gm.at(table.guild.create_text_channel("ford"))
    await gm.click(await gm("campaign resume"), "Hold")
    await gm("herowars join", character="Orla", ability="Sword")
    assert {each["channel"] for each in table.records("prompt")} == {gm.channel.id}
    assert (await gm("quest status")).card("Hold the ford")
