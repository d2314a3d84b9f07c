"""Tells the time by the clock that discord.py keeps, which its loops sleep by."""

import discord


def now() -> int:
    return int(discord.utils.utcnow().timestamp())
