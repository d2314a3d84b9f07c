"""A turn of 100 cults, from the click on "Resolve" to its reports, and a cult's forecast."""

import asyncio
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import discord

from benchmarks._wire import Timing, Wire, typical, wired
from bot.client import Godtime
from bot.rates import Rates
from rules.cults.templates import TEMPLATES
from tests.support.group import Group

CULTS = 100
TURNS = 5
FORECASTS = 3
_EMBED_LIMIT = 6_000


def run() -> list[str]:
    with TemporaryDirectory() as folder:
        return asyncio.run(_measure(Path(folder)))


async def _measure(folder: Path) -> list[str]:
    bot = Godtime(folder / "godtime.db", Random(1625), rates=Rates(10**9), sync=False)
    async with wired(bot) as wire:
        group = Group(wire.answer)
        await group.must(group.command(group.gm, "campaign start", name="Dragon Pass"))
        for name, options in _commands():
            await group.must(group.command(group.gm, name, **options))
        return [*await _turns(wire, group), *await _forecasts(wire, group)]


def _commands() -> Iterator[tuple[str, dict[str, Any]]]:
    """Cults of 1,000 members with 9 standing orders, all Arkati, in 10 regions."""
    yield "cult set target", {"name": "A raid", "difficulty": 5}
    for number in range(CULTS):
        name, rival = f"Cult {number:03}", f"Cult {number - 1:03}"
        stats = {"members": 1_000, "funds": 200_000, "mythic": 30, "steward": "no steward"}
        yield "cult add", {"name": name, "region": f"Region {number % 10}", **stats}
        for special in ("Arkati Infighting", "Warfare"):
            yield "cult buy", {"cult": name, "action": special}
        orders: list[dict[str, Any]] = [
            {"action": "Recruit", "times": 2, "spend": 2_000},
            {"action": "Gather Funds", "times": 3},
            {"action": "Make Magic Items"},
            {"action": "HeroQuest"},
            {"action": "Go on Missions", "target": "A raid", "members": 10},
            {"action": "Warfare", "rival": rival, "members": 50}
            if number
            else {"action": "Recruit"},
        ]
        yield from (("cult order", {"cult": name, "standing": "every turn", **o}) for o in orders)


async def _turns(wire: Wire, group: Group) -> list[str]:
    timings, reports = [], []
    for _ in range(TURNS):
        card = await group.must(group.command(group.gm, "cult turn"))
        timing, report = await wire.perform(group.click(group.gm, card, "Resolve"))
        ledger = await group.must(group.command(group.gm, "cult ledger", cult="Cult 050"))
        timings.append(timing)
        reports += (card, report, ledger)
    longest = max(len(discord.Embed.from_dict(each["embeds"][0])) for each in reports)
    assert longest <= _EMBED_LIMIT
    return [
        f"A turn of {CULTS} cults, with 9 orders and 9 feuds each: {_seconds(timings)}",
        f"Its longest report: {longest:,} characters on a page, of Discord's {_EMBED_LIMIT:,}",
    ]


async def _forecasts(wire: Wire, group: Group) -> list[str]:
    """From the command to the card with its chart."""
    example = next(iter(TEMPLATES.values()))
    await group.must(group.command(group.gm, "cult example", template=example.name))
    great = {"name": "Great", "members": 5_000, "funds": 200_000, "mythic": 30}
    await group.must(group.command(group.gm, "cult add", **great))
    subjects = {
        example.name: f"{example.members} members, under a steady steward",
        "Cult 050": "about 1,000 members, on its standing orders",
        "Great": "5,000 members, under a steady steward",
    }
    lines = []
    for name, kind in subjects.items():
        asks = (group.command(group.gm, "cult forecast", cult=name) for _ in range(FORECASTS))
        timings = [await wire.time(ask) for ask in asks]
        lines.append(f"A five-year forecast for {kind}: {_seconds(timings)}")
    return lines


def _seconds(timings: list[Timing]) -> str:
    wall, processor = typical(timings)
    return (
        f"{wall:.2f} s by the clock, {processor:.2f} s of processor time (median of {len(timings)})"
    )
