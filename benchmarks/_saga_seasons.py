"""A six-year saga with no GM, played by its highlighted buttons, with a quest in each year."""

import json
import sqlite3
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import Any

from benchmarks._wire import Timing, Wire, typical, wired
from bot.client import Godtime
from bot.rates import Rates
from rules.calendar import Season
from rules.campaign.world import myth_shelf
from tests.support import payloads
from tests.support.group import Group, Payload

YEARS = 6
_END, _HIGHLIGHTED = "End the season", 1
_MOST_VISITS = 5_000


async def measure(folder: Path) -> list[str]:
    path = folder / "saga.db"
    bot = Godtime(path, Random(1625), rates=Rates(10**9), sync=False)
    async with wired(bot) as wire:
        table = _Table(wire, path)
        await table.group.seat()
        before = _size(path)
        await table.play()
    wall, processor = typical(table.timings)
    return [
        f"A saga's season for {len(table.group.players)} players: {wall:.3f} s by the clock, "
        f"{processor:.3f} s of processor time (median of {len(table.timings)}); "
        f"the slowest took {max(each.processor for each in table.timings):.3f} s of processor time",
        f"{YEARS} years of it, with {len(_records(path, 'quest'))} quests, "
        f"add {(_size(path) - before) / 1e6:.1f} MB to the database",
    ]


class _Table:
    def __init__(self, wire: Wire, path: Path) -> None:
        self.wire, self.path, self.group = wire, path, Group(wire.answer)
        self.timings: list[Timing] = []
        self._rng = Random(1625)
        self._myths = cycle(myth_shelf.everyday())
        self._quests = 0

    async def play(self) -> None:
        group = self.group
        await group.must(group.command(group.gm, "campaign settings", no_gm=True))
        await group.must(group.command(group.players[0], "saga start", clan="Clan A", years=YEARS))
        for player in islice(cycle(group.players), _MOST_VISITS):
            if _records(self.path, "saga")[0]["fate"]:
                return
            await self._visit(player)
        raise RuntimeError("The saga did not reach its end.")

    async def _visit(self, player: int) -> None:
        """Go from /play to the card that waits, and answer it."""
        card = await self.group.must(self.group.command(player, "play"))
        for _ in range(2):
            if not (labels := _highlighted(card)):
                return
            click = self.group.click(player, card, label := self._rng.choice(labels))
            if label != _END:
                card = await self.wire.answer(click)
                continue
            if self._quests <= len(self.timings) // len(Season):
                await self._set_out()
            else:
                self.timings.append(await self.wire.time(click))
            return

    async def _set_out(self) -> None:
        group, myth = self.group, next(self._myths)
        self._quests += 1
        await group.answer(group.command(group.players[0], "quest start", myth=myth, power=1))
        for player in group.players:
            await group.answer(group.command(player, "quest join"))


def _highlighted(card: Payload) -> list[str]:
    is_a_form = bool(card["custom_id"])
    rows = [] if is_a_form or payloads.is_refusal(card) else card["components"]
    return [c["label"] for row in rows for c in row["components"] if c.get("style") == _HIGHLIGHTED]


def _records(path: Path, kind: str) -> list[dict[str, Any]]:
    with closing(sqlite3.connect(path)) as db:
        rows = db.execute("SELECT body FROM records WHERE kind = ?", (kind,))
        return [json.loads(body) for (body,) in rows]


def _size(path: Path) -> int:
    """Count the database's bytes, with those that are still in its log."""
    with closing(sqlite3.connect(path)) as db:
        query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        return int(db.execute(query).fetchone()[0])
