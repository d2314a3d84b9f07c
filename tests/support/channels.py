"""Private channels and threads, and all that a person can read through the bot."""

import discord

from tests.support import tree

HIDDEN = discord.PermissionOverwrite(view_channel=False)
_SHOWN = discord.PermissionOverwrite(view_channel=True)


def private_channel(table, *let_in, name="cellar"):
    """`let_in` are people or roles."""
    guests = [table.env.bot.user, *(getattr(each, "member", each) for each in let_in)]
    overwrites = {table.guild.default_role: HIDDEN} | dict.fromkeys(guests, _SHOWN)
    return table.guild.create_text_channel(name, overwrites=overwrites)


async def thread(table, *members, parent=None):
    """A private thread of some people, or with none a public one."""
    parent = parent or table.channel
    kind = discord.ChannelType.private_thread if members else discord.ChannelType.public_thread
    made = await table.env.bot.get_channel(parent.id).create_thread(name="aside", type=kind)
    for each in members:
        table.env.backend.add_thread_member(made.id, each.id)
    await table.env.settle()
    return next(each for each in parent.threads if each.id == made.id)


async def delete(table, channel):
    table.keeps_cards_true = False
    table.env.backend.delete_channel(channel.id)
    await table.env.settle()


async def words(reply):
    return "\n".join([await tree.all_of(card) for card in reply.cards])


async def history(person):
    """The person's log, each of its entries in full, and their own chronicle."""
    told = [await words(await person("log"))]
    entries = range(1, person.table.last_entry() + 1)
    told += [await words(await person("log", entry=each, refused=...)) for each in entries]
    book = await person("campaign chronicle", refused=...)
    told.append(await words(book))
    if "With all that I can read" in book.buttons:
        told.append(await words(await person.click(book, "With all")))
    return "\n".join([*told, *await person.suggestions("campaign chronicle", "quest")])


async def posted(person):
    """All that stands in the person's channel for everybody there to read."""
    return "\n".join([await tree.all_of(card) for card in tree.cards(person) if not card.private])
