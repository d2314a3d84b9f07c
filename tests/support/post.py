"""Watching who is pinged, on simcord's clock, which starts on Thursday 1 January 2026."""

import re
from datetime import UTC, datetime

import discord

from tests.support import tree

HOUR = 3_600
DAY = 24 * HOUR


class Pings:
    """Every message that notifies somebody, as its time and the names that it mentions."""

    def __init__(self, table):
        self.table, self._seen = table, set()
        self._names = {
            each.id: each.member.name for each in (table.gm, table.ann, table.bob, table.cat)
        }

    def new(self):
        found = []
        for messages in self.table.env.backend.messages.values():
            for message in (m for m in messages.values() if m.id not in self._seen):
                self._seen.add(message.id)
                if users := re.findall(r"<@(\d+)>", message.content or ""):
                    when = discord.utils.snowflake_time(message.id)
                    names = " ".join(sorted(self._names[int(each)] for each in users))
                    found.append((message.id, f"{when:%a %H:%M} {names}"))
        return [line for _, line in sorted(found)]

    def who(self):
        return [line.split(" ", 2)[2] for line in self.new()]


async def until(table, moment):
    """Let the clock run to `2026-01-02 09:00`, in UTC."""
    target = datetime.fromisoformat(moment).replace(tzinfo=UTC)
    await table.env.advance_time((target - table.env.now()).total_seconds())


def newest(person, words):
    """The last card that a person can see which says something. A ping counts only by its title."""
    cards = reversed(tree.cards(person))
    return next(
        card
        for card in cards
        if words in (card.message.embeds[0].title if card.message.content else card)
    )


async def availability(person, button, **boxes):
    return await person.do(
        await person("play"), "The campaign", "Pings and absence", button, **boxes
    )
