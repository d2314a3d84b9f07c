"""What `/help` answers. Its requests read no record, so they work anywhere."""

from dataclasses import dataclass

from bot.manual.topics import Command, Topic, topics
from rules import names
from rules.campaign.core import Act, Offer, View, query


@dataclass(frozen=True)
class StartView(View):
    """The first steps, and the topics."""

    topics: list[Topic]


@dataclass(frozen=True)
class TopicView(View):
    """A topic's commands."""

    topic: Topic


@dataclass(frozen=True)
class CommandView(View):
    """A command's options."""

    command: Command


@query
def page(act: Act, about: str | None = None) -> View:
    """The start, a topic or a command. Picked from a menu, it takes the last page's place."""
    menu = [Offer.of(f"{t.name}: {t.description}", page(t.name), menu="Topics") for t in topics()]
    if about is None:
        return StartView(topics(), private=True, in_place=True, offers=menu, again=page())
    name, topic, command = names.pick(about.strip(" /"), _index(), "topic or command")
    offers = [Offer.of("First steps", page()), *menu]
    if len(topic.commands) > 1:
        offers += (
            Offer.of(f"/{each.name}", page(each.name), menu="A command's options")
            for each in topic.commands
        )
    if command:
        return CommandView(command, private=True, in_place=True, offers=offers, again=page(name))
    return TopicView(topic, private=True, in_place=True, offers=offers, again=page(name))


@query
def subjects(act: Act) -> list[str]:
    return list(_index())


def _index() -> dict[str, tuple[str, Topic, Command | None]]:
    """Topics first. A topic and a command of one name are the topic, unless that is all of it."""
    index: dict[str, tuple[str, Topic, Command | None]] = {
        topic.name: (topic.name, topic, topic.commands[0] if len(topic.commands) == 1 else None)
        for topic in topics()
    }
    for topic in topics():
        for command in topic.commands:
            index.setdefault(command.name, (command.name, topic, command))
    return index
