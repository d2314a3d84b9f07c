"""Threads of the table's channel, and what Discord and moderators do to them."""

import discord


async def thread(table, *members, private=False):
    parent = table.env.bot.get_channel(table.channel.id)
    kind = discord.ChannelType.private_thread if private else discord.ChannelType.public_thread
    made = await parent.create_thread(name="The Hidden Road", type=kind)
    for person in members:
        table.env.backend.add_thread_member(made.id, person.id)
    await table.env.settle()
    return next(each for each in table.channel.threads if each.id == made.id)


async def archive(table, place, *, locked=False):
    state = {"archived": True, "locked": locked}
    table.env.backend.edit_channel(place.id, {}, thread_metadata=state)
    await table.env.settle()
