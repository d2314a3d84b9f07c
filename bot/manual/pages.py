"""What `/help` answers. Its requests read no record, so they work anywhere."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.manual.topics import Command, HelpTopic, topics
from rules import names
from rules.campaign.core import Act, Offer, View, query

_MENU = 25


@dataclass(frozen=True)
class StartView(View):
    """The first steps, and the topics."""

    topics: list[HelpTopic]


@dataclass(frozen=True)
class TopicView(View):
    """A topic's commands."""

    topic: HelpTopic


@dataclass(frozen=True)
class CommandView(View):
    """A command's options."""

    command: Command


@query("bot.manual.pages.page")
def page(act: Act, about: str | None = None) -> View:
    """The start, a topic or a command. Picked from a menu, it takes the last page's place."""
    if about is None:
        menu = list(_menus({each.name: f"{each.name}: {each.description}" for each in topics()}))
        return StartView(topics(), private=True, in_place=True, offers=menu, again=page())
    name, topic, command = names.pick(about.strip(" /"), _index(), "topic or command")
    offers = [Offer.of("All topics", page())]
    if len(topic.commands) > 1:
        offers += _menus({each.name: f"/{each.name}" for each in topic.commands})
    if command:
        return CommandView(command, private=True, in_place=True, offers=offers, again=page(name))
    return TopicView(topic, private=True, in_place=True, offers=offers, again=page(name))


@query("bot.manual.pages.subjects")
def subjects(act: Act) -> list[str]:
    return list(_index())


def _menus(labels: dict[str, str]) -> Iterator[Offer]:
    """Make menus in order of name, each saying where it starts and ends."""
    ordered = sorted(labels)
    for start in range(0, len(ordered), _MENU):
        part = ordered[start : start + _MENU]
        title = f"Explain: {part[0]} … {part[-1]}"
        yield from (Offer.of(labels[name], page(name), menu=title) for name in part)


def _index() -> dict[str, tuple[str, HelpTopic, Command | None]]:
    """Index topics and commands. Of one name the topic wins, unless it has just that command."""
    index: dict[str, tuple[str, HelpTopic, Command | None]] = {
        topic.name: (topic.name, topic, topic.commands[0] if len(topic.commands) == 1 else None)
        for topic in topics()
    }
    for topic in topics():
        for command in topic.commands:
            index.setdefault(command.name, (command.name, topic, command))
    return index
