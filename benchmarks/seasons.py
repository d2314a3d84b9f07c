"""A season's "Resolve" for 100 cults and 100 clans, and for a saga; and what six years store."""

import asyncio
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks import _saga_seasons
from benchmarks._wire import typical, wired
from bot.client import Godtime
from bot.rates import Rates
from tests.support.group import Group

EACH = 100
SEASONS = 12
_STEWARDS = ("steady", "expansionist", "vengeful", "warlike")


def run() -> list[str]:
    with TemporaryDirectory() as folder:
        return [
            *asyncio.run(_measure(Path(folder))),
            *asyncio.run(_saga_seasons.measure(Path(folder))),
        ]


async def _measure(folder: Path) -> list[str]:
    bot = Godtime(folder / "godtime.db", Random(1625), rates=Rates(10**9), sync=False)
    async with wired(bot) as wire:
        group, timings = Group(wire.answer), []
        for name, options in _commands():
            await group.must(group.command(group.gm, name, **options))
        for _ in range(SEASONS):
            card = await group.must(group.command(group.gm, "cult turn"))
            timings.append(await wire.time(group.click(group.gm, card, "Resolve")))
    wall, processor = typical(timings)
    return [
        f"A season for {EACH} stewarded cults and {EACH} clans: {wall:.2f} s by the clock, "
        f"{processor:.2f} s of processor time (median of {SEASONS}); "
        f"the slowest took {max(each.processor for each in timings):.2f} s of processor time"
    ]


def _commands() -> Iterator[tuple[str, dict[str, Any]]]:
    """Cults of 200 to 1,000 members in 10 regions, and clans of which half have a trouble."""
    yield "campaign start", {"name": "Dragon Pass"}
    for number in range(EACH):
        stats = {"members": 200 + 8 * number, "funds": 60_000, "mythic": 15}
        place = {"region": f"Region {number % 10}", "steward": _STEWARDS[number // 10 % 4]}
        yield "cult add", {"name": f"Cult {number:03}", **stats, **place}
        clan = f"Clan {number:03}"
        yield "community set", {"name": clan, "followers": 40, "peers": 760}
        if number % 2:
            yield "community trouble", {"community": clan, "name": "Blight", "severity": 3}
    yield "community events", {"enabled": True}
