"""Every command, button and autocomplete that the bot has, found from the bot itself."""

import re
import sqlite3
from contextlib import closing
from copy import copy

from discord import AppCommandOptionType as Type
from discord import app_commands

from tests.support.driver import Shown

_PLAUSIBLE = {"against": "60", "amount": "1", "rating": "12", "stakes": "20 Air", "formula": "1d6"}


def commands(table):
    walked = table.env.bot.tree.walk_commands()
    return [each for each in walked if isinstance(each, app_commands.Command)]


def for_the_gm(command):
    return command.description.startswith("GM:")


async def arguments(command, expert, wanted, fixed):
    """Values for the `wanted` options: from `fixed`, else what `expert` is offered, else any."""
    values = {}
    for option in sorted(wanted, key=lambda option: option.display_name not in fixed):
        name = option.display_name
        if name in fixed and option.type is Type.string and not option.choices:
            values[name] = fixed[name]
        elif option.autocomplete and (
            offered := await expert.suggestions(command.qualified_name, name, **values)
        ):
            values[name] = offered[0]
        else:
            values[name] = any_value(option, expert.table)
    return values


def any_value(option, table):
    if option.choices:
        return option.choices[0].value
    match option.type:
        case Type.integer | Type.number:
            return max(1, option.min_value or 0)
        case Type.string:
            return _PLAUSIBLE.get(option.display_name, "7")
    return {
        Type.boolean: True,
        Type.user: table.cat.member,
        Type.channel: table.channel,
        Type.role: table.guild.default_role,
        Type.attachment: ("myth.yaml", b"name: Small\nstations:\n  - name: Only\n"),
    }[option.type]


def cards(person):
    """Every message of the channel that a person can see."""
    return [Shown.of(person, each) for each in person.channel.history(viewer=person.member)]


def planted(card, host):
    """A card's controls on another message, as a forging client might send them."""
    forged = copy(card)
    forged.message = host.message
    return forged


async def all_of(card):
    """Whatever can be read from a message: text, labels, alt text and text files."""
    files = [
        data.decode(errors="ignore")
        for name, data in (await card.files()).items()
        if not name.endswith(".png")
    ]
    alts = [each.description or "" for each in card.message.attachments]
    text = "\n".join([card.words, *card.buttons, *card.options, *alts, *files])
    return re.sub(r"\d{7,}", "", text)


class Snapshot:
    """The database as it is now, to go back to after each try."""

    def __init__(self, table):
        self.table, self.copy = table, sqlite3.connect(":memory:")
        self.entries, table.keeps_cards_true = self._entries(), False
        with closing(sqlite3.connect(table.database)) as live:
            live.backup(self.copy)

    def _entries(self):
        return self.table.sql("SELECT count(*), (SELECT count(*) FROM campaigns) FROM journal")

    def restore(self):
        if self._entries() != self.entries:
            with closing(sqlite3.connect(self.table.database)) as live:
                self.copy.backup(live)
