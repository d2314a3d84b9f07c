"""A bot in this process, with no network: from Discord's payload to the JSON of its reply."""

import asyncio
import json
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from statistics import median
from typing import Any, NamedTuple

import discord
from discord.http import Route
from discord.webhook.async_ import AsyncWebhookAdapter, async_context

from tests.support import payloads


class Timing(NamedTuple):
    """Seconds by the clock, and of processor time in all threads."""

    wall: float
    processor: float

    def since(self, start: "Timing") -> "Timing":
        return Timing(self.wall - start.wall, self.processor - start.processor)


def typical(timings: list[Timing]) -> Timing:
    return Timing(*map(median, zip(*timings, strict=True)))


class Wire(AsyncWebhookAdapter):
    """Takes the place of both of discord.py's HTTP clients."""

    def __init__(self, bot: discord.Client) -> None:
        super().__init__()
        self._bot = bot
        self._replies: list[tuple[Timing, dict[str, Any]]] = []
        self._whole = Timing(0, 0)

    async def request(self, route: Route, *_: Any, payload: Any = None, **__: Any) -> Any:
        if route.path == "/users/@me":
            return payloads.BOT
        if route.path == "/oauth2/applications/@me":
            return payloads.APPLICATION
        json.dumps(payload)
        now = _now()
        message = payloads.message((payload or {}).get("data", payload) or {})
        self._replies.append((now, message))
        return payloads.called_back(message) if route.path.endswith("/callback") else message

    async def perform(self, interaction: dict[str, Any]) -> tuple[Timing, dict[str, Any]]:
        """The time to the first reply, and its message. What follows it is awaited too."""
        async_context.set(self)
        self._replies.clear()
        idle, start = asyncio.all_tasks(), _now()
        self._bot._connection.parsers["INTERACTION_CREATE"](interaction)
        await asyncio.wait(asyncio.all_tasks() - idle)
        self._whole = _now().since(start)
        end, message = self._replies[0]
        return end.since(start), message

    async def answer(self, interaction: dict[str, Any]) -> dict[str, Any]:
        return (await self.perform(interaction))[1]

    async def time(self, interaction: dict[str, Any]) -> Timing:
        timing, _ = await self.perform(interaction)
        assert not any(payloads.is_refusal(card) for _, card in self._replies), self._replies
        return timing

    async def time_whole(self, interaction: dict[str, Any]) -> tuple[Timing, Timing]:
        """Time an interaction to its first reply, and to the end of its handler."""
        return await self.time(interaction), self._whole


@asynccontextmanager
async def wired(bot: discord.Client) -> AsyncIterator[Wire]:
    wire = Wire(bot)
    bot.http.request = wire.request
    async with bot:
        await bot.login("offline")
        bot._connection._add_guild_from_data(payloads.guild(payloads.SERVER))
        yield wire


def _now() -> Timing:
    return Timing(time.perf_counter(), time.process_time())
