"""Finding words that send a player to a GM."""

import re
import sqlite3
from contextlib import closing
from functools import cache

from bot.play_menu.sections import entries
from rules.campaign.core import asking
from rules.campaign.core.campaigns import unattended
from rules.campaign.core.cards import Prompt
from rules.campaign.play_menu.situation import Now

_SAYS_THERE_IS_NONE = re.compile(r"\b[Nn]o GM\b|takes a GM, and this campaign has none")


@cache
def _pointer():
    commands = [name for name, entry in entries().items() if Now.GM in entry.needs]
    return re.compile(rf"\bGMs?\b|/(?:{'|'.join(commands)})(?![\w-])")


def pointers(text):
    """The lines of a text that name the GM, or a command that only a GM can use."""
    lines = _SAYS_THERE_IS_NONE.sub("", text).splitlines()
    return [line for line in lines if _pointer().search(line)]


def pointers_on(card):
    hints = [o.get("description") or "" for c in card.controls for o in c.get("options", ())]
    menus = [each.get("placeholder") or "" for each in card.controls]
    return pointers("\n".join([card.in_full, *card.buttons, *card.options, *hints, *menus]))


async def from_play(person, section, *labels, **options):
    return await person.do(await person("play"), section, *labels, **options)


async def end_season(person):
    return await person.do(await person("play"), "End the season…", "End the season")


def today(table):
    return table.record("clock")["date"]["day"]


def waits(table):
    """Every prompt that play waits for, as it stands."""
    with closing(sqlite3.connect(table.database)) as connection:
        act = unattended(connection, table.sql("SELECT id FROM campaigns")[0][0])
        asked = [asking.as_it_stands(act, each) for each in act.all(Prompt)]
    return [each for each in asked if each.is_awaited]


def waiting_for_a_gm(table):
    return [each.text for each in waits(table) if each.awaits_gm]
