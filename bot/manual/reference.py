"""Rewrites docs/commands.md, when run as `python -m bot.manual.reference`."""

from collections.abc import Iterator
from pathlib import Path

from bot.manual.topics import Command, HelpTopic, Option, topics

_INTRODUCTION = """\
# Commands

An option in `[ ]` may be left out. A command whose description starts with "GM" is the GM's alone.
`/help` shows the same in Discord.

This page is written from the commands themselves, by `python -m bot.manual.reference`.

| Topic | For |
|---|---|"""


def reference() -> str:
    contents = [f"| [{t.name}](#{t.name}) | {t.description} |" for t in topics()]
    sections = [block for topic in topics() for block in _section(topic)]
    return "\n\n".join(["\n".join([_INTRODUCTION, *contents]), *sections]) + "\n"


def _section(topic: HelpTopic) -> Iterator[str]:
    yield f"## {topic.name}"
    yield from map(_command, topic.commands)


def _command(command: Command) -> str:
    heading = f"**`{command.usage}`** {command.description}"
    return "\n".join([heading, *map(_option, command.options)])


def _option(option: Option) -> str:
    takes = f" *({option.takes})*" if option.takes else ""
    return f"- `{option.name}` {option.description}{takes}"


if __name__ == "__main__":
    Path("docs/commands.md").write_text(reference(), "utf-8", newline="\n")
