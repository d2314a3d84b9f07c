"""Builds the pages of `/help`, which work anywhere and hide the GM's commands from players."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from bot.manual import answers
from bot.manual.answers import Answer
from bot.manual.topics import Command, HelpTopic, topics
from bot.play_menu import pages as home
from bot.play_menu.sections import entries
from rules import names
from rules.campaign.core import Act, Emphasis, Offer, View, query
from rules.campaign.core.forms import MAX_OPTIONS
from rules.campaign.play_menu.situation import Now, now


@dataclass(frozen=True)
class StartView(View):
    """Shows the first steps, for a GM or for a player."""

    for_gm: bool


@dataclass(frozen=True)
class AnswerView(View):
    """Shows an answer, with those of its commands that the caller may use."""

    answer: Answer
    commands: list[Command]


@dataclass(frozen=True)
class TopicView(View):
    """Shows a topic's commands."""

    topic: HelpTopic
    hidden: int
    """How many of its commands are left out, as the GM's."""


@dataclass(frozen=True)
class CommandView(View):
    """Shows a command's options."""

    command: Command


@query("bot.manual.pages.page")
def page(act: Act, about: str | None = None) -> View:
    """Show the start, a topic, a command or an answer, in the last page's place."""
    facts = now(act)
    # Where no campaign is played, anybody may be about to be the GM.
    for_gm = Now.GM in facts or Now.CAMPAIGN not in facts
    usable = [
        n
        for n in answers.commands()
        if for_gm or n not in entries() or Now.GM not in entries()[n].needs
    ]
    if about is None:
        return _paged(StartView(for_gm), about, list(_first_offers(usable)))
    back = Offer.of("All topics", page())
    known = _index()
    fitting = [name for name in known if names.fold(name) == names.fold(about.strip(" /"))]
    answer = _answer(about, fitting, usable)
    if answer:
        shown = [answers.commands()[name] for name in answer.commands if name in usable]
        doable = [entries()[c.name] for c in shown if c.name in entries()]
        offers = [each.offer() for each in doable if each.is_open(act, facts)]
        return _paged(AnswerView(answer, shown), about, [*offers, back])
    name, topic, command = names.pick(about.strip(" /"), known, "topic or command")
    shown = [each for each in topic.commands if each.name in usable]
    offers = [back, *(_menus({c.name: f"/{c.name}" for c in shown}) if topic.commands[1:] else ())]
    listed = TopicView(replace(topic, commands=shown), len(topic.commands) - len(shown))
    return _paged(CommandView(command) if command else listed, name, offers)


def _answer(about: str, fitting: list[str], usable: list[str]) -> Answer | None:
    """Look for an answer, unless the words are the name of a topic or a command, or start one."""
    by_title = next((each for each in answers.answers() if each.title == about), None)
    if by_title or fitting:
        return by_title
    found = answers.find(about, usable)
    starts_a_name = len(names.matching(about.strip(" /"), _index())) == 1
    return None if found and starts_a_name and not found.text else found


def _paged(view: View, about: str | None, offers: list[Offer]) -> View:
    return replace(view, private=True, in_place=True, offers=offers, again=page(about))


def _first_offers(usable: list[str]) -> Iterator[Offer]:
    yield Offer.of("Play", home.start(), Emphasis.MAIN)
    for each in answers.answers():
        yield Offer.of(each.title, page(each.title), menu="Ask about…")
    shown = (each for each in topics() if any(c.name in usable for c in each.commands))
    yield from _menus({each.name: f"{each.name}: {each.description}" for each in shown})


@query("bot.manual.pages.subjects")
def subjects(act: Act) -> list[str]:
    return [*(each.title for each in answers.answers()), *_index()]


def _menus(labels: dict[str, str]) -> Iterator[Offer]:
    """Make menus in order of name, each saying where it starts and ends."""
    ordered = sorted(labels)
    for start in range(0, len(ordered), MAX_OPTIONS):
        part = ordered[start : start + MAX_OPTIONS]
        title = f"Explain: {part[0]} … {part[-1]}"
        yield from (Offer.of(labels[name], page(name), menu=title) for name in part)


def _index() -> dict[str, tuple[str, HelpTopic, Command | None]]:
    """Index topics and commands by name. A topic wins a shared name, unless it has one command."""
    index: dict[str, tuple[str, HelpTopic, Command | None]] = {
        topic.name: (topic.name, topic, topic.commands[0] if len(topic.commands) == 1 else None)
        for topic in topics()
    }
    for topic in topics():
        for command in topic.commands:
            index.setdefault(command.name, (command.name, topic, command))
    return index
