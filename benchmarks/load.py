"""The real `godtime run`, with 1,000 servers at play, against a fake Discord on loopback.

Actions are sent on a fixed schedule whether or not the bot keeps up, and timed from when they were
due. The fake shares the machine with the bot. Reading the memory needs Linux.
"""

import asyncio
import gc
import time
from dataclasses import dataclass, field
from operator import sub
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from benchmarks import _process
from tests.support import payloads
from tests.support.fake_discord import PATIENCE, TOKEN, FakeDiscord, says_something
from tests.support.group import Group, Payload
from tests.support.process import Process, godtime

SERVERS = 1_000
PER_SECOND = 200
SECONDS = 60
_SLOW_EVERY_SECONDS = 1
_DISCORDS_PATIENCE = 3.0


@dataclass
class Tally:
    """Seconds to the first response, and to the answer itself if that came later."""

    responses: list[float] = field(default_factory=list)
    answers: dict[bool, list[float]] = field(default_factory=lambda: {False: [], True: []})
    refusals: int = 0
    memory: list[tuple[int, int]] = field(default_factory=list)
    processor: tuple[float, ...] = ()


def run() -> list[str]:
    # The fake's own pauses would be counted against the bot.
    gc.disable()
    try:
        with TemporaryDirectory() as folder:
            return _report(asyncio.run(_measure(Path(folder))))
    finally:
        gc.enable()


async def _measure(folder: Path) -> Tally:
    async with FakeDiscord().serving() as discord:
        groups = [Group(discord.card, (1_000 + number) << 22) for number in range(SERVERS)]
        discord.guilds = [payloads.guild(g.server, channels=20, roles=10) for g in groups]
        async with godtime(discord.port, folder, "run", DISCORD_TOKEN=TOKEN) as bot:
            await bot.says("Ready")
            for first in range(0, SERVERS, 20):
                await asyncio.gather(*map(set_up, groups[first : first + 20]))
            before = _process.processor_time(bot)
            tally = await _play(discord, bot, groups)
            tally.processor = tuple(map(sub, _process.processor_time(bot), before))
            assert await bot.stop() == 0
            assert "Traceback" not in bot.output, bot.output
    return tally


async def set_up(group: Group) -> None:
    await group.seat()
    # The cults come first, out of reach of the random undos.
    for name in ("Orlanth", "Ernalda"):
        cult = {"name": name, "members": 500, "funds": 2_000, "mythic": 50}
        await group.must(group.command(group.gm, "cult add", **cult))
    await group.cross()


async def _play(discord: FakeDiscord, bot: Process, groups: list[Group]) -> Tally:
    tally, rng, cards = Tally(), Random(1625), {}

    async def act(group: Group, interaction: Payload, due: float, *, slow: bool) -> None:
        async with asyncio.timeout(PATIENCE):
            answers = await discord.deliver(interaction)
            sent = await answers.get()
            tally.responses.append(time.perf_counter() - due)
            while not says_something(sent):
                sent = await answers.get()
        tally.answers[slow].append(time.perf_counter() - due)
        if payloads.is_refusal(sent.message):
            assert not slow, sent.text
            tally.refusals += 1
        elif "Accept" in payloads.buttons(sent.message):
            cards[group] = int(interaction["member"]["user"]["id"]), sent.message

    start = time.perf_counter()
    async with asyncio.TaskGroup() as tasks:
        for number in range(PER_SECOND * SECONDS):
            due, group = start + number / PER_SECOND, rng.choice(groups)
            await asyncio.sleep(due - time.perf_counter())
            if group in cards:
                member, card = cards.pop(group)
                chosen = group.click(member, card, rng.choice(list(payloads.buttons(card))))
            else:
                chosen = everyday_action(group, rng)
            tasks.create_task(act(group, chosen, due, slow=False))
            if number % (PER_SECOND * _SLOW_EVERY_SECONDS) == 0:
                tasks.create_task(act(group, _slow(group, len(tally.memory)), due, slow=True))
                tally.memory.append(_process.memory(bot))
                discord.requests.clear()
    return tally


def everyday_action(group: Group, rng: Random) -> Payload:
    player, hero = rng.choice(group.players), f"Hero {rng.randrange(3)}"
    mix = [
        (35, player, "roll", {"what": "Air", "modifier": -30}),
        (10, player, "roll", {"what": "1D8+1+1D4 axe"}),
        (25, player, "roll", {"what": "a", "typing": "what"}),
        (8, player, "quest status", {}),
        (5, player, "character show", {}),
        (5, player, "log", {}),
        (5, group.gm, "quest scene", {"title": "Onward"}),
        (5, group.gm, "hero set", {"points": rng.randint(1, 5), "character": hero}),
        (2, group.gm, "undo", {}),
    ]
    _, member, name, options = rng.choices(mix, [weight for weight, *_ in mix])[0]
    return group.command(member, name, **options)


def _slow(group: Group, turn: int) -> Payload:
    jobs = [
        ("cult forecast", {"cult": "Orlanth"}),
        ("odds", {"what": "20D20"}),
        ("campaign export", {}),
    ]
    name, options = jobs[turn % len(jobs)]
    return group.command(group.gm, name, **options)


def _report(tally: Tally) -> list[str]:
    everyday, slow = tally.answers[False], tally.answers[True]
    late = sum(each > _DISCORDS_PATIENCE for each in tally.responses)
    memory = (tally.memory[len(tally.memory) * quarter // 4 - 1] for quarter in range(1, 5))
    return [
        f"{SERVERS:,} servers, {PER_SECOND} actions a second for {SECONDS} s, "
        f"and {len(slow)} forecasts, pictures and exports",
        f"Later than Discord's {_DISCORDS_PATIENCE:.0f} s: {late} of {len(tally.responses):,}",
        f"Everyday answers: median {median(everyday) * 1000:.0f} ms, "
        f"99% in {quantiles(everyday, n=100)[-1] * 1000:.0f} ms, "
        f"slowest {max(everyday) * 1000:.0f} ms; {tally.refusals} were refusals",
        f"Slow work: median {median(slow):.2f} s, slowest {max(slow):.2f} s",
        "Processor time: the bot {:.1f} s, its workers {:.1f} s".format(*tally.processor),
        "Resident MB after each quarter, as the bot + its workers: "
        + ", ".join(f"{bot} + {workers}" for bot, workers in memory),
    ]
