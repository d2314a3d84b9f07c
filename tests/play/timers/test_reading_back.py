import discord

from tests.support import tree
from tests.support.post import newest


async def play_round(table, die):
    await table.ann.click(newest(table.ann, "Waiting for"), "Orla: Air", dice=[die, 99])


async def test_by_post_each_round_stays_and_the_card_is_at_the_bottom(fighting):
    for die in (81, 82, 83):
        await play_round(fighting, die)
    *_, first, second, third, live = tree.cards(fighting.bob)
    assert ["81 →" in first, "82 →" in second, "83 →" in third] == [True] * 3
    assert not any(each.buttons for each in (first, second, third))
    assert "Orla to roll for round 4" in live
    assert sum("Waiting for" in each for each in tree.cards(fighting.bob)) == 1
    await fighting.gm("undo")
    assert "83 →" not in third
    assert "round 3" in live


async def test_live_a_card_keeps_three_rounds_and_moves_once_it_is_buried(fighting):
    await fighting.gm("campaign settings", pace="live")
    card = newest(fighting.ann, "Waiting for")
    for die in (81, 82, 83, 84):
        await play_round(fighting, die)
    assert [f"{die} →" in card for die in (81, 82, 83, 84)] == [False, True, True, True]
    assert card.message.id == card.posted.id
    for _ in range(6):
        await fighting.bob("roll", what="2D6")
    await play_round(fighting, 85)
    assert "85 →" in tree.cards(fighting.bob)[-1]
    assert card.message.id != card.posted.id


async def test_a_roll_carries_a_line(fighting):
    line = "I call **the** wind @everyone"
    card = newest(fighting.ann, "Waiting for")
    told = await fighting.ann.do(card, "Describe it", what=line, then="Orla: Air", dice=[81, 99])
    assert "> I call the wind @\u200beveryone\n" in told
    assert "Air" in told
    typed = await fighting.ann("combat roll", ability="Air", doing="Again!", dice=[81, 99])
    assert "> Again!\n— Orla" in typed
    assert "> I duck" in await fighting.bob("roll", what="Air", doing="I duck", dice=[30])


async def test_a_thread_belongs_to_its_channels_quest(heroes):
    await heroes.cross(heroes.ann)
    parent = heroes.env.bot.get_channel(heroes.channel.id)
    await parent.create_thread(name="aside", type=discord.ChannelType.public_thread)
    await heroes.env.settle()
    ann = heroes.ann.at(heroes.channel.threads[0])
    assert "The Test of Winds" in await ann("quest status")
    assert "turns back" in await ann("quest leave")


async def test_the_gm_steers_the_only_quest_from_elsewhere_and_nothing_else_gets_in(heroes):
    await heroes.cross(heroes.ann, myth="The Rain That Was Owed")
    gm = heroes.gm.at(heroes.guild.create_text_channel("notes"))
    told = len(tree.cards(heroes.ann))
    await gm("roll", what="1D6 for the ambush")
    await gm("opponent add", name="Ambusher")
    assert (await gm("quest status")).private
    assert len(tree.cards(heroes.ann)) == told
    done = await gm.do(await gm("play"), "Notes and ways on", "Enter: From the Storm")
    assert all(card.private for card in done.cards)
    assert "The Empty Cistern" in tree.cards(heroes.ann)[-1]
    await gm("quest damage", character="Orla", amount="1")
    assert "Orla loses 1 MP" in tree.cards(heroes.ann)[-1]
    await gm("undo")
    assert "Undone: Orla is hurt" in tree.cards(heroes.ann)[-1]
    assert "ambush" not in (await heroes.gm("quest end")).in_full.lower()


async def test_players_and_a_gm_with_two_quests_do_not_steer(heroes):
    await heroes.cross(heroes.ann)
    notes, second = map(heroes.guild.create_text_channel, ("notes", "second"))
    await heroes.ann.at(notes)("quest leave", refused="No quest is running")
    await heroes.gm.at(second)("quest start", myth="Another", power=1)
    await heroes.gm.at(notes)("quest scene", title="Which?", refused="No quest is running")
