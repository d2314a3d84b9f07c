"""Everyday commands with 1,000,000 journal entries behind them, against 100,000.

All the entries are of one campaign, one channel and one running quest, which is the worst case.
"""

import asyncio
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import AsyncExitStack, closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks._wire import Timing, typical, wired
from bot.client import Godtime
from tests.support.group import Group, Payload

SIZES = (100_000, 1_000_000)
ROUNDS = 300
_PLAYED = 200


def run() -> list[str]:
    with TemporaryDirectory() as folder:
        return asyncio.run(_compare(Path(folder)))


async def _compare(folder: Path) -> list[str]:
    timings: dict[str, dict[int, list[Timing]]] = defaultdict(lambda: defaultdict(list))
    async with AsyncExitStack() as stack:
        wires = {}
        for size in SIZES:
            bot = Godtime(folder / f"{size}.db", Random(1625), sync=False)
            wires[size] = await stack.enter_async_context(wired(bot))
            await _play(group := Group(wires[size].answer))
            _lengthen(folder / f"{size}.db", size)
        for _ in range(ROUNDS):
            for size, wire in wires.items():
                for name, interaction in _round(group):
                    timings[name][size].append(await wire.time(interaction))
    lines = [f"Medians of {ROUNDS} in turn, with {SIZES[0]:,} entries and with {SIZES[1]:,}"]
    for name, by_size in timings.items():
        small, large = (typical(by_size[size]) for size in SIZES)
        lines.append(
            f"{name}: {small.wall * 1000:.2f} ms, {large.wall * 1000:.2f} ms: "
            f"{large.wall / small.wall:.2f}× "
            f"(processor time {large.processor / small.processor:.2f}×)"
        )
    return lines


def _round(group: Group) -> Iterator[tuple[str, Payload]]:
    gm, player = group.gm, group.players[0]
    yield "/roll", group.command(player, "roll", what="Air")
    yield "autocomplete", group.command(player, "roll", what="a", typing="what")
    yield "/quest status", group.command(gm, "quest status")
    yield "/quest scene", group.command(gm, "quest scene", title="Onward")
    yield "/hero set", group.command(gm, "hero set", points=9, character="Hero 1")
    yield "/undo", group.command(gm, "undo")
    yield "/log", group.command(player, "log")
    yield "/log character", group.command(player, "log", character="Hero 1")


async def _play(group: Group) -> None:
    await group.seat()
    await group.cross()
    for turn in range(_PLAYED):
        if turn % 25 == 0:
            await group.must(
                group.command(group.gm, "hero set", points=turn % 4, character="Hero 1")
            )
        what = "Air" if turn % 2 else "2D6+3"
        await group.must(group.command(group.players[turn % 3], "roll", what=what))
    await group.must(group.command(group.gm, "quest scene", title="Years later"))


def _lengthen(path: Path, size: int) -> None:
    """Repeat the last entries, with their changes, until the journal is that long."""
    with closing(sqlite3.connect(path)) as connection:
        (last,) = connection.execute("SELECT max(number) FROM journal").fetchone()
        with connection:
            for shift in range(_PLAYED, size - last + _PLAYED, _PLAYED):
                span = (shift, last - _PLAYED + 1, min(last, size - shift))
                connection.execute(
                    "INSERT INTO journal SELECT campaign, number + ?, actor, channel, quest, "
                    "state, body FROM journal WHERE campaign = 1 AND number BETWEEN ? AND ?",
                    span,
                )
                connection.execute(
                    "INSERT INTO changes SELECT campaign, entry + ?, kind, id, before, after "
                    "FROM changes WHERE campaign = 1 AND entry BETWEEN ? AND ?",
                    span,
                )
        assert connection.execute("SELECT count(*) FROM journal").fetchone() == (size,)
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
