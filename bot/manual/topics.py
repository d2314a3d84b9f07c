"""Groups the commands by topic, as Discord is told of them. Each cog is a topic."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from discord import AppCommandOptionType, app_commands
from discord.ext import commands

from bot.cogs import commands_of, every_cog
from rules.words import listed, number

_KINDS = {
    AppCommandOptionType.boolean: "true or false",
    AppCommandOptionType.user: "a member",
    AppCommandOptionType.channel: "a channel",
    AppCommandOptionType.role: "a role",
    AppCommandOptionType.attachment: "a file",
}


@dataclass(frozen=True)
class Option:
    """Describes an option and the values that it `takes`; with none named, any text."""

    name: str
    required: bool
    description: str
    takes: str


@dataclass(frozen=True)
class Command:
    """Describes a command, under its full name without the slash."""

    name: str
    description: str
    options: Sequence[Option]

    @property
    def usage(self) -> str:
        """Write the command with its options, as in `/roll what [modifier]`."""
        options = (each.name if each.required else f"[{each.name}]" for each in self.options)
        return " ".join([f"/{self.name}", *options])


@dataclass(frozen=True)
class HelpTopic:
    """Holds a group of commands, or a few single ones that belong together."""

    name: str
    description: str
    commands: Sequence[Command]


@cache
def topics() -> list[HelpTopic]:
    found = (_topic(cog) for cog in every_cog())
    return sorted((topic for topic in found if topic.commands), key=lambda topic: topic.name)


def _topic(cog: commands.Cog) -> HelpTopic:
    group = cog.app_command
    leaves = [
        Command(each.qualified_name, each.description, list(map(_option, each.parameters)))
        for each in commands_of(cog)
    ]
    if group:
        return HelpTopic(group.name, group.description, leaves)
    return HelpTopic(cog.qualified_name.lower(), cog.description.partition("\n")[0], leaves)


def _option(parameter: app_commands.Parameter) -> Option:
    takes = _KINDS.get(parameter.type, "")
    least, most = parameter.min_value, parameter.max_value
    if parameter.choices:
        takes = listed((choice.name for choice in parameter.choices), "or")
    elif parameter.type is not AppCommandOptionType.string and least is not None:
        takes = number(int(least)) + (" or more" if most is None else f" to {number(int(most))}")
    return Option(parameter.display_name, parameter.required, parameter.description, takes)
