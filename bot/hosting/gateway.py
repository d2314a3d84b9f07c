"""Gives up on a gateway that keeps dropping the bot, so that the back-off on logins applies.

discord.py reconnects at once when a socket is closed, however often that happens.
"""

import asyncio
from collections import Counter

from discord.ext import commands

_MOST_DROPS = 5


async def stay_connected(bot: commands.AutoShardedBot) -> None:
    """Connect, and go on until a shard is dropped several times with no session in between."""
    drops, given_up = Counter[int](), asyncio.Event()

    async def dropped(shard: int) -> None:
        drops[shard] += 1
        if drops[shard] >= _MOST_DROPS:
            given_up.set()

    async def recovered(shard: int) -> None:
        del drops[shard]

    bot.add_listener(dropped, "on_shard_disconnect")
    bot.add_listener(recovered, "on_shard_connect")
    bot.add_listener(recovered, "on_shard_resumed")
    connected, watch = asyncio.create_task(bot.connect()), asyncio.create_task(given_up.wait())
    try:
        await asyncio.wait([connected, watch], return_when=asyncio.FIRST_COMPLETED)
        if not connected.done():
            raise ConnectionError("the gateway keeps closing the connection")
        connected.result()
    finally:
        connected.cancel()
        watch.cancel()
